"""What a released version stored opens whole, on both databases."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import Settings
from bot.features.competitions.race.records import RACES
from bot.features.competitions.rounds import instances_of
from bot.host import Host
from bot.host.jobs import Runner
from bot.host.messages import Reply
from bot.host.replies.blocks import Controls
from bot.host.replies.control_ids import Pin
from bot.store import is_postgres, open_store
from bot.store.database import Superseded
from bot.store.migrate import migrations
from puzzles.controls import Button
from puzzles.dance.formats.authoring import GUIDE
from tests.club import form_by_hand, random_history, scores
from tests.players import Channels, Player, everything, labels, refusal
from tests.players import rows as ranked_lines
from tests.seeded import ROOT

pytestmark = pytest.mark.both_databases

DAY = 86400
FIXTURES = sorted(ROOT.glob("tests/fixtures/format-*.sqlite"))
FORMAT_5, FORMAT_15 = (ROOT / f"tests/fixtures/format-{number}.sqlite" for number in (5, 15))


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


AS_THEY_WERE = {
    "posts": "SELECT space, subject AS day, channel, message, tried_at, role, shown FROM posts WHERE kind = 'daily'",
    "contests": "SELECT * FROM competitions WHERE kind = 'contest'",
    "contest_rounds": """SELECT id AS contest, number, instance
                         FROM rounds JOIN competitions ON id = competition WHERE kind = 'contest'""",
    "contest_entries": """SELECT id AS contest, entered_at AS started_at, e.*
                          FROM entrants e JOIN competitions ON id = competition WHERE kind = 'contest'""",
    "contest_posts": """SELECT CAST(substr(subject, 1, 19) AS BIGINT) AS contest, substr(subject, 21) AS kind,
                               tried_at, message, shown FROM posts WHERE kind = 'contest'""",
    "racers": """SELECT id AS race, entered_at AS joined_at, e.*
                 FROM entrants e JOIN competitions ON id = competition WHERE kind = 'race'""",
}
"""Tables up to format 16, as they are read from today's. A race's own row has a test of its own."""


async def install(fixture, location, monkeypatch):
    """Put a fixture's rows at `location`, in the fixture's own format."""
    if not is_postgres(location):
        shutil.copy(fixture, location)
        return
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.migrate.migrations", lambda: migrations()[: format_of(fixture)])
        async with open_store(location) as store, store.transaction() as sql:
            for table, (columns, rows) in tables_of(fixture).items():
                await sql.many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)


def format_of(fixture):
    return int(fixture.stem.removeprefix("format-"))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
async def released(request, location, monkeypatch):
    await install(request.param, location, monkeypatch)
    return request.param


async def test_every_row_survives_and_shared_games_keep_their_credits(
    released, location, workers, clock, random
):
    async with open_store(location) as store:
        moved = AS_THEY_WERE if format_of(released) <= 16 else {}
        for table, (columns, rows) in tables_of(released).items():
            if table != "races":
                source = f"({moved[table]}) old" if table in moved else table
                assert sorted(await store.read(f"SELECT {', '.join(columns)} FROM {source}")) == sorted(
                    rows
                ), table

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


@pytest.mark.parametrize("released", [FORMAT_5], indirect=True, ids=["format-5"])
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


@pytest.mark.parametrize("released", [FORMAT_5, FORMAT_15], indirect=True, ids=["format-5", "format-15"])
async def test_a_stored_race_keeps_its_terms_and_its_result(released, location, workers, clock, random):
    columns, [row] = tables_of(released)["races"]
    old = dict(zip(columns, row))
    async with open_store(location) as store:
        race = await RACES.get(store.read, old["space"], old["id"])
        kept = vars(race) | vars(race.round) | {"instance": (await instances_of(store.read, race))[1].id}
        assert all(kept[name] == old[name] for name in kept.keys() & old.keys())
        ann = Player(Host(Settings(), store, workers, clock, random=random), "Ann")
        result = await ann("/race standings")
        assert "won the race" in result.text and all("✅ 100" in row for row in ranked_lines(result))
        assert len(ranked_lines(result)) == 2


IN_MID_RACE = """
    UPDATE races SET state = 'running', ends_at = ends_at + 600000;
    UPDATE games SET status = 'open' WHERE mode = 'race';
    UPDATE jobs SET due_at = 0 WHERE kind IN ('post', 'contest', 'race');
