"""The options `time`, `start` and `zone`. The first two are read on the clocks of the third, or of the server."""

from datetime import datetime

from babel.dates import format_date

from bot.features.calendar.local_dates import local, written
from bot.features.servers import settings
from bot.host import Host
from bot.host.inputs import questions
from bot.host.inputs.options import given_twice
from bot.host.messages import Request
from bot.host.replies.spans import Markup
from bot.parsing.when import starts, times, zones
from puzzles.contract import Options
from puzzles.controls import Choice
from puzzles.i18n import _, language
from puzzles.text import quote


def time_now(zone: str, now: int) -> Markup:
    return Markup(_("In {zone} it is now {time}.", zone=quote(zone), time=written(local(now, zone))))


def zone_meant(options: Options, beside: str, usual: str, now: int) -> str:
    """That of the `zone` option, or the one `beside` a time, or else the usual one. It asks if there are several."""
    found = _zones(options, beside, usual)
    if len(found) == 1:
        return found[0]
    question = _("{text} can mean several time zones.", text=quote(options.get("zone", beside)))
    lines = [question, *(time_now(zone, now).text for zone in found)]
    raise questions.SeveralReadings("\n".join(lines), "zone", [Choice(zone, zone) for zone in found])


def _zones(options: Options, beside: str, usual: str) -> list[str]:
    """Where a zone is written twice, one may settle the other."""
    named = [zones.meanings(zones.check(text)) for text in (options.get("zone"), beside) if text]
    if not named:
        return [usual]
    if found := [zone for zone in named[0] if zone in named[-1]]:
        return found
    raise given_twice("zone")


def start_meant(options: Options, usual_zone: str, now: int) -> tuple[datetime, str]:
    """The `start` and its zone. It asks about the zone first, because that can change the day."""
    text = options["start"]
    _words, beside = starts.split(text)
    zone = zone_meant(options, beside, usual_zone, now)
    moments = starts.read(text, local(now, zone))
    if len(moments) > 1:
        readings = [Choice(_in_full(moment), written(moment)) for moment in moments]
        raise questions.which_of(text, "start", readings, settled={"zone": zone} if beside else {})
    return moments[0], zone


def start_readings(given: Options, usual_zone: str, now: int) -> list[Choice]:
    """For autocomplete. A start with one reading stays as it was typed, so that `now` does not grow old."""
    text = given.get("start", "")
    _words, beside = starts.split(text)
    found = _zones(given, beside, usual_zone)
    names_its_zone = beside or len(found) > 1
    readings = [
        Choice(
            f"{_in_full(moment)} {zone}", f"{written(moment)} {zone}" if names_its_zone else written(moment)
        )
        for zone in found
        for moment in starts.read(text, local(now, zone))
    ]
    return readings if len(readings) > 1 else [Choice(readings[0].label, text)]


async def preview_time(host: Host, request: Request, given: Options) -> list[Choice]:
    time, beside = times.split(given.get("time", ""))
    server = await settings.get(host.store.read, request.space)
    found = _zones(given, beside, server.zone)
    return [
        Choice(f"{time} {zone}", f"{time} {zone}" if beside or len(found) > 1 else time) for zone in found
    ]


def _in_full(moment: datetime) -> str:
    return f"{format_date(moment, 'full', language.get())} {moment:%H:%M}"
