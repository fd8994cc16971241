"""Every chat command, and the two that describe the others: help and forms."""

from functools import partial
from itertools import groupby

from bot.commands import games, server
from bot.commands.model import Command, Option, by_any_name, shown
from bot.host import Host, finding
from bot.host.messages import Field, Form, Reply, Request
from bot.host.table import Table
from bot.host.words import puzzle_name
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, quote, tidy


async def help_(host: Host, request: Request, options: Options) -> Reply:
    topic = tidy(options.get("topic", "")).lower().lstrip("/")
    topic = by_any_name((*COMMANDS, *server.GROUPS)).get(topic, topic)
    public = [command for command in COMMANDS.values() if not command.hidden]
    if not topic:
        lines = []
        for puzzle, commands in groupby(public, lambda command: command.puzzle):
            lines.append(f"**{puzzle_name(puzzle) if puzzle else _('Everything else')}**")
            families = groupby(commands, lambda command: command.name.split()[0])
            lines.append(
                " · ".join(f"`{next(family).usage if puzzle else '/' + name}`" for name, family in families)
            )
        lines.append(_("-# `/help coins` or `/help leaderboard` tells more about one command."))
        starts = [Button(puzzle_name(name), f"|{name}", "primary") for name in PUZZLES]
        return Reply("\n".join(lines), private=not request.exposed, controls=[starts])
    found = [
        command for command in public if topic in (command.name, command.name.split()[0], command.puzzle)
    ]
    if not found:
        near = did_you_mean(topic, [command.name for command in public])
        raise Unreadable(_("There is no command {name}.", name=quote(topic)) + near)
    found = [command for command in found if topic == command.name and not command.puzzle] or found
    return Reply(
        "\n\n".join(_describe(command, len(found) < 5) for command in found), private=not request.exposed
    )


def _describe(command: Command, in_full: bool) -> str:
    lines = [f"**{_(command.about)}**", f"`{command.usage}`"]
    for option in command.offered if in_full else ():
        choices = f" ({', '.join(map(shown, option.choices))})" if option.choices else ""
        lines.append(f"- {shown(option.name)} · {_(option.about)}{choices}")
    return "\n".join(lines)


async def form(host: Host, request: Request, options: Options) -> Reply:
    """A form with a field for each of a move's options."""
    command = COMMANDS[options["command"].strip()]
    table = Table.of(await finding.find(host, request, command.puzzle))
    view = table.view()
    fields = tuple(
        Field(
            option.name,
            _(option.about),
            view.prefill(option.name),
            option.kind == "long text",
            not option.choices,
        )
        for option in command.offered
    )
    # Pinned to the game but not to its version, so that nothing typed is lost to a stale board.
    action = f"{table.game.id}|{command.name}"
    text = _("Try `{example}`.", example=command.usage)
    return Reply(
        text,
        ok=False,
        private=True,
        form=Form(_(command.about), action, fields),
        summary=partial(table.summary, host.now(), view),
    )


COMMANDS = {
    command.name: command
    for command in (
        *games.HANOI,
        *games.SKELETON,
        *games.COINS,
        *games.ANY_GAME,
        *games.ANY_PUZZLE,
        *server.DAILY,
        *server.SETUP,
        Command(
            "help",
            N_("List the commands, or explain one"),
            help_,
            (Option("topic", N_("A command or a puzzle")),),
            "coins",
            "topic",
        ),
        Command("form", "", form, (Option("command", ""),), rest="command", hidden=True),
    )
}
