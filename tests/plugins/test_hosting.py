import json
import re
import runpy
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from bot.commands.catalogue import COMMANDS
from puzzles import naming, plugins
from puzzles.registry import PUZZLES
from puzzles.testing import CHECKS
from puzzles.text import plain
from tests import seeded
from tests.command_line import from_scratch
from tests.players import Player
from tests.plugins.installing import (
    EXAMPLE,
    FIRST_EXAMPLE,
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
    offline = ("--no-index", "--no-deps", "--no-compile", "--disable-pip-version-check")
    python("-m", "pip", "install", *offline, "--target", site, *tmp_path.glob("wheels/*"))
    installed = seeded.environment() | {"PYTHONPATH": str(site)}
    assert python("-c", "import bot; print(bot.__file__)", env=installed).startswith(str(site))

    command = [sys.executable, site / "bin/puzzlehost", "chat", "--json"]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, env=installed, encoding="utf-8") as process:

        def chat(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        chat("/lights easy")
        for _press in range(3):
            end = chat("/press " + re.search(r"💡 Press (\w+)", chat("/hint")["text"])[1])
    assert (end["game"]["status"], end["game"]["points"]) == ("won", 70)


@pytest.mark.parametrize(
    "tests", [EXAMPLE / "test_lights.py", FIRST_EXAMPLE / "kit_tests.py"], ids=["now", "first"]
)
def test_the_examples_own_tests_pass(tests, monkeypatch):
    monkeypatch.syspath_prepend(tests.parent)
    try:
        test_the_contract = runpy.run_path(tests)["test_the_contract"]
        assert Path(sys.modules["lights"].__file__).is_relative_to(tests.parent)
        for check in CHECKS:
            test_the_contract(check)
    finally:
        sys.modules.pop("lights", None)


@pytest.mark.both_databases
def test_a_plug_in_has_every_feature_and_its_records_outlast_it():
    """It is played as first released, then removed, and then comes back as it is now."""
    install_lights(FIRST_EXAMPLE)
    replies, posts, log = session(
        MONDAY,
        "ann /help lights",
        "ann /setup daily time:9am puzzles:hanoi lights",
        "ann /daily rules:yes",
        won("ann /daily lights"),
        won("ann /lights medium"),
        "ann /leaderboard practice lights",
        "ann /review",
        *("ann /race lights", "bob /race join", "ann /race start", won("ann /race play")),
        "ann /contest create name:Cup start:now window:2d minutes:9 rounds:lights hard, hanoi",
        "ann /contest create name:Later start:2027-03-02 11:00 window:2d minutes:9 rounds:lights hard",
        won("ann /contest play Cup"),
        "ann /contest standings Cup",
        *(won("ann /train lights"), won("ann /train"), "ann /train step:3", won("ann /climb lights")),
        "bob /together lights",
        *("bob /press 1", "bob /undo", "はな /ライツアウト", "はな /押す 21"),
    )
    assert (list(refused(replies)), log) == (["bob /undo", "はな /押す 21"], "")
    assert "Pressing it again takes that back" in replies["bob /undo"]["text"]
    assert "ライトをすべて消しましょう" in replies["はな /ライツアウト"]["text"]
    assert "1から20のランプ" in replies["はな /押す 21"]["text"]
    assert "Press a lamp" in replies["ann /help lights"]["text"]
    assert "Turn every light off." in replies["ann /daily rules:yes"]["text"] and len(posts) > 0
    assert "200" in replies["ann /leaderboard practice lights"]["text"]
    assert "100" in replies["ann /contest standings Cup"]["text"]
    trained = replies["ann /train step:3"]["game"]
    assert (trained["puzzle"], trained["step"], trained["level"]) == ("lights", 3, "hard")
    open_game = replies["bob /together lights"]["game"]

    uninstall("lights")
    replies, posts, log = session(
        TUESDAY,
        *("bob /board", "bob /hint", "bob /play", "bob /hanoi", "bob /daily", "bob /contest list"),
        *("bob /contest play Cup", "bob /contest play Later", "ann /contest standings Cup"),
        *("ann /leaderboard climb", "ann /train", "ann /climb"),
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
    replies, _posts, _log = session(TUESDAY, "bob /press b2", "bob /undo", "bob /press a1", "はな /押す z9")
    assert replies["bob /press a1"]["game"]["view"] == open_game["view"]
    assert "マスは`a1`から`d5`まで" in replies["はな /押す z9"]["text"]


async def test_a_new_puzzle_needs_only_its_entry_point_and_joins_the_dailies_when_asked(admin, wait):
    await admin("/setup daily time:9am")
    await wait()
    install_lights()
    declare("count", count="tests.toy:CountWithExtras")
    replies, [post], _log = session(
        TUESDAY,
        *("ann /count epic", "ann /step", "ann /step please", "ann /coins", "ann /resign sure:yes"),
        *("ann /leaderboard practice count", "ann /stats", "ann /learn count", "ann /count target:5"),
        "ann /help commands",
        *(
            "ann /setup daily time:8am",
            "ann /daily lights",
            "ann /setup daily puzzles:all",
            "bob /daily lights",
        ),
    )
    assert list(refused(replies)) == ["ann /daily lights"]
    assert "New since you chose: 🔢 Count · 💡 Lights Out" in replies["ann /setup daily time:8am"]["text"]
    assert "no daily 💡 Lights Out" in replies["ann /daily lights"]["text"]
    assert "Count" not in post and "Lights" not in post
    assert "New since" not in replies["ann /setup daily puzzles:all"]["text"]

    won, _coins, _lost, standings, stats, lesson, custom, help_ = list(replies.values())[2:10]
    assert "100 points" in won["text"]
    assert "700" in standings["text"]
    assert "Count · 1 of 1 won" in stats["text"]
    assert "One, two." in lesson["text"]
    assert "Count · free play" in plain(custom["text"])
    assert "/count · /step" in plain(help_["text"])


def test_broken_and_clashing_plug_ins_are_named_and_hold_up_no_others():
    install_lights()
    declare("absent", absent="no_such_module:Puzzle")
    declare("stranger", stranger="json:loads")
    install_variant("greedy", verb="coins")
    install_variant("sharing", verb="place")
    install_variant("buggy", body="def make(self, options, seed): return 1 / 0")
    install_variant("bossy", verb="help")
    install_variant("shouty", verb="PRESS IT")
    install_variant("quitter", body="raise SystemExit('no licence')")
    faults = {
        "absent": "No module named 'no_such_module'",
        "stranger": "json:loads is not a Puzzle",
        "greedy": "`coins` is taken",
        "bossy": "`help` is taken",
        "shouty": "`PRESS IT` is not a name",
        "quitter": "no licence",
    }

    replies, [post], log = session(
        MONDAY,
        *("ann /lights", "ann /coins", "ann /greedy", "ann /sharing", "ann /place lamp:b2"),
        *("ann /setup daily time:9am puzzles:buggy hanoi", "ann /daily hanoi"),
    )
    assert replies["ann /place lamp:b2"]["game"]["puzzle"] == "sharing"
    assert "Hanoi" in post and "buggy" not in post
    assert "The puzzle buggy cannot make a daily" in log
    assert list(refused(replies)) == ["ann /greedy"]
    doctor = from_scratch([sys.executable, "-m", "bot", "doctor", "--json"])
    findings = {found["check"]: found for found in map(json.loads, doctor.stdout.splitlines())}
    assert findings["plug-in lights"]["ok"] and findings["plug-in sharing"]["ok"]
    assert not findings["plug-in buggy"]["ok"] and "ZeroDivisionError" in findings["plug-in buggy"]["text"]
    for name, fault in faults.items():
        assert f"The plug-in {name}, from {name}, is left out" in log
        assert not findings[f"plug-in {name}"]["ok"]
        assert fault in findings[f"plug-in {name}"]["text"]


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


def test_a_plug_in_that_fails_costs_a_contest_only_its_own_round():
    faults = {
        "raising": "def make(self, options, seed): raise RuntimeError",
        "dying": "kills_its_process = True\n    def make(self, options, seed): __import__('os')._exit(1)",
        "blind": "def view(self, *anything): raise RuntimeError",
    }
    lines = []
    for name, fault in faults.items():
        install_variant(name, fault)
        commands = [
            f"/contest create name:{name}cup rounds:{name}, hanoi",
            *("/contest list", "/contest enter look:yes", "/contest enter", "/contest play round:2"),
            *("/contest standings", "/play", "/contest cancel sure:yes"),
        ]
        lines += [f"{name} {command}" for command in commands]
    replies, posts, _log = session(MONDAY, *lines)
    assert refused(replies) == {}
    for name, fault in faults.items():
        assert replies[f"{name} /contest play round:2"]["game"]["puzzle"] == "hanoi"
        post = next(post for post in posts if f"{name}cup" in post)
        assert (f"{name} · easy · not available" in post) == ("def make" in fault)


def test_the_list_of_the_bots_own_commands_is_true():
    of_puzzles = {*PUZZLES, *(verb.name for puzzle in PUZZLES.values() for verb in puzzle.verbs)}
    assert {name.split()[0] for name in COMMANDS} - of_puzzles == naming.HOSTS_COMMANDS
