"""A member's step in each puzzle, and the ideas that they miss. Both come from their finished training games."""

from collections import Counter
from enum import StrEnum

from bot.features.training import ladder
from bot.host.feature import Keeps
from bot.store.database import Sql, insert
from bot.store.exports import Export, section
from bot.store.records import Game
from puzzles.training import steps_with

STEPS_LOST = 2
"""A loss costs more than a clean win gains, so that a member settles where they win about three games in four."""

_REMEMBERED = 30  # The latest games, for the ideas that are missed.
_OWN = "FROM trained WHERE player = ? AND space = ? AND puzzle = ? ORDER BY game DESC LIMIT ?"


class Verdict(StrEnum):
    CLEAN = "clean"
    HELPED = "helped"  # A win with a hint, or with a move that the coach stopped.
    LOST = "lost"


def step_after(own: int, played: int, verdict: Verdict, top: int) -> int:
    """Trying a harder step risks nothing, and winning an easier one gains nothing."""
    if verdict is Verdict.CLEAN:
        return min(top, max(own, played + 1))
    if verdict is Verdict.LOST and played <= own:
        return max(1, own - STEPS_LOST)
    return own


async def step(sql: Sql, space: int, player: int, puzzle: str) -> int:
    latest = await sql(f"SELECT step_after {_OWN}", player, space, puzzle, 1)
    return min(latest[0][0] if latest else 1, len(ladder.of(puzzle)))


async def missed_ideas(sql: Sql, space: int, player: int, puzzle: str) -> list[str]:
    """Those that the member has lately missed more often than they have won cleanly, worst first."""
    misses: Counter[str] = Counter()
    for idea, verdict in await sql(f"SELECT idea, verdict {_OWN}", player, space, puzzle, _REMEMBERED):
        misses[idea] += -1 if verdict == Verdict.CLEAN else 1
    return [idea for idea, _count in (+misses).most_common() if steps_with(ladder.of(puzzle), idea)]


async def record(sql: Sql, game: Game, verdict: Verdict) -> None:
    own = await step(sql, game.space, game.player, game.puzzle)
    row = {
        "game": game.id,
        "space": game.space,
        "player": game.player,
        "puzzle": game.puzzle,
        "idea": ladder.choices_of(game)["idea"],
        "verdict": verdict.value,
        "step_after": step_after(own, ladder.step_of(game), verdict, top=len(ladder.of(game.puzzle))),
    }
    await insert(sql, "trained", row)


async def verdict_on(sql: Sql, game: Game) -> tuple[Verdict, int] | None:
    """With the member's step after it."""
    found = await sql("SELECT verdict, step_after FROM trained WHERE game = ?", game.id)
    return next(((Verdict(verdict), after) for verdict, after in found), None)


async def _export(sql: Sql, player: int) -> Export:
    columns = "game, space, puzzle, idea, verdict, step_after"
    return {"training": await section(sql, columns, "FROM trained WHERE player = ?", player)}


KEEPS = Keeps(tables=("trained",), export=_export)  # Its rows go when their games do.
