"""Which submission a command means, and who may look at it."""

import re

from bot.features.authoring import submissions
from bot.features.authoring.submissions import WITHDRAWN, Submission
from bot.features.servers import days
from bot.host import Host
from bot.host.options import Option, read_id
from bot.host.reply import Refused
from bot.host.request import Request
from bot.host.spans import say
from puzzles.contract import Options
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _
from puzzles.text import quote, tidy


def number_in(text: str) -> int | None:
    found = re.fullmatch(r"#?([0-9]{1,9})", tidy(text))
    return int(found[1]) if found else None


def _read_number(text: str) -> int:
    number = number_in(text)
    if number is None:
        raise Unreadable(_("{text} is not a puzzle's number, such as `3`.", text=quote(text)))
    return number


WHICH = (
    Option("number", N_("The puzzle's number"), "number", read=_read_number),
    Option(
        "id", "", read=read_id, hidden=True
    ),  # For controls, since an erased author's numbers can come round again.
)


async def meant(host: Host, request: Request, options: Options) -> Submission:
    """One that the player may not look at is refused just as if it were not there."""
    if not options.keys() & {"id", "number"}:
        raise Refused(say("Give the puzzle's number. `/author list` shows the numbers."))
    await days.today(host, request.space)  # This takes back any whose day has passed unplayed.
    column = "id" if "id" in options else "number"
    clauses = f"s.space = ? AND s.{column} = CAST(? AS BIGINT)"
    found = await submissions.first(host.store.read, clauses, request.space, options[column])
    if found is None or not _may_look(request, found, host.now()):
        raise no_such_puzzle()
    return found


def _may_look(request: Request, submission: Submission, now: int) -> bool:
    if submission.author == request.player or submission.is_published(now):
        return True
    return request.may_organise and submission.state != WITHDRAWN


def no_such_puzzle() -> Refused:
    return Refused(say("There is no such puzzle here. `/author list` shows those that you can play."))
