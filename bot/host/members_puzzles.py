"""Puzzles that members have set, as any game on one needs them: its credit, and who has seen it.

An instance of one has its id as `submission`.
"""

import re
from dataclasses import replace

from bot.host import Host
from bot.host.messages import Request
from bot.host.replies.blocks import Block, Note
from bot.host.replies.spans import Bold, Rich, Verbatim, say
from bot.store import sightings, submissions
from bot.store.database import UNORDERED
from bot.store.records import Instance
from bot.store.submissions import DECLINED, Submission
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.text import fold, one_line, tidy

_QUOTES = "\"'「」 "


def number_in(text: str) -> int | None:
    found = re.fullmatch(r"#?([0-9]{1,9})", tidy(text))
    return int(found[1]) if found else None


async def named(host: Host, space: int, text: str) -> Submission | None:
    """A space's accepted puzzle, by its title or its number as a member would type them."""
    accepted = await submissions.select(host.store.read, "s.space = ? AND s.state = 'accepted'", space)
    wanted = fold(one_line(text))
    titles = (wanted, wanted.strip(_QUOTES))
    for submission in accepted:
        has_that_title = bool(submission.title) and fold(submission.title) in titles
        if submission.puzzle in PUZZLES and (has_that_title or submission.number == number_in(text)):
            return submission
    return None


async def with_id(host: Host, id: int) -> Submission | None:
    """A declined puzzle comes without its title and its author, since its title may be why it was declined."""
    submission = await submissions.get(host.store.read, id) if id else None
    if submission and submission.state == DECLINED:
        return replace(submission, title="", name="")
    return submission


async def has_seen(host: Host, instance: Instance, player: int) -> bool:
    return bool(instance.submission) and await sightings.has_seen(
        host.store.read, player, instance.fingerprint
    )


async def note_shown(host: Host, request: Request, instance: Instance) -> None:
    """The player has been shown a solution, other than in a game of their own. A member may set that puzzle later."""
    async with host.store.transaction(UNORDERED) as sql:
        await sightings.note_solution_read(sql, request.space, request.player, instance.fingerprint)


async def credit(host: Host, instance: Instance) -> Rich:
    """Empty for a generated puzzle."""
    return credit_for(await with_id(host, instance.submission))


def credit_for(found: Submission | None) -> Rich:
    if found is None:
        return ""
    if not found.name:
        return _("✍️ A member's puzzle")
    return say("✍️ {title} by {author}", title=Bold(Verbatim(found.title)), author=Verbatim(found.name))


async def credit_note(host: Host, id: int) -> list[Block]:
    """The credit as small print, for a message about the puzzle with this id. 0 gives none."""
    found = await with_id(host, id)
    return [Note(credit_for(found))] if found else []
