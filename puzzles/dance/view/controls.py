"""The buttons: one for each column, a switch between keeping and dropping, and Undo."""

from puzzles.controls import Button, Rows, in_rows
from puzzles.dance.rules.grid import Position
from puzzles.i18n import _

_ACROSS = 4  # Five would wrap on a phone once labels have signs, and move buttons from under the thumb.


def for_a_board(position: Position, noting: bool, undo: Button) -> Rows:
    button = _drop_button if noting else _keep_button
    columns = [button(position, column) for column in position.grid.columns]
    switch = Button(_("✓ Keep"), "pick taps keep") if noting else Button(_("× Drop"), "pick taps drop")
    return [*in_rows(columns, _ACROSS), [switch, undo]]


def for_a_file(undo: Button) -> Rows:
    return [[Button(_("Answer…"), "form keep", "primary"), undo]]


def undo_button(can_undo: bool, price: int) -> Button:
    return Button(_("Undo") + (f" −{price}" if price else ""), "undo", disabled=not can_undo)


def _keep_button(position: Position, column: int) -> Button:
    if column in position.kept:
        return Button(f"✓{column}", f"release {column}", "success")
    if column in position.clashing:
        return Button(str(column), f"keep {column}", disabled=True)
    if column in position.dropped:
        return Button(f"×{column}", f"keep {column}")
    return Button(str(column), f"keep {column}", "primary")


def _drop_button(position: Position, column: int) -> Button:
    """Dropping is free, so a kept column's button is disabled: tapping it would cost points."""
    if column in position.kept:
        return Button(f"✓{column}", f"drop {column}", "success", disabled=True)
    if column in position.dropped:
        return Button(f"×{column}", f"release {column}")
    if column in position.clashing:
        return Button(str(column), f"drop {column}", disabled=True)
    return Button(str(column), f"drop {column}", "danger")
