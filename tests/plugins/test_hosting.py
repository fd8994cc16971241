import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.commands.catalogue import COMMANDS
from puzzles import naming, plugins
from puzzles.registry import PUZZLES
from tests.command_line import from_scratch
from tests.players import Player
from tests.plugins.installing import (
    EXAMPLE,
    declare,
    install_lights,
    install_variant,
    session,
    uninstall,
    won,
)
from tests.seeded import ROOT
from tests.standin import BotProcess

MONDAY, TUESDAY = "2027-03-01 12:00", "2027-03-02 12:00"


@pytest.fixture(autouse=True)
def settings(isolated, location):
    Path("config.toml").write_text(f"[storage]\ndatabase = {json.dumps(location)}\n[puzzles]\nstock = 0\n")


def refused(replies):
    return {line: reply["text"] for line, reply in replies.items() if not reply["ok"]}


def test_the_example_is_played_beside_the_built_wheel(tmp_path):
    def python(*arguments, **how):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **how).stdout

    for project in (ROOT, EXAMPLE):
        python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "wheels", cwd=project)
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", site, *tmp_path.glob("wheels/*"))
    installed = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
    assert python("-c", "import bot; print(bot.__file__)", env=installed).startswith(str(site))

    def chat(*lines):
        printed = python(site / "bin/puzzlehost", "chat", "--json", env=installed, input="\n".join(lines))
        return json.loads(printed.splitlines()[-1])

    def as_hinted(reply):
        return "/press " + re.search(r"💡 Press (\d+)", reply["text"])[1]

    reply = chat("/lights easy", "/hint")
    for _press in range(2):
        reply = chat(as_hinted(reply), "/hint")
    end = chat(as_hinted(reply))
    assert (end["game"]["status"], end["game"]["points"]) == ("won", 70)


def test_the_examples_own_tests_pass():
    result = from_scratch([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", EXAMPLE])
    assert "7 passed" in result.stdout, result.stdout


@pytest.mark.both_databases
def test_a_plug_in_has_every_feature_and_its_records_outlast_it():
    install_lights()
    replies, posts, log = session(
        MONDAY,
        "ann /help lights",
        "ann /setup daily time:9am puzzles:hanoi lights",
        won("ann /daily lights"),
        won("ann /lights medium"),
        "ann /leaderboard practice lights",
        "ann /review",
        *("ann /race lights", "bob /race join", "ann /race start", won("ann /race play")),
        "ann /contest create name:Cup start:now window:2d minutes:9 rounds:lights hard, hanoi",
        "ann /contest create name:Later start:2027-03-02 11:00 window:2d minutes:9 rounds:lights hard",
        won("ann /contest play Cup"),
        "ann /contest standings Cup",
        "bob /together lights",
        "bob /ライツアウト",
    )
    assert (refused(replies), log) == ({}, "")
    assert "Press a lamp" in replies["ann /help lights"]["text"]
    assert "Turn every light off." in posts[0]
    assert "200" in replies["ann /leaderboard practice lights"]["text"]
    assert "100" in replies["ann /contest standings Cup"]["text"]
    open_game = replies["bob /together lights"]["game"]

    uninstall("lights")
    replies, posts, log = session(
        TUESDAY,
        *("bob /board", "bob /hint", "bob /play", "bob /hanoi", "bob /daily", "bob /contest list"),
        *("bob /contest play Cup", "bob /contest play Later", "ann /contest standings Cup"),
        *("ann /stats", "ann /leaderboard week", "ann /score", "ann /solutions", "ann /mydata export"),
        *("ann /setup status", "ann /setup flags", "ann /setup export", "ann /leaderboard rating"),
        f"ann /setup void <@{Player(None, 'ann').id}> puzzle:lights date:yesterday sure:yes",
        "ann /leaderboard yesterday",
    )
    assert log.count("\n") == 1 and "lights cannot make a contest's round" in log
    assert list(refused(replies)) == ["bob /board", "bob /hint"]
    assert all("`lights` is not installed here any more" in text for text in refused(replies).values())
    assert replies["bob /contest play Cup"]["game"]["puzzle"] == "hanoi"
    later = replies["bob /contest play Later"]
    assert later["game"] is None and "lights · hard · not available" in later["text"]
    assert "100" not in replies["ann /leaderboard yesterday"]["text"]
    assert "100" in replies["ann /leaderboard week"]["text"]
    assert '"lights"' in replies["ann /mydata export"]["text"]
    assert any("2027-03-02" in post and "Lights" not in post for post in posts)

    install_lights()
    replies, _posts, _log = session(TUESDAY, "bob /press 1", "bob /press 1")
    assert replies["bob /press 1"]["game"]["view"] == open_game["view"]


def test_a_plug_in_brings_its_own_japanese():
    install_lights()
    result = from_scratch(
        [sys.executable, "-m", "bot", "chat", "--language", "ja"], "/ライツアウト\n/押す 21\n"
    )
    assert "ライトをすべて消しましょう" in result.stdout
    assert "1から20のランプ" in result.stdout + result.stderr


def test_a_server_keeps_its_dailies_until_a_manager_adds_a_new_puzzle():
    session(MONDAY, "ann /setup daily time:9am")
    install_lights()
    replies, [post], _log = session(TUESDAY, "ann /setup daily time:8am", "ann /daily lights")
    assert "New since you chose: 💡 Lights Out" in replies["ann /setup daily time:8am"]["text"]
    assert "no daily 💡 Lights Out" in replies["ann /daily lights"]["text"]
    assert "Lights" not in post
    replies, _posts, _log = session(TUESDAY, "ann /setup daily puzzles:all", "ann /daily lights")
    assert refused(replies) == {}
    assert "New since" not in replies["ann /setup daily puzzles:all"]["text"]


def test_broken_and_clashing_plug_ins_are_named_and_left_out():
    install_lights()
    declare("absent", absent="no_such_module:Puzzle")
    declare("stranger", stranger="json:loads")
    install_variant("greedy", verb="weigh")
    install_variant("bossy", verb="help")
    install_variant("shouty", verb="PRESS IT")
    install_variant("quitter", body="raise SystemExit('no licence')")
    faults = {
        "absent": "No module named 'no_such_module'",
        "stranger": "json:loads is not a Puzzle",
        "greedy": "`weigh` is taken",
        "bossy": "`help` is taken",
        "shouty": "`PRESS IT` is not a name",
        "quitter": "no licence",
    }

    replies, _posts, log = session(MONDAY, "ann /lights", "ann /coins", "ann /greedy")
    assert list(refused(replies)) == ["ann /greedy"]
    doctor = from_scratch([sys.executable, "-m", "bot", "doctor", "--json"])
    findings = {found["check"]: found for found in map(json.loads, doctor.stdout.splitlines())}
    assert findings["plug-in lights"]["ok"]
    for name, fault in faults.items():
        assert f"The plug-in {name}, from {name}, is left out" in log
        assert not findings[f"plug-in {name}"]["ok"]
        assert fault in findings[f"plug-in {name}"]["text"]


def test_a_plug_in_that_cannot_make_a_game_holds_up_no_other_daily():
    install_variant("buggy", body="def make(self, options, seed): return 1 / 0")
    replies, [post], log = session(
        MONDAY, "ann /setup daily time:9am puzzles:buggy hanoi", "ann /daily hanoi"
    )
    assert refused(replies) == {}
    assert "Hanoi" in post and "buggy" not in post
    assert "The puzzle buggy cannot make a daily" in log
    doctor = from_scratch([sys.executable, "-m", "bot", "doctor"])
    assert "MEND plug-in buggy" in doctor.stdout and "ZeroDivisionError" in doctor.stdout


async def test_the_most_puzzles_fit_discords_messages(discord, tmp_path):
    room = plugins.MOST_PUZZLES - len(PUZZLES)
    for number in range(room + 1):
        install_variant(f"lamps{number}")
    manager = discord.add_user("mod", manager=True)
    async with BotProcess(discord, tmp_path, module="bot") as bot:
        await bot.start()
        assert f"lamps{room}, is left out" in bot.output
        await discord.slash(manager, discord.channel, "setup daily", channel=discord.channel, time="0:00")
        await discord.until(lambda: discord.history(discord.channel))
        [post] = discord.history(discord.channel)
        assert not post.files, "The post was too long for one message."
        board = await discord.click(discord.ann, post, f"Play lamps{room - 1}")
        assert "Lights on" in board.message.text
        for command, options in [("play", {}), ("help", {"topic": "commands"}), ("stats", {}), ("daily", {})]:
            answer = await discord.slash(discord.ann, discord.channel, command, **options)
            assert f"lamps{room - 1}" in answer.message.text + str(answer.message.controls)


@pytest.mark.parametrize(
    "fault",
    [
        "def make(self, options, seed): raise RuntimeError",
        "def make(self, options, seed): __import__('os')._exit(1)",
        "def view(self, *anything): raise RuntimeError",
    ],
)
def test_a_plug_in_that_fails_costs_a_contest_only_its_own_round(fault):
    install_variant("flaky", fault)
    replies, posts, _log = session(
        MONDAY,
        "ann /contest create name:Cup rounds:flaky, hanoi",
        *(
            "bob /contest list",
            "bob /contest enter look:yes",
            "bob /contest enter",
            "bob /contest play round:2",
        ),
        *("bob /contest standings", "bob /play", "ann /contest cancel sure:yes"),
    )
    assert refused(replies) == {} and replies["bob /contest play round:2"]["game"]["puzzle"] == "hanoi"
    assert ("flaky · easy · not available" in posts[0]) == ("def make" in fault)


def test_the_list_of_the_bots_own_commands_is_true():
    of_puzzles = {*PUZZLES, *(verb.name for puzzle in PUZZLES.values() for verb in puzzle.verbs)}
    assert {name.split()[0] for name in COMMANDS} - of_puzzles == naming.HOSTS_COMMANDS
