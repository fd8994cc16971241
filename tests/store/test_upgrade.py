"""What a released version stored opens whole, on both databases."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.config import Settings
from bot.host import Host
from bot.host.control_ids import Pin
from bot.host.jobs import Runner
from bot.store import is_postgres, open_store
from bot.store.database import Superseded
from bot.store.migrate import migrations
from puzzles.dance.formats.authoring import GUIDE
from tests.players import Channels, Player, everything, refusal
from tests.seeded import ROOT

pytestmark = pytest.mark.both_databases

DAY = 86400
FIXTURES = sorted(ROOT.glob("tests/fixtures/format-*.sqlite"))


def tables_of(fixture):
    """Each table's columns and rows."""
    tables = {}
    with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as database:
        query = (
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'schema_version' ORDER BY rowid"
        )
        for (name,) in database.execute(query).fetchall():
            rows = database.execute(f"SELECT * FROM {name}")
            tables[name] = ([column[0] for column in rows.description], rows.fetchall())
    return tables


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
async def released(request, location, monkeypatch):
    """Puts a fixture's rows at `location`, in the fixture's own format."""
    fixture = request.param
    if not is_postgres(location):
        shutil.copy(fixture, location)
        return fixture
    up_to_its_format = migrations()[: int(fixture.stem.removeprefix("format-"))]
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.migrate.migrations", lambda: up_to_its_format)
        async with open_store(location) as store, store.transaction() as sql:
            for table, (columns, rows) in tables_of(fixture).items():
                await sql.many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
    return fixture


async def test_every_row_survives_and_shared_games_keep_their_credits(
    released, location, workers, clock, random
):
    async with open_store(location) as store:
        for table, (columns, rows) in tables_of(released).items():
            assert sorted(await store.read(f"SELECT {', '.join(columns)} FROM {table}")) == sorted(rows), (
                table
            )

        ann = Player(Host(Settings(), store, workers, clock, random=random), "Ann")
        [(game,)] = await store.read("SELECT id FROM games WHERE mode = 'shared' AND puzzle = 'hanoi'")
        board = await ann("/board", pin=Pin(game))
        moves = board.game["moves"]
        assert f"Ann **{moves}**" in board.text
        await ann("/mydata erase sure:yes")
        assert f"an erased player **{moves}**" in (await ann("/board", pin=Pin(game))).text
        assert await store.read("SELECT 1 FROM events WHERE actor = ?", ann.id) == []


async def test_the_copy_made_without_pg_dump_holds_every_row(released, location, tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLEHOST_PG_DUMP", "")
    later = tmp_path / "999_later.sql"
    later.write_text("SELECT 1")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, later])
    async with open_store(location):
        [copy] = tmp_path.rglob("*.format-*")
    for table, (columns, rows) in tables_of(copy).items():
        original_columns, original_rows = tables_of(released)[table]
        assert (columns, sorted(rows)) == (original_columns, sorted(original_rows)), table


async def test_a_process_stops_writing_once_another_has_migrated(host, ann, location, tmp_path, monkeypatch):
    await ann("/hanoi")
    later = tmp_path / "999_later.sql"
    later.write_text("SELECT 1")
    known = migrations()
    monkeypatch.setattr("bot.store.migrate.migrations", lambda: [*known, later])
    monkeypatch.setenv("PUZZLEHOST_PG_DUMP", "")
    async with open_store(location):
        before = await everything(host)
    for line in ("/move AC", "/coins", "/mydata erase sure:yes"):
        assert "being upgraded" in refusal(await ann(line))
    with pytest.raises(Superseded):
        await Runner(host).serve()
    assert await everything(host) == before


@pytest.mark.parametrize(
    "released", [ROOT / "tests/fixtures/format-5.sqlite"], indirect=True, ids=["format-5"]
)
async def test_an_upgraded_server_keeps_its_puzzles_until_a_manager_adds_one(
    released, location, workers, clock, random
):
    clock.advance(7 * DAY)
    async with open_store(location) as store:
        host = Host(Settings(), store, workers, clock, random=random)
        host.notifier = Channels(clock)
        ann = Player(host, "Ann", manager=True)
        assert (await ann("/daily coins")).ok
        assert "no daily" in refusal(await ann("/daily dance"))
        await ann(f"/author submit dance title:Waltz paste:{GUIDE.example}")
        assert "no daily" in refusal(await ann("/author accept 1 tomorrow"))
        await ann("/setup daily puzzles:all")
        assert (await ann("/daily dance")).game["ranked"]
