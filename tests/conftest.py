import asyncio
import gc
import logging
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import asyncpg
import hypothesis
import pytest

from bot.config import Settings
from bot.host import Host
from bot.host.jobs import Runner
from bot.runtime.painter import Painter
from bot.store import is_postgres, open_store
from bot.store.migrate import migrations
from tests import forking, seeded
from tests.players import Channels, Clock, Player
from tests.runtime.caching import CachingWorkers
from tests.standin import BotProcess, Discord
from tests.store.threadless import open_threadless_store

hypothesis.settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=150, database=None
)
hypothesis.settings.load_profile("quick")


def pytest_sessionstart():
    gc.set_threshold(50_000)  # Collecting garbage as often as Python does by default only slows the tests.


def pytest_collection_modifyitems(items):
    """The fault runs are the longest tests, so they go first and the rest run beside them."""
    items.sort(key=lambda item: item.path.parent.name != "faults")


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now lasts, so the collector need never walk it again.


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's token, settings or games."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("PUZZLEHOST_CONFIG", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "config.toml").write_text('[storage]\ndatabase = "games.db"\n')
    monkeypatch.chdir(tmp_path)
    seeded.starts.clear()


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    """Migrating PostgreSQL leaves a dump in the user's data folder, which must not be the developer's."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.delenv("PUZZLEHOST_PG_DUMP", raising=False)
    return tmp_path / "puzzlehost"


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """The bot turns its own bugs into polite replies, so the log is where they show."""
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []


@pytest.fixture(scope="session")
def workers():
    """At full priority, or other tests could starve them until a time limit strikes."""
    forking.fork_workers()
    with closing(CachingWorkers(niceness=0)) as pool:
        yield pool


@pytest.fixture
def clock():
    return Clock("2027-03-01 12:00")


@pytest.fixture
def random():
    """Every puzzle in a test comes from this. PUZZLEHOST_SEED chooses another set."""
    return Random(seeded.SEED)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "location" in metafunc.fixturenames:
        metafunc.parametrize("location", ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def location(request, tmp_path):
    """Where the test's database is. For a test with a `host`, it is migrated already."""
    has_host = "host" in request.fixturenames
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("migrated_postgres_url" if has_host else "postgres_url")
    if has_host:
        shutil.copy(request.getfixturevalue("empty_database"), tmp_path / "games.db")
    return str(tmp_path / "games.db")


def finish(coroutine):
    """Run it in a thread, because the test's own event loop must be left alone."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def run_on(url, statement):
    async def run():
        connection = await asyncpg.connect(url)
        await connection.execute(statement)
        await connection.close()

    finish(run())


@pytest.fixture(scope="session")
def postgres_database():
    """One for each test process, because an advisory lock covers a whole database. `.ci/run` starts the server."""
    if not (server := os.environ.get("PUZZLEHOST_TEST_POSTGRES")):
        pytest.skip("PUZZLEHOST_TEST_POSTGRES does not name a PostgreSQL server")
    name = f"test_{uuid.uuid4().hex}"
    run_on(server, f"CREATE DATABASE {name}")
    yield f"{server.rpartition('/')[0]}/{name}"
    run_on(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(postgres_database):
    """An empty schema of its own."""
    schema = f"test_{uuid.uuid4().hex}"
    run_on(postgres_database, f"CREATE SCHEMA {schema}")
    yield f"{postgres_database}?search_path={schema}"
    run_on(postgres_database, f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture
def migrated_postgres_url(postgres_database):
    """Tests use this schema in turn, because emptying its tables is quicker than migrating a new one."""
    url = f"{postgres_database}?search_path=reused"
    finish(empty_reused_schema(url))
    return url


async def empty_reused_schema(url):
    """If it is new, or the last test changed its format, it is left bare for `open_store` to migrate."""
    connection = await asyncpg.connect(url)
    tables = {
        row[0]
        for row in await connection.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'reused'")
    }
    if tables and await connection.fetchval("SELECT MAX(version) FROM schema_version") == len(migrations()):
        # In one statement, so that foreign keys are checked only when every table is empty.
        deletions = [f"no_{table} AS (DELETE FROM {table})" for table in tables - {"schema_version"}]
        await connection.execute(f"WITH {', '.join(deletions)} SELECT")
    else:
        await connection.execute("DROP SCHEMA IF EXISTS reused CASCADE; CREATE SCHEMA reused")
    await connection.close()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is quicker than migrating a new file for every test."""

    async def make(path):
        async with open_store(str(path)):
            return path

    return finish(make(tmp_path_factory.mktemp("empty") / "games.db"))


@pytest.fixture
async def host(location, workers, clock, random):
    opening = open_store if is_postgres(location) else open_threadless_store
    async with opening(location) as store:
        yield Host(Settings(), store, workers, clock, Channels(clock), Painter(workers), random=random)


@pytest.fixture
def ann(host):
    return Player(host, "Ann")


@pytest.fixture
def bob(host):
    return Player(host, "Bob")


@pytest.fixture
def outside_data():
    if not (folder := os.environ.get("PUZZLEHOST_TEST_DATA")):
        pytest.skip("PUZZLEHOST_TEST_DATA does not name the folder of outside test data")
    return Path(folder)


@pytest.fixture
def admin(host):
    return Player(host, "Admin", manager=True)


@pytest.fixture
def wait(host, clock):
    """Let time pass, and run whatever falls due at the end of it."""
    runner = Runner(host)

    async def wait(seconds=0):
        clock.advance(seconds)
        await runner.catch_up()

    return wait


@pytest.fixture
async def discord():
    async with Discord() as discord:
        discord.guild = discord.add_guild()
        discord.channel, discord.ann = discord.guild.channel, discord.add_user("ann")
        yield discord
        assert discord.problems == []


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        yield bot
        assert "Traceback" not in bot.output and discord.token not in bot.output
