"""`/score`: how a player's own row on a leaderboard adds up."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.features.scoreboard import captions, selection
from bot.features.scoreboard.selection import Asked
from bot.features.standings import bars, field, form, rescoring, rows
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.totals import results_on
from bot.features.standings.wording import figure
from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, say
from bot.host.replies.wording import duration, ordinal, puzzle_name
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import MENU_SIZE, Action, Button, Choice, Menu
from puzzles.i18n import N_, _, comma, speaking

_MOST_DAYS_LISTED = 31


@dataclass(frozen=True)
class _Result:
    day: str
    puzzle: str
    points: int
    weight: int
    millis: int
    worth: float


async def explain(host: Host, request: Request, options: Options) -> Reply:
    read = host.store.read
    asked = await selection.asked_in(host, request.space, options)
    leaderboard = asked.leaderboard
    if leaderboard.first_day:
        await rescoring.make_exact(host, request.space, leaderboard.first_day, leaderboard.last_day)
    own = await rows.of_player(read, request.space, leaderboard, request.player)

    with speaking(request.audience.language):
        blocks: list[Block] = [
            Heading(_("Your score"), [captions.name_of(asked)]),
            *map(Note, filter(None, [captions.what_it_counts(asked), captions.scoring_rule(asked)])),
        ]
        may_tell_of_rulings = request.audience.private
        if may_tell_of_rulings and await bars.is_barred(read, request.space, request.player):
            blocks.append(
                Text(_("A moderator has barred you from ranked play here. Practice is still open."))
            )
        elif own:
            blocks += await _parts(read, request, asked) if asked.is_per_puzzle else []
            blocks.append(
                Text(say("Total: **{score}** · {rank}", score=figure(own.score), rank=ordinal(own.rank)))
            )
        elif asked.kind != "champions":
            blocks.append(Text(_("You are not on this board yet.")))
        if may_tell_of_rulings and asked.is_per_puzzle:
            blocks += await _left_out(read, request, leaderboard)
        back = Button(_("Leaderboard"), Action("leaderboard", asked.options, reader=request.player))
    return Reply.of(*blocks, Controls([[back]]))


async def _parts(sql: Sql, request: Request, asked: Asked) -> list[Block]:
    leaderboard = asked.leaderboard
    if leaderboard.is_form:
        return _form(await form.latest_shares(sql, request.space, request.player, leaderboard.puzzle))
    if leaderboard.best_game_only:
        return []
    results = await _results(sql, request, leaderboard)
    if asked.kind not in ("today", "practice"):
        return _by_day(request, asked, results)
    if not leaderboard.against_field:
        return [Text(_weighted(result)) for result in results]
    blocks: list[Block] = [Text(await _against_field(sql, request.space, result)) for result in results]
    return [*blocks, Note(_("Scores can change until the day closes, as others finish."))]


async def _results(sql: Sql, request: Request, leaderboard: Leaderboard) -> list[_Result]:
    """Oldest first."""
    source, values = results_on(leaderboard, request.space, [request.player])
    limit = f"LIMIT {leaderboard.last_games:d}" if leaderboard.last_games else ""
    query = (
        f"SELECT day, puzzle, points, weight, millis, {leaderboard.worth} {source} ORDER BY game DESC {limit}"
    )
    return [_Result(*row) for row in reversed(await sql(query, *values))]


def _form(shares: list[float]) -> list[Block]:
    beaten = comma().join(f"{100 * share:.0f}" for share in shares)
    rule = _(
        "A tie counts half. Your form is the mean of these and of {n} more of {middling}.",
        n=form.MIDDLING_SHARES,
        middling=figure(form.MIDDLING),
    )
    return [
        Text(_("Out of 100, how many you beat in each daily, latest first: {shares}", shares=beaten)),
        Note(rule),
    ]


def _weighted(result: _Result) -> Rich:
    return f"{puzzle_name(result.puzzle)} · {result.points} × {result.weight} = ", Bold(figure(result.worth))


async def _against_field(sql: Sql, space: int, result: _Result) -> Rich:
    place = await field.place_of(sql, space, result.day, result.puzzle, result.points, result.millis)
    return say(
        "{puzzle} · {points}/100 in {time} matched or beat {beaten} of {players}, counting yourself. "
        "{points} × (1 + {beaten}/{players}) ÷ 2 = **{score}**",
        puzzle=puzzle_name(result.puzzle),
        points=result.points,
        time=duration(result.millis, tenths=True),
        beaten=place.matched_or_beaten,
        players=place.players,
        score=figure(result.worth),
    )


def _by_day(request: Request, asked: Asked, results: list[_Result]) -> list[Block]:
    parts = defaultdict[str, list[float]](list)
    for result in results:
        parts[result.day].append(result.worth)
    best_first = sorted(parts, key=lambda day: sum(parts[day]), reverse=True)
    counted = set(best_first[: asked.leaderboard.best_days])
    earlier, listed = sorted(parts)[:-_MOST_DAYS_LISTED], sorted(parts)[-_MOST_DAYS_LISTED:]

    blocks: list[Block] = []
    if earlier:
        worth = sum(sum(parts[day]) for day in earlier)
        blocks.append(Text(say("Before {day}: **{score}**", day=listed[0], score=figure(worth))))
    for day in listed:
        total = figure(sum(parts[day]))
        addition = f"{day} · {' + '.join(map(figure, parts[day]))} = " if len(parts[day]) > 1 else f"{day} · "
        blocks.append(Text((addition, Bold(total))) if day in counted else Note((addition, total, " ✗")))
    if len(counted) < len(parts):
        blocks.append(Note(_("✗ marks a day that is not among your best, and so is left out.")))

    one_day = Action("score", replace(asked, kind="today", is_dated=False).options, reader=request.player)
    choices = [Choice(day, f"date:{day}") for day in reversed(listed[-MENU_SIZE:])]
    return [*blocks, Controls([[Menu(_("Explain one day"), one_day, choices)]] if choices else [])]


async def _left_out(sql: Sql, request: Request, leaderboard: Leaderboard) -> list[Block]:
    query = """SELECT COUNT(*) FILTER (WHERE void = 1), COUNT(*) FILTER (WHERE weight = 0 AND seen = 0 AND day <> ''),
                      COUNT(*) FILTER (WHERE seen = 1 AND day <> '')
               FROM results
               WHERE space = ? AND player = ? AND mode = ? AND day BETWEEN ? AND ? AND ? IN ('', puzzle)"""
    which = (leaderboard.mode, leaderboard.first_day, leaderboard.last_day, leaderboard.puzzle)
    [(void, late, seen)] = await sql(query, request.space, request.player, *which)
    lines = []
    if void or late:
        lines.append(
            _(
                "Results that do not count: {void} voided by a moderator, {late} too late.",
                void=void,
                late=late,
            )
        )
    if seen:
        lines.append(_("Results that do not count, on puzzles that you had seen before: {n}.", n=seen))
    return [Note(line) for line in lines]


SCORE = Command(
    "score",
    N_("See how your score adds up"),
    explain,
    options=selection.OPTIONS,
    example="period:season",
    scene=in_private_if_possible,
)
