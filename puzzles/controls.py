"""Buttons and menus, described without Discord. Each one's action is a line of a chat command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from puzzles.i18n import _

MENU_SIZE = 25
MORE = "more"

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    label: str
    action: str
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
    action: str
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
