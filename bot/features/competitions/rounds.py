"""A round's puzzle, from its making, through each entrant's one attempt, to the end of its seal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.features.competitions.records import Competition, Entrant, Round
from bot.features.standings.bars import check_not_barred
from bot.host import Host
from bot.host.feature import modes
from bot.host.games import instances, start
from bot.host.games.redisplay import reopen
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.store import instances as stored_instances
from bot.store.database import Sql, Transaction
from bot.store.records import Instance

_ITS_INSTANCES = "(SELECT instance FROM rounds WHERE competition = ?)"


async def make(host: Host, owner: object, competition: Competition, planned: Round) -> Instance:
    """If a member's puzzle can no longer be had, a generated one of its level stands in."""
    if planned.members_puzzle:
        own = await instances.of_members_puzzle(
            host, competition.space, planned.members_puzzle, competition.ends_at
        )
        if own:
            return own
    options = instances.options_for(planned.puzzle, planned.level, planned.words)
    return await instances.fresh(host, owner, planned.puzzle, options, competition.ends_at, ranked=True)


async def store(sql: Transaction, competition: Competition, made: Mapping[int, Instance]) -> None:
    await stored_instances.insert_all(sql, [(competition.space, instance) for instance in made.values()])
    rows = [(competition.id, number, instance.id) for number, instance in made.items()]
    await sql.many("INSERT INTO rounds VALUES (?, ?, ?)", rows)


async def instances_of(sql: Sql, competition: Competition) -> dict[int, Instance]:
    """By their rounds' numbers, which count from 1."""
    query = f"""SELECT r.number, {stored_instances.COLUMNS} FROM rounds r JOIN instances i ON i.id = r.instance
                WHERE r.competition = ? ORDER BY r.number"""
    return {number: Instance(*row) for number, *row in await sql(query, competition.id)}


async def play(
    host: Host,
    request: Request,
    competition: Competition,
    entrant: Entrant,
    number: int,
    out_of_time: Refused,
    **facts: Any,
) -> Reply:
    """The entrant's board for a round, which is begun if need be. `facts` are further fields of a new game."""
    instance = (await instances_of(host.store.read, competition))[number]
    if game := await host.store.games.latest_on(instance.id, entrant.player, [competition.kind]):
        return await reopen(host, request, game)
    if not entrant.has_time(competition, host.now()):
        raise out_of_time
    await check_not_barred(host, request)
    game = start.new_game(
        host, request, instance, modes()[competition.kind], competition.plan[number - 1].level
    )
    return await start.begin_or_resume(host, request, replace(game, deadline=entrant.deadline, **facts))


async def unseal(sql: Sql, competition: Competition, now: int) -> None:
    """For one that ends early. Every clock stops too."""
    await sql(f"UPDATE instances SET sealed_until = ? WHERE id IN {_ITS_INSTANCES}", now, competition.id)
    query = f"UPDATE games SET deadline = 0 WHERE status = 'open' AND instance IN {_ITS_INSTANCES}"
    await sql(query, competition.id)
