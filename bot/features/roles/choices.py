"""The roles that each server's managers have chosen."""

from dataclasses import astuple, dataclass

from bot.store.database import Sql


@dataclass(frozen=True)
class Choices:
    """0 stands for no role."""

    champion: int = 0
    solver: int = 0
    vouched: int = 0  # Members may join it, for as long as it is the role that the post pings.
    ping_button: int = 1  # 0 once a manager has turned the button off.
    trusted: int = 0
    """Members may join it even if it may open a channel. The bot made it, or a manager said so."""

    @property
    def prizes(self) -> set[int]:
        return {role for role in (self.champion, self.solver) if role}


async def stored(sql: Sql, space: int) -> Choices | None:
    rows = await sql(
        "SELECT champion, solver, vouched, ping_button, trusted FROM role_choices WHERE space = ?", space
    )
    return Choices(*rows[0]) if rows else None


async def get(sql: Sql, space: int) -> Choices:
    return await stored(sql, space) or Choices()


async def save(sql: Sql, space: int, chosen: Choices) -> None:
    query = """INSERT INTO role_choices VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (space) DO UPDATE
               SET champion = excluded.champion, solver = excluded.solver,
                   vouched = excluded.vouched, ping_button = excluded.ping_button, trusted = excluded.trusted"""
    await sql(query, space, *astuple(chosen))
