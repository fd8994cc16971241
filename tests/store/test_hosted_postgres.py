"""PostgreSQL as hosts hand it out: with their parameters in the URL, and behind a real pgbouncer."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from bot.config import Settings
from bot.host import Host
from bot.store import open_store
from bot.store.copies import backup
from bot.store.database import StoreError
from bot.store.migrate import migrations
from tests.conftest import run_on
from tests.players import Player

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")


async def test_a_hosts_parameters_are_understood(postgres_url):
    extra = "connect_timeout=10&channel_binding=require&sslmode=prefer&keepalives=1&application_name=a+b%26c"
    async with open_store(f"{postgres_url}&{extra}") as store:
        assert await store.read("SHOW application_name") == [("a b&c",)]
    with pytest.raises(StoreError, match="connect_timeout"):
        async with open_store(f"{postgres_url}&connect_timeout=soon"):
            pass


@pytest.fixture
def pooled_url(postgres_database):
    """An empty database behind a pooler that has three sessions, and hands one out for each transaction."""
    if not PGBOUNCER:
        pytest.skip("pgbouncer is not installed")
    server, name = urlsplit(postgres_database), f"test_{uuid4().hex}"
    run_on(postgres_database, f"CREATE DATABASE {name}")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n{name} = host={server.hostname} port={server.port} user={server.username}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\n"
        )
        Path(folder).chmod(0o755)
        user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        with subprocess.Popen([PGBOUNCER, settings], user=user, stderr=subprocess.PIPE) as pooler:
            next(line for line in pooler.stderr if b"process up" in line)
            yield f"postgresql://{server.username}@127.0.0.1:{port}/{name}?pgbouncer=true"
            pooler.kill()
    run_on(postgres_database, f"DROP DATABASE {name} WITH (FORCE)")


async def test_the_bot_migrates_plays_and_backs_up_through_a_pooler(pooled_url, workers, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.migrate.migrations", lambda: migrations()[:15])
        async with open_store(pooled_url):
            pass
    async with open_store(pooled_url) as store:
        players = [Player(Host(Settings(), store, workers, clock), f"P{n}") for n in range(8)]

        async def play(player):
            return (await player.win(await player("/hanoi easy"))).game["points"]

        assert await asyncio.gather(*map(play, players)) == [100] * 8
        await store.database.back_up(Path("copy.db"))
        assert backup.verify(Path("copy.db")) == len(migrations())
    connection = await asyncpg.connect(pooled_url.partition("?")[0], statement_cache_size=0)
    held = (
        "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON oid = database WHERE datname = current_database()"
    )
    assert await connection.fetchval(f"{held} AND locktype = 'advisory'") == 0
    await connection.close()
