"""`/contest create`, `edit` and `cancel`."""

from dataclasses import replace
from functools import partial

from bot.features.calendar import local_dates, time_options
from bot.features.competitions import queries
from bot.features.competitions.contest import lookup, plans, progress, wording
from bot.features.competitions.contest.records import (
    CONTESTS,
    MONTHLY,
    MOST_UNFINISHED,
    NEVER,
    WEEKLY,
    Contest,
)
from bot.features.competitions.records import CANCELLED
from bot.features.servers import settings
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.forms import form_for
from bot.host.inputs.options import SURE, Option, read_mention
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note, Text
from bot.host.replies.control_ids import Click
from bot.host.replies.spans import Channel, Quoted, Verbatim, say
from bot.host.times import DAY
from bot.parsing.when import lengths, starts, zones
from bot.store.database import Sql, Transaction
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.controls import Button, Choice, Menu
from puzzles.i18n import N_, _, comma

DEFAULT_WINDOW = DAY
DEFAULT_MINUTES = 30

_HOW_OFTEN = {NEVER: N_("Just once"), WEEKLY: N_("Every week"), MONTHLY: N_("Every month")}


async def create(host: Host, request: Request, options: Options) -> Reply:
    if earlier := await CONTESTS.first(host.store.read, "request = ?", request.id):
        return await _preview(host, request, earlier)
    now = host.now()
    blank = Contest(
        id=new_id(now),
        space=request.space,
        channel=request.channel,
        request=request.id,
        name="",
        zone=(await settings.get(host.store.read, request.space)).zone,
        starts_at=now,
        ends_at=now + DEFAULT_WINDOW,
        minutes=DEFAULT_MINUTES,
        plan=(),
        repeats=NEVER,
        first_at=now,
    )
    contest = await plans.changed(host, blank, options)
    await _check_postable(host, request, contest)
    async with host.store.transaction(request.space) as sql:
        await _put(sql, contest, host.now())
    return await _preview(host, request, await progress.current(host, contest))


async def edit(host: Host, request: Request, options: Options) -> Reply:
    """With the `id` of a form, `name` is a new name. Otherwise it says which contest."""
    contest = await _unfinished(host, request, options)
    changes = {
        name: options[name] for name in options if name != "id" and (name != "name" or "id" in options)
    }
    if not changes and host.now() < contest.starts_at:
        as_it_stands = await plans.as_typed(host, contest)
        return await form_for(host, request, EDIT, Click(f"contest edit id:{contest.id}"), as_it_stands)
    while True:
        edited = await _edited(host, request, contest, changes)
        async with host.store.transaction(request.space) as sql:
            stored = await _still_unfinished(sql, contest, host.now())
            if stored.revision == contest.revision:
                await _store_edit(sql, stored, edited, changes, host.now())
                break
        contest = stored  # Another edit got in first, so this one is made on top of it.
    return await _preview(host, request, await progress.current(host, edited))


def _is_only_repeat(changes: Options) -> bool:
    """That is the one thing that can be changed after the start."""
    return changes.keys() == {"repeat"}


async def _edited(host: Host, request: Request, contest: Contest, changes: Options) -> Contest:
    if _is_only_repeat(changes):
        edited = replace(contest, repeats=changes["repeat"], revision=contest.revision + 1)
        plans.check(edited)
        return edited
    if host.now() >= contest.starts_at:
        raise _has_started()
    edited = await plans.changed(host, contest, changes)
    await _check_postable(host, request, edited)
    return edited


async def _store_edit(sql: Transaction, stored: Contest, edited: Contest, changes: Options, now: int) -> None:
    if _is_only_repeat(changes):
        await queries.change(sql, stored, replace(stored, repeats=edited.repeats, revision=edited.revision))
        await queries.wake(sql, stored, now)
    elif now >= stored.starts_at:
        raise _has_started()
    else:
        await _put(sql, edited, now)


async def _still_unfinished(sql: Sql, contest: Contest, now: int) -> Contest:
    """The contest as it is inside a transaction, where nobody else can change it."""
    stored = await CONTESTS.get(sql, contest.space, contest.id)
    stored = stored or replace(contest, state=CANCELLED)
    if stored.is_finished or now > stored.ends_at:
        raise lookup.not_open(stored, now)
    return stored


async def _check_postable(host: Host, request: Request, contest: Contest) -> None:
    if request.in_discord and (missing := host.notifier.missing(request.space, contest.channel, 0)):
        facts = {"channel": Channel(contest.channel), "missing": comma().join(missing)}
        raise Refused(say("I cannot post in {channel} yet. Missing: {missing}.", **facts))
    await lookup.unfinished(host, request.space)  # So that one whose time is up is not in the way.


async def _put(sql: Transaction, contest: Contest, now: int) -> None:
    _check_room(contest, await CONTESTS.unfinished(sql, contest.space))
    await progress.put(sql, contest, now)


def _check_room(contest: Contest, unfinished: list[Contest]) -> None:
    others = [other for other in unfinished if other.id != contest.id]
    if any(lookup.has_name(other, contest.name) for other in others):
        raise Refused(say("There is a contest called {name} already.", name=Quoted(contest.name)))
    if len(others) >= MOST_UNFINISHED:
        raise Refused(_("A server can have at most {n} contests planned or open.", n=MOST_UNFINISHED))


