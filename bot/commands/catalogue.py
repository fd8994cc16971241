"""Every chat command, gathered from the puzzles and the features. Two with one name stop the bot from starting."""

from dataclasses import replace

from bot.commands import home, moves
from bot.commands.forms import form_command
from bot.commands.help import help_command
from bot.host.feature import installed
from bot.host.inputs import questions
from bot.host.inputs.command import Command
from puzzles.declarations import by_name
from puzzles.registry import PUZZLES

COMMANDS: dict[str, Command] = {}


def _all_commands() -> list[Command]:
    commands = [command for puzzle in PUZZLES.values() for command in moves.verbs_of(puzzle)]
    commands += moves.IN_ANY_GAME
    commands += [command for feature in installed() for command in feature.commands]
    commands += [home.PLAY, help_command(COMMANDS), form_command(COMMANDS), questions.CANCEL]
    return sorted(map(_with_question_option, commands), key=_place_in_help)


def _with_question_option(command: Command) -> Command:
    return replace(command, options=(*command.options, questions.ASKED))


def _place_in_help(command: Command) -> tuple[int, bool, bool]:
    """Each puzzle's commands come together, led by the one that starts it. Managers' commands come last."""
    puzzle = [*PUZZLES, ""].index(command.puzzle)
    is_starter = command.name == command.puzzle
    return puzzle, not is_starter, command.for_managers


COMMANDS.update(by_name("commands", _all_commands()))

TYPED = {name: command for name, command in COMMANDS.items() if not command.hidden}
"""Those that people can type. The rest are run by controls."""

FAMILIES = {name: about for feature in installed() for name, about in feature.families.items()}
"""What each family of subcommands is about."""
