"""Buttons and menus, described without Discord. Using one runs a chat command.

A puzzle gives each action as a line of text, such as `move AC`, which acts on the board that shows it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from puzzles.i18n import _

MENU_SIZE = 25  # The most choices that Discord allows in a menu.
MOST_IN_A_ROW = 5
# Each row, button and menu of a board is a part. Discord allows 40 in a message, and the host needs the rest.
MOST_PARTS = 32
MORE = "more"  # Begins the value of the choice that turns a long menu's page.

T = TypeVar("T")


@dataclass(frozen=True)
class Action:
    """A command to run. By default it is answered with a new message."""

    command: str
    options: Mapping[str, object] = field(default_factory=dict)  # Those that are None are left out.
    on_board: bool = False  # It acts on the game that its message shows.
    reader: int | None = None  # For this player it replaces its message. Others get a private answer.


@dataclass(frozen=True)
class Button:
    label: str
    action: Action | str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    disabled: bool = False


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    picked: bool = False


@dataclass(frozen=True)
class Menu:
    """A drop-down list, alone in its row. The picked values, joined by commas, complete its action."""

    placeholder: str
    action: Action | str
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1


Rows = Sequence[Sequence[Button | Menu]]


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[i : i + width]) for i in range(0, len(items), width)]


def paged(choices: Sequence[Choice], picked: str) -> list[Choice]:
    """As many choices as a menu holds. Where there are more, picking the last one turns the page."""
    if len(choices) <= MENU_SIZE:
        return list(choices)
    pages = in_rows(choices, MENU_SIZE - 1)
    page = next((i for i, shown in enumerate(pages) if any(c.value == picked for c in shown)), 0)
    if picked.startswith(MORE) and picked.removeprefix(MORE).isdecimal():
        page = int(picked.removeprefix(MORE)) % len(pages)
    return [*pages[page], Choice(_("More…"), f"{MORE}{page + 1}")]
