"""Plug-ins are found when Python starts, so these tests put them in the working directory and start a process."""

import json
import shutil
import sys
from pathlib import Path

from tests.command_line import from_scratch
from tests.plugins.session import AND_WIN
from tests.seeded import ROOT

EXAMPLE = ROOT / "examples/plugin"
FIRST_EXAMPLE = ROOT / "tests/plugins/first_example"


def declare(package, **entry_points):
    """What an installer leaves behind."""
    folder = Path(f"{package}-1.0.dist-info")
    folder.mkdir()
    (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = [f"{name} = {value}" for name, value in entry_points.items()]
    (folder / "entry_points.txt").write_text("\n".join(["[puzzlehost.puzzles]", *lines]))


def install_lights(example=EXAMPLE):
    shutil.copytree(example / "lights", "lights", dirs_exist_ok=True)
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
    return line + AND_WIN


def session(moment, *lines):
    """Each line is a player's name and a command. Returns the replies by line, the posts, and the log.

    A player with a Japanese name reads Japanese.
    """
    result = from_scratch([sys.executable, "-m", "tests.plugins.session", moment, *lines])
    assert result.returncode == 0, result.stderr
    *replies, posts = map(json.loads, result.stdout.splitlines())
    return dict(zip((line.removesuffix(AND_WIN) for line in lines), replies)), posts, result.stderr
