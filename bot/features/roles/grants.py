"""Whom the bot has given a role. Discord will not list a role's holders, so this record is all that it knows."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store import Store
from bot.store.database import Sql
from bot.store.exports import Export, section


class State(StrEnum):
    UNSURE = "unsure"  # A prize that the member may or may not hold.
    EARNED = "earned"  # A prize that has been given.
    JOINED = "joined"  # The member asked for it, and keeps it until they ask to leave.
    WITHDRAWN = "withdrawn"  # The member has been erased, and it has yet to be taken back.


@dataclass(frozen=True, order=True)
class Grant:
    space: int
    player: int
    role: int


async def in_space(sql: Sql, space: int) -> dict[Grant, State]:
    rows = await sql("SELECT player, role, state FROM role_grants WHERE space = ?", space)
    return {Grant(space, player, role): State(state) for player, role, state in rows}


async def record(store: Store, grant: Grant, state: State) -> None:
    query = """INSERT INTO role_grants VALUES (?, ?, ?, ?)
               ON CONFLICT (space, player, role) DO UPDATE SET state = excluded.state"""
    async with store.transaction(grant.space) as sql:
        await sql(query, grant.space, grant.player, grant.role, state.value)


async def forget(store: Store, grant: Grant) -> None:
    query = "DELETE FROM role_grants WHERE space = ? AND player = ? AND role = ?"
    async with store.transaction(grant.space) as sql:
        await sql(query, grant.space, grant.player, grant.role)


async def forget_role(store: Store, space: int, role: int) -> None:
    async with store.transaction(space) as sql:
        await sql("DELETE FROM role_grants WHERE space = ? AND role = ?", space, role)


async def mark_prizes_unsure(sql: Sql, space: int) -> None:
    query = "UPDATE role_grants SET state = ? WHERE space = ? AND state = ?"
    await sql(query, State.UNSURE.value, space, State.EARNED.value)


async def mark_withdrawn(sql: Sql, player: int) -> list[Grant]:
    query = "UPDATE role_grants SET state = ? WHERE player = ? RETURNING space, player, role"
    return [Grant(*row) for row in await sql(query, State.WITHDRAWN.value, player)]


async def export(sql: Sql, player: int) -> Export:
    return {"roles": await section(sql, "space, role, state", "FROM role_grants WHERE player = ?", player)}
