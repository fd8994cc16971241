"""Whether a puzzle's commands can be registered. Discord refuses all of a bot's commands if one is wrong."""

import re
from collections.abc import Iterable, Sequence
from gettext import NullTranslations
from typing import Any

from puzzles import i18n
from puzzles.contract import Puzzle
from puzzles.controls import MENU_SIZE
from puzzles.declarations import LEVELS, OptionSpec, Verb

_HOSTS_COMMANDS = """
    author board climb compose contest daily duel form help hint leaderboard learn mydata mysteps nevermind
    notes pick pings play race remind replace resign resume review score setup share shareweek showrules
    solutions stats temple timetable together train turndown undo wordlist
"""
HOSTS_COMMANDS = frozenset(_HOSTS_COMMANDS.split())
"""The bot's own commands. They are listed here because puzzles are loaded first. A test keeps the list true."""

HOSTS_OPTIONS = ("code", "private")
MOST_VERBS = 6
MOST_OPTIONS = 12
LONGEST_ABOUT = 100
_NAME = re.compile(r"[\w-]{1,20}")


class Unfit(Exception):
    """A puzzle cannot be hosted as it is declared. The text is for its author."""


def check(puzzle: Puzzle[Any, Any], beside: Sequence[Puzzle[Any, Any]] = ()) -> None:
    """Raise `Unfit` unless the puzzle can be hosted beside those others."""
    for attribute in ("name", "title", "emoji", "instance_type", "state_type"):
        _require(hasattr(puzzle, attribute), f"it has no `{attribute}`.")
    _require(len(puzzle.verbs) <= MOST_VERBS, f"it has more than {MOST_VERBS} verbs.")
    levels = [choice for option in puzzle.options if option.name == "level" for choice in option.choices]
    _require(bool(levels), f"it has no option `level`, which dailies set to one of {', '.join(LEVELS)}.")

    hosts_options = [OptionSpec(name, name) for name in HOSTS_OPTIONS]
    starter = Verb(puzzle.name, puzzle.about, puzzle.example, (*puzzle.options, *hosts_options))
    commands = [starter, *puzzle.verbs]
    own_verbs = {verb.name for verb in puzzle.verbs}
    other_verbs = {verb.name for other in beside for verb in other.verbs}
    # Puzzles may share a verb, but no other command.
    taken = HOSTS_COMMANDS | {other.name for other in beside} | (other_verbs - own_verbs)
    for code in i18n.LANGUAGES:
        catalogue = i18n.compiled(code, [*i18n.folders(), *filter(None, [puzzle.translations])])
        _check_names([command.name for command in commands], catalogue, taken)
        for command in commands:
            _check_command(command, catalogue)


def _check_command(command: Verb, catalogue: NullTranslations) -> None:
    options = command.options
    _require(len(options) <= MOST_OPTIONS, f"/{command.name} has more than {MOST_OPTIONS} options.")
    _check_names([option.name for option in options], catalogue)
    required = [option.required for option in options]
    _require(required == sorted(required, reverse=True), f"/{command.name} must list required options first.")
    for option in options:
        _require(len(option.choices) <= MENU_SIZE, f"`{option.name}` has more than {MENU_SIZE} choices.")
    for about in (command.about, *(option.about for option in options)):
        fits = bool(about) and len(catalogue.gettext(about)) <= LONGEST_ABOUT
        _require(fits, f"each `about` of /{command.name} needs 1 to {LONGEST_ABOUT} characters.")


def _check_names(names: Sequence[str], catalogue: NullTranslations, taken: Iterable[str] = ()) -> None:
    """A name can be typed in any language, so its translation must be free too."""

    def spellings(name: str) -> set[str]:
        return {name, catalogue.pgettext("name", name)}

    used = {spelling for name in taken for spelling in spellings(name)}
    for name in names:
        for spelling in spellings(name):
            is_valid = bool(_NAME.fullmatch(spelling)) and spelling == spelling.lower()
            _require(is_valid, f"`{spelling}` is not a name of 1 to 20 small letters, digits or hyphens.")
            _require(
                spelling not in used,
                f"the name `{spelling}` is taken. Only a verb can be shared, with a verb.",
            )
        used |= spellings(name)


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise Unfit(fault)
