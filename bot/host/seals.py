"""Whether a member may see or play an instance now. Every start, move, hint, review, code and answer asks here.

An instance is sealed while it is in ranked play. Three rules keep its answer in:

1. A sealed instance is played only in its own ranked games, and its answer is not shown.
2. A member with an unfinished ranked game gets nothing on a supplied instance of that puzzle, in any space.
   Supplied means that a member chose it. It could be the ranked one in a disguise that no comparison sees through.
   An open step of a climb counts as such a game, and is sealed for its own player.
3. A near copy of a sealed instance is kept from that instance's space, and from whoever has opened it.
   `Puzzle.traits` says what a near copy is.

A game that began before a rule applied to it is on hold. It can only be resigned, and its answer stays hidden.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from bot.host import Host, members_puzzles
from bot.host.feature import mode_of
from bot.host.installed_puzzles import puzzle_called
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Time, say
from bot.host.replies.wording import puzzle_name
from bot.host.times import DAY
from bot.runtime.task_queue import Kind, Owner
from bot.store import personal
from bot.store.instances import Sealed
from bot.store.records import Game, Instance
from puzzles.contract import Options, Puzzle, Traits, is_near_copy, load
from puzzles.controls import Action, Button
from puzzles.i18n import _

LONGEST_SEAL = 60 * DAY
"""How long a puzzle may stay sealed after a player opens it. Their older finished games are not looked at."""

_NOBODY = -1  # Neither a space nor a player.


# An instance's own seal


def opens_at(instance: Instance) -> int:
    return max(instance.sealed_until, instance.held_until)


def is_sealed(instance: Instance, now: int) -> bool:
    return now < opens_at(instance)


# Starting


async def check_may_supply(host: Host, owner: object, puzzle: Puzzle[Any, Any], options: Options) -> None:
    """Call this before a member's own puzzle is solved, since "no solution" would say that a guess was wrong."""
    seals = await _seals_on(host, owner, puzzle.name)
    if seals.unfinished_game:
        raise _finish_first(puzzle.name, seals.unfinished_game)
    if seals.sealed:
        traits = await host.workers.run(owner, puzzle.supplied_traits, options, kind=Kind.LONG)
        if await seals.cover(traits):
            raise in_ranked_play()


async def is_copy(host: Host, owner: object, instance: Instance) -> bool:
    """Whether it is a near copy that this owner must be kept from, or the very same as any that is sealed."""
    if await is_near_copy_for(host, owner, instance):
        return True
    return await host.store.instances.is_sealed(instance.fingerprint, host.now(), instance.submission)


async def is_near_copy_for(host: Host, owner: object, instance: Instance) -> bool:
    return await (await _seals_on(host, owner, instance.puzzle)).cover_instance(instance)


async def check_code(host: Host, request: Request, instance: Instance) -> None:
    """A code can come from any space, so it must open nothing that is sealed in any."""
    if await host.store.instances.is_sealed(instance.fingerprint, host.now(), instance.submission):
        raise in_ranked_play()
    if refusal := await _hold(host, request, instance, supplied=True, for_a_copy=in_ranked_play()):
        raise refusal


async def check_start(host: Host, request: Request, game: Game) -> None:
    if mode_of(game).ranked and await personal.has_spent(host.store.read, game.instance.id, game.player):
        raise Refused(_("You have already had your ranked attempt at this puzzle."))
    if refusal := await _hold_on_game(host, request, game, for_a_copy=in_ranked_play()):
        raise refusal


# Playing, and looking at the answer


async def hold_on(host: Host, request: Request, game: Game) -> Refused | None:
    """Why a game is on hold for this member, if it is."""
    return await _hold_on_game(host, request, game, for_a_copy=_on_hold())


async def check_move(host: Host, request: Request, game: Game) -> None:
    """A hint, or the verdict on a move, could give a sealed answer away."""
    if refusal := await hold_on(host, request, game):
        raise refusal


async def check_review(host: Host, request: Request, game: Game) -> None:
    if is_sealed(game.instance, host.now()):
        opens = Time(opens_at(game.instance))
        raise Refused(say("Others are still playing this puzzle. Its review opens by {time}.", time=opens))
    await check_move(host, request, game)


