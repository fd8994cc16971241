"""Forms, which have a field for each of a move's options."""

from collections.abc import Mapping
from functools import partial

from bot.host import Host, control_ids
from bot.host.blocks import Text
from bot.host.command import Command, in_private
from bot.host.control_ids import Pin
from bot.host.games.finding import find
from bot.host.games.loaded import LoadedGame
from bot.host.options import Option
from bot.host.reply import Field, Form, Reply
from bot.host.request import Request
from bot.host.spans import say
from puzzles.contract import Options, View
from puzzles.controls import Action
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
    # It is pinned to the game but not to its version, so that nothing typed is lost to a stale board.
    action = control_ids.write(Action(command.name, on_board=True), Pin(loaded.game.id))
    form = Form(_(command.about), action, tuple(_field(option, view) for option in command.offered))
    return Reply.of(
        Text(say("Try `{example}`.", example=command.usage)),
        ok=False,
        form=form,
        summary=partial(loaded.summary, host.now(), view),
    )


def _field(option: Option, view: View) -> Field:
    return Field(
        name=option.name,
        label=_(option.about),
        text=view.prefill(option.name),
        long=option.kind == "long text",
        required=not option.choices,
    )
