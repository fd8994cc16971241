"""A board's controls. From the top: rows of words, the menu of slots, the pencil's tools, and Words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from math import ceil

from puzzles.controls import MOST_IN_A_ROW, Button, Choice, Menu, Rows, paged
from puzzles.i18n import _, ngettext
from puzzles.skeleton.view import phone

_MOST_WORD_ROWS = 3
_SHORTCUTS_IN_A_ROW = 4


@dataclass(frozen=True)
class Controls:
    """What a player can tap. The cursor is the outlined slot."""

    cursor: str  # The slot that the words go to, if there is one.
    words: Sequence[str]
    slots: Sequence[Choice]  # Where the cursor can be.
    shortcuts: Sequence[str]  # The other slots, likeliest first.
    pencil_tools: Sequence[Button]
    word_rows: int
    word_page: str
    slot_page: str
    slot_pick: str  # The name in the draft under which a chosen slot is kept.

    @cached_property
    def rows(self) -> Rows:
        """Rows that the words do not need hold shortcuts to other slots, so that nothing below them moves."""
        words = self._words()
        shortcuts = self._shortcuts(self.word_rows - len(words))
        pencil = [self.pencil_tools] if self.pencil_tools else []
        return [*words, *shortcuts, *self._slot_menu(), *pencil, [Button(_("Words"), "notes")]]

    def height(self) -> int:
        *rows, _tools = self.rows
        heights = [phone.MENU if isinstance(row[0], Menu) else phone.BUTTONS for row in rows]
        last_row = [_("Hint") + " −3", _("Words"), _("Resign"), "?"]  # As the host completes it.
        return sum(heights) + phone.BUTTONS * (1 if phone.fit_across(last_row) else 2)

    def _words(self) -> Rows:
        """A button takes one tap and a menu two, so a menu holds only the words that there is no room for."""
        lines = _in_lines(self.words)
        if len(lines) <= self.word_rows:
            return self._buttons(lines)
        shown = lines[: self.word_rows - 1]
        rest = [Choice(word, word) for line in lines[len(shown) :] for word in line]
        more = ngettext("{n} more word", "{n} more words", len(rest))
        title = more if shown else _("Choose the word for {slot}", slot=self.cursor)
        return [*self._buttons(shown), [Menu(title, f"place {self.cursor}", paged(rest, self.word_page))]]

    def _buttons(self, lines: list[list[str]]) -> Rows:
        return [[Button(word, f"place {self.cursor} {word}", "primary") for word in line] for line in lines]

    def _shortcuts(self, count: int) -> Rows:
        slots = list(self.shortcuts[: count * _SHORTCUTS_IN_A_ROW])
        rows: list[list[Button]] = []
        while slots:
            share = ceil(len(slots) / (count - len(rows)))
            rows.append([Button(slot, f"pick {self.slot_pick} {slot}") for slot in slots[:share]])
            del slots[:share]
        return rows

    def _slot_menu(self) -> Rows:
        choices = paged(self.slots, self.slot_page)
        return [[Menu(_("Go to another slot"), f"pick {self.slot_pick}", choices)]] if choices else []


@lru_cache(maxsize=512)
def word_rows(words: tuple[str, ...]) -> int:
    """How many rows a puzzle keeps for words, all through the game."""
    needed = max(len(_in_lines(list(alike))) for _length, alike in groupby(words, len))
    return min(needed, _MOST_WORD_ROWS)


def _in_lines(words: Sequence[str]) -> list[list[str]]:
    """A row that wraps leaves a line half empty, so each holds only as many buttons as fit across."""
    lines: list[list[str]] = []
    for word in words:
        if lines and len(lines[-1]) < MOST_IN_A_ROW and phone.fit_across([*lines[-1], word]):
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines
