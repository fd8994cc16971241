"""Dates and times in a server's zone. A date is text, such as `2027-03-14`."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from bot.features.servers.settings import Server


def shifted(day: str, days: int) -> str:
    return str(date.fromisoformat(day) + timedelta(days))


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later) - date.fromisoformat(earlier)).days


def weekday(day: str) -> int:
    """Monday is 0."""
    return date.fromisoformat(day).weekday()


def monday_of(day: str) -> str:
    """A week is known by its Monday."""
    return shifted(day, -weekday(day))


def month_of(day: str) -> str:
    return day[: len("2027-03")]


def is_day_off(server: Server, day: str) -> bool:
    return bool(server.posting and server.weekdays) and str(weekday(day)) not in server.weekdays


def next_day_on(server: Server, after: str) -> str:
    """The next day that is not a day off."""
    following = (shifted(after, days) for days in range(1, 8))
    return next(day for day in following if not is_day_off(server, day))


def turn_number(server: Server, day: str) -> int:
    """It goes up by one from each day to the next that is not a day off."""
    monday = monday_of(day)
    days_on = [each for each in range(7) if not is_day_off(server, shifted(monday, each))]
    weeks = date.fromisoformat(monday).toordinal() // 7
    return weeks * len(days_on) + sum(each < weekday(day) for each in days_on)


def zone_of(name: str) -> tzinfo:
    """An IANA zone, or a fixed offset written `UTC+05:30`."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name.removeprefix("UTC"), "%z").tzinfo or UTC
    return ZoneInfo(name)


def local(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment / 1000, zone_of(zone))


def local_date(zone: str, now: int) -> str:
    return str(local(now, zone).date())


def written(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"


def skipped_in(moment: datetime) -> int:
    """How many milliseconds a clock change moves a time, as it makes 02:30 into 03:30. Usually 0."""
    on_the_clocks = moment.astimezone(UTC).astimezone(moment.tzinfo)
    return (on_the_clocks - moment) // timedelta(milliseconds=1)


def start_of(server: Server, day: str) -> int:
    """When a puzzle day starts, which is the server's post time on that date.

    If the clocks repeat that time, the first counts. If they skip it, it is read on the old clock: 02:30 is 03:30.
    """
    post = datetime.combine(
        date.fromisoformat(day), time.fromisoformat(server.post_time), zone_of(server.zone)
    )
    return int(post.timestamp()) * 1000


def end_of(server: Server, day: str) -> int:
    return start_of(server, shifted(day, 1))


def day_at(server: Server, now: int) -> str:
    """The puzzle day that the server's present settings would give at some time."""
    day = local_date(server.zone, now)
    return day if start_of(server, day) <= now else shifted(day, -1)
