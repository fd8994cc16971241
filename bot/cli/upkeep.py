"""Looking after the data: `backup`, `restore`, `copy` and `erase`."""

import asyncio
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.options import Config, settings_of, start_logging
from bot.config import ConfigError, Settings
from bot.features.privacy import erasure
from bot.host import open_host
from bot.store import database_at, is_postgres, open_store
from bot.store.copies import backup as copies
from bot.store.copies import ownership
from bot.store.migrate import migrations

app = typer.Typer()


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


@app.command()
def erase(
    context: typer.Context,
    user_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="The member's Discord id.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    config: Config = None,
) -> None:
    """Erase a member's data in every server, as /mydata erase does. Safe while the bot runs."""
    settings = settings_of(context, config)
    start_logging(settings, logging.WARNING)
    if not is_postgres(settings.storage.database) and not _sqlite_file(settings).exists():
        raise ConfigError(f"There is no database at {settings.storage.database}, so nothing was erased.")
    games = asyncio.run(_count_games(settings, user_id))
    whose = f"the data of {user_id}, who has {games:,} game{'' if games == 1 else 's'} here"
    if not (yes or sys.stdin.isatty()):
        raise ConfigError(f"This would erase {whose}. Add --yes to go ahead.")
    if not (yes or typer.confirm(f"Erase {whose}, for good?")):
        raise ConfigError("Nothing was erased.")
    asyncio.run(_erase(settings, user_id))
    print(f"Erased the data of {user_id}. Games removed: {games:,}. Backups hold it until they are deleted.")


async def _count_games(settings: Settings, player: int) -> int:
    async with open_store(settings.storage.database) as store:
        [(games,)] = await store.read("SELECT COUNT(*) FROM games WHERE player = ?", player)
    return int(games)


async def _erase(settings: Settings, player: int) -> None:
    async with open_host(settings) as host:
        await erasure.erase(host, player)
