"""Asking which zone was meant, with buttons that finish the command.

A button's id is too short for a command's other options. They wait in the subject of a job, which
outlives a restart, and which does nothing but expire.
"""

import json
from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.servers import zones
from bot.features.servers.zones import WrittenZone, Zoned
from bot.host import Host
from bot.host.blocks import Controls, Text
from bot.host.command import Command
from bot.host.feature import JobKind
from bot.host.options import Option, read_id
from bot.host.reply import Refused, Reply, slip
from bot.host.request import Request
from bot.host.spans import Quoted, say
from bot.host.times import DAY
from bot.store.jobs import Job
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.controls import Action, Button, in_rows
from puzzles.errors import Ambiguous
from puzzles.i18n import _

KEPT = 7 * DAY
MOST_BYTES_KEPT = 2000  # A subject is part of a key, and PostgreSQL limits a key's size.
_BUTTONS_IN_A_ROW = 5

_ASKED = Option("asked", "", read=read_id, hidden=True)


def asking(command: Command) -> Command:
    """The same command, whose handler gets `zone` as one zone's name, however it was written."""
    return replace(command, run=partial(_run, command), options=(*command.options, _ASKED))


async def _run(command: Command, host: Host, request: Request, given: Options) -> Reply:
    options = dict(given)
    zone = _take_zone(options)
    if "asked" in options:
        options = await _waiting(host, request.space, options.pop("asked")) | options
    if zone and len(zone.meanings) > 1:
        return await _question(host, request, command, zone, options)
    if zone:
        options["zone"] = zone.meanings[0]
    return await command.run(host, request, options)


def _take_zone(options: dict[str, Any]) -> WrittenZone | None:
    """Remove the zone from the options. If it is there twice, one may settle the other."""
    written: list[WrittenZone] = [options.pop("zone")] if "zone" in options else []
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

    asked = new_id(now)
    subject = f"{asked} {json.dumps(options, ensure_ascii=False)}"
    if not request.can_tap or len(subject.encode()) > MOST_BYTES_KEPT:
        advice = say("Send it again with one of them, as in `zone:{zone}`.", zone=zone.meanings[0])
        reply.blocks.append(Text(advice))
        return reply

    await host.store.jobs.schedule(JOB.name, request.space, subject, now + KEPT)
    buttons = [
        Button(meaning, Action(command.name, {"zone": meaning, "asked": asked}, reader=request.player))
        for meaning in zone.meanings
    ]
    reply.blocks.append(Controls(in_rows(buttons, _BUTTONS_IN_A_ROW)))
    return reply


async def _waiting(host: Host, space: int, asked: int) -> dict[str, Any]:
    query = "SELECT subject FROM jobs WHERE kind = ? AND space = ? AND subject LIKE ?"
    rows = await host.store.read(query, JOB.name, space, f"{asked} %")
    if not rows:
        raise Refused(_("That question has expired. Send the command again."))
    options: dict[str, Any] = json.loads(rows[0][0].partition(" ")[2])
    return options


async def _expire(host: Host, job: Job) -> None:
    """The runner deletes a job that is done."""


JOB = JobKind("question", _expire)
