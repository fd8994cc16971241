"""Puzzles and features can be added and removed. Each test edits a copy of the source, and runs that."""

import json
import shutil
import sys
import textwrap

import pytest

from bot.features import INSTALLED
from bot.host.feature import installed
from bot.store import personal
from bot.store.migrate import migrations
from tests.command_line import from_scratch
from tests.seeded import ROOT

DECLARED_PUZZLE = """
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.lessons import Page
from tests.toy import Count

def first_page(answer):
    return Page("One, two.")

class Declared(Count):
    options = (level_option(("easy", "epic")), OptionSpec("target", "Where to stop", "number"))
    verbs = (Verb("VERB", "Count one", example=""),)
    lesson = (first_page,)
    level_weights = {"epic": 7}
"""

PLAYING_ON_AN_OLD_DATABASE = """
import asyncio, json, sys
from bot.config import load_settings
from bot.discord_ui.slash import definitions
from bot.host import open_host
from bot.host.jobs import Runner
from tests.players import Clock, Player

async def main():
    async with open_host(load_settings()) as host:
        host.clock = Clock("2027-03-01 12:00")
        ann = Player(host, "Ann", manager=True)
        for line in sys.argv[1:]:
            reply = await ann(line)
            assert reply.ok, (line, reply.text)
        await Runner(host).catch_up()
    print(json.dumps([command["name"] for command in definitions()]))

asyncio.run(main())
"""


@pytest.fixture
def source(tmp_path):
    """It is the working directory, so Python imports from it first."""
    for folder in ("bot", "puzzles", "migrations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def add_puzzle(source, verb):
    (source / "puzzles/count.py").write_text(DECLARED_PUZZLE.replace("VERB", verb))
    edit(source / "puzzles/registry.py", "    Dance(),\n", "    Dance(),\n    Declared(),\n")
    edit(source / "puzzles/registry.py", "from typing", "from puzzles.count import Declared\nfrom typing")


def chat(*lines):
    result = from_scratch([sys.executable, "-m", "bot", "chat", "--json"], "\n".join(lines))
    assert not result.stderr
    return [json.loads(line)["text"] for line in result.stdout.splitlines()]


def test_a_new_puzzle_needs_only_its_registration(source):
    add_puzzle(source, verb="step")
    _start, _step, won, _coins, _lost, standings, stats, lesson, custom, help_ = chat(
        *("/count epic", "/step", "/step", "/coins", "/resign"),
        *("/leaderboard practice count", "/stats", "/learn count", "/count target:5", "/help"),
    )
    assert "100 points" in won
    assert "700" in standings
    assert "C Coins, D Column Dance, E Count" in stats and stats.endswith("E ████████████████████ 100\nC  0")
    assert "One, two." in lesson
    assert "Count · free play" in custom
    assert "/count · /step" in help_


def test_two_puzzles_cannot_claim_one_verb(source):
    add_puzzle(source, verb="weigh")
    result = from_scratch([sys.executable, "-m", "bot", "chat"], "/help\n")
    assert result.returncode != 0 and not result.stdout
    assert "Two commands are called weigh" in result.stderr


@pytest.mark.parametrize("feature", [name for name in INSTALLED if name not in ("servers", "standings")])
def test_a_feature_can_be_deleted(source, feature):
    shutil.rmtree(source / "bot/features" / feature)
    edit(source / "bot/features/__init__.py", f'    "{feature}",\n', "")
    shutil.copy(ROOT / f"tests/fixtures/format-{len(migrations())}.sqlite", source / "games.db")
    (source / "config.toml").write_text('[storage]\ndatabase = "games.db"\n[puzzles]\nstock = 0\n')
    own_command = {"practice": "hanoi", "privacy": "mydata"}.get(feature, feature)
    lines = [
        *(
            "/help",
            "/board",
            "/hanoi",
            "/race",
            "/temple",
            "/learn",
            "/daily",
            "/stats",
            "/leaderboard rating",
        ),
        *("/setup status", "/setup bar <@1> sure:yes", "/mydata export", "/mydata erase sure:yes"),
    ]
    lines = [line for line in lines if not line.startswith(f"/{own_command}")]
    result = from_scratch([sys.executable, "-c", textwrap.dedent(PLAYING_ON_AN_OLD_DATABASE), *lines])
    assert (result.returncode, result.stderr) == (0, "")
    assert own_command not in json.loads(result.stdout)


async def test_every_table_has_one_keeper(host):
    """So that no feature can be left out of `/mydata` or of a server's purge."""
    holding_nothing_personal = ["schema_version", "notes", "stock"]
    of_features = [table for feature in installed() if feature.keeps for table in feature.keeps.tables]
    kept = [*holding_nothing_personal, *personal.TABLES, *of_features]
    assert sorted(kept) == sorted(await host.store.database.tables())
