"""The SQL for contests, their rounds and their entries."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from bot.features.contest.records import CANCELLED, OVER, PLANNED, READY, Contest, Entry, Round
from bot.host import Host
from bot.host.request import Request
from bot.store import Store, instances, jobs, personal, players
from bot.store.database import Sql, Transaction, insert
from bot.store.exports import Export, section
from bot.store.records import Instance

JOB = "contest"

_NAMES = [column.name for column in fields(Contest)]
_PLAN = TypeAdapter(tuple[Round, ...])
_UNFINISHED = f"state IN ('{PLANNED}', '{READY}')"


async def _select(sql: Sql, clauses: str, *values: object) -> list[Contest]:
    rows = await sql(f"SELECT {', '.join(_NAMES)} FROM contests WHERE {clauses}", *values)
    return [_contest_of(dict(zip(_NAMES, row))) for row in rows]


def _contest_of(row: dict[str, Any]) -> Contest:
    row["plan"] = _PLAN.validate_json(row["plan"])
    return Contest(**row)


async def get(sql: Sql, space: int, id: int) -> Contest | None:
    return next(iter(await _select(sql, "id = ? AND space = ?", id, space)), None)


async def of_request(sql: Sql, request: Request) -> Contest | None:
    return next(iter(await _select(sql, "request = ?", request.id)), None)


async def of_instance(sql: Sql, instance: int) -> Contest | None:
    clauses = "id = (SELECT contest FROM contest_rounds WHERE instance = ?)"
    return next(iter(await _select(sql, clauses, instance)), None)


async def unfinished(sql: Sql, space: int) -> list[Contest]:
    return await _select(sql, f"space = ? AND {_UNFINISHED} ORDER BY starts_at, id", space)


async def past(sql: Sql, space: int, most: int) -> list[Contest]:
    return await _select(sql, f"space = ? AND state = '{OVER}' ORDER BY starts_at DESC LIMIT ?", space, most)


async def put(sql: Transaction, contest: Contest, now: int) -> None:
    """Store a contest that has not started. Any puzzles made for an earlier version of it are dropped."""
    await remove(sql, contest)
    await insert(sql, "contests", vars(contest) | {"plan": _PLAN.dump_json(contest.plan).decode()})
    await wake(sql, contest.space, contest.id, now)


async def remove(sql: Sql, contest: Contest) -> None:
    """Only for one that has not started, and so has no games."""
    await sql(
        "DELETE FROM instances WHERE id IN (SELECT instance FROM contest_rounds WHERE contest = ?)",
        contest.id,
    )
    await sql("DELETE FROM contests WHERE id = ?", contest.id)


async def wake(sql: Sql, space: int, contest: int, by: int) -> None:
    """Have its job look at it again."""
    await jobs.schedule_by(sql, JOB, space, str(contest), by)


async def advance(sql: Sql, contest: Contest, state: str) -> bool:
    """False if somebody else has changed it since it was read."""
    query = "UPDATE contests SET state = ? WHERE id = ? AND state = ? AND revision = ? RETURNING id"
    return bool(await sql(query, state, contest.id, contest.state, contest.revision))


async def set_rounds(store: Store, contest: Contest, made: Mapping[int, Instance]) -> None:
    async with store.transaction(contest.space) as sql:
        if await advance(sql, contest, READY):
            plan = _PLAN.dump_json(contest.plan).decode()
            await sql("UPDATE contests SET plan = ? WHERE id = ?", plan, contest.id)
            await instances.insert_all(sql, [(contest.space, instance) for instance in made.values()])
            rounds = [(contest.id, number, instance.id) for number, instance in made.items()]
            await sql.many("INSERT INTO contest_rounds VALUES (?, ?, ?)", rounds)


async def set_repeats(sql: Sql, contest: Contest, now: int) -> None:
    query = "UPDATE contests SET repeats = ?, revision = ? WHERE id = ?"
    await sql(query, contest.repeats, contest.revision, contest.id)
    await wake(sql, contest.space, contest.id, now)


async def cancel(sql: Sql, contest: Contest, now: int) -> None:
    """Its puzzles are unsealed, and its clocks stop. It must have been read in this transaction."""
    its_instances = "(SELECT instance FROM contest_rounds WHERE contest = ?)"
    if now < contest.starts_at:
        await remove(sql, contest)
    else:
        await advance(sql, contest, CANCELLED)
        await sql(f"UPDATE instances SET sealed_until = ? WHERE id IN {its_instances}", now, contest.id)
        query = f"UPDATE games SET deadline = 0 WHERE status = 'open' AND instance IN {its_instances}"
        await sql(query, contest.id)
    await wake(sql, contest.space, contest.id, now)


async def rounds(sql: Sql, contest: Contest) -> dict[int, Instance]:
    """By their numbers."""
    query = f"""SELECT r.number, {instances.COLUMNS} FROM contest_rounds r JOIN instances i ON i.id = r.instance
                WHERE r.contest = ? ORDER BY r.number"""
    return {number: Instance(*row) for number, *row in await sql(query, contest.id)}


async def has_erased_an_entry(sql: Sql, contest: Contest, player: int) -> bool:
    made = await rounds(sql, contest)
    return any([await personal.has_spent(sql, instance.id, player) for instance in made.values()])


async def entry(sql: Sql, contest: Contest, player: int) -> Entry | None:
    query = "SELECT started_at, deadline FROM contest_entries WHERE contest = ? AND player = ?"
    return next((Entry(*row) for row in await sql(query, contest.id, player)), None)


async def enter(store: Store, contest: Contest, request: Request, now: int) -> Entry:
    """Start the player's clock, unless it has started already."""
    new = Entry(now, contest.deadline_from(now))
    query = """INSERT INTO contest_entries (contest, player, started_at, deadline) VALUES (?, ?, ?, ?)
               ON CONFLICT DO NOTHING"""
    async with store.transaction(contest.space) as sql:
        await players.remember_names(sql, [(request.space, request.player, request.name)])
        await sql(query, contest.id, request.player, new.started_at, new.deadline)
        return await entry(sql, contest, request.player) or new


async def points_by_round(sql: Sql, contest: Contest, player: int) -> dict[int, int | None]:
    """For each round that the player has opened: the points that count, or None while it is unfinished."""
    query = """SELECT c.number, r.points * r.weight * (1 - r.void)
               FROM contest_rounds c JOIN games g ON g.instance = c.instance AND g.mode = 'contest' AND g.player = ?
               LEFT JOIN results r ON r.game = g.id WHERE c.contest = ?"""
    return dict(await sql(query, player, contest.id))


async def export(sql: Sql, player: int) -> Export:
    source = "FROM contest_entries JOIN contests ON contests.id = contest WHERE player = ?"
    return {"contests": await section(sql, "space, name, started_at, deadline, won_with", source, player)}


async def withdraw(host: Host, player: int) -> None:
    """The posts and the title must follow, so each entry goes in the commit that asks for that."""
    query = (
        "SELECT space, contest FROM contest_entries JOIN contests ON contests.id = contest WHERE player = ?"
    )
    for space, contest in await host.store.read(query, player):
        async with host.store.transaction(space) as sql:
            # Otherwise erasing would buy a new clock for the rounds that are left.
            its_rounds = f"SELECT instance FROM contest_rounds WHERE contest = {contest:d}"
            await personal.spend_attempts(sql, player, its_rounds, host.now())
            await sql("DELETE FROM contest_entries WHERE contest = ? AND player = ?", contest, player)
            await wake(sql, space, contest, host.now())
