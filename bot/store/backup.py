"""Copying a SQLite database out and back in. Nothing is trusted until it is checked, or overwritten unasked."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.database import StoreError


def _open(path: Path) -> sqlite3.Connection:
    """Never creates the file."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=1)


def verify(path: Path) -> int:
    """Check a whole file, and return its format's version."""
    try:
        with closing(_open(path)) as database:
            [(verdict,), *_more] = database.execute("PRAGMA integrity_check(1)")
            if verdict != "ok" or database.execute("PRAGMA foreign_key_check").fetchone():
                raise StoreError(f"{path} is damaged: it fails its integrity check.")
            [(version,)] = database.execute("SELECT MAX(version) FROM schema_version")
    except sqlite3.Error as error:
        raise StoreError(f"{path} is not a sound puzzlehost database: {error}.") from error
    return int(version or 0)


def back_up(source: Path, target: Path, replace: bool = False) -> None:
    """A consistent copy, even while the bot is writing. It has its name only once it is whole and checked."""
    if target.exists() and (not replace or (source.exists() and target.samefile(source))):
        raise StoreError(
            f"{target} exists already. Choose another name, or add --force to replace an old backup."
        )
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        with closing(_open(source)) as database:
            partial.touch(mode=0o600)
            database.execute("VACUUM INTO ?", (str(partial),))
        verify(partial)
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def free_name(path: Path, label: str) -> Path:
    """`NAME.label` beside a file, or else the first of `NAME.label-2` and so on that is not taken."""
    name = path.with_name(f"{path.name}.{label}")
    number = 1
    while name.exists():
        number += 1
        name = path.with_name(f"{path.name}.{label}-{number}")
    return name


def restore(source: Path, target: Path, newest: int, replace: bool) -> Path | None:
    """Returns where the replaced database was kept, if there was one."""
    if verify(source) > newest:
        raise StoreError(f"{source} was made by a newer puzzlehost, so upgrade first.")
    if target.exists() and not replace:
        raise StoreError(
            f"{target} exists already. Add --force to replace it; it is then kept under another name."
        )
    if target.exists() and is_in_use(target):
        raise StoreError(f"{target} is in use. Stop the bot first.")
    target.parent.mkdir(parents=True, exist_ok=True)
    staged = free_name(target, "restoring")
    back_up(source, staged)
    kept = free_name(target, "before-restore")
    had_one = target.exists()
    for suffix in ("", "-wal", "-shm"):  # A leftover log would be played into the restored file.
        with suppress(FileNotFoundError):
            Path(f"{target}{suffix}").replace(f"{kept}{suffix}")
    staged.replace(target)
    return kept if had_one else None


def is_in_use(path: Path) -> bool:
    """In WAL mode every open connection holds a shared lock, so an exclusive one can be had only if there is none."""
    try:
        with closing(_open(path)) as database:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
    except sqlite3.Error as error:
        return (
            error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        )  # A damaged file is exactly what gets replaced.
    return False
