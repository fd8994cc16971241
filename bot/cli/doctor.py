"""`puzzlehost doctor`: what needs mending, and how."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

import typer
from babel.dates import format_timedelta

from bot.cli.options import Config, Json, report, settings_of, start_logging
from bot.config import ConfigError, Settings
from bot.features.servers.settings import Server, with_posts
from bot.host.backups import FAILURE
from bot.store import Store, database_at, is_postgres, opened
from bot.store.copies.daily_backups import Backups
from bot.store.database import Database, StoreError
from bot.store.engines import sqlite_version
from bot.store.migrate import migrations, version_of
from puzzles.registry import PLUG_INS

app = typer.Typer()

STALE_BACKUP_SECONDS = 2 * 24 * 60 * 60

Finding = tuple[str, bool, str]
"""What was checked, whether it is sound, and what was found or how to mend it."""


@app.command()
def doctor(
    context: typer.Context,
    channel: Annotated[
        int | None,
        typer.Option(
            min=1, max=2**63 - 1, help="A channel's id. One of each kind of message is posted there."
        ),
    ] = None,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Check the settings, database, backups, token, intents and daily channels. Exits 1 if any needs mending."""

    async def examine() -> bool:
        healthy = True
        async for check, ok, found in _findings(context, config, channel):
            text = " ".join(found.split())  # A damaged database may be quoted, line breaks and all.
            report(
                as_json,
                {"check": check, "ok": ok, "text": text},
                f"{'ok  ' if ok else 'MEND'} {check}: {text}",
            )
            healthy &= ok
        return healthy

    raise typer.Exit(0 if asyncio.run(examine()) else 1)


async def _findings(
    context: typer.Context, config: Path | None, channel: int | None
) -> AsyncIterator[Finding]:
    try:
        settings = settings_of(context, config)
    except ConfigError as error:
        yield "config", False, str(error)
        return
    yield "config", True, "the settings are valid."
    start_logging(settings, logging.CRITICAL)
    for plug_in in PLUG_INS:
        yield f"plug-in {plug_in.name}", *plug_in.examine()

    if not is_postgres(settings.storage.database):
        try:
            yield "sqlite", True, sqlite_version.describe()
        except StoreError as error:
            yield "sqlite", False, f"{error}."
            return

    servers: list[Server] = []
    try:
        text, servers, backups = await _examine_database(settings)
        yield "database", True, text
        yield backups
    except StoreError as error:
        yield "database", False, f"{error} Check `database` under [storage], or restore a backup."

    if not settings.discord.token:
        yield (
            "token",
            False,
            "none is set. For Discord, run `puzzlehost setup` or set DISCORD_TOKEN. The terminal chat needs none.",
        )
        return
    from bot.discord_ui.connection.doctor import check_up  # discord.py is slow to import.

    async for finding in check_up(settings, servers, channel):
        yield finding


async def _examine_database(settings: Settings) -> tuple[str, list[Server], Finding]:
    """Check it without creating or migrating it. Also gives the servers that have daily posts, and its backups."""
    database = database_at(settings.storage.database)
    if not await database.check():
        return f"{database.name} will be made at the first start.", [], await _backups(settings, database)
    async with opened(database, version_of):
        version = await version_of(database)
        if version < len(migrations()):
            text = f"{database.name} is in format {version}, and will be migrated at the next start."
            return text, [], await _backups(settings, database)
        backups = await _backups(settings, database, failure=await Store(database).note(FAILURE))
        return f"{database.name} is sound, in format {version}.", await with_posts(database.read), backups


async def _backups(settings: Settings, database: Database, failure: str = "") -> Finding:
    if not settings.backups.keep:
        return "backups", True, "they are turned off in the settings."
    backups = await Backups.of(database, settings.backups.folder)
    age = backups.age(time.time())
    if age is None:
        text = f"the first will be made in {backups.folder}, soon after the bot starts."
    else:
        text = f"the newest is {format_timedelta(int(age), locale='en')} old, in {backups.folder}."
    if failure:
        return "backups", False, f"{text} The last try failed: {failure}"
    if age is not None and age > STALE_BACKUP_SECONDS:
        return "backups", False, f"{text} One is made each day, but only while the bot runs."
    return "backups", True, text
