"""Asking about a command before it is carried out. A button then gives the command again, with the answer.

A button's id is too short for all of a command's options. They wait in the database, and the id holds `asked`.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option, read_id
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused, refusal_reply_for
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Quoted, Rich, joined, say
from bot.host.times import DAY
from bot.store.database import UNORDERED, insert
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, in_rows
from puzzles.errors import Ambiguous
from puzzles.i18n import _, comma
from puzzles.text import quote

KEPT = 7 * DAY

ASKED = Option("asked", "", read=read_id, hidden=True)
"""Every command takes this, and gets the options that it stands for as if they had been given again."""


class SeveralReadings(Ambiguous):
    """An option's text can mean several things. Each reading's value is a text that means only that one.

    `settled` holds other options that the text gave, and that every reading shares.
    """

    def __init__(
        self, question: str, option: str, readings: Sequence[Choice], settled: Options | None = None
    ) -> None:
        super().__init__(question)
        self.option = option
        self.readings = readings
        self.settled = settled or {}


def which_of(
    text: str, option: str, readings: Sequence[Choice], settled: Options | None = None
) -> SeveralReadings:
    values = comma().join(quote(reading.value) for reading in readings)
    question = _("{text} has several readings: {readings}.", text=quote(text), readings=values)
    return SeveralReadings(question, option, readings, settled)


async def which_one(
    host: Host, request: Request, command: Command, options: Options, doubt: SeveralReadings
) -> Reply:
    """Ask, with a button for each reading that finishes the command. The terminal is told what to type."""
    reply = refusal_reply_for(doubt)
    if not request.can_tap:
        settled = "".join(f" {name}:{value}" for name, value in doubt.settled.items())
        answers = [f"{doubt.option}:{reading.value}{settled}" for reading in doubt.readings]
        listed = joined(comma(), (Quoted(answer, len(answer)) for answer in answers))
        reply.blocks.append(Text(say("Send it again with one of {answers}.", answers=listed)))
        return reply

    others = {name: options[name] for name in options if name != doubt.option}
    asked = await keep(host, request, {**others, **doubt.settled})
    # A private answer must not replace a public question.
    reader = None if request.exposed else request.player
    buttons = [
        Button(reading.label, Action(command.name, {**asked, doubt.option: reading.value}, reader=reader))
        for reading in doubt.readings
    ]
    reply.blocks.append(Controls(in_rows(buttons, 5)))
    return reply


def must_confirm(request: Request, options: Options) -> bool:
    """The terminal never stops to ask."""
    return request.can_tap and not options.get("sure")


def confirmation(request: Request, what_will_happen: Rich, agreement: str, action: Action) -> Reply:
    """The button labelled `agreement` runs the action with `sure:yes`. Either button replaces the question."""
    go_ahead = replace(action, options={**action.options, "sure": True}, reader=request.player)
    buttons = [
        Button(_("Cancel"), Action(CANCEL.name, reader=request.player)),
        Button(agreement, go_ahead, "danger"),
    ]
    return Reply.of(Text(("❓ ", what_will_happen)), Controls([buttons]))


async def keep(host: Host, request: Request, options: Options) -> dict[str, int]:
    """Store options, which must be JSON values. Returns the short option that stands for them."""
    now = host.now()
    question = new_id(now)
    row = {
        "id": question,
        "space": request.space,
        "player": request.player,
        "about": options.get("player", 0),
        "options": json.dumps(options, ensure_ascii=False),
        "until": now + KEPT,
    }
    async with host.store.transaction(UNORDERED) as sql:
        await insert(sql, "questions", row)
    return {ASKED.name: question}


async def with_kept_options(host: Host, request: Request, given: dict[str, Any]) -> dict[str, Any]:
    if ASKED.name not in given:
        return given
    answer = dict(given)
    query = "SELECT options FROM questions WHERE id = ? AND space = ?"
    for (kept,) in await host.store.read(query, answer.pop(ASKED.name), request.space):
        return dict(json.loads(kept)) | answer
    raise Refused(_("That question has expired. Send the command again."))


async def forget_expired(host: Host) -> None:
    async with host.store.transaction(UNORDERED) as sql:
        await sql("DELETE FROM questions WHERE until <= ?", host.now())


async def _cancel(host: Host, request: Request, options: Options) -> Reply:
    return Reply.of(Text(_("Nothing was changed.")))


CANCEL = Command("nevermind", "", _cancel, hidden=True, scene=in_private_if_possible)
