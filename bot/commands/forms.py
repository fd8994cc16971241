"""Forms, which have a field for each of a move's options."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.host import Host, control_ids
from bot.host.blocks import Controls, Text
from bot.host.command import Command, in_private
from bot.host.control_ids import Pin
from bot.host.games.finding import find
from bot.host.games.loaded import LoadedGame
from bot.host.options import Option
from bot.host.reply import Field, Form, Reply
from bot.host.request import Request
from bot.host.spans import say
from bot.store.database import StoreError
from bot.store.events import Pick
from puzzles.contract import Draft, Options, View
from puzzles.controls import Action, Button
from puzzles.errors import Refusal
from puzzles.i18n import _


def form_command(commands: Mapping[str, Command]) -> Command:
    run = partial(_open_form, commands=commands)
    return Command(
        "form", "", run, options=(Option("command", ""),), rest="command", hidden=True, scene=in_private
    )


async def _open_form(
    host: Host, request: Request, options: Options, commands: Mapping[str, Command]
) -> Reply:
    """A front end that has no forms shows the reply's text, which is an example to type."""
    command = commands[options["command"].strip()]
    loaded = LoadedGame.of(await find(host, request, command.puzzle))
    view = loaded.view()
    typed = await host.store.games.draft(loaded.game, request.player)
    # It is pinned to the game but not to its version, so that nothing typed is lost to a stale board.
    action = control_ids.write(Action(command.name, on_board=True), Pin(loaded.game.id))
    form = Form(_(command.about), action, tuple(_field(option, view, typed) for option in command.offered))
    return Reply.of(
        Text(say("Try `{example}`.", example=command.usage)),
        ok=False,
        form=form,
        summary=partial(loaded.summary, host.now(), view),
    )


def _field(option: Option, view: View, typed: Draft) -> Field:
    return Field(
        name=option.name,
        label=_(option.about),
        text=typed.get(_draft_name(option.name), view.prefill(option.name)),
        long=option.kind == "long text",
        required=option.required or option.kind == "long text",
    )


async def keep_typed(host: Host, request: Request, control: str, fields: Options, reply: Reply) -> None:
    """Until the next move, the form opens with what was typed in it. A refusal offers to open it again."""
    click = control_ids.read(control)
    if not click.pin:
        return
    with suppress(Refusal, StoreError):
        game = await find(host, replace(request, pin=click.pin))
        if not game.is_open:
            return
        picks = [Pick(request.player, _draft_name(name), text) for name, text in fields.items()]
        await host.store.events.draft(game, picks)
        if not reply.ok and not reply.controls:
            reply.pin = click.pin
            again = Action(f"form {click.line}", on_board=True)
            reply.blocks.append(Controls([[Button(_("Edit what I typed"), again, "primary")]]))


def _draft_name(field: str) -> str:
    return f"typed {field}"