"""


@pytest.mark.parametrize(
    "as_stopped",
    [
        "UPDATE races SET message = 3, notice = 'sent'",
        "UPDATE races SET message = 0, notice = 'tried'; UPDATE posts SET message = 0; "
        "UPDATE contest_posts SET message = 0",
    ],
    ids=["recorded", "sent but not recorded"],
)
async def test_nothing_is_posted_twice_across_the_upgrade(
    location, tmp_path, monkeypatch, workers, clock, random, as_stopped
):
    fixture = Path(shutil.copy(FORMAT_15, tmp_path))
    with closing(sqlite3.connect(fixture)) as old:
        old.executescript(f"PRAGMA journal_mode = DELETE; {IN_MID_RACE} {as_stopped}")
        [(day, contest, race)] = old.execute("SELECT day, contests.id, races.id FROM posts, contests, races")
    await install(fixture, location, monkeypatch)
    channels = Channels(clock)
    for button in (
        f"daily hanoi date:{day}",
        f"contest enter look:yes id:{contest}",
        f"race action:leave id:{race}",
        f"race action:play aside:yes id:{race}",
    ):
        await channels.send(10, Reply.of(Controls([[Button("Old", f"|{button}")]])), "")

    async with open_store(location) as store:
        await Runner(Host(Settings(), store, workers, clock, channels, random=random)).catch_up()
    _daily, _announcement, live, start, standings = (sent.reply for sent in channels.sent)
    assert "Cup" in standings.text and "standings" in standings.text  # It was due, and had not been sent.
    assert "Race" in live.text and labels(start) == ["Old"]


@pytest.mark.parametrize("rule", ["speed", "relaxed"])
async def test_a_server_gets_form_from_the_results_that_it_has(
    location, tmp_path, monkeypatch, workers, clock, rule
):
    fixture = Path(shutil.copy(FORMAT_15, tmp_path))
    *members, barred = [Player(None, name, space=7) for name in ("Ann", "Bob", "Cy", "Dee")]
    history = random_history([*members, barred], days=20)
    with closing(sqlite3.connect(fixture)) as old, old:
        old.execute("PRAGMA journal_mode = DELETE")
        old.execute("INSERT INTO scoring VALUES (7, '', ?)", [rule])
        old.execute("INSERT INTO bars VALUES (7, ?)", [barred.id])
        old.executemany(
            "INSERT INTO players VALUES (7, ?, ?)", [(member.id, member.name) for member in members]
        )
        played = [
            (f"2027-02-{day:02}", *result) for day, results in enumerate(history, 1) for result in results
        ]
        for game, (day, player, puzzle, points, seconds) in enumerate(played, 1):
            old.execute(
                """INSERT INTO games (id, space, player, puzzle, mode, level, private, instance, state, status, version,
                                      started_at, moved_at)
                   SELECT ?, 7, 0, '', 'archive', '', 1, MIN(id), '', 'won', 0, 0, 0 FROM instances""",
                [game],
            )
            old.execute(
                """INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
                   VALUES (?, 7, ?, 'daily', ?, ?, 'won', ?, 1, ?)""",
                [game, player.id, puzzle, day, points, 1000 * seconds],
            )
    await install(fixture, location, monkeypatch)
    counted = [[result for result in results if result[0] is not barred] for results in history]
    async with open_store(location) as store:
        ann = Player(Host(Settings(), store, workers, clock), "Ann", space=7)
        assert await scores(ann, "form") == form_by_hand(counted, rule == "speed")
        assert await scores(ann, "form hanoi") == form_by_hand(counted, rule == "speed", "hanoi")
