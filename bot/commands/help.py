"""`/help`, which is written from the commands' declarations."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from bot.commands import home
from bot.commands.shared_verbs import SharedVerb, versions_of
from bot.host import Host
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import Option, by_any_word, shown
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Gap, Heading, Note, Text
from bot.host.replies.spans import CommandLine, Markup, joined, say
from bot.host.replies.wording import puzzle_name
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.errors import Unreadable
from puzzles.i18n import N_, _, names, speaking
from puzzles.registry import PUZZLES
from puzzles.text import did_you_mean, fold, quote, tidy

_MOST_IN_FULL = 4  # Of more commands than this, the options would not fit in one message.


def help_command(commands: Mapping[str, Command]) -> Command:
    return Command(
        "help",
        N_("Get started, or have a command explained"),
        partial(_help, commands=commands),
        options=(Option("topic", N_("A command, a puzzle, or the word commands")),),
        example="topic:coins",
        rest="topic",
        scene=in_private_if_possible,
    )


def place_in_help(command: Command) -> tuple[int, bool, bool]:
    """Each puzzle's commands come together, led by the one that starts it. Managers' commands come last."""
    puzzle = [*PUZZLES, ""].index(command.puzzle)
    is_starter = command.name == command.puzzle
    return puzzle, not is_starter, command.for_managers


async def _help(host: Host, request: Request, options: Options, commands: Mapping[str, Command]) -> Reply:
    versions = [version for command in commands.values() for version in versions_of(command)]
    offered = sorted((command for command in versions if not command.hidden), key=place_in_help)
    topic = tidy(options.get("topic", "")).lower().strip("/`*.!?。")
    if not topic and request.can_tap:
        return await home.show(host, request, options)
    wants_all = not topic or topic in names(home.ALL_COMMANDS).values()
    found = [] if wants_all else _commands_on_topic(topic, offered)
    with speaking(request.audience.language):
        return _explanation(request, found, commands) if found else _overview(offered)


def _commands_on_topic(typed: str, commands: list[Command]) -> list[Command]:
    """The commands of a family or a puzzle, or the one command that has this name."""
    known = {name: None for command in commands for name in (command.name, command.family)}
    topic = by_any_word(tuple(known)).get(fold(typed), typed)
    found = [command for command in commands if topic in (command.name, command.family, command.puzzle)]
    if not found:
        near = did_you_mean(topic, [command.name for command in commands])
        raise Unreadable(_("There is no command {name}.", name=quote(topic)) + near)
    exact = [command for command in found if command.name == topic and not command.puzzle]
    return exact or found


def _overview(commands: list[Command]) -> Reply:
    blocks: list[Block] = []
    for puzzle, group in groupby(commands, lambda command: command.puzzle):
        lines = dict.fromkeys(command.line if puzzle else command.family for command in group)
        blocks.append(Heading(puzzle_name(puzzle) if puzzle else _("Everything else")))
        blocks.append(Text(joined(" · ", map(CommandLine, lines))))
    blocks.append(Note(say("`/help topic:coins` or `/help topic:leaderboard` tells more about one command.")))
    starts = [
        Button(puzzle_name(command.name), Action(command.name), "primary")
        for command in commands
        if command.name in PUZZLES
    ]
    return Reply.of(*blocks, Controls([starts]))


def _explanation(request: Request, commands: list[Command], catalogue: Mapping[str, Command]) -> Reply:
    blocks: list[Block] = []
    for command in commands:
        if blocks:
            blocks.append(Gap())
        registered = catalogue[command.name]
        whose = (puzzle_name(command.puzzle),) if isinstance(registered, SharedVerb) else ()
        blocks += [Heading(_(command.about), whose), Text(CommandLine(command.line))]
        if len(commands) <= _MOST_IN_FULL:
            blocks += map(_described, command.offered)
        if isinstance(registered, SharedVerb) and request.in_discord:
            blocks += _notes_on_boxes(registered, command)
    return Reply.of(*blocks)


def _notes_on_boxes(shared: SharedVerb, version: Command) -> list[Note]:
    """A shared verb's slash command shows another puzzle's option names, so say which to use."""
    sentences = [
        _("In the slash command, put {option} in the box {box}.", option=shown(option), box=shown(box))
        for box, option in shared.option_names(version).items()
        if box != option
    ]
    return [Note(Markup(sentence)) for sentence in sentences]


def _described(option: Option) -> Text:
    line = f"- {shown(option.name)} · {_(option.about)}"
    if option.choices:
        line += f" ({', '.join(map(shown, option.choices))})"
    return Text(Markup(line))
