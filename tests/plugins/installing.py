"""Plug-ins are found when Python starts, so these tests put them in the working directory and start a process."""

import json
import shutil
import sys
from pathlib import Path

from tests.command_line import from_scratch
from tests.seeded import ROOT

EXAMPLE = ROOT / "examples/plugin"

_SCRIPT = """
import asyncio, json, sys
from bot.config import load_settings
from bot.host import open_host
from bot.host.jobs import Runner
from tests.players import Channels, Clock, Player

async def main():
    async with open_host(load_settings()) as host:
        host.clock = Clock(sys.argv[1])
        host.notifier = Channels(host.clock)
        host.notifier.edit = lambda *message: asyncio.sleep(0)
        players = {name: Player(host, name, manager=True) for name in ("ann", "bob")}
        for line in sys.argv[2:]:
            name, typed = line.split(" ", 1)
            reply = await players[name](typed)
            while typed.endswith("  ") and reply.game["status"] == "open":
                reply = await players[name](await best_press(players[name], reply))
            await Runner(host).catch_up()
            files = b"".join(reply.files.values()).decode()
            print(json.dumps({"ok": reply.ok, "text": reply.text + files, "game": reply.game}))
        print(json.dumps([sent.reply.text for sent in host.notifier.sent]))

async def best_press(player, reply):
    answer = (await player.stored(reply))["answer"]
    return f"/press {answer[reply.game['moves']]}"

asyncio.run(main())
"""


def declare(package, **entry_points):
    """What an installer leaves behind."""
    folder = Path(f"{package}-1.0.dist-info")
    folder.mkdir()
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = [f"{name} = {value}" for name, value in entry_points.items()]
    (folder / "entry_points.txt").write_text("\n".join(["[puzzlehost.puzzles]", *lines]))


def install_lights():
    shutil.copytree(EXAMPLE / "lights", "lights", dirs_exist_ok=True)
    declare("lights", lights="lights:Lights")


def install_variant(name, body="", verb=None):
    """Lights Out under another name, with `body` added to its class."""
    shutil.copytree(EXAMPLE / "lights", "lights", dirs_exist_ok=True)
    Path(f"{name}.py").write_text(
        "from dataclasses import replace\nfrom lights import Lights\n"
        f"class Variant(Lights):\n    name = title = {name!r}\n    translations = None\n"
        f"    verbs = (replace(Lights.verbs[0], name={verb or name + 'press'!r}),)\n    {body}\n"
    )
    declare(name, **{name: f"{name}:Variant"})


def uninstall(package):
    shutil.rmtree(f"{package}-1.0.dist-info")


def won(line):
    """The game of Lights Out that this line opens is then played perfectly."""
    return line + "  "


def session(moment, *lines):
    """Each line is a player's name and a command. Returns the replies by line, the posts, and the log."""
    result = from_scratch([sys.executable, "-c", _SCRIPT, moment, *lines])
    assert result.returncode == 0, result.stderr
    *replies, posts = map(json.loads, result.stdout.splitlines())
    return dict(zip(map(str.strip, lines), replies)), posts, result.stderr
