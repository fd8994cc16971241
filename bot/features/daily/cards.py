"""A card is a result to show off. It says how well a game went, and nothing of how it was played."""

from bot.features.standings import bars, field, rules
from bot.host import Host
from bot.host.replies.blocks import Block, Text
from bot.host.replies.wording import duration, ordinal
from bot.store.database import Sql
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.i18n import _

_SQUARES = 10


async def card(host: Host, game: Game, tally: Tally) -> list[Block]:
    figures = f"{tally.points}/100 · ⏱️ {duration(game.millis)} · 💡 {tally.hints}"
    if fault := await _why_it_does_not_count(host.store.read, game):
        return [Text(f"🚫 {figures}"), Text(fault)]
    blocks: list[Block] = [Text(_bar(tally.points)), Text(f"{_face(tally.points)} {figures}")]
    if tally.points:
        blocks.append(Text(await _where_it_stands(host, game, tally)))
    return blocks


def _bar(points: int) -> str:
    full_squares, left_over = divmod(points, 100 // _SQUARES)
    bar = "🟩" * full_squares
    if left_over:
        bar += "🟨"
    return bar.ljust(_SQUARES, "⬜")


def _face(points: int) -> str:
    if points == 100:
        return "🏆"
    return "✅" if points else "💔"


async def _why_it_does_not_count(sql: Sql, game: Game) -> str:
    if game.seen:
        return _("Not ranked: had seen this puzzle before.")
    for void, weight in await sql("SELECT void, weight FROM results WHERE game = ?", game.id):
        if void:
            return _("Not ranked: voided by a moderator.")
        if not weight:
            return _("Not ranked: finished too late.")
    if await bars.is_barred(sql, game.space, game.player):
        return _("Not ranked: barred by a moderator.")
    return ""


async def _where_it_stands(host: Host, game: Game, tally: Tally) -> str:
    read = host.store.read
    place = await field.place_of(read, game.space, game.day, game.puzzle, tally.points, game.millis)
    time_counts = (await rules.of_space(read, game.space)).on(game.day) == rules.SPEED
    rank = 1 + place.with_more_points + (place.faster if time_counts else 0)
    if host.now() < game.instance.sealed_until:
        return _("{place} of {players} so far", place=ordinal(rank), players=place.players)
    return _("{place} of {players}", place=ordinal(rank), players=place.players)
