"""Leaderboards and a player's own statistics."""

from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.scoring import PRACTICE_GAMES, practice_board
from bot.host.words import duration, puzzle_name
from bot.store.records import Standing
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.i18n import _, ngettext
from puzzles.registry import PUZZLES
from puzzles.text import literal

PAGE = 10
_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}


async def leaderboard(host: Host, request: Request, options: Options) -> Reply:
    standings, puzzle = host.store.standings, options.get("puzzle", "")
    key = practice_board(puzzle).key
    pages = max(1, -(-await standings.size(request.space, key) // PAGE))
    page = max(1, min(options.get("page", 1), pages))
    rows = await standings.page(request.space, key, (page - 1) * PAGE, PAGE)
    lines = [
        f"**{_('Practice')} · {puzzle_name(puzzle)}**",
        _("-# Each player's last {n} games at a named level, weighted by level.", n=PRACTICE_GAMES),
        *(_line(row, request.player) for row in rows),
    ]
    if not rows:
        lines.append(_("Nobody is on this board yet."))
    elif all(row.player != request.player for row in rows):
        own = await standings.row(request.space, key, request.player)
        lines += ["…", _line(own, request.player)] if own else [_("-# You are not on this board yet.")]
    reply = Reply("\n".join(lines))
    if pages > 1:
        reply.text += "\n" + _("-# Page {page} of {pages}", page=page, pages=pages)
        chosen = " ".join(f"{name}:{value}" for name, value in options.items() if name != "page")
        turn = f"@{request.player}|leaderboard {chosen} page:"
        reply.controls = [
            [
                Button(_("Previous"), f"{turn}{page - 1}", disabled=page == 1),
                Button(_("Next"), f"{turn}{page + 1}", disabled=page == pages),
            ]
        ]
    return reply


def _line(row: Standing, reader: int) -> str:
    medal = _MEDALS.get(row.rank, "") if row.points else ""
    you = " " + _("◀ you") if row.player == reader else ""
    return f"`{row.rank:>2}` {medal}{literal(row.name)} · **{row.points:,}** · {duration(row.millis)}{you}"


async def stats(host: Host, request: Request, options: Options) -> Reply:
    records = {
        record.puzzle: record for record in await host.store.standings.records(request.space, request.player)
    }
    lines = ["**" + _("Statistics for {name}", name=literal(request.name)) + "**"]
    for name in PUZZLES:
        if not (record := records.get(name)):
            lines.append(f"{puzzle_name(name)} · " + _("no finished games yet"))
            continue
        played = ngettext("{n} game", "{n} games", record.played)
        lines.append(
            f"{puzzle_name(name)} · "
            + _(
                "{played}, {won} won, {perfect} perfect",
                played=played,
                won=record.won,
                perfect=record.perfect,
            )
        )
        details = [_("average {points} points", points=round(record.points / record.played))]
        if record.fastest is not None:
            details.append(_("fastest {time}", time=duration(record.fastest)))
        if row := await host.store.standings.row(request.space, practice_board(name).key, request.player):
            details.append(_("practice rank {rank}", rank=row.rank))
        lines.append("-# " + " · ".join(details))
    return Reply("\n".join(lines))
