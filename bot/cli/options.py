"""Options and output that several commands share."""

import json
import sys
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from bot.commands.catalogue import COMMANDS
from bot.config import Settings, load_settings
from bot.parsing.values import convert
from bot.runtime import logs
from bot.terminal.player import read_file
from puzzles.formats import MAX_BYTES, text_in
from puzzles.text import plain

Config = Annotated[
    Path | None, typer.Option(help="The settings file. Default: $PUZZLEHOST_CONFIG, or config.toml.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seconds = Annotated[float, typer.Option(min=0.1, max=86400, help="The time limit.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same puzzles, in one version.")]


def settings_of(context: typer.Context, config: Path | None) -> Settings:
    """`--config` may come before or after the command."""
    return load_settings(config or context.find_root().params["config"])


def random_of(context: typer.Context) -> Random:
    """The random source that `main` was given."""
    random: Random = context.obj
    return random


def start_logging(settings: Settings, level: int) -> None:
    logs.set_up(level, settings.discord.token.get_secret_value())


def as_in_chat(command: str, name: str, value: str) -> Any:
    """Read a value as the chat command's option of the same name would."""
    option = COMMANDS[command].option(name)
    assert option
    return convert(option, value)


def bytes_of(path: Path) -> bytes:
    return sys.stdin.buffer.read(MAX_BYTES + 1) if str(path) == "-" else read_file(path)


def text_of(path: Path) -> str:
    return text_in(bytes_of(path))


def report(as_json: bool, data: dict[str, Any], *lines: str) -> None:
    print(json.dumps(data) if as_json else "\n".join(plain(line) for line in lines if line), flush=True)
