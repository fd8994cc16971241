"""Puzzles that members have set. One feature keeps them, and others can use them without knowing which.

An instance of one has its id as `submission`.
"""

from dataclasses import dataclass

from bot.host import Host
from bot.host.blocks import Block, Note
from bot.host.feature import Hook
from bot.host.reply import Refused
from bot.host.request import Request
from bot.host.spans import Bold, Rich, Verbatim, say
from bot.store.database import Sql
from bot.store.records import Instance
from puzzles.i18n import _


@dataclass(frozen=True)
class MembersPuzzle:
    """Its title and its author's name are a member's own text. Both are empty once the credit is removed."""

    id: int
    title: str
    puzzle: str
    level: str
    author: str = ""
    is_published: bool = False  # It has been played for rank, so anyone may replay it.


@dataclass(frozen=True)
class Booking:
    """The coming daily or contest that a member's puzzle is kept for. Any other use would give it away."""

    contest: int  # 0 for a daily.
    words: Rich


NAMED = Hook[[Host, int, str], MembersPuzzle | None]()
"""Asks for a space's accepted puzzle, by its title or its number as a member would type them."""

WITH_ID = Hook[[Host, int], MembersPuzzle | None]()
"""Asks for one by its id, whatever has become of it."""

FOR_RANKED_PLAY = Hook[[Host, int, int, int], Instance | None]()
"""Asks for a new instance of one, given the space, its id and the end of its seal. The caller stores it."""

BOOKED = Hook[[Host, int, int], Booking | None]()
"""Asks what one is kept for, given the space and its id."""

DUE_ON = Hook[[Host, int, str], list[MembersPuzzle]]()
"""Asks which could be a space's dailies on a day. The one with the best claim comes first."""

MADE_DAILY = Hook[[Sql, int, str], None]()
"""The one with this id has become this day's daily."""

DAY_REPLANNED = Hook[[Host, int, str], None]()
"""What is due in a space on this day has changed."""

SEEN_BY = Hook[[Host, Instance, int], bool]()
"""Asks whether a player has seen the puzzle of this instance."""

SHOWN_TO = Hook[[Host, Request, Instance], None]()
"""A player has been shown a solution, other than in a game of their own. A member may set that puzzle elsewhere."""


async def named(host: Host, space: int, text: str) -> MembersPuzzle | None:
    return next(filter(None, await NAMED(host, space, text)), None)


async def with_id(host: Host, id: int) -> MembersPuzzle | None:
    return next(filter(None, await WITH_ID(host, id)), None) if id else None


async def for_ranked_play(host: Host, space: int, id: int, sealed_until: int) -> Instance | None:
    """None if it has been withdrawn, or it or a near copy is sealed here. The caller then makes a puzzle instead."""
    return next(filter(None, await FOR_RANKED_PLAY(host, space, id, sealed_until)), None)


async def bookings(host: Host, space: int, id: int) -> list[Booking]:
    return list(filter(None, await BOOKED(host, space, id)))


async def check_not_booked(host: Host, space: int, id: int, besides_contest: int | None = None) -> None:
    for booking in await bookings(host, space, id):
        if booking.contest != besides_contest:
            raise Refused(booking.words)


async def due_on(host: Host, space: int, day: str) -> list[MembersPuzzle]:
    return [due for answer in await DUE_ON(host, space, day) for due in answer]


async def has_seen(host: Host, instance: Instance, player: int) -> bool:
    return bool(instance.submission) and any(await SEEN_BY(host, instance, player))


async def note_shown(host: Host, request: Request, instance: Instance) -> None:
    await SHOWN_TO(host, request, instance)


async def credit(host: Host, instance: Instance) -> Rich:
    """Empty for a generated puzzle."""
    return credit_for(await with_id(host, instance.submission))


def credit_for(found: MembersPuzzle | None) -> Rich:
    if found is None:
        return ""
    if not found.author:
        return _("✍️ A member's puzzle")
    return say("✍️ {title} by {author}", title=Bold(Verbatim(found.title)), author=Verbatim(found.author))


async def credit_note(host: Host, id: int) -> list[Block]:
    """The credit as small print, for a message about the puzzle with this id. 0 gives none."""
    found = await with_id(host, id)
    return [Note(credit_for(found))] if found else []
