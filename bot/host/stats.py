"""`/stats`: one player's own results."""

from functools import partial

from bot.host import Host, calendar
from bot.host.messages import Picture, Reply, Request
from bot.host.scoring import daily_board, practice_board
from bot.host.words import duration, puzzle_name
from bot.store.standings import Record
from puzzles import chart
from puzzles.contract import Options
from puzzles.i18n import _, ngettext
from puzzles.registry import PUZZLES
from puzzles.text import literal

CHARTED = 14


async def stats(host: Host, request: Request, options: Options) -> Reply:
    standings, who = host.store.standings, (request.space, request.player)
    today = await calendar.today(host, request.space)
    streak = await standings.streak(*who)
    request.answer_in(private=False)
    lines = [
        "**" + _("Statistics for {name}", name=literal(request.name)) + "**",
        _("🔥 Daily streak: {n} (best {best})", n=streak.current, best=streak.best),
    ]
    if row := await standings.row(request.space, daily_board("season", today.day, "").key, request.player):
        lines.append(_("🏅 This season: {points:,} points, rank {rank}", points=row.points, rank=row.rank))
    records = {record.puzzle: record for record in await standings.records(*who)}
    for name in PUZZLES:
        lines.append(f"{puzzle_name(name)} · {await _record(host, request, records.get(name))}")
    if not (recent := await standings.recent(*who, CHARTED)):
        return Reply("\n".join(lines))
    bars = [(name[0].upper(), points) for name, points in recent]
    key = ", ".join(f"{name[0].upper()} {_(puzzle.title)}" for name, puzzle in PUZZLES.items())
    lines.append(_("-# Points in your latest games, oldest first ({key}).", key=key))
    picture = Picture(
        partial(chart.draw, bars, 100), chart.in_words(bars), partial(chart.diagram, bars, 100), "stats.png"
    )
    return Reply("\n".join(lines), picture=picture)


async def _record(host: Host, request: Request, record: Record | None) -> str:
    if record is None:
        return _("no finished games yet")
    details = [_("average {points} points", points=round(record.points / record.played))]
    if record.fastest is not None:
        details.append(_("fastest {time}", time=duration(record.fastest)))
    if row := await host.store.standings.row(
        request.space, practice_board(record.puzzle).key, request.player
    ):
        details.append(_("practice rank {rank}", rank=row.rank))
    played = ngettext("{n} game", "{n} games", record.played)
    summary = _(
        "{played}, {won} won, {perfect} perfect", played=played, won=record.won, perfect=record.perfect
    )
    return f"{summary}\n-# {' · '.join(details)}"
