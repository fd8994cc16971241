"""The faults and the check that make sense only for PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager, suppress

import asyncpg

from bot.store import Store
from bot.store.database import StoreError
from bot.store.engines.postgres import Postgres
from tests.faults.faults import PATIENCE, database_missed, get_busy

_OURS = "audit"
_BOTS = f"pg_stat_activity WHERE backend_type = 'client backend' AND application_name <> '{_OURS}'"


class _Patient(Postgres):
    """The players' view of the database, whose reads wait out a fault."""

    def __init__(self, cluster):
        self.cluster, self.url = cluster, f"{cluster.url}?application_name={_OURS}"
        super().__init__(self.url)

    async def read(self, statement, *values):
        for _attempt in range(PATIENCE * 10):
            with suppress(StoreError):
                return await super().read(statement, *values)
            await asyncio.sleep(0.1)
        return await super().read(statement, *values)


@asynccontextmanager
async def patient_store(cluster):
    """It leaves the database empty, for the bots to migrate."""
    database = _Patient(cluster)
    await database.open()
    try:
        yield Store(database)
    finally:
        await database.close()


async def crash_server(run):
    """Players stall with it, since they read it too. So somebody else asks for something meanwhile."""
    cluster = run.store.database.cluster
    await get_busy(run)
    await cluster.stop(immediate=True)
    guild = run.random.choice(run.servers).guild
    await asyncio.gather(
        database_missed(run), run.discord.slash(run.discord.add_user("visitor"), guild.channel, "board")
    )
    await cluster.start()


async def terminate_connections(run):
    """Again and again, until a request has been caught in the middle."""
    await get_busy(run)
    async with _outsider(run) as connection:
        missed = asyncio.create_task(database_missed(run))
        while not missed.done():
            await connection.execute(f"SELECT pg_terminate_backend(pid) FROM {_BOTS} AND state <> 'idle'")
            await asyncio.sleep(0.002)
        await missed
        await connection.execute(f"SELECT pg_terminate_backend(pid) FROM {_BOTS}")


async def lock_table(run):
    """Against writers, as building an index would, and for long enough that the bot must defer its answers."""
    await get_busy(run)
    table = run.random.choice(("events", "games"))
    waiting = f"SELECT 1 FROM pg_locks WHERE NOT granted AND relation = CAST('{table}' AS regclass)"
    async with _outsider(run) as connection, connection.transaction():
        await connection.execute(f"LOCK TABLE {table} IN SHARE MODE")
        async with asyncio.timeout(PATIENCE):
            while not await connection.fetch(waiting):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        await asyncio.sleep(run.random.uniform(1.1, 2))


@asynccontextmanager
async def _outsider(run):
    connection = await asyncpg.connect(run.store.database.url)
    try:
        yield connection
    finally:
        await connection.close()


async def no_deadlocks(run):
    """The bot would pass one off as the database's trouble, which the other checks forgive."""
    log = run.store.database.cluster.log
    if (found := log.find("deadlock detected")) >= 0:
        yield log[found : found + 3000]


KINDS = [crash_server, terminate_connections, lock_table]
CHECKS = [no_deadlocks]
