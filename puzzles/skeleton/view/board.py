"""The board as a player sees it.

A slot's buttons and suggestions offer every unplaced word of its length. Leaving out those that clash with a
crossing letter would solve the puzzle for the player.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from puzzles.canvas import can_write
from puzzles.contract import Move, Options, Outcome, View
from puzzles.controls import Button, Choice, Rows, in_rows
from puzzles.errors import Refusal
from puzzles.i18n import _, ngettext
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.generator import themes
from puzzles.skeleton.notation import read_slot, without_pattern
from puzzles.skeleton.rules.frame import OPEN, Frame, Slot, slots_of
from puzzles.skeleton.view import picture
from puzzles.skeleton.view.controls import Controls, next_slot
from puzzles.tables.notes import Notes, sentences
from puzzles.text import fold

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
    changed: str = ""  # The slot of the move that led here.
    was_wrong: bool = False  # Whether that move's word was turned down.
    next_hint_costs: int = 0
    theme: str = ""
    turned_down: tuple[tuple[str, str], ...] = ()  # Slots with the words that were wrong in them.
    reader_notes: Notes = ()  # On the first board of a member's own puzzle: how it was read.

    @property
    def chosen(self) -> Slot | None:
        return slots_of(self.frame).get(self.picked)

    @cached_property
    def cursor(self) -> Slot | None:
        """The slot that a tapped word goes to. It waits at one whose word was just turned down or erased."""
        if self.chosen in self.changeable_slots():
            return self.chosen
        if self.changed and self.changed not in self.placed:
            return slots_of(self.frame)[self.changed]
        return next_slot(self.frame, self.grid)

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
        } | ({"theme": self.theme} if self.theme else {})

    def rules(self) -> str:
        goal = ngettext(
            "Fit the word into the grid.",
            "Fit all {n} words into the grid, each once. There is exactly one way.",
            len(self.words),
        )
        if self.pencil:
            judging = _("Words are held in pencil, and judged only when the grid is full.")
        else:
            judging = _("A right word locks in. One that fits but is wrong counts as a mistake.")
        how = _("Tap a word to put it in the outlined slot, or type `/place WORD 1a` (1a is 1 across).")
        return "\n".join([goal, judging, how])

    def how_to_type(self) -> str:
        return _("Type a word and its slot: `/place WORD 1a` (1a is 1 across, and 1d is 1 down).")

    def example(self, verb: str) -> str:
        """A placement is for the slot that the most words fit. If only one does, naming it would be a free hint."""
        if verb == "erase":
            return next(iter(self.placed), "")
        slots = self.empty_slots() or self.changeable_slots()
        if verb != "place" or not slots:
            return ""
        slot = max(slots, key=lambda slot: len(self._fitting(slot)))
        fitting = self._fitting(slot)
        is_harmless = len(fitting) > 1 or (len(fitting) == 1 and len(slots) == 1)
        return f"{fitting[0] if is_harmless else 'WORD'} {slot.name}"

    def _fitting(self, slot: Slot) -> list[str]:
        shown = slot.read(self.grid)
        untried = [
            choice.value
            for choice in self.unplaced(slot)
            if (slot.name, choice.value) not in self.turned_down
        ]
        return [
            word for word in untried if all(known in (OPEN, letter) for known, letter in zip(shown, word))
        ]

    def caption(self, with_rules: bool) -> str:
        is_square = is_bn_square(self.frame, self.words)
        lines = [self._progress()]
        if self.theme:
            lines.insert(0, _("Theme: {theme}", theme=themes.title(self.theme)))
        if self._list_is_too_long():
            lines.append(_("The words are in the attached file."))
        else:
            lines += self._word_list(monospaced=is_square)
        if is_square:
            lines.append(_("-# This is a BN square, the puzzle of the habanero (hottest) level."))
            lines.append(_("-# BN squares were invented by utime in 2020."))
        if self.unused is not None:
            lines.append(_grade_sentence(self.grade))
        lines += sentences(self.reader_notes)
        if self.unused:
            lines.append(_("I could not use: {words}", words=" ".join(self.unused)))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        return "\n".join(lines)

    def prompt(self) -> str:
        slot = self.cursor
        if slot is None:
            return _("Choose a slot to change its word.")
        across = _("{number} across", number=slot.number)
        down = _("{number} down", number=slot.number)
        return _(
            "**{place}** ({slot}), {length} letters: `{letters}`",
            place=across if slot.direction == "a" else down,
            slot=slot.name,
            length=len(slot.cells),
            letters=self._letters(slot),
        )

    def hint_price(self) -> int:
        return self.next_hint_costs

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
        changed = slots_of(self.frame).get(self.changed)
        return picture.draw(
            self.frame,
            self.grid,
            chosen=self.cursor.cells if self.cursor else (),
            fresh=changed.cells if changed else (),
            is_mistake=self.was_wrong,
            scale=self._controls().picture_scale(),
        ).png()

    def alt(self) -> str:
        slots = ", ".join(self._pattern(slot) for slot in slots_of(self.frame).values())
        return _("A skeleton grid. Slots: {slots}", slots=slots)

    def _letters(self, slot: Slot) -> str:
        return slot.read(self.grid).replace(OPEN, "·")

    def _pattern(self, slot: Slot) -> str:
        """A slot's name, letters and length, as in `5a T·T·· (5)`."""
        return f"{slot.name} {self._letters(slot)} ({len(slot.cells)})"

    def controls(self) -> Rows:
        return self._controls().rows()

    def _controls(self) -> Controls:
        at = self.cursor
        return Controls(
            cursor=at.name if at else "",
            words=self.unplaced(at) if at else [],
            slots=[Choice(self._pattern(slot), slot.name) for slot in self.changeable_slots() if slot != at],
            pencil_tools=self._pencil_tools() if self.pencil else [],
            word_page=self.word_page,
            slot_page=self.picked,
        )

    def _pencil_tools(self) -> list[Button]:
        slot = self.cursor.name if self.cursor else ""
        return [
            Button(_("Undo"), "undo", disabled=not self.can_undo),
            Button(_("Erase"), f"erase {slot}", disabled=slot not in self.placed),
        ]

    def suggest(self, option: str, given: Options) -> list[Choice]:
        typed = fold(without_pattern(given.get(option, "")))
        if option == "slot":
            slots = [slot for slot in self.changeable_slots() if slot.name.upper().startswith(typed)]
            return [Choice(self._pattern(slot), slot.name) for slot in slots]
        try:
            slot = read_slot(given.get("slot", ""), self.frame)
        except Refusal:
            slot = None
        words = [choice for choice in self.unplaced(slot) if choice.value.startswith(typed)]
        return words if slot else words + self._whole_moves(typed)

    def _whole_moves(self, typed: str) -> list[Choice]:
        """Once a word is typed in full, that word with each slot of its length, so that one box is enough."""
        word, _space, start_of_slot = typed.partition(" ")
        if Choice(word, word) not in self.unplaced(None):
            return []
        moves = [
            f"{word} {slot.name}"
            for slot in self.changeable_slots()
            if len(slot.cells) == len(word) and slot.name.upper().startswith(start_of_slot)
        ]
        return [Choice(move, move) for move in moves]

    def prefill(self, option: str) -> str:
        return "\n".join(self.grid)


def _grade_sentence(grade: str) -> str:
    grades = {
        "logic": _("logic (each word follows from those before it)"),
        "lookahead": _("lookahead (you must think a few words ahead)"),
        "search": _("search (you must guess, and go back when a guess fails)"),
        "esper": _("esper (you must find a hidden rule)"),
    }
    return _("It has exactly one solution. Grade: {grade}.", grade=grades[grade])
