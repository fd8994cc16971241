"""`/contest enter` and `/contest play`."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bot.features.contest import finding, messages, posts, queries
from bot.features.contest.mode import CONTEST
from bot.features.contest.records import Contest, Entry
from bot.features.standings.bars import check_not_barred
from bot.host import Host
from bot.host.blocks import Block, Controls, Note
from bot.host.command import Command, in_private_if_possible
from bot.host.games import instances, starting
from bot.host.games.reopening import reopen
from bot.host.options import Option
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Time, Verbatim, say
from bot.host.times import MINUTE
from bot.host.wording import puzzle_name
from bot.store.records import Instance
from puzzles.contract import Options
from puzzles.controls import Button, in_rows
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

ROUND = Option("round", N_("Which round"), "number")

_ROUNDS_IN_A_ROW = 3


async def enter(host: Host, request: Request, options: Options) -> Reply:
    contest = await finding.find(host, request, options)
    entry = await _entry(host, request, contest, options)
    with speaking(request.audience.language):
        if entry is None or request.exposed:
            return await _invitation(host, request, contest)
        return await _own_card(host, request, contest, entry)


async def play(host: Host, request: Request, options: Options) -> Reply:
    contest = await finding.find(host, request, options)
    number = options.get("round")
    if number is not None:
        check_round(contest, number)
    entry = await _entry(host, request, contest, options)
    if entry is None or request.exposed:
        with speaking(request.audience.language):
            return await _invitation(host, request, contest)

    points = await queries.points_by_round(host.store.read, contest, request.player)
    has_time = contest.is_open(host.now()) and host.now() <= entry.deadline
    if number is None and has_time:
        number = _next_round(contest, points)
    if number is None:
        return await _own_card(host, request, contest, entry)

    instance = round_numbered(contest, await queries.rounds(host.store.read, contest), number)
    if game := await host.store.games.latest_on(instance.id, request.player, [CONTEST.name]):
        return await reopen(host, request, game)
    if not has_time:
        raise Refused(_("Your clock has stopped."), _standings_button(contest))
    await check_not_barred(host, request)
    game = starting.new_game(host, request, instance, CONTEST, contest.plan[number - 1].level)
    game = replace(game, deadline=entry.deadline, choices=json.dumps({"round": number}))
    reply = await starting.begin_or_resume(host, request, game)
    if not request.can_tap and not points and _is_notably_late(contest, entry.started_at):
        reply.blocks.insert(1, messages.late_warning(contest, entry.started_at))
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


async def _entry(host: Host, request: Request, contest: Contest, options: Options) -> Entry | None:
    """The player's clock, which this starts if need be. None if they must first be asked.

    In Discord no single tap starts a clock, nor does text typed in public, and a late starter is warned.
    """
    if entry := await queries.entry(host.store.read, contest, request.player):
        return entry
    now = host.now()
    name = Verbatim(contest.name)
    if now < contest.starts_at:
        raise Refused(say("{name} starts at {time}.", name=name, time=Time(contest.starts_at)))
    if not contest.is_open(now):
        raise Refused(say("{name} is over.", name=name), _standings_button(contest))
    await check_not_barred(host, request)
    if await queries.has_erased_an_entry(host.store.read, contest, request.player):
        raise Refused(_("You entered this contest before you erased your data, and each member enters once."))
    must_warn = request.can_tap and _is_notably_late(contest, now) and not options.get("sure")
    if request.exposed or options.get("look") or must_warn:
        return None
    return await queries.enter(host.store, contest, request, now)


def _is_notably_late(contest: Contest, started_at: int) -> bool:
    """In a live event everyone is a few seconds late, and asking would only cost them more."""
    return contest.is_late_start(started_at) and started_at - contest.starts_at >= MINUTE


async def _invitation(host: Host, request: Request, contest: Contest) -> Reply:
    """The rules are given now, so that nobody reads them on the clock."""
    now = host.now()
    blocks: list[Block] = [messages.heading(contest)]
    told: set[object] = set()
    made = await queries.rounds(host.store.read, contest)
    for number, line in enumerate(await posts.round_lines(host, contest), 1):
        all_rules = instances.goal_and_rule(made[number]) if number in made else []
        rules = [rule for rule in all_rules if rule not in told]
        told.update(rules)
        blocks += [line, *map(Note, rules)]
    blocks += messages.terms(contest)
    if request.exposed:
        button = Button(_("Enter"), messages.action("enter", contest, look=True), "primary")
        return Reply.of(*blocks, Controls([[button]]))
    if _is_notably_late(contest, now):
        blocks.append(messages.late_warning(contest, now))
    start = replace(messages.action("enter", contest, sure=True), reader=request.player)
    return Reply.of(*blocks, Controls([[Button(_("Start my clock"), start, "success")]]), card=True)


async def _own_card(host: Host, request: Request, contest: Contest, entry: Entry) -> Reply:
    points = await queries.points_by_round(host.store.read, contest, request.player)
    blocks: list[Block] = [messages.heading(contest), *await posts.round_lines(host, contest)]
    if not points and _is_notably_late(contest, entry.started_at):
        blocks.append(messages.late_warning(contest, entry.started_at))
    blocks += messages.own_progress(contest, entry, points, host.now())
    if not request.can_tap:
        blocks.append(
            Note(say("`/contest play` opens your next round, and `/contest play round:1` the first."))
        )
    rounds = [_round_button(contest, number, points) for number in contest.held_rounds]
    return Reply.of(
        *blocks, Controls([*in_rows(rounds, _ROUNDS_IN_A_ROW), [_standings_button(contest)]]), card=True
    )


def _round_button(contest: Contest, number: int, points: Mapping[int, int | None]) -> Button:
    label = f"{number} {puzzle_name(contest.plan[number - 1].puzzle)}"
    action = messages.action("play", contest, round=number)
    if points.get(number) is None:
        return Button(label, action, "primary")
    return Button(f"{label} ✓ {points[number]}", action)


def _standings_button(contest: Contest) -> Button:
    return Button(_("Standings"), messages.action("standings", contest, aside=True))


_FROM_BUTTONS = (finding.ID, Option("look", "", "flag", hidden=True), Option("sure", "", "flag", hidden=True))

COMMANDS = (
    Command(
        "contest enter",
        N_("Start your clock in a contest"),
        enter,
        options=(finding.NAME, *_FROM_BUTTONS),
        rest="name",
        scene=in_private_if_possible,
    ),
    Command(
        "contest play",
        N_("Play a round of a contest"),
        play,
        options=(ROUND, finding.NAME, *_FROM_BUTTONS),
        example="round:2",
        rest="name",
        scene=in_private_if_possible,
    ),
)
