"""Where the bot's files go, and keeping them its own when root runs a command on its behalf.

SQLite itself gives `-wal` and `-shm` to the database's owner.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

ROOT = 0


def data_folder() -> Path:
    """Where the bot's files go when there is no SQLite database to put them beside."""
    return user_data_path("puzzlehost", appauthor=False)


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == ROOT


def hand_over(made: Path, like: Path) -> None:
    """Give what root has made to the owner of `like`. If that is missing or root's, go by its folder."""
    if not is_root():
        return
    owners = [place.stat() for place in (like, like.parent) if place.exists()]
    others = [owner for owner in owners if owner.st_uid != ROOT]
    owner = (others or owners)[0]
    with suppress(PermissionError):  # Some file systems have no owners, or do not trust root.
        os.chown(made, owner.st_uid, owner.st_gid, follow_symlinks=False)


def make_folder(folder: Path) -> None:
    """Make a folder and any that are missing above it. Each belongs to the owner of the one that holds it."""
    if folder.is_dir():
        return
    make_folder(folder.parent)
    folder.mkdir(exist_ok=True)
    hand_over(folder, like=folder)
