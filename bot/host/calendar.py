"""Puzzle days. Each runs from one post time to the next, and is known by its local date."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from zoneinfo import ZoneInfo

from bot.host import Host
from bot.host.messages import TERMINAL
from bot.store.days import Day, Past
from bot.store.servers import Server

HOUR = 60 * 60 * 1000
_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def level_on(day: str) -> str:
    return _WEEK[date.fromisoformat(day).weekday()]


def shifted(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days))


def zone_of(name: str) -> tzinfo:
    """An IANA zone, or a fixed offset written `UTC+05:30`."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name[3:], "%z").tzinfo or UTC
    return ZoneInfo(name)


def local_date(zone: str, now: int) -> str:
    return str(datetime.fromtimestamp(now / 1000, zone_of(zone)).date())


def post_time(server: Server, day: str) -> int:
    """A doubled hour counts the first time round. A skipped one is read on the old clock: 02:30 is 03:30."""
    local = datetime.combine(
        date.fromisoformat(day), time.fromisoformat(server.post_time), zone_of(server.zone)
    )
    return int(local.timestamp()) * 1000


def day_at(server: Server, now: int) -> str:
    day = local_date(server.zone, now)
    return day if post_time(server, day) <= now else shifted(day, -1)


def _begin(server: Server, past: Past, day: str, now: int) -> Day:
    prior = shifted(day, -1)
    if server.posting and past.latest:  # Only a day that had its post can break a streak.
        prior = past.latest.day if past.posted else past.latest.prior
    elif past.last_up and server.space != TERMINAL and past.last_up < shifted(local_date("UTC", now), -1):
        prior = min(prior, past.last_up)  # Nor can a day on which the bot was down.
    ends_at = post_time(server, shifted(day, 1))
    # After a change of zone the days can lag behind the clock. Short ones then catch up, and none is skipped.
    return Day(server.space, day, ends_at if ends_at > now else now + HOUR, prior)


def _current(now: int, server: Server, past: Past) -> Day:
    if past.latest is None:
        return _begin(server, past, day_at(server, now), now)
    if now < past.latest.ends_at:
        return past.latest
    missed = date.fromisoformat(day_at(server, now)) - date.fromisoformat(day_at(server, past.latest.ends_at))
    return _begin(server, past, shifted(past.latest.day, 1 + missed.days), now)


async def today(host: Host, space: int) -> Day:
    """The current day, begun now if nothing else has begun it."""
    now = host.now()
    latest = await host.store.days.latest(space)
    if latest and now < latest.ends_at:
        return latest
    return await host.store.days.turn(space, local_date("UTC", now), partial(_current, now))


async def reschedule(host: Host, old: Server, **settings: object) -> None:
    """Post by new settings from now on. The day in progress keeps its date, and the next date follows it."""
    if old.posting:
        await today(host, old.space)
    now, new = host.now(), replace(old, **settings)  # type: ignore[arg-type]

    def plan(server: Server, past: Past) -> Day:
        latest = past.latest
        if latest and now < latest.ends_at:
            return replace(latest, ends_at=max(now, post_time(server, shifted(latest.day, 1))))
        day = max(day_at(server, now), shifted(latest.day, 1) if latest else "")
        return _begin(replace(server, posting=old.posting), past, day, now)

    first_post = max(now, post_time(new, local_date(new.zone, now)))
    await host.store.days.reschedule(old.space, settings, local_date("UTC", now), plan, first_post)
