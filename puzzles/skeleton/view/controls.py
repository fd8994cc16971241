"""A board's controls: the fewest taps that fit in one message, and on a phone's screen with the picture."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.controls import MENU_SIZE, MOST_PARTS, Button, Choice, Menu, Rows, in_rows, paged
from puzzles.i18n import _
from puzzles.skeleton.rules.frame import OPEN, Frame, Slot, slots_of
from puzzles.skeleton.view.picture import is_wide

# Sizes on a phone of 360x640, in pixels, as `scripts/screenshots.py` shows them.
_ROW_WIDTH = 235  # The avatar and the card's frame take the rest.
_ROW_HEIGHT = 40
_MENU_HEIGHT = 46
_BUTTON_PADDING = 24
_BUTTON_GAP = 8
_LETTER_WIDTH = 9.5
_WIDE_LETTER_WIDTH = 14
_HEIGHT_TO_SHARE = 588  # Between the picture and the controls. The prompt takes the rest.
_FULL_PICTURE = _ROW_WIDTH
_SMALLEST_PICTURE = 175

_MOST_IN_A_ROW = 5


@dataclass(frozen=True)
class Controls:
    """What a player can tap. The cursor is the outlined slot."""

    cursor: str  # The slot that the words go to, if there is one.
    words: Sequence[Choice]
    slots: Sequence[Choice]  # Where else the cursor can go.
    pencil_tools: Sequence[Button]
    word_page: str
    slot_page: str

    def rows(self) -> Rows:
        """A button takes one tap and a menu two, so buttons are used as far as there is room for them."""
        words = self._word_buttons()
        menus = self._slot_menus()
        pencil = [self.pencil_tools] if self.pencil_tools else []
        submit = [Button(_("Submit…"), "form submit")]
        attempts: list[tuple[Rows, int]] = [
            ([*words, *self._slot_buttons(), *pencil, submit], _FULL_PICTURE),
            ([*words, *menus, *pencil, submit], _FULL_PICTURE),
            ([*words, *menus, *pencil, []], _SMALLEST_PICTURE),  # `/submit` opens the same form.
            ([*words, *self._one_slot_menu(), *pencil, []], _SMALLEST_PICTURE),
        ]
        for rows, picture_height in attempts:
            if _parts(rows) <= MOST_PARTS and _height_left_by(rows) >= picture_height:
                return rows
        return [*self._word_menu(), *menus, *pencil, submit]

    def picture_scale(self) -> float:
        """How much of its full size the picture may take, if it is to share the screen with these rows."""
        return min(1, _height_left_by(self.rows()) / _FULL_PICTURE)

    def _word_buttons(self) -> Rows:
        return _in_unwrapped_rows(
            [Button(word.label, f"place {self.cursor} {word.value}", "primary") for word in self.words]
        )

    def _word_menu(self) -> Rows:
        if not self.words:
            return []
        title = _("Choose the word for {slot}", slot=self.cursor)
        return [[Menu(title, f"place {self.cursor}", paged(self.words, self.word_page))]]

    def _slot_buttons(self) -> Rows:
        return _in_unwrapped_rows([Button(slot.value, f"pick slot {slot.value}") for slot in self.slots])

    def _slot_menus(self) -> Rows:
        """One menu if it holds them all. Otherwise two, which saves turning a page."""
        if len(self.slots) <= MENU_SIZE:
            return self._one_slot_menu()
        across = [slot for slot in self.slots if slot.value.endswith("a")]
        down = [slot for slot in self.slots if slot.value.endswith("d")]
        return [
            *self._menu_of(_("Choose a slot across"), across),
            *self._menu_of(_("Choose a slot down"), down),
        ]

    def _one_slot_menu(self) -> Rows:
        return self._menu_of(_("Go to another slot"), self.slots)

    def _menu_of(self, title: str, slots: Sequence[Choice]) -> Rows:
        return [[Menu(title, "pick slot", paged(slots, self.slot_page))]] if slots else []


def _parts(rows: Rows) -> int:
    return len(rows) + sum(len(row) for row in rows)


def _height_left_by(rows: Rows) -> int:
    """If the last row has a button of its own, the two that the bot adds to every board push it onto a second line."""
    lines = [*rows, []] if rows[-1] else rows
    heights = [_MENU_HEIGHT if line and isinstance(line[0], Menu) else _ROW_HEIGHT for line in lines]
    return _HEIGHT_TO_SHARE - sum(heights)


def _in_unwrapped_rows(buttons: Sequence[Button]) -> Rows:
    """A row that wraps leaves a line half empty, so each holds only as many buttons as fit across."""
    widest = max(map(_width, buttons), default=0)
    fit_across = (_ROW_WIDTH + _BUTTON_GAP) // (widest + _BUTTON_GAP)
    return in_rows(buttons, max(1, min(fit_across, _MOST_IN_A_ROW)))


def _width(button: Button) -> int:
    letters = sum(_WIDE_LETTER_WIDTH if is_wide(letter) else _LETTER_WIDTH for letter in button.label)
    return _BUTTON_PADDING + round(letters)


def next_slot(frame: Frame, grid: Frame) -> Slot | None:
    """Where the cursor goes: the unfinished slot with the most letters known.

    Ties go to the rarest length, then to reading order. This sees no word, so it cannot give one away.
    """
    unfinished = [slot for slot in slots_of(frame).values() if OPEN in slot.read(grid)]
    of_length = Counter(len(slot.cells) for slot in unfinished)

    def promise(slot: Slot) -> tuple[int, int]:
        length = len(slot.cells)
        known = length - slot.read(grid).count(OPEN)
        return known, -of_length[length]

    return max(unfinished, key=promise, default=None)
