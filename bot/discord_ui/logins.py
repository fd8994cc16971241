"""Pacing logins across restarts, because Discord resets a token after 1,000 of them in a day.

A process has an allowance of starts, kept in a file. Each start spends one, and time earns them back. So it
does not matter how or when a run ends, and only a long series of quick restarts ever waits. A run that ends
in an error spends more, because the next is likely to end the same way.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from bot.config import Settings
from bot.store import is_postgres
from bot.store.ownership import data_folder, hand_over, make_folder
from bot.store.staging import staged

log = logging.getLogger(__name__)

DAY_SECONDS = 24 * 60 * 60
LOGINS_A_DAY = 400  # Over all shards. The rest are for saved starts, reconnections and the doctor.
SAVED_LOGINS = 200
FAILURES_IN_A_ROW = 10  # So many use up a full allowance.


class _Record(BaseModel):
    starts: FiniteFloat = Field(ge=0)
    at: FiniteFloat


class Allowance:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self._file = _file_for(settings)
        self._clock = clock
        # Counting the other processes' shards too keeps the sum within bounds when all of them fail.
        shards = settings.discord.shard_count
        self._seconds_to_earn_one = DAY_SECONDS * shards / LOGINS_A_DAY
        self._most = max(1, SAVED_LOGINS // shards)

    async def spend(self) -> None:
        """Count one start, first waiting for it to be earned if none is left."""
        starts = self._left()
        if starts < 1:
            self._save(starts)  # If the clock has gone back, earning goes on from its new time.
            seconds = (1 - starts) * self._seconds_to_earn_one
            log.warning(
                "Restarted too often. Waiting %.0f seconds to log in, so that Discord does not reset the "
                "token. To skip the wait, delete %s and restart",
                seconds,
                self._file,
            )
            await asyncio.sleep(seconds)
            starts = 1
        self._save(starts - 1)

    def note_failure(self) -> None:
        self._save(max(0, self._left() - self._most / FAILURES_IN_A_ROW))

    def _left(self) -> float:
        try:
            record = _Record.model_validate_json(self._file.read_bytes())
        except (OSError, ValidationError):
            return self._most
        seconds_since = max(0, self._clock() - record.at)
        return min(self._most, record.starts + seconds_since / self._seconds_to_earn_one)

    def _save(self, starts: float) -> None:
        try:
            make_folder(self._file.parent)
            with staged(self._file) as partial:
                partial.write_text(_Record(starts=starts, at=self._clock()).model_dump_json())
                hand_over(partial, like=self._file)
        except OSError as error:
            log.warning("Cannot write %s, so quick restarts are not slowed: %s", self._file, error.strerror)


def _file_for(settings: Settings) -> Path:
    """Processes that run different shards each have their own."""
    location = settings.storage.database
    folder = data_folder() if is_postgres(location) else Path(location).parent
    return folder / f"logins-{min(settings.discord.shards)}.json"
