"""Who has entered a competition."""

from bot.features.competitions.records import Competition, Entrant
from bot.host.messages import Request
from bot.store.database import Sql, insert
from bot.store.players import remember_name

_SELECT = """SELECT e.player, COALESCE(p.name, ''), e.entered_at, e.deadline, e.gone, e.gain, e.seen
             FROM entrants e LEFT JOIN players p ON p.space = ? AND p.player = e.player WHERE e.competition = ?"""


async def of(sql: Sql, competition: Competition) -> list[Entrant]:
    """In the order that they entered."""
    rows = await sql(f"{_SELECT} ORDER BY e.entered_at, e.player", competition.space, competition.id)
    return [Entrant(*row) for row in rows]


async def get(sql: Sql, competition: Competition, player: int) -> Entrant | None:
    rows = await sql(f"{_SELECT} AND e.player = ?", competition.space, competition.id, player)
    return Entrant(*rows[0]) if rows else None


async def enter(sql: Sql, competition: Competition, request: Request, now: int) -> None:
    """Does nothing if the player has entered already."""
    await remember_name(sql, competition.space, request.player, request.name)
    clock = {"entered_at": now, "deadline": competition.deadline_from(now)}
    await insert(sql, "entrants", {"competition": competition.id, "player": request.player, **clock})


async def remove(sql: Sql, competition: int, player: int) -> None:
    await sql("DELETE FROM entrants WHERE competition = ? AND player = ?", competition, player)
