"""Reading and writing competitions."""

from dataclasses import fields
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.features.competitions.records import PLANNED, READY, Competition, Round
from bot.store import jobs
from bot.store.database import Sql, insert

Kind = TypeVar("Kind", bound=Competition)

UNFINISHED = f"state IN ('{PLANNED}', '{READY}')"

_PLAN = TypeAdapter(tuple[Round, ...])


class Finder(Generic[Kind]):
    """Finds the competitions of one kind."""

    def __init__(self, kind: type[Kind]) -> None:
        self._kind = kind
        self._columns = [column.name for column in fields(kind)]

    async def select(self, sql: Sql, clauses: str, *values: object) -> list[Kind]:
        query = f"SELECT {', '.join(self._columns)} FROM competitions WHERE kind = '{self._kind.kind}'"
        return [
            self._read(dict(zip(self._columns, row))) for row in await sql(f"{query} AND {clauses}", *values)
        ]

    def _read(self, row: dict[str, Any]) -> Kind:
        row["plan"] = _PLAN.validate_json(row["plan"])
        return self._kind(**row)

    async def first(self, sql: Sql, clauses: str, *values: object) -> Kind | None:
        return next(iter(await self.select(sql, f"{clauses} LIMIT 1", *values)), None)

    async def get(self, sql: Sql, space: int, id: int) -> Kind | None:
        return await self.first(sql, "id = ? AND space = ?", id, space)

    async def of_instance(self, sql: Sql, instance: int) -> Kind | None:
        return await self.first(sql, "id = (SELECT competition FROM rounds WHERE instance = ?)", instance)

    async def unfinished(self, sql: Sql, space: int) -> list[Kind]:
        return await self.select(sql, f"space = ? AND {UNFINISHED} ORDER BY starts_at, id", space)


def _row_of(competition: Competition) -> dict[str, Any]:
    return vars(competition) | {"kind": competition.kind, "plan": _PLAN.dump_json(competition.plan).decode()}


async def add(sql: Sql, competition: Competition) -> bool:
    """False if its request came before, or it is a race and its channel has one."""
    return bool(await insert(sql, "competitions", _row_of(competition)))


async def change(sql: Sql, before: Kind, after: Kind) -> bool:
    """False, and nothing is changed, if somebody else has changed it since `before` was read."""
    row = _row_of(after)
    del row["id"]
    query = f"""UPDATE competitions SET {", ".join(f"{column} = ?" for column in row)}
                WHERE id = ? AND state = ? AND revision = ? RETURNING id"""
    return bool(await sql(query, *row.values(), before.id, before.state, before.revision))


async def remove(sql: Sql, competition: Competition) -> None:
    """Only for one that has not started, and so has no games."""
    query = "DELETE FROM instances WHERE id IN (SELECT instance FROM rounds WHERE competition = ?)"
    await sql(query, competition.id)
    await sql("DELETE FROM competitions WHERE id = ?", competition.id)


async def wake(sql: Sql, competition: Competition, by: int) -> None:
    """Have its job look at it again."""
    await jobs.schedule_by(sql, competition.kind, competition.space, str(competition.id), by)


async def wake_all(sql: Sql, by: int, condition: str, *values: object) -> None:
    for kind, space, id in await sql(f"SELECT kind, space, id FROM competitions WHERE {condition}", *values):
        await jobs.schedule_by(sql, kind, space, str(id), by)
