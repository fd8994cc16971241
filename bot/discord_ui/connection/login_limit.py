"""Pacing logins across restarts, because Discord resets a token after 1,000 of them in a day.

A process has an allowance of starts. Each start spends one, and time earns them back. So it does not matter how
or when a run ends, and only a long series of quick restarts ever waits. A run that ends in an error spends more,
because the next is likely to end the same way.

The allowance is in the database, which is the one place that is sure to outlast a restart.
"""

import asyncio
import logging

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from bot.host import Host
from bot.store.database import StoreError

log = logging.getLogger(__name__)

DAY_SECONDS = 24 * 60 * 60
LOGINS_A_DAY = 400  # Over all shards. The rest are for saved starts, reconnections and the doctor.
SAVED_LOGINS = 200
FAILURES_IN_A_ROW = 10  # This many failed runs use up a full allowance.


class _Record(BaseModel):
    starts: FiniteFloat = Field(ge=0)
    at: FiniteFloat


class LoginAllowance:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._note = f"logins:{min(host.settings.discord.shards)}"  # Other shards' processes have their own.
        # Counting the other processes' shards too keeps the sum within bounds when all of them fail.
        shards = host.settings.discord.shard_count
        self._seconds_to_earn_one = DAY_SECONDS * shards / LOGINS_A_DAY
        self._most = max(1, SAVED_LOGINS // shards)

    async def spend(self) -> None:
        """Count one start, first waiting for it to be earned if none is left, or if it cannot be counted."""
        starts = await self._left()
        if starts < 1:
            await self._save(starts)  # If the clock has gone back, earning goes on from its new time.
            await self._wait_for(1 - starts, "Restarted too often")
            await self._save(0)
        elif not await self._save(starts - 1):
            await self._wait_for(1, "This start could not be counted")

    async def note_failure(self) -> None:
        await self._save(max(0, await self._left() - self._most / FAILURES_IN_A_ROW))

    async def _wait_for(self, starts: float, reason: str) -> None:
        seconds = starts * self._seconds_to_earn_one
        log.warning(
            "%s. Waiting %.0f seconds to log in, so that Discord does not reset the token. "
            "To skip the wait, start once with `run --now`",
            reason,
            seconds,
        )
        await asyncio.sleep(seconds)

    async def _left(self) -> float:
        try:
            record = _Record.model_validate_json(await self._host.store.note(self._note))
        except ValidationError:  # As at the first start, when there is no note.
            return self._most
        except StoreError:
            return 0
        seconds_since = max(0, self._host.clock() - record.at)
        return min(self._most, record.starts + seconds_since / self._seconds_to_earn_one)

    async def _save(self, starts: float) -> bool:
        record = _Record(starts=starts, at=self._host.clock())
        try:
            await self._host.store.set_note(self._note, record.model_dump_json())
        except StoreError as error:
            log.warning("Cannot count logins in the database: %s", error)
            return False
        return True
