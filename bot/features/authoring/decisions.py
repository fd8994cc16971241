"""`/author accept` and `/author decline`. A manager can change either decision later."""

from dataclasses import replace

from bot.features.authoring import cards, notices, schedule, waiting, wording
from bot.features.authoring.lookup import WHICH, submission_meant, withdrawn
from bot.features.calendar import days
from bot.features.calendar.date_option import date_option, day_meant, names_a_month
from bot.features.calendar.days import Day
from bot.features.competitions.contest import lookup as contests
from bot.features.daily import lineup
from bot.features.daily.members_dailies import is_due_on
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.command import Command, in_private
from bot.host.inputs.options import SURE, Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Quoted, say
from bot.host.replies.wording import puzzle_name
from bot.parsing.when import weekdays
from bot.parsing.when.dates import AHEAD
from bot.store.submissions import ACCEPTED, DECLINED, Submission
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _
from puzzles.text import one_line

LONGEST_REASON = 200


async def accept(host: Host, request: Request, options: Options) -> Reply:
    submission = await submission_meant(host, request, options)
    if "date" in options and "weekday" in options:
        raise Refused(_("Give a date or a weekday, but not both."))
    today = await days.today(host, request.space)
    decided = replace(
        submission,
        state=ACCEPTED,
        reason=_reason_in(options),
        day=options.get("day") or _day_in(options, today),  # A question keeps the day that it was about.
        weekdays=options.get("weekday", ""),
    )
    if obstacle := await schedule.obstacle(host.store.read, decided, today, decided.day, decided.weekdays):
        raise Refused(obstacle)
    if decided.day or decided.weekdays:
        await contests.check_not_booked(host, request.space, submission.id)
    return await _decide(host, request, options, submission, decided, today)


async def decline(host: Host, request: Request, options: Options) -> Reply:
    submission = await submission_meant(host, request, options)
    reason = _reason_in(options)
    if not reason:
        raise Refused(
            say("Tell its author why, as in `/author decline number:{n} reason:…`.", n=submission.number),
            Button(_("Give a reason"), Action("form turndown", {"id": submission.id}), "primary"),
        )
    decided = replace(submission, state=DECLINED, reason=reason, day="", weekdays="")
    return await _decide(host, request, options, submission, decided, await days.today(host, request.space))


async def _decide(
    host: Host, request: Request, options: Options, before: Submission, decided: Submission, today: Day
) -> Reply:
    if questions.must_confirm(request, options) and await _replaces_todays_daily(
        host, before, decided, today
    ):
        return await _question(host, request, decided, today)
    await _record(host, before, decided, today)
    return await cards.card(host, request, await submission_meant(host, request, options))


async def _replaces_todays_daily(host: Host, before: Submission, decided: Submission, today: Day) -> bool:
    if is_due_on(before, today.day) == is_due_on(decided, today.day):
        return False
    return await schedule.is_on_offer_and_unplayed(host.store.read, today, decided.puzzle)


async def _question(host: Host, request: Request, decided: Submission, today: Day) -> Reply:
    facts = {"puzzle": puzzle_name(decided.puzzle), "title": Quoted(wording.title(decided), LONGEST_REASON)}
    if is_due_on(decided, today.day):
        question = say("Replace today's daily {puzzle} with {title}? Nobody has played it yet.", **facts)
    else:
        question = say("{title} is today's daily {puzzle}. Replace it? Nobody has played it yet.", **facts)
    kept = {"id": decided.id, "reason": decided.reason, "day": decided.day, "weekday": decided.weekdays}
    command = "author accept" if decided.state == ACCEPTED else "author decline"
    action = Action(command, await questions.keep(host, request, kept))
    return questions.confirmation(request, question, _("Yes, replace it"), action)


def _reason_in(options: Options) -> str:
    reason = one_line(options.get("reason", ""))
    if len(reason) > LONGEST_REASON:
        raise Refused(_("A reason can have up to {n} characters.", n=LONGEST_REASON))
    return reason


def _day_in(options: Options, today: Day) -> str:
    if names_a_month(options):
        raise Refused(_("Choose a day from {today} to a year ahead.", today=today.day))
    return day_meant(options["date"], today, AHEAD) if "date" in options else ""


async def _record(host: Host, before: Submission, decided: Submission, today: Day) -> None:
    query = """UPDATE submissions SET state = ?, reason = ?, day = ?, weekdays = ?, untold = ?
               WHERE id = ? AND state <> 'withdrawn' RETURNING id"""
    decision = (decided.state, decided.reason, decided.day, decided.weekdays)
    has_an_author = bool(decided.author)
    async with host.store.transaction(decided.space) as sql:
        if obstacle := await schedule.obstacle(sql, decided, today, decided.day, decided.weekdays):
            raise Refused(obstacle)
        if not await sql(query, *decision, int(has_an_author), decided.id):
            raise withdrawn()
    notices.DUE.forget(host.store)
    waiting.RECENT.forget(host.store)
    if before.day:
        await lineup.follow_plan(host, before.space, before.day)


def _read_weekdays(text: str) -> str:
    return weekdays.read(text) or schedule.WEEK


async def _reason_field(host: Host, request: Request, options: Options) -> tuple[Option, ...]:
    """A puzzle that has gone is refused before anything is typed."""
    submission = await submission_meant(host, request, options)
    return (
        replace(_REASON, kind="long text", default=submission.reason if submission.state == DECLINED else ""),
    )


_REASON = Option("reason", N_("What to tell its author"), example=N_("Too like last week's"))

_DECLINE = Command(
    "author decline",
    N_("Turn down a member's puzzle"),
    decline,
    options=(*WHICH, _REASON, SURE),
    example="number:3 reason:Too like last week's",
    rest="reason",
    for_organisers=True,
    scene=in_private,
)

COMMANDS = (
    Command(
        "author accept",
        N_("Accept a member's puzzle, for a daily, a race or a contest"),
        accept,
        options=(
            *WHICH,
            date_option(N_("Make it this day's daily, such as 2027-03-14 or tomorrow"), AHEAD),
            Option(
                "weekday",
                N_("Make it the daily of the next free such day, such as fri"),
                read=_read_weekdays,
                like=weekdays.like,
            ),
            _REASON,
            SURE,
        ),
        example="number:3 weekday:fri",
        rest="date",  # So that `3 March 10` begins with the puzzle's number.
        for_organisers=True,
        scene=in_private,
    ),
    _DECLINE,
    # The same, for a form whose button has chosen the puzzle.
    replace(_DECLINE, name="turndown", hidden=True, fields=_reason_field),
)
