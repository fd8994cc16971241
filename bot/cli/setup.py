"""`puzzlehost setup`: from a token to a running bot."""

import asyncio
import getpass
import logging
import os
import sys
from pathlib import Path
from typing import Annotated

import tomlkit
import typer

from bot.cli.options import Config, config_of, start_logging
from bot.cli.play import run
from bot.config import ConfigError, DiscordSettings, Settings, load_settings, settings_file, with_token
from bot.discord_ui.client import invite_link
from bot.discord_ui.connection.doctor import identify
from bot.store.copies.ownership import hand_over, make_folder
from bot.store.copies.staged_files import staged
from puzzles.formats import decode

WHERE_THE_TOKEN_IS = """\
1. Open https://discord.com/developers/applications, and choose New Application.
2. On its Installation page, tick User Install and Guild Install, and save.
3. On its Bot page, choose Reset Token, and copy the token."""

app = typer.Typer()


@app.command()
def setup(
    context: typer.Context,
    config: Config = None,
    start: Annotated[
        bool | None,
        typer.Option("--run/--no-run", help="Whether to start the bot. Default: ask, at a terminal."),
    ] = None,
) -> None:
    """Check a bot's token, save it in the settings, and print the invite link."""
    file = settings_file(config_of(context, config))
    settings = with_token(load_settings(file) if file.exists() else Settings(), _given_token())
    if not settings.discord.token:
        raise ConfigError("No token was given. Paste it when asked, pipe it in, or set DISCORD_TOKEN.")
    start_logging(settings, logging.CRITICAL)
    name, application = asyncio.run(identify(settings.discord))
    _save_token(file, settings.discord)
    print(f"The token belongs to {name}. It is saved in {file.resolve()}.")
    print("Invite the bot to a server:", invite_link(application), flush=True)
    if start or (start is None and sys.stdin.isatty() and typer.confirm("Start the bot now?", default=True)):
        run(context, file)
    else:
        print(f'Start it with: puzzlehost run --config "{file.resolve()}"')


def _given_token() -> str:
    """It is never an argument, which the shell's history and other users could read. Empty keeps the saved one."""
    if token := os.environ.get("DISCORD_TOKEN", "").strip():
        return token
    if not sys.stdin.isatty():
        return sys.stdin.readline(1000)
    print(WHERE_THE_TOKEN_IS)
    return getpass.getpass("Paste the token, and press Enter. It will not show: ")


def _save_token(file: Path, discord: DiscordSettings) -> None:
    """Other settings and comments stay. The file is replaced whole, by one that only its owner can read."""
    file = file.resolve()
    document = tomlkit.parse(decode(file.read_bytes()) if file.exists() else "")
    document.setdefault("discord", {})["token"] = discord.token.get_secret_value()
    make_folder(file.parent)
    with staged(file) as partial:
        partial.write_bytes(tomlkit.dumps(document).encode())
        hand_over(partial, like=file)