async def check_solution(host: Host, request: Request, instance: Instance) -> None:
    """For the answer to a daily or a contest's round, which needs no game."""
    if is_sealed(instance, host.now()):
        opens = Time(opens_at(instance))
        raise Refused(say("Solutions open at {time}, once everyone's time is up.", time=opens))
    own = await members_puzzles.with_id(host, instance.submission)
    if own and not own.is_published(host.now()) and not await host.store.instances.was_played(instance.id):
        raise Refused(_("Nobody played this member's puzzle, so it stays hidden for another time."))
    if refusal := await _hold(host, request, instance, supplied=False, for_a_copy=_on_hold()):
        raise refusal


# The rules


async def _hold_on_game(host: Host, request: Request, game: Game, for_a_copy: Refused) -> Refused | None:
    if is_sealed(game.instance, host.now()):
        return None if mode_of(game).ranked else for_a_copy
    if mode_of(game).is_sealed_while_open and game.is_open:
        return None
    return await _hold(host, request, game.instance, game.supplied, for_a_copy)


async def _hold(
    host: Host, request: Request, instance: Instance, supplied: bool, for_a_copy: Refused
) -> Refused | None:
    """Rules 2 and 3. A member's puzzle is supplied, whoever plays it."""
    seals = await _seals_on(host, request.owner, instance.puzzle)
    if seals.unfinished_game and (supplied or instance.submission):
        return _finish_first(instance.puzzle, seals.unfinished_game)
    return for_a_copy if await seals.cover_instance(instance) else None


@dataclass(frozen=True)
class _Seals:
    """The sealed instances of one puzzle that one player, in one space, must be kept from."""

    host: Host
    player: int
    sealed: Sequence[Sealed]

    @property
    def unfinished_game(self) -> int:
        return max((each.unfinished_game for each in self.sealed), default=0)

    async def cover_instance(self, instance: Instance) -> bool:
        return bool(self.sealed) and await self.cover(_traits_of(instance))

    async def cover(self, traits: Traits) -> bool:
        """Whether something with these traits is a near copy of any of them."""
        for original in self.sealed:
            if is_near_copy(traits, _traits_of(original.instance)) and await self._concerns_player(original):
                return True
        return False

    async def _concerns_player(self, original: Sealed) -> bool:
        if not original.erased:
            return True
        return await personal.has_spent(self.host.store.read, original.instance.id, self.player)


async def _seals_on(host: Host, owner: object, puzzle: str) -> _Seals:
    """Those of the owner's space, and whatever the owner has opened anywhere."""
    space, player = _space_and_player(owner)
    now = host.now()
    sealed = await host.store.instances.sealed_for(space, player, puzzle, now, since=now - LONGEST_SEAL)
    return _Seals(host, player, sealed)


def _space_and_player(owner: object) -> tuple[int, int]:
    """A request's owner has both. A background job is no player, and may have no space."""
    if not isinstance(owner, Owner):
        return _NOBODY, _NOBODY
    space = _NOBODY if owner.space is None else owner.space
    player = owner.who if isinstance(owner.who, int) else _NOBODY
    return space, player


@lru_cache(maxsize=512)
def _traits_of(instance: Instance) -> Traits:
    """An unreadable instance has none, so that it holds up no other."""
    puzzle = puzzle_called(instance.puzzle)
    try:
        return puzzle.traits(load(puzzle.instance_type, instance.body))
    except ValueError:
        return frozenset()


# The refusals


def in_ranked_play() -> Refused:
    """The same words for every copy. They do not say which puzzle it is like, in what way, or until when."""
    return Refused(_("That puzzle is in ranked play just now. It opens for practice when that is over."))


def _on_hold() -> Refused:
    return Refused(_("This puzzle is too like one in ranked play, so it is on hold until that is over."))


def _finish_first(puzzle: str, game: int) -> Refused:
    reason = say(
        "Finish your ranked {puzzle} first. Until then, puzzles that members choose are on hold. "
        "`/{name} level:easy` still works.",
        puzzle=puzzle_name(puzzle),
        name=puzzle,
    )
    return Refused(reason, Button(_("Open my ranked game"), Action("board", {"game": game}), "primary"))
