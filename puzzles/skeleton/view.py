"""What a skeleton solver sees. No list here is ever narrowed by crossing letters."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from puzzles.canvas import can_write
from puzzles.contract import Move, Options, Outcome, View
from puzzles.controls import Button, Choice, Menu, Rows, in_rows, paged
from puzzles.errors import Refusal
from puzzles.i18n import _, ngettext
from puzzles.skeleton import bn, picture
from puzzles.skeleton.frame import Frame, Slot, slots_of
from puzzles.skeleton.letters import OPEN, fold
from puzzles.skeleton.notation import read_slot, without_pattern
from puzzles.skeleton.reasoning import verdict

LONGEST_LIST = 1000  # Characters. A longer list goes in a file.

_KANA_PER_LINE = 15  # What a phone shows without wrapping.
_MOST_PATTERNS = 20  # Slots spelled out under a text board.
_STARTED_BUT_UNFINISHED = re.compile(r"[^.].*\.")  # A letter first, and an open cell somewhere after it.


@dataclass(frozen=True)
class SkeletonView(View):
    frame: Frame
    words: tuple[str, ...]
    grid: Frame  # The frame with the letters so far.
    placed: dict[str, str]
    grade: str
    pencil: bool
    can_undo: bool
    mistakes: int
    hint: str
    picked: str  # The chosen slot, or a page of a slot menu.
    word_page: str
    unused: tuple[str, ...] | None  # On the first board of a member's own puzzle: the words left out.

    @property
    def chosen(self) -> Slot | None:
        return slots_of(self.frame).get(self.picked)

    def empty_slots(self) -> list[Slot]:
        return [slot for name, slot in slots_of(self.frame).items() if name not in self.placed]

    def changeable_slots(self) -> list[Slot]:
        return list(slots_of(self.frame).values()) if self.pencil else self.empty_slots()

    def unplaced(self, slot: Slot | None) -> list[Choice]:
        """The words not yet on the board: all of them, or those as long as the slot."""
        left = Counter(self.words) - Counter(self.placed.values())
        return [Choice(word, word) for word in left if slot is None or len(word) == len(slot.cells)]

    def summary(self) -> dict[str, Any]:
        slots = {}
        for name, slot in slots_of(self.frame).items():
            row, column = slot.cells[0]
            slots[name] = {"row": row, "column": column, "length": len(slot.cells)}
        return {
            "frame": list(self.grid),
            "words": list(self.words),
            "placed": self.placed,
            "slots": slots,
            "mistakes": self.mistakes,
            "pencil": self.pencil,
            "grade": self.grade,
        }

    def rules(self) -> str:
        goal = _("Fit all {n} words into the grid, each once. There is exactly one way.", n=len(self.words))
        if self.pencil:
            judging = _("Words are held in pencil, and judged only when the grid is full.")
        else:
            judging = _("A right word locks in. One that fits but is wrong counts as a mistake.")
        how = _("Choose a slot and then a word, or type them: `/place WORD 1a`.")
        return "\n".join([goal, judging, how])

    def how_to_type(self) -> str:
        return _("Type a word and its slot: `/place WORD 1a`.")

    def caption(self, with_rules: bool) -> str:
        is_square = bn.is_square(self.frame, self.words)
        lines = [self._progress()]
        if self._list_is_too_long():
            lines.append(_("The words are in the attached file."))
        else:
            lines += self._word_list(monospaced=is_square)
        if is_square:
            lines.append(_("-# BN squares were invented by utime in 2020."))
        if self.unused is not None:
            lines.append(verdict(self.grade))
        if self.unused:
            lines.append(_("I could not use: {words}", words=" ".join(self.unused)))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        return "\n".join(lines)

    def _progress(self) -> str:
        return _(
            "{placed} of {n} placed · {mistakes}",
            placed=len(self.placed),
            n=len(self.words),
            mistakes=ngettext("{n} mistake", "{n} mistakes", self.mistakes),
        )

    def _word_list(self, monospaced: bool) -> list[str]:
        """A paragraph for each length of word, with the placed words struck out."""
        to_strike = Counter(self.placed.values())  # Of a repeated word, only as many copies as are placed.
        paragraphs = []
        for length, words in groupby(self.words, len):
            shown = []
            for word in words:
                if to_strike[word]:
                    to_strike[word] -= 1
                    shown.append(f"~~{word}~~")
                elif monospaced:
                    shown.append(f"`{word}`")
                else:
                    shown.append(word)
            # A line may wrap between any two kana, so we break those lists ourselves, between words.
            per_row = max(1, _KANA_PER_LINE // (length + 1)) if self._is_in_kana() else len(shown)
            rows = [" ".join(row) for row in in_rows(shown, per_row)]
            paragraphs.append(f"**{length}** · " + "\n".join(rows))
        return paragraphs

    def _is_in_kana(self) -> bool:
        first_letter = self.words[-1][0]
        return "ァ" <= first_letter <= "ヶ"

    def _list_is_too_long(self) -> bool:
        return len(" ".join(self.words)) > LONGEST_LIST

    def files(self) -> dict[str, bytes]:
        if not self._list_is_too_long():
            return {}
        return {"skeleton.txt": "\n".join([*self.grid, "", *self.words, ""]).encode()}

    def news(self, move: Move, outcome: Outcome) -> str:
        match move.split(), outcome:
            case ["place", word, slot], "right":
                return _("✅ {word} locks into {slot}.", word=word, slot=slot)
            case ["place", word, slot], "wrong":
                return _("❌ {word} is not the word for {slot}. That is a mistake.", word=word, slot=slot)
            case ["place", *_words], "full":
                return _("❌ The grid is full, but it is not the solution. That is a mistake.")
            case ["submit", *_words], "wrong":
                return _("❌ That is not the solution. It counts as one mistake.")
        return ""

    def diagram(self) -> str:
        # A letter hides its cell's number, so the slots that start under one are named below the board.
        hidden = [slot for slot in self.empty_slots() if _STARTED_BUT_UNFINISHED.match(slot.read(self.grid))]
        patterns = [self._pattern(slot) for slot in hidden[:_MOST_PATTERNS]]
        return "\n".join([picture.diagram(self.frame, self.grid), *patterns])

    def picture(self) -> bytes:
        if not can_write("".join(self.words)):
            return b""
        highlighted = self.chosen.cells if self.chosen else ()
        return picture.draw(self.frame, self.grid, chosen=highlighted).png()

    def alt(self) -> str:
        slots = ", ".join(self._pattern(slot) for slot in slots_of(self.frame).values())
        return _("A skeleton grid. Slots: {slots}", slots=slots)

    def _pattern(self, slot: Slot) -> str:
        """A slot's name, letters and length, as in `5a T·T·· (5)`."""
        letters = slot.read(self.grid).replace(OPEN, "·")
        return f"{slot.name} {letters} ({len(slot.cells)})"

    def controls(self) -> Rows:
        menus = [
            self._slot_menu("a", _("Choose a slot across")),
            self._slot_menu("d", _("Choose a slot down")),
            self._word_menu(),
        ]
        return [*([menu] for menu in menus if menu), self._buttons()]

    def _slot_menu(self, direction: str, title: str) -> Menu | None:
        chosen = self.chosen
        choices = [
            Choice(self._pattern(slot), slot.name, picked=slot == chosen)
            for slot in self.changeable_slots()
            if slot.direction == direction
        ]
        if not choices:
            return None
        return Menu(title, action="pick slot", choices=paged(choices, self.picked))

    def _word_menu(self) -> Menu | None:
        slot = self.chosen
        if slot is None:
            return None
        words = self.unplaced(slot)
        if not words:
            return None
        title = _("Choose the word for {slot}", slot=slot.name)
        return Menu(title, action=f"place {slot.name}", choices=paged(words, self.word_page))

    def _buttons(self) -> list[Button]:
        buttons = [Button(_("Submit…"), "form submit")]
        if self.pencil:
            can_erase = self.picked in self.placed
            buttons.append(Button(_("Undo"), "undo", disabled=not self.can_undo))
            buttons.append(Button(_("Erase"), f"erase {self.picked}", disabled=not can_erase))
        return buttons

    def suggest(self, option: str, given: Options) -> list[Choice]:
        typed = fold(without_pattern(given.get(option, "")))
        if option == "slot":
            slots = [slot for slot in self.changeable_slots() if slot.name.upper().startswith(typed)]
            return [Choice(self._pattern(slot), slot.name) for slot in slots]
        try:
            slot = read_slot(given.get("slot", ""), self.frame)
        except Refusal:
            slot = None
        return [choice for choice in self.unplaced(slot) if choice.value.startswith(typed)]

    def prefill(self, option: str) -> str:
        return "\n".join(self.grid)
