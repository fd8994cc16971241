"""Changing many rows a few at a time, so that no commit keeps other people's moves waiting."""

from dataclasses import dataclass

from bot.store.database import Database

ROWS_AT_ONCE = 100


@dataclass(frozen=True)
class Sweep:
    """Rows to delete or to make anonymous. Each `?` in `where` stands for one player or one space."""

    table: str
    where: str
    anonymise: str = ""  # Assignments to make instead of deleting. They must make `where` false.


def of_player(*tables: str) -> list[Sweep]:
    return [Sweep(table, "player = ?") for table in tables]


def of_space(*tables: str) -> list[Sweep]:
    return [Sweep(table, "space = ?") for table in tables]


async def run(database: Database, sweep: Sweep, subject: int, within: int | None) -> None:
    """`within` is as for `Database.transaction`."""
    change = (
        f"UPDATE {sweep.table} SET {sweep.anonymise}" if sweep.anonymise else f"DELETE FROM {sweep.table}"
    )
    some = f"SELECT {database.row_id} FROM {sweep.table} WHERE {sweep.where} LIMIT {ROWS_AT_ONCE}"
    values = [subject] * sweep.where.count("?")
    while await database.read(some, *values):
        async with database.transaction(within) as sql:
            await sql(f"{change} WHERE {database.row_id} IN ({some})", *values)
