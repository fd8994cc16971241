"""`/contest enter` and `/contest play`."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bot.features.competitions import entrants, rounds
from bot.features.competitions.contest import lookup, standings, wording
from bot.features.competitions.contest.records import Contest
from bot.features.competitions.records import CANCELLED, Entrant
from bot.features.standings.bars import check_not_barred
from bot.host import Host, members_puzzles
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note
from bot.host.replies.spans import say
from bot.host.times import MINUTE
from bot.store import personal
from bot.store.database import Sql
from bot.store.records import Instance
from puzzles.contract import Options
from puzzles.controls import Button, in_rows
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

ROUND = Option("round", N_("Which round"), "number")

_BUTTONS_IN_A_ROW = 4


async def enter(host: Host, request: Request, options: Options) -> Reply:
    contest = await lookup.find(host, request, options)
    entrant = await _entry(host, request, contest, options)
    with speaking(request.audience.language):
        if entrant is None or request.exposed:
            return await _invitation(host, request, contest)
        return await _own_card(host, request, contest, entrant)


async def play(host: Host, request: Request, options: Options) -> Reply:
    """What Next round brings takes the place of the finished board, so that the button is not left behind."""
    reply = await _round_or_card(host, request, options)
    reply.in_place = request.pin is not None
    return reply


async def _round_or_card(host: Host, request: Request, options: Options) -> Reply:
    contest = await lookup.find(host, request, options)
    number = options.get("round")
    if number is not None:
        check_round(contest, number)
    entrant = await _entry(host, request, contest, options)
    if entrant is None or request.exposed:
        with speaking(request.audience.language):
            return await _invitation(host, request, contest)

    points = await standings.points_by_round(host.store.read, contest, request.player)
    if number is None and entrant.has_time(contest, host.now()):
        number = _next_round(contest, points)
    if number is None:
        return await _own_card(host, request, contest, entrant)

    out_of_time = Refused(_("Your clock has stopped."), *await _standings_if_any(host, contest))
    is_last = _next_round(contest, {**points, number: 0}) is None
    choices = json.dumps({"round": number, "last": is_last})
    reply = await rounds.play(host, request, contest, entrant, number, out_of_time, choices=choices)
    if not request.can_tap and not points and _is_notably_late(contest, entrant.entered_at):
        reply.blocks.insert(1, wording.late_warning(contest, entrant.entered_at))
    return reply


def check_round(contest: Contest, number: int) -> None:
    if not 1 <= number <= len(contest.plan):
        raise Refused(_("There is no round {n}. The last is round {last}.", n=number, last=len(contest.plan)))
    if number not in contest.held_rounds:
        raise _not_available(number)


def round_numbered(contest: Contest, made: Mapping[int, Instance], number: int) -> Instance:
    check_round(contest, number)
    if number not in made:
        raise _not_available(number)
    return made[number]


def _not_available(number: int) -> Refused:
    return Refused(_("Round {n} is not available. The contest goes on without it.", n=number))


def _next_round(contest: Contest, points: Mapping[int, int | None]) -> int | None:
    playable = [number for number in contest.held_rounds if contest.plan[number - 1].puzzle in PUZZLES]
    return next((number for number in playable if points.get(number) is None), None)


async def _entry(host: Host, request: Request, contest: Contest, options: Options) -> Entrant | None:
    """The player's clock, which this starts if need be. None if they must first be asked.

    In Discord no single tap starts a clock, nor does text typed in public, and a member is warned
    first if they are late, or if a round will not rank for them.
    """
    now = host.now()
    if contest.state == CANCELLED:
        raise lookup.not_open(contest, now)
    if entrant := await entrants.get(host.store.read, contest, request.player):
        return entrant
    if not contest.is_open(now):
        raise lookup.not_open(contest, now)
    await check_not_barred(host, request)
    if await _has_erased_an_entry(host.store.read, contest, request.player):
        raise Refused(_("You entered this contest before you erased your data, and each member enters once."))
    was_invited = "id" in options  # The invitation names the rounds that were seen.
    has_news = _is_notably_late(contest, now) or (
        not was_invited and await _seen_rounds(host, request, contest)
    )
    must_warn = request.can_tap and has_news and not options.get("sure")
    if request.exposed or options.get("look") or must_warn:
        return None
    async with host.store.transaction(contest.space) as sql:
        await entrants.enter(sql, contest, request, now)
        return await entrants.get(sql, contest, request.player)


async def _has_erased_an_entry(sql: Sql, contest: Contest, player: int) -> bool:
    made = await rounds.instances_of(sql, contest)
    return any([await personal.has_spent(sql, instance.id, player) for instance in made.values()])


def _is_notably_late(contest: Contest, started_at: int) -> bool:
    """In a live event everyone is a few seconds late, and asking would only cost them more."""
    return contest.is_late_start(started_at) and started_at - contest.starts_at >= MINUTE


async def _seen_rounds(host: Host, request: Request, contest: Contest) -> list[int]:
    made = await rounds.instances_of(host.store.read, contest)
    return [number for number in made if await members_puzzles.has_seen(host, made[number], request.player)]


async def _invitation(host: Host, request: Request, contest: Contest) -> Reply:
    now = host.now()
    terms = [*await wording.round_lines(host, contest), *wording.terms(contest, now)]
    rules = wording.rules_button(contest)
    if request.exposed:
        return Reply.of(wording.heading(contest), *terms, Controls([[wording.enter_button(contest), rules]]))
    warnings = [wording.seen_warning(number) for number in await _seen_rounds(host, request, contest)]
    is_late = _is_notably_late(contest, now)
    if is_late:
        warnings.insert(0, wording.late_warning(contest, now))
    # Whoever comes back to this button when it has grown late is still to be warned.
    start = replace(wording.action("enter", contest, sure=is_late or None), reader=request.player)
    controls = Controls([[Button(_("Start my clock"), start, "success"), rules]])
    return Reply.of(wording.heading(contest), *warnings, *terms, controls, card=True)


async def _own_card(host: Host, request: Request, contest: Contest, entrant: Entrant) -> Reply:
    now = host.now()
    points = await standings.points_by_round(host.store.read, contest, request.player)
    has_time = entrant.has_time(contest, now)
    blocks: list[Block] = [wording.heading(contest, wording.state_of(contest, now) if not has_time else "")]
    blocks += wording.own_progress(contest, entrant, points, now)
    if has_time and not points and _is_notably_late(contest, entrant.entered_at):
        blocks.append(wording.late_warning(contest, entrant.entered_at))
    if has_time:
        seen = await _seen_rounds(host, request, contest)
        blocks += [wording.seen_warning(number) for number in seen if number not in points]
    lacks_a_button = len(contest.held_rounds) < len(contest.plan)
    if lacks_a_button or not request.can_tap:
        blocks += await wording.round_lines(host, contest)
    if not request.can_tap:
        blocks.append(
            Note(say("`/contest play` opens your next round, and `/contest play round:1` the first."))
        )
    buttons = [_round_button(contest, number, points, has_time) for number in contest.held_rounds]
    buttons += await _standings_if_any(host, contest)
    return Reply.of(*blocks, Controls(in_rows(buttons, _BUTTONS_IN_A_ROW)), card=True)


def _round_button(contest: Contest, number: int, points: Mapping[int, int | None], has_time: bool) -> Button:
    label = wording.round_name(contest, number)
    action = wording.action("play", contest, round=number)
    if points.get(number) is not None:
        return Button(f"{label} ✓ {points[number]}", action)
    if has_time and number == _next_round(contest, points):
        return Button(label, action, "primary")
    return Button(label, action, disabled=not has_time and number not in points)


async def _standings_if_any(host: Host, contest: Contest) -> list[Button]:
    button = Button(_("Standings"), wording.action("standings", contest, aside=True))
    return [button] if await standings.exist(host.store.read, contest) else []


_FROM_BUTTONS = (lookup.ID, Option("look", "", "flag", hidden=True), Option("sure", "", "flag", hidden=True))

COMMANDS = (
    Command(
        "contest enter",
        N_("Start your clock in a contest"),
        enter,
        options=(lookup.NAME, *_FROM_BUTTONS),
        rest="name",
        scene=in_private_if_possible,
    ),
    Command(
        "contest play",
        N_("Play a round of a contest"),
        play,
        options=(ROUND, lookup.NAME, *_FROM_BUTTONS),
        example="round:2",
        rest="name",
        scene=in_private_if_possible,
    ),
)
