"""Keeping players from near copies of sealed puzzles. `Puzzle.traits` says what a near copy is.

No game starts on a near copy. A game that started before the seal applied to its player is put on hold.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot.host import Host
from bot.host.feature import mode_of
from bot.host.games.hosted import puzzle_called
from bot.host.reply import Refused
from bot.host.request import Request
from bot.host.times import DAY
from bot.runtime.line import Owner
from bot.store import personal
from bot.store.instances import Sealed
from bot.store.records import Game, Instance
from puzzles.contract import Traits, is_near_copy, load
from puzzles.i18n import _

LONGEST_SEAL = 60 * DAY
"""How long a puzzle may stay sealed after a player opens it. Their older games are not looked at."""

_NOBODY = -1  # Neither a space nor a player.


@dataclass(frozen=True)
class Guard:
    """The sealed instances of one puzzle that one player, in one space, must be kept from."""

    host: Host
    player: int
    sealed: Sequence[Sealed]

    async def forbids(self, traits: Traits) -> bool:
        """Whether something with these traits is a near copy of any of them."""
        for original in self.sealed:
            if is_near_copy(traits, traits_of(original.instance)) and await self._concerns_player(original):
                return True
        return False

    async def _concerns_player(self, original: Sealed) -> bool:
        if not original.erased:
            return True
        return await personal.has_spent(self.host.store.read, original.instance.id, self.player)


async def guard_for(host: Host, owner: object, puzzle: str) -> Guard:
    """It covers the owner's space, and whatever the owner has opened anywhere."""
    space, player = _space_and_player(owner)
    now = host.now()
    sealed = await host.store.instances.sealed_for(space, player, puzzle, now, since=now - LONGEST_SEAL)
    return Guard(host, player, sealed)


def _space_and_player(owner: object) -> tuple[int, int]:
    """A request's owner has both. A background job is no player, and may have no space."""
    if not isinstance(owner, Owner):
        return _NOBODY, _NOBODY
    space = _NOBODY if owner.space is None else owner.space
    player = owner.who if isinstance(owner.who, int) else _NOBODY
    return space, player


async def is_forbidden(host: Host, owner: object, instance: Instance) -> bool:
    """Whether an instance is a near copy of a puzzle that is sealed for this owner."""
    guard = await guard_for(host, owner, instance.puzzle)
    return bool(guard.sealed) and await guard.forbids(traits_of(instance))


async def is_on_hold(host: Host, request: Request, game: Game) -> bool:
    """Whether a game has turned out, since it began, to be on a near copy. A sealed game has its own rules."""
    if mode_of(game).is_sealed(game, host.now()):
        return False
    return await is_forbidden(host, request.owner, game.instance)


async def check_not_on_hold(host: Host, request: Request, game: Game) -> None:
    """A hint, a review, or the verdict on a move could each give the sealed answer away."""
    if await is_on_hold(host, request, game):
        raise Refused(on_hold())


def on_hold() -> str:
    return _("This puzzle is too like one in ranked play, so it is on hold until that is over.")


def in_ranked_play() -> Refused:
    """The same words for every copy. They do not say which puzzle it is like, in what way, or until when."""
    return Refused(_("That puzzle is in ranked play just now. It opens for practice when that is over."))


@lru_cache(maxsize=512)
def traits_of(instance: Instance) -> Traits:
    """An unreadable instance has none, so that it holds up no other."""
    puzzle = puzzle_called(instance.puzzle)
    try:
        return puzzle.traits(load(puzzle.instance_type, instance.body))
    except ValueError:
        return frozenset()
