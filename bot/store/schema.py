"""What a database of some format must hold, found by running the migrations on an empty one in memory.

A part is named in words, such as "column games.state". Parts that an owner has added do no harm.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

SQLITE_PARTS = """
    WITH tables AS (SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%')
    SELECT 'table ' || name FROM tables
    UNION ALL
    SELECT 'column ' || t.name || '.' || c.name FROM tables t, pragma_table_info(t.name) c
    UNION ALL
    SELECT CASE WHEN i."unique" THEN 'unique index ' ELSE 'index ' END || i.name || ' on ' || t.name
    FROM tables t, pragma_index_list(t.name) i WHERE i.origin = 'c'
    UNION ALL
    SELECT 'key ' || t.name || ' (' || (SELECT group_concat(name, ', ') FROM pragma_index_info(i.name)) || ')'
    FROM tables t, pragma_index_list(t.name) i WHERE i.origin <> 'c'
"""

POSTGRES_PARTS = """
    WITH tables AS (
        SELECT c.oid, relname AS name FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname = current_schema() AND relkind IN ('r', 'p')
    )
    SELECT 'table ' || name FROM tables
    UNION ALL
    SELECT 'column ' || name || '.' || attname FROM tables t JOIN pg_attribute ON attrelid = t.oid
    UNION ALL
    SELECT CASE WHEN indisunique THEN 'unique index ' ELSE 'index ' END || i.relname || ' on ' || name
    FROM tables t JOIN pg_index ON indrelid = t.oid JOIN pg_class i ON i.oid = indexrelid
    UNION ALL
    SELECT 'key ' || name || ' (' || string_agg(attname, ', ' ORDER BY array_position(conkey, attnum)) || ')'
    FROM tables t JOIN pg_constraint k ON conrelid = t.oid AND contype IN ('p', 'u')
    JOIN pg_attribute ON attrelid = t.oid AND attnum = ANY (conkey)
    GROUP BY k.oid, name
"""


def first_missing(parts: set[str], migrations: Sequence[Path]) -> str | None:
    """A part that these migrations make and `parts` lacks. A table is named ahead of what it holds."""
    return next((part for part in _made_by(tuple(migrations)) if part not in parts), None)


def tables_in_order(database: sqlite3.Connection) -> list[str]:
    """In the order that they were made, which puts each after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    return [name for (name,) in database.execute(query)]


def remake_indexes(database: sqlite3.Connection, migrations: Sequence[Path]) -> None:
    """Make those that these migrations make and the database lacks. An index holds nothing of its own."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    present = dict(database.execute(query).fetchall())
    with _model(migrations) as model:
        for name, statement in model.execute(query):
            if name not in present:
                database.execute(statement)


@cache
def _made_by(migrations: tuple[Path, ...]) -> list[str]:
    with _model(migrations) as model:
        return [part for (part,) in model.execute(SQLITE_PARTS)]


@contextmanager
def _model(migrations: Sequence[Path]) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:")) as model:
        for path in migrations:
            model.executescript(path.read_text("utf-8"))
        yield model
