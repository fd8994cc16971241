"""Copying a SQLite database out and back in. Nothing is trusted until it is checked, or overwritten unasked."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.store import migrate, schema
from bot.store.copies import kept_copies
from bot.store.copies.ownership import hand_over, make_folder
from bot.store.copies.staged_files import staged
from bot.store.database import VERSION, StoreError

STEPS_BETWEEN_SIGNALS = 100_000


@contextmanager
def _open(path: Path) -> Iterator[sqlite3.Connection]:
    """Never creates the file."""
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    address = f"{path.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None, timeout=1)) as database:
        # Python handles a signal only while it runs Python, and one statement here can take minutes.
        database.set_progress_handler(lambda: None, STEPS_BETWEEN_SIGNALS)
        try:
            yield database
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
            raise sqlite3.DatabaseError("malformed database schema") from error
        except sqlite3.Error as error:
            if _name_of(error) == "SQLITE_INTERRUPT":  # Ctrl-C struck inside that handler.
                raise KeyboardInterrupt from None
            raise


def _name_of(error: sqlite3.Error) -> str:
    """Empty for an error that Python raised, rather than SQLite."""
    return getattr(error, "sqlite_errorname", "")


def verify(path: Path) -> int:
    """Check a whole file, and return its format's version."""
    try:
        with _open(path) as database:
            return _verified(database)
    except (sqlite3.Error, migrate.Damaged) as error:
        raise StoreError(f"{path} is not a sound puzzlehost database: {error}.") from error


def _verified(database: sqlite3.Connection) -> int:
    database.execute("BEGIN")  # One view of the file, even if another process migrates it meanwhile.
    version = _version(database)
    parts = {part for (part,) in database.execute(schema.SQLITE_PARTS)}
    migrate.require_whole(parts, version)
    [(verdict,), *_more] = database.execute("PRAGMA integrity_check(1)")
    if verdict != "ok" or database.execute("PRAGMA foreign_key_check").fetchone():
        raise migrate.Damaged("it fails its integrity check")
    return version


def _version(database: sqlite3.Connection) -> int:
    return migrate.as_version(database.execute(VERSION).fetchall())


def copy_checked(source: Path, empty: Path) -> int:
    """Fill an empty file with a sound copy, and return its format's version."""
    _copy(source, empty)
    try:
        return _mended_and_verified(empty)
    except (sqlite3.Error, migrate.Damaged) as error:
        raise StoreError(f"Cannot make a sound copy of {source}: {error}.") from error


def _copy(source: Path, empty: Path) -> None:
    """The copy is consistent even while the bot is writing."""
    try:
        with _open(source) as database:
            database.execute(VERSION).fetchall()  # VACUUM would blame the copy for a garbled schema.
            database.execute("VACUUM INTO ?", (str(empty),))
    except sqlite3.Error as error:
        raise StoreError(f"Cannot make a sound copy of {source}: {error}.") from error


def _mended_and_verified(copy: Path) -> int:
    """A missing index is made again. Anything else that is missing has taken data with it."""
    with _open(copy) as database:
        with suppress(sqlite3.OperationalError):  # Its table or column is missing, which is named below.
            schema.remake_indexes(database, migrate.migrations()[: _version(database)])
        return _verified(database)


def back_up(source: Path, target: Path, replace: bool = False) -> str:
    """Save whatever can be read, since a damaged database needs a backup most. Returns any fault in the copy."""
    if target.exists() and (not replace or (source.exists() and target.samefile(source))):
        raise StoreError(
            f"{target} exists already. Choose another name, or add --force to replace an old backup."
        )
    try:
        with staged(target) as partial:
            _copy(source, partial)
            fault = _fault_in(partial)
            if fault and target.exists():
                raise StoreError(
                    f"{source} is not sound: {fault}. Choose another name, so that {target} stays."
                )
    except OSError as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error.strerror}.") from error
    return fault


def _fault_in(copy: Path) -> str:
    try:
        _mended_and_verified(copy)
    except (sqlite3.Error, migrate.Damaged) as error:
        return str(error)
    return ""


def restore(source: Path, target: Path, newest: int, replace: bool) -> Path | None:
    """Returns where the replaced database was kept, if there was one."""
    if verify(source) > newest:
        raise StoreError(f"{source} was made by a newer puzzlehost, so upgrade first.")
    had_one = target.exists()
    if had_one and not replace:
        raise StoreError(
            f"{target} exists already. Add --force to replace it; it is then kept under another name."
        )
    if had_one and is_in_use(target):
        raise StoreError(f"{target} is in use. Stop the bot first.")
    make_folder(target.parent)
    kept = kept_copies.before_restore(target)
    with staged(target) as partial:
        copy_checked(source, partial)
        if had_one:
            shutil.copymode(target, partial)
        hand_over(partial, like=target)
        for suffix in ("", "-wal", "-shm"):  # A leftover log would be played into the restored file.
            with suppress(FileNotFoundError):
                moved = Path(f"{target}{suffix}").replace(f"{kept}{suffix}")
                moved.touch()  # It expires by its age, which starts now.
    return kept if had_one else None


def is_in_use(path: Path) -> bool:
    """In WAL mode every open connection holds a shared lock, so an exclusive one can be had only if there is none."""
    try:
        with _open(path) as database:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
    except sqlite3.Error as error:
        return _name_of(error).startswith("SQLITE_BUSY")  # A damaged file is exactly what gets replaced.
    return False
