"""Puzzles that members have set. One feature keeps them, and others can use them without knowing which."""

from dataclasses import dataclass

from bot.host import Host
from bot.host.feature import Hook
from bot.store.records import Instance


@dataclass(frozen=True)
class MembersPuzzle:
    """One that a manager has accepted. Its title is a member's own text."""

    id: int
    title: str
    puzzle: str
    level: str


NAMED = Hook[[Host, int, str], MembersPuzzle | None]()
"""Asks for a space's accepted puzzle, by its title or its number as a member would type them."""

FOR_RANKED_PLAY = Hook[[Host, int, int, int], Instance | None]()
"""Asks for a new instance of one, given the space, its id and the end of its seal. The caller stores it."""


async def named(host: Host, space: int, text: str) -> MembersPuzzle | None:
    return next(filter(None, await NAMED(host, space, text)), None)


async def for_ranked_play(host: Host, space: int, id: int, sealed_until: int) -> Instance | None:
    """None if it has been withdrawn, or cannot be ranked now. The caller then makes a puzzle instead."""
    return next(filter(None, await FOR_RANKED_PLAY(host, space, id, sealed_until)), None)


async def credit(host: Host, instance: Instance) -> str:
    return ""
