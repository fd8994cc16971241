"""Noticing when the machine's clock jumps.

After a jump back, jobs would wait for times that are now far off, so they are brought forward.

A jump ahead cannot be told from a long outage, and may be a mistake. So it puts the date in doubt for as long as
the jump was. Meanwhile nothing is deleted for its age, and what was sealed at the jump stays sealed. A jump back
takes the doubt away.
"""

import asyncio
import json
import logging
from dataclasses import asdict, dataclass

from bot.host import Host
from bot.host.times import DAY, MINUTE
from bot.store.jobs import Shards

log = logging.getLogger(__name__)

LOOK_EVERY = MINUTE
LONGEST_GAP_WHILE_RUNNING = 5 * MINUTE
LONGEST_OUTAGE = 2 * DAY
"""A bot that is often switched off for a night must still get to delete things."""

MOST_DOUBT = 30 * DAY


@dataclass(frozen=True)
class _Reading:
    time: int
    doubt: int = 0  # For how much longer the clock must run evenly to be believed.


def shards_of(host: Host) -> Shards:
    return Shards(host.settings.discord.shards, host.settings.discord.shard_count)


class Watch:
    """Looks at the clock once a minute. Whatever is about to act on the time calls `keep_up` first."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._looked_at: int | None = None
        self._turn = asyncio.Lock()
        self.is_ticking = False
        """Whether `keep_up` is being called all the time, so that any long gap is a jump."""

    async def keep_up(self) -> None:
        async with self._turn:
            now = self._host.now()
            if self._looked_at is None or abs(now - self._looked_at) >= LOOK_EVERY:
                await look(self._host, LONGEST_GAP_WHILE_RUNNING if self.is_ticking else LONGEST_OUTAGE)
                self._looked_at = now


async def look(host: Host, longest_gap: int) -> None:
    """Compare the clock with its last reading. A step of more than `longest_gap` is a jump."""
    now = host.now()
    last = await _last_reading(host) or _Reading(now)
    step = now - last.time
    if step <= -LOOK_EVERY:
        log.warning("The clock has gone back by %d s", -step // 1000)
        await host.store.jobs.bring_forward(-step, now, shards_of(host))
        # Each hold goes back with the clock, and is shortened by as much again, as the doubt is.
        await host.store.instances.move_holds(last.time, 2 * step, shards_of(host))
    elif step > longest_gap:
        log.warning("The clock has jumped ahead by %d s, or the bot was down for that long", step // 1000)
        await host.store.instances.move_holds(last.time, step, shards_of(host))
        await host.store.instances.hold(last.time, now + min(step, MOST_DOUBT), shards_of(host))
    jumped = step < 0 or step > longest_gap
    doubt = last.doubt + step if jumped else last.doubt - step
    reading = _Reading(now, doubt=min(max(0, doubt), MOST_DOUBT))
    await host.store.set_note(_note_name(host), json.dumps(asdict(reading)))


async def date_is_in_doubt(host: Host) -> bool:
    last = await _last_reading(host)
    if last is None:
        return False
    has_just_jumped = host.now() - last.time > LONGEST_GAP_WHILE_RUNNING
    return last.doubt > 0 or has_just_jumped


async def _last_reading(host: Host) -> _Reading | None:
    note = await host.store.note(_note_name(host))
    return _Reading(**json.loads(note)) if note else None


def _note_name(host: Host) -> str:
    """Processes on other shards may be on other machines, with clocks of their own."""
    return f"clock:{min(host.settings.discord.shards)}"
