"""The manual is complete, and its examples work.

A `text` block that begins `ann> ` is a chat, and a `console` block is a session at the shell. In both, what is
typed must succeed. Where the page shows the answer too, it must be the real one.
"""

import json
import re
import shlex
from pathlib import Path

import pytest
import typer

from bot.cli.app import app
from bot.commands.catalogue import TYPED
from bot.config import load_settings, setting_names
from bot.parsing.line import parse
from bot.terminal.display import shown
from puzzles.registry import PUZZLES
from scripts import command_reference
from tests.command_line import puzzlehost
from tests.players import Player
from tests.seeded import ROOT

PAGES = {path: path.read_text("utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
PLAYERS, MANAGERS, OPERATORS = (
    PAGES[ROOT / f"docs/{who}.md"] for who in ("players", "managers", "operators")
)
FENCED = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page, language):
    return [body for kind, body in FENCED.findall(page) if kind == language]


def examples(language, start):
    """Every block in the manual that begins so, named by its first line."""
    found = [block for page in PAGES.values() for block in blocks(page, language) if re.match(start, block)]
    return [pytest.param(block, id=block.splitlines()[0]) for block in found]


def quoted(text):
    """Whatever is between backticks, outside the fenced blocks."""
    return re.findall(r"`([^`]+)`", FENCED.sub("", text))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def without_codes(text):
    """A puzzle's code is random."""
    return re.sub(r"code:\w+", "code:", text).strip()


def with_mentions(line):
    """As Discord sends it: a channel, role or member that is picked from its list arrives as an id."""
    for typed, sent in {r"#\w+": "<#10>", r"@[A-Z]\w+": "<@&20>", r"@[a-z]+": "<@30>"}.items():
        line = re.sub(typed, sent, line)
    return line


def keys_in(value):
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


def commands_under(group):
    """The name and the options of each command of the command line."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from ((f"{name} {inner}", options) for inner, options in commands_under(command))
        else:
            yield name, [option.opts[0] for option in command.params if option.opts[0].startswith("--")]


@pytest.mark.parametrize("guide", command_reference.GUIDES)
def test_the_command_reference_is_current(guide):
    remedy = "Run python scripts/command_reference.py"
    assert PAGES[ROOT / "docs" / guide] == command_reference.updated(guide), remedy


def test_every_setting_is_described():
    assert set(setting_names()) - set(quoted(OPERATORS)) == set()


def test_every_command_and_option_of_the_command_line_is_described():
    described = " ".join(quoted(OPERATORS))
    for name, options in commands_under(typer.main.get_command(app)):
        assert [word for word in (name, *options) if word not in described] == [], name


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_every_key_of_a_game_in_json_is_described(ann, puzzle):
    keys = keys_in((await ann(f"/{puzzle}")).game)
    slot_names = {key for key in keys if re.fullmatch(r"\d+[ad]", key)}
    assert "view" in keys
    assert keys - slot_names - set(quoted(OPERATORS)) == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', PAGES[path]):
        target = (path.parent / file).resolve() if file else path
        assert target.exists(), file
        assert not anchor or anchor in anchors(target.read_text("utf-8")), f"{file}#{anchor}"


def test_the_pages_that_the_source_names_exist():
    sources = [path for folder in ("bot", "puzzles", "benchmarks") for path in ROOT.glob(f"{folder}/**/*.py")]
    for path in [*sources, *ROOT.glob("deploy/*"), ROOT / "config.example.toml"]:
        for page in re.findall(r"docs/\w+\.md", path.read_text("utf-8")):
            assert ROOT / page in PAGES, path


@pytest.mark.parametrize("chat", examples("text", r"\w+> /"))
async def test_a_chat_goes_as_shown(host, chat):
    for name, line, answer in re.findall(r"(\w+)> (/.*)\n((?:(?!\w+> /).*\n)*)", chat):
        reply = await Player(host, name, manager=True)(line)
        assert reply.ok, f"{line}: {reply.text}"
        if answer:
            assert without_codes(shown(reply).plain) == without_codes(answer)


def test_the_commands_in_sentences_can_be_read():
    """`parse` raises a refusal at any that cannot. A bare name need only exist, as `/author` does."""
    names = {name for command in TYPED.values() for name in (command.name, command.family)}
    lines = [
        text for text in quoted(PLAYERS + MANAGERS + PAGES[ROOT / "README.ja.md"]) if re.match(r"/\w", text)
    ]
    with_options = [line for line in lines if line[1:] not in names]
    assert with_options
    for line in with_options:
        parse(with_mentions(line), TYPED)


@pytest.mark.parametrize(
    ("row", "command"),
    [
        ("A date", "/leaderboard date:"),
        ("A time of day", "/setup daily puzzles:hanoi time:"),
        ("Days of the week", "/setup daily puzzles:hanoi days:"),
        ("A time zone", "/setup daily puzzles:hanoi zone:"),
        ("A length of time", "/contest create name:Cup {number} rounds:hanoi easy window:"),
        ("A contest's start", "/contest create name:Cup {number} rounds:hanoi easy start:"),
    ],
)
async def test_the_table_of_dates_and_times_is_understood(admin, row, command):
    [forms] = re.findall(rf"^\| {row} \| (`.*)", MANAGERS, re.MULTILINE)
    for number, form in enumerate(quoted(forms)):
        reply = await admin(f"{command.format(number=number)}{form}")
        assert reply.ok, f"{form}: {reply.text}"


@pytest.mark.parametrize("session", examples("console", r"\$ "))
def test_a_shell_session_goes_as_shown(session, empty_database):
    Path("games.db").write_bytes(empty_database.read_bytes())
    for line, output in re.findall(r"\$ (.*)\n((?:[^$].*\n)*)", session):
        piped, arguments = re.fullmatch(r"(?:echo '(.*)' \| )?puzzlehost (.*)", line).groups("")
        result = puzzlehost(*shlex.split(arguments), lines=piped)
        assert result.returncode == 0, f"{line}: {result.stderr}"
        if output:
            assert json.loads(result.stdout) == json.loads(output)


async def test_the_sample_skeleton_file_has_one_solution(ann):
    [sample] = [block for block in blocks(PLAYERS, "text") if "\n\n" in block]

    async def fetch(name):
        return [sample.encode()]

    reply = await ann("/skeleton file:sample.txt", fetch=fetch)
    assert "exactly one solution" in reply.text


def test_the_sample_settings_load():
    [sample] = blocks(OPERATORS, "toml")
    Path("config.toml").write_text(sample)
    assert load_settings().discord.shards == (0, 1)
