"""Options and output that several commands share. The bot itself is imported only by the functions that need it."""

import json
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer

from puzzles.formats import MAX_BYTES, text_in
from puzzles.text import plain

if TYPE_CHECKING:
    from bot.config import Settings

Config = Annotated[
    Path | None, typer.Option(help="The settings file. Default: $PUZZLEHOST_CONFIG, or config.toml.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seconds = Annotated[float, typer.Option(min=0.1, max=86400, help="The time limit.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same puzzles, in one version.")]


def config_of(context: typer.Context, config: Path | None) -> Path | None:
    """`--config` may come before or after the command."""
    return config or context.find_root().params["config"]


def settings_of(context: typer.Context, config: Path | None) -> "Settings":
    from bot.config import load_settings

    return load_settings(config_of(context, config))


def random_of(context: typer.Context) -> Random:
    """The random source that `main` was given."""
    random: Random = context.obj
    return random


def start_logging(settings: "Settings", level: int) -> None:
    from bot.runtime import logs

    logs.set_up(level, settings.discord.token.get_secret_value())


def as_in_chat(command: str, name: str, value: str) -> Any:
    """Read a value as the chat command's option of the same name would."""
    from bot.commands.catalogue import COMMANDS
    from bot.parsing.values import convert

    option = COMMANDS[command].option(name)
    assert option
    return convert(option, value)


def bytes_of(path: Path) -> bytes:
    from bot.terminal.player import read_file

    return sys.stdin.buffer.read(MAX_BYTES + 1) if str(path) == "-" else read_file(path)


def text_of(path: Path) -> str:
    return text_in(bytes_of(path))


def report(as_json: bool, data: dict[str, Any], *lines: str) -> None:
    print(json.dumps(data) if as_json else "\n".join(plain(line) for line in lines if line), flush=True)
