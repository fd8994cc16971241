"""Forms, which have a field for each of a command's options. What is typed in one outlives a refusal."""

import json
from collections.abc import Iterable, Mapping

from bot.host import Host
from bot.host.inputs.command import Command
from bot.host.inputs.options import Option
from bot.host.messages import Field, Form, Reply, Request
from bot.host.replies import control_ids
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.control_ids import Click, Pin
from bot.host.replies.spans import say
from bot.store.database import UNORDERED
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import _

MOST_FIELDS = 5


async def form_for(
    host: Host, request: Request, command: Command, click: Click, prefill: Mapping[str, str]
) -> Reply:
    """`click` is what sending the form will run. A front end that has no forms shows an example to type."""
    action = control_ids.write(click.line, click.pin)
    query = "SELECT fields FROM refused_forms WHERE space = ? AND player = ? AND line = ?"
    refused = await host.store.read(query, request.space, request.player, action)
    texts = json.loads(refused[0][0]) if refused else {}
    fields = tuple(_field(command, option, prefill, texts) for option in _on_the_form(command))
    return Reply.of(
        Text(say("Try `{example}`.", example=command.usage)),
        ok=False,
        private=True,
        form=Form(_(command.about), action, fields),
    )


def _on_the_form(command: Command) -> Iterable[Option]:
    return [option for option in command.offered if option.kind != "file"][:MOST_FIELDS]


def _field(command: Command, option: Option, prefill: Mapping[str, str], typed: Mapping[str, str]) -> Field:
    is_long = option.kind == "long text"
    usual = prefill.get(option.name) or option.default
    example = command.example_of(option) or usual
    return Field(
        option.name,
        _(option.about),
        text=typed.get(option.name, usual),
        long=is_long,
        required=option.required or is_long,
        example=_("For example: {example}", example=example) if example else "",
    )


async def after_sending(host: Host, request: Request, action: str, fields: Options, reply: Reply) -> None:
    """If the form was refused, keep what was typed, and offer to open it again."""
    whose = (request.space, request.player)
    async with host.store.transaction(UNORDERED) as sql:
        await sql("DELETE FROM refused_forms WHERE space = ? AND player = ?", *whose)
        if reply.ok:
            return
        query = "INSERT INTO refused_forms VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        await sql(query, *whose, action, json.dumps(fields))
    if not reply.controls:
        click = control_ids.read(action)
        reply.pin = click.pin and Pin(click.pin.game)
        again = Action(f"form {click.line}", on_board=click.pin is not None)
        reply.blocks.append(Controls([[Button(_("Edit what I typed"), again, "primary")]]))
