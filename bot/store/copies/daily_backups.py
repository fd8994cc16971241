"""The folder of automatic backups. Only files that are named as the bot names them are counted or deleted."""

import logging
import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from bot.store.copies.ownership import make_folder
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)

ROOM_LEFT = 200 << 20
"""The bytes that must still be free after a backup, for the database and for everything else on the disk."""

_TIME = "%Y-%m-%d-%H%M%S"


@dataclass(frozen=True)
class Backups:
    folder: Path
    named_after: Path

    @classmethod
    async def of(cls, database: Database, folder: str) -> Self:
        """With no `folder`, they lie beside the database's other copies."""
        beside = await database.copies_beside()
        return cls(Path(folder) if folder else beside.with_name("backups"), beside)

    def files(self) -> list[Path]:
        """Oldest first."""
        name = self.named_after
        pattern = rf"{re.escape(name.stem)}-\d{{4}}-\d\d-\d\d-\d{{6}}{re.escape(name.suffix)}"
        return sorted(path for path in self.folder.glob("*") if re.fullmatch(pattern, path.name))

    def age(self, now_seconds: float) -> float | None:
        """Of the newest, in seconds. One from the future, which a wrong clock has made, does not count."""
        ages = [now_seconds - self._made_at(path) for path in self.files()]
        return min((age for age in ages if age >= 0), default=None)

    def _made_at(self, path: Path) -> float:
        written = path.name.removeprefix(f"{self.named_after.stem}-").removesuffix(self.named_after.suffix)
        return datetime.strptime(written, _TIME).replace(tzinfo=UTC).timestamp()

    async def add(self, database: Database, now_seconds: float, keep: int) -> Path:
        """Old ones go only once the new one has passed its check, unless their room is needed."""
        make_folder(self.folder)
        self._make_room(await database.size() + ROOM_LEFT)
        name = self.named_after
        target = self.folder / f"{name.stem}-{datetime.fromtimestamp(now_seconds, UTC):{_TIME}}{name.suffix}"
        await database.back_up(target)
        earlier = [path for path in self.files() if path != target]
        for path in earlier[: max(0, len(earlier) + 1 - keep)]:
            path.unlink(missing_ok=True)
        return target

    def _make_room(self, needed: int) -> None:
        """The newest always stays. Nothing is deleted if that would not be enough."""
        spare = self.files()[:-1]
        free = shutil.disk_usage(self.folder).free
        if free + sum(path.stat().st_size for path in spare) < needed:
            raise StoreError(
                f"a backup needs {needed >> 20:,} MB free in {self.folder}, which has {free >> 20:,}"
            )
        for path in spare:
            if free >= needed:
                break
            log.warning("The disk is nearly full, so the old backup %s is deleted early", path)
            free += path.stat().st_size
            path.unlink()
