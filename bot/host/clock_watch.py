"""Noticing when the machine's clock jumps.

After a jump back, jobs would wait for times that are now far off, so they are brought forward.

A jump ahead cannot be told from a long outage, and may be a mistake. So it puts the date in doubt for as long as
the jump was, and nothing is deleted for its age while the date is in doubt. A jump back takes the doubt away.
"""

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


async def look(host: Host, longest_gap: int) -> None:
    """Compare the clock with its last reading. A step of more than `longest_gap` is a jump."""
    now = host.now()
    last = await _last_reading(host) or _Reading(now)
    step = now - last.time
    if step <= -LOOK_EVERY:
        log.warning("The clock has gone back by %d s", -step // 1000)
        await host.store.jobs.bring_forward(-step, now, shards_of(host))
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
