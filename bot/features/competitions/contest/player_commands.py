"""`/contest enter` and `/contest play`."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bot.features.competitions import entrants, rounds
from bot.features.competitions.contest import lookup, standings, wording
from bot.features.competitions.contest.records import Contest
from bot.features.competitions.records import Entrant
from bot.features.standings.bars import check_not_barred
from bot.host import Host
from bot.host.games import instances
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note
from bot.host.replies.spans import Time, Verbatim, say
from bot.host.replies.wording import puzzle_name
from bot.host.times import MINUTE
from bot.store import personal
from bot.store.database import Sql
from bot.store.records import Instance
from puzzles.contract import Options
from puzzles.controls import Button, in_rows
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

ROUND = Option("round", N_("Which round"), "number")

_ROUNDS_IN_A_ROW = 3


async def enter(host: Host, request: Request, options: Options) -> Reply:
    contest = await lookup.find(host, request, options)
    entrant = await _entry(host, request, contest, options)
    with speaking(request.audience.language):
        if entrant is None or request.exposed:
            return await _invitation(host, request, contest)
        return await _own_card(host, request, contest, entrant)


async def play(host: Host, request: Request, options: Options) -> Reply:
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

    out_of_time = Refused(_("Your clock has stopped."), _standings_button(contest))
    choices = json.dumps({"round": number})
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

    In Discord no single tap starts a clock, nor does text typed in public, and a late starter is warned.
    """
    if entrant := await entrants.get(host.store.read, contest, request.player):
        return entrant
    now = host.now()
    name = Verbatim(contest.name)
    if now < contest.starts_at:
        raise Refused(say("{name} starts at {time}.", name=name, time=Time(contest.starts_at)))
    if not contest.is_open(now):
        raise Refused(say("{name} is over.", name=name), _standings_button(contest))
    await check_not_barred(host, request)
    if await _has_erased_an_entry(host.store.read, contest, request.player):
        raise Refused(_("You entered this contest before you erased your data, and each member enters once."))
    must_warn = request.can_tap and _is_notably_late(contest, now) and not options.get("sure")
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


async def _invitation(host: Host, request: Request, contest: Contest) -> Reply:
    """The rules are given now, so that nobody reads them on the clock."""
    now = host.now()
    blocks: list[Block] = [wording.heading(contest)]
    told: set[object] = set()
    made = await rounds.instances_of(host.store.read, contest)
    for number, line in enumerate(await wording.round_lines(host, contest), 1):
        all_rules = instances.goal_and_rule(made[number]) if number in made else []
        rules = [rule for rule in all_rules if rule not in told]
        told.update(rules)
        blocks += [line, *map(Note, rules)]
    blocks += wording.terms(contest)
    if request.exposed:
        button = Button(_("Enter"), wording.action("enter", contest, look=True), "primary")
        return Reply.of(*blocks, Controls([[button]]))
    if _is_notably_late(contest, now):
        blocks.append(wording.late_warning(contest, now))
    start = replace(wording.action("enter", contest, sure=True), reader=request.player)
    return Reply.of(*blocks, Controls([[Button(_("Start my clock"), start, "success")]]), card=True)


async def _own_card(host: Host, request: Request, contest: Contest, entrant: Entrant) -> Reply:
    points = await standings.points_by_round(host.store.read, contest, request.player)
    blocks: list[Block] = [wording.heading(contest), *await wording.round_lines(host, contest)]
    if not points and _is_notably_late(contest, entrant.entered_at):
        blocks.append(wording.late_warning(contest, entrant.entered_at))
    blocks += wording.own_progress(contest, entrant, points, host.now())
    if not request.can_tap:
        blocks.append(
            Note(say("`/contest play` opens your next round, and `/contest play round:1` the first."))
        )
    buttons = [_round_button(contest, number, points) for number in contest.held_rounds]
    controls = Controls([*in_rows(buttons, _ROUNDS_IN_A_ROW), [_standings_button(contest)]])
    return Reply.of(*blocks, controls, card=True)


def _round_button(contest: Contest, number: int, points: Mapping[int, int | None]) -> Button:
    label = f"{number} {puzzle_name(contest.plan[number - 1].puzzle)}"
    action = wording.action("play", contest, round=number)
    if points.get(number) is None:
        return Button(label, action, "primary")
    return Button(f"{label} ✓ {points[number]}", action)


def _standings_button(contest: Contest) -> Button:
    return Button(_("Standings"), wording.action("standings", contest, aside=True))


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
