"""Every chat command, gathered from the puzzles and the features.

Puzzles may share a verb. Any other two commands with one name stop the bot from starting.
"""

from dataclasses import replace

from bot.commands import home, moves, shared_verbs
from bot.commands.forms import form_command
from bot.commands.help import help_command, place_in_help
from bot.host.feature import installed
from bot.host.inputs import questions
from bot.host.inputs.command import Command
from puzzles.declarations import by_name
from puzzles.registry import PUZZLES

COMMANDS: dict[str, Command] = {}


def _all_commands() -> list[Command]:
    commands = shared_verbs.merged(verb for puzzle in PUZZLES.values() for verb in moves.verbs_of(puzzle))
    commands += moves.IN_ANY_GAME
    commands += [command for feature in installed() for command in feature.commands]
    commands += [home.PLAY, help_command(COMMANDS), form_command(COMMANDS), questions.CANCEL]
    return sorted(map(_with_asked_option, commands), key=place_in_help)


def _with_asked_option(command: Command) -> Command:
    """The buttons under a question give the command again, with this hidden option."""
    return replace(command, options=(*command.options, questions.ASKED))


COMMANDS.update(by_name("commands", _all_commands()))

TYPED = {name: command for name, command in COMMANDS.items() if not command.hidden}
"""Those that people can type. The rest are run by controls."""

FAMILIES = {name: about for feature in installed() for name, about in feature.families.items()}
"""What each family of subcommands is about."""
