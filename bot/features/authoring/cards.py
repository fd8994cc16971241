"""One submission as a private message, with what its reader can do next. It does not show the puzzle."""

from collections.abc import Sequence

from bot.features.authoring import reception, schedule, wording
from bot.features.calendar import days
from bot.features.servers import settings
from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Note, Text
from bot.host.replies.spans import CommandLine, Verbatim, joined, say
from bot.parsing.when import weekdays
from bot.store.submissions import ACCEPTED, DECLINED, WAITING, WITHDRAWN, Submission
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.i18n import _


async def card(host: Host, request: Request, submission: Submission, news: Sequence[Block] = ()) -> Reply:
    now = host.now()
    is_author = submission.author == request.player
    may_decide = request.may_organise and submission.state != WITHDRAWN

    blocks: list[Block] = [Text(wording.headline(submission)), *news]
    if is_author or may_decide:
        blocks.append(Text(wording.status(submission, now)))
        if submission.reason:
            blocks.append(Text(say("The manager says: {reason}", reason=Verbatim(submission.reason))))
    if submission.is_published(now):
        blocks.append(Text(await reception.figures(host.store.read, submission.id, now)))
    elif not is_author:
        blocks.append(Note(_("If you preview it, you will earn no rank on it.")))

    rows: list[Sequence[Button | Menu]] = [_for_anyone(request, submission, now)]
    if may_decide:
        rows += await _for_a_manager(host, request, submission)
    if not request.can_tap:
        blocks.append(_what_to_type(submission, is_author))
    return Reply.of(*blocks, Controls(rows))


def mine_button() -> Button:
    return Button(_("My puzzles"), Action("author list", {"mine": True}))


def submit_button() -> Button:
    return Button(_("Set a puzzle"), Action("author submit"))


def _for_anyone(request: Request, submission: Submission, now: int) -> list[Button]:
    this = {"id": submission.id}
    is_author = submission.author == request.player
    is_published = submission.is_published(now)
    unpublished_label = _("Try it") if is_author else _("Preview")
    buttons = [
        Button(_("Play") if is_published else unpublished_label, Action("author play", this), "primary")
    ]
    may_race = is_published or (request.may_organise and _is_in_reserve(submission))
    if may_race:
        buttons.append(Button(_("Race on it"), Action("race", {"title": submission.number})))
    if is_author and submission.state == WAITING:
        buttons.append(
            Button(_("Withdraw"), Action("author withdraw", this, reader=request.player), "danger")
        )
    if is_author:
        buttons.append(mine_button())
    return buttons


def _is_in_reserve(submission: Submission) -> bool:
    return submission.state == ACCEPTED and not (submission.day or submission.weekdays)


async def _for_a_manager(
    host: Host, request: Request, submission: Submission
) -> list[Sequence[Button | Menu]]:
    this = {"id": submission.id}
    accept = Action("author accept", this, reader=request.player)
    buttons = [
        Button(_("Accept for a race or contest"), accept, "success", disabled=_is_in_reserve(submission)),
        Button(_("Decline…"), Action("form turndown", this), "danger", disabled=submission.state == DECLINED),
        Button(_("The queue"), Action("author queue", reader=request.player)),
    ]
    server = await settings.get(host.store.read, request.space)
    if submission.puzzle not in server.daily_puzzles:
        return [buttons]
    free = await schedule.free_days(
        host.store.read, server, submission, await days.today(host, request.space)
    )
    by_date = [Choice(schedule.with_weekday(day), f"date:{day}") for day in free]
    names = map(weekdays.written, schedule.weekdays_on(server))
    by_weekday = [Choice(name, f"weekday:{name}") for name in names]
    menus = [
        Menu(_("Accept as one day's daily"), accept, by_date),
        Menu(_("Accept for the next free weekday"), accept, by_weekday),
    ]
    return [*([menu] for menu in menus if menu.choices), buttons]


def _what_to_type(submission: Submission, is_author: bool) -> Note:
    number = submission.number
    lines = [f"author play {number}"]
    if submission.state == WAITING:
        lines += [f"author accept {number}", f"author accept {number} date:tomorrow"]
        lines.append(f"author withdraw {number}" if is_author else f"author decline {number} reason:…")
    elif _is_in_reserve(submission):
        lines.append(f"race title:{number}")
    return Note(joined(" · ", map(CommandLine, lines)))
