"""A member's job: look at their streaks now and then, and send a DM when one is about to lapse."""

import logging

from bot.features.reminders import queries, risks
from bot.features.reminders.queries import Reminder, State
from bot.features.reminders.risks import Risk
from bot.host import Host
from bot.host.messages import Reply
from bot.host.notifier import DmsClosed, Undeliverable
from bot.host.replies.blocks import Controls, Heading, Text
from bot.host.replies.spans import Channel, Rich, Time, Verbatim, say
from bot.host.times import DAY, HOUR, MINUTE
from bot.store.jobs import Job
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext, speaking

log = logging.getLogger(__name__)

NOTICE = 3 * HOUR
"""How long before a puzzle day ends its reminder is due."""

_LEAST_NOTICE = 10 * MINUTE
_LOOK_EVERY = NOTICE - _LEAST_NOTICE
"""Often enough to be in time for any day, however its end has moved."""

_RETRY = 30 * MINUTE
_MOST_LISTED = 10


async def remind(host: Host, job: Job) -> int | None:
    """Returns when to look again."""
    reminder = await queries.get(host.store.read, int(job.subject))
    if reminder.state != State.ON:
        return None
    found = await risks.of_player(host, reminder.player)
    now = host.now()
    savable = [risk for risk in found if risk.ends_at - now >= _LEAST_NOTICE]
    next_look = now + _LOOK_EVERY
    if not savable:
        return next_look
    due_at = max(savable[0].ends_at - NOTICE, _free_at(reminder, now))
    if now < due_at:
        return min(due_at, next_look)

    try:
        await _send_at_most_once(host, reminder, savable)
    except DmsClosed:
        await queries.turn_off(host.store, reminder.player, State.BOUNCED)
        return None
    except Undeliverable as error:
        log.warning("A reminder will be tried again: %s", error)
        return now + _RETRY
    return next_look


def _free_at(reminder: Reminder, now: int) -> int:
    """When the member may next get a DM. One that seems to lie days ahead was sent while the clock was wrong."""
    return 0 if reminder.sent_at > now + DAY else reminder.sent_at + DAY


async def _send_at_most_once(host: Host, reminder: Reminder, savable: list[Risk]) -> None:
    """The DM is recorded first, so a crash can lose it but never repeat it."""
    with speaking(reminder.language):
        message = _message(host, reminder.player, savable)
    now = host.now()
    if not await queries.claim(host.store, reminder, now):
        return
    try:
        await host.notifier.send_dm(reminder.player, message, f"reminder {now}")
    except Undeliverable:
        await queries.give_back(host.store, reminder)
        raise


def _message(host: Host, player: int, savable: list[Risk]) -> Reply:
    """It is the only DM of the day, so it names every streak that is at risk."""
    listed = savable[:_MOST_LISTED]
    buttons = [Button(_("Stop reminders"), Action("remind", {"state": "off"}))]
    if any(risk.space == player for risk in listed):  # A button in a DM cannot reach a server's puzzles.
        buttons.insert(0, Button(_("Today's puzzles"), Action("daily"), "primary"))
    return Reply.of(
        Heading(_("🔥 Keep your streak going")),
        *(Text(_line(host, player, risk)) for risk in listed),
        Controls([buttons]),
    )


def _line(host: Host, player: int, risk: Risk) -> Rich:
    return say(
        "Your streak of {length} ends {time}. Play `/daily` in {place}.",
        length=ngettext("{n} day", "{n} days", risk.length),
        time=Time(risk.ends_at, "relative"),
        place=_place(host, player, risk),
    )


def _place(host: Host, player: int, risk: Risk) -> Rich:
    if risk.space == player:
        return _("this DM")
    if risk.channel:
        return Channel(risk.channel)
    name = host.notifier.server_name(risk.space)
    return Verbatim(name) if name else _("the server where you began it")
