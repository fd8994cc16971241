"""The command that opens another command's form."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from bot.commands import admission
from bot.commands.shared_verbs import version_for
from bot.host import Host
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.forms import form_for
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.replies.control_ids import Click, Pin
from bot.parsing.line import read_options, split_command
from puzzles.contract import Options


def form_command(commands: Mapping[str, Command]) -> Command:
    run = partial(_open_form, commands=commands)
    return Command(
        "form",
        "",
        run,
        options=(Option("command", ""),),
        rest="command",
        hidden=True,
        scene=in_private_if_possible,
    )


async def _open_form(
    host: Host, request: Request, options: Options, commands: Mapping[str, Command]
) -> Reply:
    line = options["command"].strip()
    command, text = split_command(line, commands)
    command = await version_for(host, request, command)
    given = read_options(command, text)
    if not command.puzzle:
        admission.admit(request, command, given)
        if command.fields:
            command = replace(command, options=await command.fields(host, request, given))
        return await form_for(host, request, command, Click(line), prefill={})

    loaded = LoadedGame.of(await find(host, request, command.puzzle))
    view = loaded.view()
    prefill = {option.name: view.prefill(option.name) for option in command.offered}
    # It is pinned to the game but not to its version, so that nothing typed is lost to a stale board.
    reply = await form_for(host, request, command, Click(line, Pin(loaded.game.id)), prefill)
    reply.summary = partial(loaded.summary, host.now(), view)
    return reply
