"""`/stats`: one player's results."""

from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from bot.features.scoreboard import selection
from bot.features.scoreboard.player_option import PLAYER, whom
from bot.features.standings import leaderboards, rows, streaks
from bot.features.standings.wording import figure
from bot.host import Host
from bot.host.inputs.command import Command, Scene
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Heading, Note, Picture, Text
from bot.host.replies.spans import Member, Verbatim, say
from bot.host.replies.wording import duration, ordinal, puzzle_name
from bot.store.database import Sql
from puzzles import chart
from puzzles.contract import Options
from puzzles.i18n import N_, _, ngettext, speaking
from puzzles.registry import PUZZLES

GAMES_CHARTED = 14
_PERFECT = 100


@dataclass(frozen=True)
class _Record:
    """One player's finished games of one puzzle."""

    played: int
    won: int
    perfect: int
    points: int
    fastest: int | None


@dataclass(frozen=True)
class _Member:
    space: int
    player: int


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    return Scene(private=whom(request, options) != request.player)


async def show(host: Host, request: Request, options: Options) -> Reply:
    read = host.store.read
    member = _Member(request.space, whom(request, options))
    name = Verbatim(request.name) if member.player == request.player else Member(member.player)
    season = (await selection.asked_in(host, member.space, {"period": "season"})).leaderboard
    standing = await rows.of_player(read, member.space, season, member.player)
    streak = await streaks.of_player(read, member.space, member.player, host.now())
    records = await _records(read, member)
    with speaking(request.audience.language):
        blocks: list[Block] = [
            Heading(say("Statistics for {name}", name=name)),
            Text(_("🔥 Daily streak: {n} (best {best})", n=streak.current, best=streak.best)),
        ]
        if standing:
            place = ordinal(standing.rank)
            blocks.append(
                Text(_("🏅 This month: {place}, with {score}", place=place, score=figure(standing.score)))
            )
        for puzzle in PUZZLES:
            blocks += await _about_puzzle(read, member, puzzle, records.get(puzzle))
        blocks += _chart(await _recent(read, member))
    return Reply.of(*blocks)


async def _about_puzzle(sql: Sql, member: _Member, puzzle: str, record: _Record | None) -> list[Block]:
    if record is None:
        return [Text(f"{puzzle_name(puzzle)} · {_('no finished games yet')}")]
    played = ngettext("{n} game", "{n} games", record.played)
    summary = _(
        "{played}, {won} won, {perfect} perfect", played=played, won=record.won, perfect=record.perfect
    )
    details = [ngettext("average {n} point", "average {n} points", round(record.points / record.played))]
    if record.fastest is not None:
        details.append(_("fastest {time}", time=duration(record.fastest)))
    if standing := await rows.of_player(sql, member.space, leaderboards.practice(puzzle), member.player):
        details.append(_("practice rank {rank}", rank=standing.rank))
    return [Text(f"{puzzle_name(puzzle)} · {summary}"), Note(" · ".join(details))]


def _chart(recent: list[tuple[str, int]]) -> list[Block]:
    """A bar has room for one letter. Puzzles get theirs in order, since their initials may be the same."""
    letters = dict(zip(PUZZLES, ascii_uppercase))
    titles = {name: _(puzzle.title) for name, puzzle in PUZZLES.items()}
    shown = [(puzzle, points) for puzzle, points in recent if puzzle in letters]
    if not shown:
        return []
    bars = [(letters[puzzle], points) for puzzle, points in shown]
    key = ", ".join(f"{letter} {titles[puzzle]}" for puzzle, letter in letters.items())
    picture = Picture(
        draw=partial(chart.draw, bars, _PERFECT),
        alt=chart.in_words([(titles[puzzle], points) for puzzle, points in shown]),
        diagram=partial(chart.diagram, bars, _PERFECT),
        name="stats.png",
    )
    return [Note(_("Points in the latest games, oldest first ({key}).", key=key)), picture]


async def _records(sql: Sql, member: _Member) -> dict[str, _Record]:
    query = """SELECT puzzle, COUNT(*), COUNT(*) FILTER (WHERE status = 'won'), COUNT(*) FILTER (WHERE points = ?),
                      SUM(points), MIN(millis) FILTER (WHERE status = 'won')
               FROM results WHERE space = ? AND player = ? AND void = 0 GROUP BY puzzle"""
    found = await sql(query, _PERFECT, member.space, member.player)
    return {puzzle: _Record(*figures) for puzzle, *figures in found}


async def _recent(sql: Sql, member: _Member) -> list[tuple[str, int]]:
    """The puzzle and points of the player's last games, oldest first."""
    query = "SELECT puzzle, points FROM results WHERE space = ? AND player = ? AND void = 0 ORDER BY game DESC LIMIT ?"
    return list(reversed(await sql(query, member.space, member.player, GAMES_CHARTED)))


STATS = Command("stats", N_("See your own results"), show, options=(PLAYER,), scene=_scene)
