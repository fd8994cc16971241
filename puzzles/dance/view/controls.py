"""The controls: a menu that keeps, a menu that drops, and a way to take things back.

Each choice says what it does and what it costs. A button for each column would not fit on a phone with the grid.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from puzzles.contract import Draft, Move
from puzzles.controls import Button, Choice, Menu, Rows
from puzzles.dance.notation import listed
from puzzles.dance.rules.grid import Position
from puzzles.dance.rules.moves import split_move
from puzzles.dance.rules.points import TAKE_BACK_COST
from puzzles.i18n import _

_CHOOSING = "choosing"
_FIXING = "fixing"


@dataclass(frozen=True)
class Panel:
    """Which controls the player has asked for, if any."""

    name: str  # In the draft.
    asked_for: str

    @classmethod
    def of(cls, draft: Draft, hints_taken: int) -> "Panel":
        """A draft outlasts a hint. The name changes with each, so that a new hint sets the controls."""
        name = f"panel{hints_taken}"
        return cls(name, draft.get(name, ""))

    def asking_for(self, controls: str) -> str:
        return f"pick {self.name} {controls}"


def for_a_board(position: Position, panel: Panel, hinted: Move, undo: Button) -> Rows:
    """Always three rows. Until the player asks for a panel, a hinted move takes the place of its menu."""
    to_the_menus = panel.asking_for(_CHOOSING)
    fix = Button(
        _("Fix…"),
        panel.asking_for(_FIXING),
        style="primary" if position.stuck_rows else "secondary",
        disabled=undo.disabled and not position.kept and not position.dropped,
    )
    if panel.asked_for == _FIXING:
        return [[_release_menu(position)], [undo, Button(_("◀ Back"), to_the_menus)], [fix]]
    keeping, dropping = [_keep_menu(position)], [_drop_menu(position)]
    if not hinted or panel.asked_for:
        return [keeping, dropping, [fix]]
    offer = [_hinted_button(position, hinted), Button(_("Other…"), to_the_menus)]
    return [keeping, offer, [fix]] if hinted.startswith("drop") else [offer, dropping, [fix]]


def for_a_file(position: Position, hinted: Move, undo: Button) -> Rows:
    answer = Button(_("Answer…"), "form keep", "primary")
    return [[answer, _hinted_button(position, hinted)] if hinted else [answer], [undo]]


def undo_button(can_undo: bool, price: int) -> Button:
    return Button(_("Undo") + (f" −{price}" if price else ""), "undo", disabled=not can_undo)


def _keep_menu(position: Position) -> Button | Menu:
    choices = _choices(position, position.live, _keep_label)
    return _menu(_("✓ Keep a column"), "keep", choices, most=1)


def _drop_menu(position: Position) -> Button | Menu:
    choices = _choices(position, position.live, _drop_label)
    return _menu(_("× Drop columns (free notes)"), "drop", choices, most=len(choices))


def _release_menu(position: Position) -> Button | Menu:
    choices = _choices(position, position.kept, _take_back_label)
    choices += _choices(position, position.dropped, _restore_label)
    return _menu(_("Take back a column"), "release", choices, most=1)


def _menu(title: str, verb: str, choices: list[Choice], most: int) -> Button | Menu:
    """Discord has no empty menu, so a dead button holds its place."""
    return Menu(title, verb, choices, most=most) if choices else Button(title, verb, disabled=True)


def _choices(position: Position, columns: Iterable[int], label: Callable[[str], str]) -> list[Choice]:
    """An open menu hides the picture, so each choice names the rows that its column marks."""
    grid = position.grid
    choices = []
    for column in sorted(columns):
        rows = " ".join(map(grid.row_name, sorted(grid.rows_of[column])))
        choices.append(Choice(f"{label(str(column))} · {rows}", str(column)))
    return choices


def _hinted_button(position: Position, move: Move) -> Button:
    verb, columns = split_move(move)
    releasing = _take_back_label if columns <= position.kept else _restore_label
    label = {"keep": _keep_label, "drop": _drop_label, "release": releasing}[verb]
    return Button("💡 " + label(listed(columns, most=4)), move, "success")


def _keep_label(columns: str) -> str:
    return _("✓ Keep {columns}", columns=columns)


def _drop_label(columns: str) -> str:
    return _("× Drop {columns}", columns=columns)


def _take_back_label(columns: str) -> str:
    return _("Take back {columns} (−{cost})", columns=columns, cost=TAKE_BACK_COST)


def _restore_label(columns: str) -> str:
    return _("Restore {columns} (free)", columns=columns)
