"""The copies that the bot keeps of its own accord. They hold members who have since been erased, so they expire."""

import logging
import re
import shutil
from pathlib import Path

from bot.store.copies import staged_files

log = logging.getLogger(__name__)

KEPT_DAYS = 30

_LABEL = r"\.(format-[0-9]+|before-restore)(-[0-9]+)?(-wal|-shm)?"


def before_migration(database: Path, version: int) -> Path:
    return staged_files.free_name(database, f"format-{version}")


def before_restore(database: Path) -> Path:
    return staged_files.free_name(database, "before-restore")


def delete_expired(database: Path, now_seconds: float) -> None:
    """A file under any other name is the owner's, and stays."""
    copies = re.escape(database.name) + _LABEL
    unfinished = f"{re.escape(staged_files.PREFIX)}.+{re.escape(staged_files.SUFFIX)}"
    for path in database.parent.glob("*"):
        if re.fullmatch(f"{copies}|{unfinished}", path.name):
            _delete_if_older(path, now_seconds - KEPT_DAYS * 24 * 60 * 60)


def _delete_if_older(path: Path, cut_off: float) -> None:
    try:
        if path.stat().st_mtime >= cut_off:
            return
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    except OSError as error:
        log.warning("Cannot delete the old copy %s: %s", path, error.strerror)
    else:
        log.info("Deleted %s, which was over %d days old", path, KEPT_DAYS)
