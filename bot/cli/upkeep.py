"""Looking after a bot: `doctor`, `backup` and `restore`."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.options import Config, Json, report, settings_of, start_logging
from bot.config import ConfigError, Settings
from bot.features.servers.settings import Server, with_posts
from bot.store import database_at, is_postgres, opened
from bot.store.copies import backup as copies
from bot.store.copies import ownership
from bot.store.database import StoreError
from bot.store.engines import sqlite_version
from bot.store.migrate import migrations, version_of
from puzzles.registry import PLUG_INS

app = typer.Typer()

Finding = tuple[str, bool, str]
"""What was checked, whether it is sound, and what was found or how to mend it."""


@app.command()
def doctor(context: typer.Context, config: Config = None, as_json: Json = False) -> None:
    """Check the settings, database, token, intents and daily channels. Exits 1 if any needs mending."""

    async def examine() -> bool:
        healthy = True
        async for check, ok, found in _findings(context, config):
            text = " ".join(found.split())  # A damaged database may be quoted, line breaks and all.
            report(
                as_json,
                {"check": check, "ok": ok, "text": text},
                f"{'ok  ' if ok else 'MEND'} {check}: {text}",
            )
            healthy &= ok
        return healthy

    raise typer.Exit(0 if asyncio.run(examine()) else 1)


async def _findings(context: typer.Context, config: Path | None) -> AsyncIterator[Finding]:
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
        text, servers = await _examine_database(settings.storage.database)
        yield "database", True, text
    except StoreError as error:
        yield "database", False, f"{error} Check `database` under [storage], or restore a backup."

    if not settings.discord.token:
        yield (
            "token",
            False,
            "none is set. Set DISCORD_TOKEN to run in Discord; the terminal chat needs none.",
        )
        return
    from bot.discord_ui.connection.doctor import check_up  # discord.py is slow to import.

    async for finding in check_up(settings, servers):
        yield finding


async def _examine_database(location: str) -> tuple[str, list[Server]]:
    """Check a database without creating or migrating it. Also returns the servers that have daily posts."""
    database = database_at(location)
    if not await database.check():
        return f"{database.name} will be made at the first start.", []
    async with opened(database, version_of):
        version = await version_of(database)
        if version < len(migrations()):
            return f"{database.name} is in format {version}, and will be migrated at the next start.", []
        return f"{database.name} is sound, in format {version}.", await with_posts(database.read)


def _sqlite_file(settings: Settings) -> Path:
    if is_postgres(settings.storage.database):
        raise ConfigError(
            "This command is for SQLite. For PostgreSQL use pg_dump and pg_restore: see docs/operators.md."
        )
    return Path(settings.storage.database)


@app.command()
def backup(
    context: typer.Context,
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    config: Config = None,
) -> None:
    """Copy the database to FILE, and check the copy. Safe while the bot runs."""
    if fault := copies.back_up(_sqlite_file(settings_of(context, config)), file, force):
        print(f"Saved {file} as it is, but the database is not sound: {fault}.", file=sys.stderr)
        raise typer.Exit(1)
    print(f"Saved and checked {file}.")


@app.command()
def restore(
    context: typer.Context,
    file: Path,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the current database, keeping it aside.")
    ] = False,
    config: Config = None,
) -> None:
    """Check FILE, then make it the database. Stop the bot first."""
    target = _sqlite_file(settings_of(context, config))
    kept = copies.restore(file, target, len(migrations()), force)
    print(f"Restored {file} to {target}." + (f" The old database is now {kept}." if kept else ""))
    if ownership.is_root() and target.stat().st_uid == ownership.ROOT:
        print("It belongs to root. If the bot runs as another user, give that user the file and its folder.")


@app.command()
def copy(
    file: Annotated[Path, typer.Argument(help="A SQLite database that no bot is using.")],
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database: postgresql://...")],
    config: Config = None,
) -> None:
    """Copy a SQLite database into PostgreSQL, and verify the copy."""
    if not is_postgres(url):
        raise ConfigError("The second argument must be a postgresql:// URL.")
    name = database_at(url).name  # Says so if asyncpg is missing.
    from bot.store.transfer import transfer

    progress = Progress(console=Console(stderr=True))
    bar = progress.add_task("")

    def tell(doing: str, done: int, total: int) -> None:
        progress.start()  # Not before now, so that a refusal is the only line.
        progress.update(bar, description=doing, completed=done, total=total)

    try:
        rows = asyncio.run(transfer(file, url, tell))
    finally:
        if progress.live.is_started:
            progress.stop()
    print(f"Copied and verified {rows:,} rows. Now set `database` under [storage] to {name}.")
