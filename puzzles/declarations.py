"""How a puzzle declares its options and verbs. The bot makes chat commands, forms and help from these."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Literal, Protocol, TypeVar

from puzzles.i18n import N_

LEVELS = (N_("easy"), N_("medium"), N_("hard"))
Level = Literal["easy", "medium", "hard"]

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
    _: KW_ONLY
    needs_name: bool = False  # A typed value counts only beside its name, as it could be part of other text.
    aliases: tuple[str, ...] = ()  # Other words that name it beside its value, as `rods` does in `4 rods`.
    example: str = ""  # For its field on a form, where the command's own example does not give one.


@dataclass(frozen=True)
class Verb:
    """A command that makes a move, such as `weigh`. Its first option takes the rest of a typed line."""

    name: str
    about: str
    example: str
    options: tuple[OptionSpec, ...] = ()


def level_option(levels: tuple[str, ...] = LEVELS) -> OptionSpec:
    return OptionSpec("level", N_("How hard it is"), choices=levels)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


class NameClash(Exception):
    """Two things were declared under one name. The bot does not start until one of them is renamed."""


def by_name(what: str, declared: Iterable[Named]) -> dict[str, Named]:
    """Index declarations, so that none can silently take another's place. `what` names them in the error."""
    index: dict[str, Named] = {}
    for item in declared:
        if item.name in index:
            raise NameClash(f"Two {what} are called {item.name}. Rename one of them.")
        index[item.name] = item
    return index
