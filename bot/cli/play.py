"""The two commands that play: `run` in Discord, and `chat` in the terminal."""

import asyncio
import getpass
import locale
import logging
import os
from typing import Annotated

import typer

from bot.cli.options import Config, Json, as_in_chat, random_of, settings_of, start_logging
from bot.config import ConfigError
from bot.host import open_host
from puzzles.i18n import language, supported

HOW_TO_GET_A_TOKEN = (
    "No Discord token is set. Make an application at https://discord.com/developers/applications,\n"
    "copy the token from its Bot page, and run `puzzlehost setup` or set DISCORD_TOKEN. Until then, you can play here."
)

app = typer.Typer()


def run_or_chat(context: typer.Context) -> None:
    if settings_of(context, None).discord.token:
        run(context)
    else:
        print(HOW_TO_GET_A_TOKEN, flush=True)
        chat(context)


@app.command()
def run(
    context: typer.Context,
    config: Config = None,
    sync: Annotated[
        bool, typer.Option("--sync", help="Register the slash commands even if unchanged.")
    ] = False,
    now: Annotated[bool, typer.Option("--now", help="Log in at once, even after many restarts.")] = False,
) -> None:
    """Run the Discord bot."""
    # discord.py is slow to import, and only this command needs it.
    from bot.discord_ui.connection.serve import serve

    settings = settings_of(context, config)
    if not settings.discord.token:
        raise ConfigError("No Discord token is set. Run `puzzlehost setup`, or set DISCORD_TOKEN.")
    start_logging(settings, logging.INFO)
    asyncio.run(serve(settings, sync, random_of(context), at_once=now))


@app.command()
def chat(
    context: typer.Context,
    config: Config = None,
    name: Annotated[str, typer.Option("--as", help="The player's name. Default: your login name.")] = "",
    code: Annotated[
        str, typer.Option("--language", "--lang", help="Such as en or ja. Default: the system's.")
    ] = "",
    as_json: Json = False,
) -> None:
    """Play in the terminal. Piped lines work too."""
    from bot.terminal import chat as terminal

    settings = settings_of(context, config)
    start_logging(settings, logging.WARNING)
    language.set(
        as_in_chat("setup language", "language", code) if code not in ("", "auto") else _system_language()
    )

    async def play() -> None:
        async with open_host(settings, random_of(context)) as host:
            await terminal.chat(host, name.strip()[:64] or _login_name(), as_json)

    asyncio.run(play())


def _system_language() -> str:
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    name = chosen or locale.getlocale()[0] or ""  # Windows has no such variables, and says "Japanese_Japan".
    return supported(name.partition(":")[0] if chosen else locale.normalize(name.partition("_")[0]))


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "player"
