"""Which submission a command means, and who may look at it."""

from bot.features.calendar import days
from bot.host import Host
from bot.host.inputs.options import Option, read_id
from bot.host.members_puzzles import number_in
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from bot.store import submissions
from bot.store.submissions import WITHDRAWN, Submission
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _
from puzzles.text import quote


def _read_number(text: str) -> int:
    number = number_in(text)
    if number is None:
        raise Unreadable(_("{text} is not a puzzle's number, such as `3`.", text=quote(text)))
    return number


WHICH = (
    Option("number", N_("The puzzle's number"), "number", read=_read_number),
    # Controls use the id, since an erased author's numbers can come round again.
    Option("id", "", read=read_id, hidden=True),
)


async def submission_meant(host: Host, request: Request, options: Options) -> Submission:
    """A member who may not look at it is refused just as if it were not there."""
    if not options.keys() & {"id", "number"}:
        raise Refused(say("Give the puzzle's number. `/author list` shows the numbers."))
    await days.today(host, request.space)  # This takes back any whose day has passed unplayed.
    column = "id" if "id" in options else "number"
    clauses = f"s.space = ? AND s.{column} = CAST(? AS BIGINT)"
    found = await submissions.first(host.store.read, clauses, request.space, options[column])
    if found and _may_look(request, found, host.now()):
        return found
    if found and request.may_organise:
        raise withdrawn()
    if column == "id":  # The button was posted while the puzzle was there to be seen.
        others = Button(_("Members' puzzles"), Action("author list"))
        raise Refused(_("That puzzle is no longer open to you here."), others)
    raise no_such_puzzle()


def _may_look(request: Request, submission: Submission, now: int) -> bool:
    if submission.author == request.player or submission.is_published(now):
        return True
    return request.may_organise and submission.state != WITHDRAWN


def withdrawn() -> Refused:
    return Refused(_("Its author has withdrawn that puzzle."), Button(_("The queue"), Action("author queue")))


def no_such_puzzle() -> Refused:
    return Refused(say("There is no such puzzle here. `/author list` shows those that you can play."))
