"""How SQLite carries out the statements that the bot runs."""

import sqlite3
from contextlib import asynccontextmanager, closing


@asynccontextmanager
async def planned(host, location):
    """A list, filled on leaving, of each step of each plan with its statement."""
    statements, steps = set(), []
    for connection in host.store.database._connections:
        await connection.set_trace_callback(statements.add)
    yield steps
    with closing(sqlite3.connect(location)) as database:
        for statement in statements:
            if statement.split()[0] in ("SELECT", "UPDATE", "DELETE"):
                plan = database.execute(f"EXPLAIN QUERY PLAN {statement}")
                steps += [(step, statement) for *_place, step in plan]
