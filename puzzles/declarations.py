"""How a puzzle declares its options and verbs. The bot makes chat commands, forms and help from these."""

from dataclasses import dataclass
from typing import Literal

from puzzles.i18n import N_

LEVELS = (N_("easy"), N_("medium"), N_("hard"))

Kind = Literal["text", "long text", "number", "flag", "file", "channel", "role", "player"]


@dataclass(frozen=True)
class OptionSpec:
    """One named value that a command takes. Mark `about` with `N_`, so that it is translated."""

    name: str
    about: str
    kind: Kind = "text"
    choices: tuple[str, ...] = ()
    required: bool = False
    suggests: bool = False  # The player's game offers values while this is typed.


@dataclass(frozen=True)
class Verb:
    """A command that makes a move, such as `weigh`. Its first option takes the rest of a typed line."""

    name: str
    about: str
    example: str
    options: tuple[OptionSpec, ...] = ()


def level_option(levels: tuple[str, ...] = LEVELS) -> OptionSpec:
    return OptionSpec("level", N_("How hard it is"), choices=levels)
