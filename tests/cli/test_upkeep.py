"""Backups, migrations, the doctor and the monitor."""

import asyncio
import json
import os
import shutil
import socket
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from bot.config import Settings
from bot.host import Host
from bot.host.games.loaded import LoadedGame
from bot.store import open_store
from bot.store.games import select_games
from bot.store.migrate import migrations
from tests.command_line import objects, puzzlehost
from tests.players import Player
from tests.seeded import ROOT
from tests.standin import BotProcess, Permission

FIXTURES = sorted(ROOT.glob("tests/fixtures/*.sqlite"))


def moves():
    return objects("chat", lines="/board\n")[0]["game"]["moves"]


def test_restore_checks_first_and_never_overwrites_silently(tmp_path):
    assert "no database" in puzzlehost("backup", "copy.db").stderr
    puzzlehost("chat", lines="/hanoi\n/move AC\n")
    assert puzzlehost("backup", "copy.db").returncode == 0
    assert "exists already" in puzzlehost("backup", "copy.db").stderr
    puzzlehost("chat", lines="/move AB\n")
    whole = (tmp_path / "copy.db").read_bytes()
    (tmp_path / "cut.db").write_bytes(whole[: len(whole) // 2])
    assert puzzlehost("restore", "cut.db", "--force").returncode == 2
    assert "--force" in puzzlehost("restore", "copy.db").stderr and moves() == 2
    assert "games.db.before-restore" in puzzlehost("restore", "copy.db", "--force").stdout and moves() == 1
    (tmp_path / "games.db").write_bytes(b"ruined" * 1000)
    assert "MEND database" in puzzlehost("doctor").stdout
    assert "before-restore-2" in puzzlehost("restore", "copy.db", "--force").stdout and moves() == 1


async def test_a_running_bot_can_be_backed_up_but_not_restored_over(discord, bot):
    await discord.slash(discord.ann, discord.channel, "hanoi")
    assert (await asyncio.to_thread(puzzlehost, "backup", "copy.db")).returncode == 0
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT puzzle FROM games").fetchall() == [("hanoi",)]
    assert "Stop the bot" in (await asyncio.to_thread(puzzlehost, "restore", "copy.db", "--force")).stderr


async def test_a_copy_is_kept_before_a_migration(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        first = migrations()[:1]
        patch.setattr("bot.store.migrate.migrations", lambda: first)
        async with open_store("old.db") as store:
            await store.set_note("kept", "yes")
    for _start in range(2):
        async with open_store("old.db") as store:
            assert await store.note("kept") == "yes"
    [kept] = tmp_path.glob("old.db.*")
    with closing(sqlite3.connect(kept)) as copy:
        assert (kept.name, copy.execute("SELECT * FROM schema_version").fetchall()) == (
            "old.db.format-1",
            [(1,)],
        )


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_a_released_database_opens_whole(fixture, workers, clock, random):
    """Never remake a fixture: add another, with scripts/make_fixture.py, whenever a new format is released."""
    shutil.copy(fixture, "released.db")
    async with open_store("released.db") as store:
        games = await select_games(store.database.read, "")
        for game in games:
            loaded = LoadedGame.of(replace(game, state="", version=0))
            for event in await store.games.log(game.id):
                loaded = loaded.after(event, game.moved_at)
            assert (loaded.state, loaded.game.status) == (LoadedGame.of(game).state, game.status)
        assert {game.mode for game in games} >= {"practice", "daily", "archive", "race", "shared"}
        ann = Player(Host(Settings(), store, workers, clock, random=random), "Ann")
        for puzzle in ("hanoi", "skeleton", "coins"):
            reopened = await ann(f"/{puzzle}")
            assert reopened.game["hints"] == 1 and (await ann.win(reopened)).game["status"] == "won"
        for board in ("period:all", "practice", "streak", "rating"):
            assert "Ann" in (await ann(f"/leaderboard {board}")).text
        assert (
            "**1** of" in (await ann("/temple")).text
            and "Asia/Tokyo" in (await ann("/setup status", manager=True)).text
        )


async def test_a_running_bot_exits_once_a_newer_one_has_migrated(discord, bot):
    await discord.slash(discord.ann, discord.channel, "hanoi")
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("INSERT INTO schema_version VALUES (999)")
    await discord.until(lambda: "Another version of puzzlehost has migrated" in bot.output)


def test_the_bots_own_copies_expire_after_thirty_days(tmp_path):
    expired = ["games.db.format-5", "games.db.format-15-2", "games.db.before-restore"]
    kept = {"games.db.format-6": 29, "games.db.format-5.mine": 31, "other.db.format-5": 31}
    for name, days in (dict.fromkeys(expired, 31) | kept).items():
        (tmp_path / name).touch()
        os.utime(name, (time.time() - days * 86400,) * 2)
    puzzlehost("chat", lines="/help\n")
    assert {path.name for path in tmp_path.glob("*.db.*")} == kept.keys()


async def doctor():
    result = await asyncio.to_thread(puzzlehost, "doctor", "--json")
    findings = {finding["check"]: finding for finding in map(json.loads, result.stdout.splitlines())}
    assert (
        result.returncode == (not all(finding["ok"] for finding in findings.values())) and not result.stderr
    )
    return {check: finding["text"] for check, finding in findings.items() if not finding["ok"]}


async def test_the_doctor_says_what_to_mend(discord, bot, tmp_path):
    manager = discord.add_user("mod", manager=True)
    await discord.slash(manager, discord.channel, "setup daily", time="23:59")
    await bot.terminate()
    assert await doctor() == {}
    discord.set_permissions(discord.channel, Permission.VIEW | Permission.SEND)
    assert "give the bot Attach Files" in (await doctor())["daily channels"]
    BotProcess(discord, tmp_path, "message_content = true")
    assert "Message Content" in (await doctor())["intents"]
    BotProcess(discord, tmp_path, token="wrong")
    assert "Reset it" in (await doctor())["token"]
    BotProcess(discord, tmp_path, "prefx = '?'")
    assert "discord.prefix" in (await doctor())["config"]


async def test_health_and_metrics(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with (
        BotProcess(discord, tmp_path, f"[monitor]\nport = {port}") as bot,
        aiohttp.ClientSession() as web,
    ):
        await bot.start()
        await discord.until(lambda: "Connected as" in bot.output)
        await discord.slash(discord.ann, discord.channel, "hanoi")
        health = await web.get(f"http://127.0.0.1:{port}/health")
        assert (health.status, await health.json()) == (
            200,
            {"discord": True, "database": True, "requests": True},
        )
        figures = await (await web.get(f"http://127.0.0.1:{port}/metrics")).text()
        assert 'puzzlehost_requests_total{outcome="ok"} 1.0' in figures


@pytest.mark.parametrize("fixture", [FIXTURES[0], FIXTURES[-1]], ids=lambda path: path.stem)
async def test_copying_into_postgres(fixture, tmp_path, postgres_url, workers, clock, random):
    shutil.copy(fixture, "source.db")
    copied = await asyncio.to_thread(puzzlehost, "copy", "source.db", postgres_url)
    assert "Copied and verified" in copied.stdout and "100%" in copied.stderr
    [source] = tmp_path.glob("source.db*")
    assert source.read_bytes() == fixture.read_bytes()
    again = await asyncio.to_thread(puzzlehost, "copy", "source.db", postgres_url)
    assert (again.returncode, again.stderr.count("\n")) == (2, 1) and "not empty" in again.stderr
    boards = []
    for location in ("source.db", postgres_url):
        async with open_store(location) as store:
            ann = Player(Host(Settings(), store, workers, clock, random=random), "Ann")
            boards.append([(await ann(line)).text for line in ("/hanoi", "/stats", "/leaderboard rating")])
    assert boards[0] == boards[1]
    (tmp_path / "config.toml").write_text(f'[storage]\ndatabase = "{postgres_url}"')
    assert (await doctor()).keys() == {"token"}
    assert "pg_dump" in (await asyncio.to_thread(puzzlehost, "backup", "copy.db")).stderr


def test_a_database_password_is_never_shown(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"postgresql://bot:s3cret@127.0.0.1:{free.getsockname()[1]}/games?password=s3cret"
    (tmp_path / "config.toml").write_text(f'[storage]\ndatabase = "{url}"')
    for result in (puzzlehost("chat"), puzzlehost("doctor")):
        assert "Cannot use the database postgresql://bot@127" in (said := result.stdout + result.stderr)
        assert "s3cret" not in said
