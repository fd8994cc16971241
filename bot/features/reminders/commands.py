"""`/remind`."""

from bot.features.reminders import queries
from bot.features.reminders.job import NOTICE
from bot.features.reminders.queries import State
from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.times import HOUR
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking


async def remind(host: Host, request: Request, options: Options) -> Reply:
    if not request.in_discord:
        raise Refused(_("Reminders are DMs, so they need Discord."))
    match options.get("state"):
        case "on":
            own_language = request.audience_for(private=True).language
            await queries.turn_on(host.store, request.player, own_language, host.now())
        case "off":
            await stop(host, request.player)
    reminder = await queries.get(host.store.read, request.player)
    with speaking(request.audience.language):
        return Reply.of(
            Text(_describe(reminder.state)), Controls([[_switch(reminder.state, request.player)]])
        )


async def stop(host: Host, player: int) -> None:
    await queries.turn_off(host.store, player)


def _describe(state: State) -> str:
    match state:
        case State.ON:
            return _(
                "Reminders are on. I will DM you about {hours} hours before a streak of yours would end, "
                "in any server, and at most once a day.",
                hours=NOTICE // HOUR,
            )
        case State.OFF:
            return _("Reminders are off. Turn them on for a DM before a daily streak of yours would end.")
        case State.BOUNCED:
            return _(
                "Reminders are off, because I could not DM you. "
                "Allow DMs from a server that I am in, and then turn them on again."
            )


def _switch(state: State, player: int) -> Button:
    if state == State.ON:
        return Button(_("Stop reminders"), Action("remind", {"state": "off"}, reader=player))
    return Button(_("Turn reminders on"), Action("remind", {"state": "on"}, reader=player), "primary")


COMMAND = Command(
    "remind",
    N_("Get a DM before your daily streak ends"),
    remind,
    options=(Option("state", N_("Turn reminders on or off"), choices=("on", "off")),),
    example="state:on",
    scene=in_private_if_possible,
)
