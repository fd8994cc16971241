"""Asking which zone was meant, with buttons that finish the command."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.servers import zones
from bot.features.servers.zones import WrittenZone, Zoned
from bot.host import Host, questions
from bot.host.blocks import Controls, Text
from bot.host.command import Command
from bot.host.reply import Reply, slip
from bot.host.request import Request
from bot.host.spans import Quoted, say
from puzzles.contract import Options
from puzzles.controls import Action, Button, in_rows
from puzzles.errors import Ambiguous
from puzzles.i18n import _

_BUTTONS_IN_A_ROW = 5


def asking(command: Command) -> Command:
    """The same command, whose handler gets `zone` as one zone's name, however it was written."""
    return replace(command, run=partial(_run, command))


async def _run(command: Command, host: Host, request: Request, given: Options) -> Reply:
    options = dict(given)
    zone = _take_zone(options)
    if zone and len(zone.meanings) > 1:
        return await _question(host, request, command, zone, options)
    if zone:
        options["zone"] = zone.meanings[0]
    return await command.run(host, request, options)


def _take_zone(options: dict[str, Any]) -> WrittenZone | None:
    """Remove the zone from the options. If it is there twice, one may settle the other."""
    written: list[WrittenZone] = [options.pop("zone")] if isinstance(options.get("zone"), WrittenZone) else []
    for name, value in options.items():
        if isinstance(value, Zoned):
            options[name] = value.value
            written.append(value.zone)
    if not written:
        return None
    common = tuple(zone for zone in written[0].meanings if zone in written[-1].meanings)
    if not common:
        raise Ambiguous(_("`{name}` is given twice, with different values. Keep one.", name="zone"))
    return replace(written[0], meanings=common)


async def _question(
    host: Host, request: Request, command: Command, zone: WrittenZone, options: Options
) -> Reply:
    now = host.now()
    reply = slip(say("{text} can mean several time zones.", text=Quoted(zone.text)))
    reply.blocks += [Text(zones.time_now(meaning, now)) for meaning in zone.meanings]

    if not request.can_tap:
        advice = say("Send it again with one of them, as in `zone:{zone}`.", zone=zone.meanings[0])
        reply.blocks.append(Text(advice))
        return reply

    asked = await questions.keep(host, request, options)
    buttons = [
        Button(meaning, Action(command.name, {"zone": meaning, **asked}, reader=request.player))
        for meaning in zone.meanings
    ]
    reply.blocks.append(Controls(in_rows(buttons, _BUTTONS_IN_A_ROW)))
    return reply