async def _preview(host: Host, request: Request, contest: Contest) -> Reply:
    now = host.now()
    blocks: list[Block] = [
        wording.heading(contest, wording.state_of(contest, now)),
        *await wording.round_lines(host, contest),
        *wording.terms(contest, now),
    ]
    local_start = f"{local_dates.written(local_dates.local(contest.starts_at, contest.zone))} {contest.zone}"
    if request.in_discord:
        facts = {"channel": Channel(contest.channel), "time": Quoted(local_start, len(local_start))}
        blocks.append(Note(say("This is announced in {channel} when it starts, at {time}.", **facts)))
    else:
        blocks.append(wording.who_wins())
        blocks.append(Note(say("It starts at {time}.", time=Quoted(local_start, len(local_start)))))
        blocks.append(Note(say("`/contest enter` starts your clock.")))
    blocks.append(Note(time_options.time_now(contest.zone, now)))
    repeats = [Choice(_(label), f"repeat:{how}", how == contest.repeats) for how, label in _HOW_OFTEN.items()]
    buttons = [
        Button(_("Edit"), wording.action("edit", contest), disabled=now >= contest.starts_at),
        Button(_("Cancel the contest"), wording.action("cancel", contest)),
    ]
    menu = Menu(_(_REPEAT.about), replace(wording.action("edit", contest), reader=request.player), repeats)
    return Reply.of(*blocks, Controls([[menu], buttons]))


async def cancel(host: Host, request: Request, options: Options) -> Reply:
    contest = await _unfinished(host, request, options)
    name = Verbatim(contest.name)
    if questions.must_confirm(request, options):
        question = say("Call off {name}? Nobody will win it, and it will not repeat.", name=name)
        return questions.confirmation(
            request, question, _("Yes, call it off"), wording.action("cancel", contest)
        )
    async with host.store.transaction(request.space) as sql:
        now = host.now()
        await progress.cancel(sql, await _still_unfinished(sql, contest, now), now)
    return Reply.of(Text(say("{name} is cancelled.", name=name)))


async def _unfinished(host: Host, request: Request, options: Options) -> Contest:
    contest = await lookup.find(host, request, options, to_change=True)
    if contest.is_finished:
        raise lookup.not_open(contest, host.now())
    return contest


def _has_started() -> Refused:
    return Refused(_("That contest has started, so only `repeat` can be changed. It can still be cancelled."))


async def _preview_start(host: Host, request: Request, given: Options) -> list[Choice]:
    server = await settings.get(host.store.read, request.space)
    return time_options.start_readings(given, server.zone, host.now())


async def _preview_edited_start(host: Host, request: Request, given: Options) -> list[Choice]:
    """An edit is read in the contest's own zone, so nothing is shown until `name` settles which that is."""
    contests = await CONTESTS.unfinished(host.store.read, request.space)
    in_use = {contest.zone for contest in contests if lookup.has_name(contest, given.get("name", ""))}
    return time_options.start_readings(given, in_use.pop(), host.now()) if len(in_use) == 1 else []


_REPEAT = Option("repeat", N_("Whether it comes round again"), choices=tuple(_HOW_OFTEN), needs_name=True)

# A contest's name may begin like a time or a zone, as `Sunday Cup` and `India Open` do.
_named_option = partial(Option, needs_name=True)
_START = _named_option("start", N_("Start, such as: now, saturday 8pm"), read=starts.check, default="now")
_SETTINGS = (
    _named_option(
        "window",
        N_("How long it is open, such as: 2d, 45m"),
        read=lengths.read,
        like=lengths.like,
        default=f"{DEFAULT_WINDOW // DAY}d",
    ),
    _named_option(
        "minutes",
        N_("Minutes on each entrant's clock"),
        "number",
        read=lengths.read_minutes,
        default=str(DEFAULT_MINUTES),
    ),
    Option("rounds", N_("Rounds, such as: hanoi easy, coins hard")),
    _REPEAT,
    _named_option(
        "zone", N_("The start's time zone, if not the server's"), read=zones.check, like=zones.like
    ),
    Option("channel", N_("Where to post"), "channel", read=partial(read_mention, "#")),
)

_organisers_command = partial(Command, rest="name", for_organisers=True, scene=in_private_if_possible)

EDIT = _organisers_command(
    "contest edit",
    N_("Change a contest that has not started"),
    edit,
    options=(
        replace(lookup.NAME, about=N_("The contest's name")),
        replace(_START, preview=_preview_edited_start),
        *_SETTINGS,
        lookup.ID,
    ),
    example="minutes:45",
)

_CREATE = _organisers_command(
    "contest create",
    N_("Hold a contest"),
    create,
    options=(
        replace(lookup.NAME, about=N_("The contest's name")),
        replace(_START, preview=_preview_start),
        *_SETTINGS,
    ),
    example="name:Cup start:now window:2d minutes:30 rounds:hanoi easy, coins hard",
    opens_form=True,
)

COMMANDS = (
    _CREATE,
    EDIT,
    _organisers_command(
        "contest cancel",
        N_("Call off a contest"),
        cancel,
        options=(lookup.NAME, lookup.ID, SURE),
    ),
)
