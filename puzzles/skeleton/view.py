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
from puzzles.skeleton.notation import read_slot
from puzzles.skeleton.reasoning import verdict

LONGEST_LIST = 1000  # Characters. A longer list goes in a file.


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
        left = Counter(self.words) - Counter(self.placed.values())
        return [Choice(word, word) for word in left if slot is None or len(word) == len(slot.cells)]

    def summary(self) -> dict[str, Any]:
        return {
            "frame": list(self.grid),
            "words": list(self.words),
            "placed": self.placed,
            "slots": {
                name: {"row": slot.cells[0][0], "column": slot.cells[0][1], "length": len(slot.cells)}
                for name, slot in slots_of(self.frame).items()
            },
            "mistakes": self.mistakes,
            "pencil": self.pencil,
            "grade": self.grade,
        }

    def rules(self) -> str:
        return "\n".join(
            [
                _("Fit all {n} words into the grid, each once. There is exactly one way.", n=len(self.words)),
                _("Words are held in pencil, and judged only when the grid is full.")
                if self.pencil
                else _("A right word locks in. One that fits but is wrong counts as a mistake."),
                _("Choose a slot and then a word, or type them: `/place WORD 1a`."),
            ]
        )

    def how_to_type(self) -> str:
        return _("Type a word and its slot: `/place WORD 1a`.")

    def caption(self, with_rules: bool) -> str:
        mistakes = ngettext("{n} mistake", "{n} mistakes", self.mistakes)
        lines = [
            _(
                "{placed} of {n} placed · {mistakes}",
                placed=len(self.placed),
                n=len(self.words),
                mistakes=mistakes,
            )
        ]
        square = bn.is_square(self.frame, self.words)
        used = Counter(self.placed.values())
        for length, words in groupby(() if self.files() else self.words, len):
            shown = []
            for word in words:
                shown.append(f"~~{word}~~" if used[word] > 0 else f"`{word}`" if square else word)
                used[word] -= 1
            # A line may break between any two kana, so those lists are broken by hand to fit a phone.
            rows = in_rows(
                shown, max(1, 15 // (length + 1)) if "ァ" <= self.words[-1][0] <= "ヶ" else len(shown)
            )
            lines.append(f"**{length}** · " + "\n".join(map(" ".join, rows)))
        if self.files():
            lines.append(_("The words are in the attached file."))
        if square:
            lines.append(_("-# BN squares were invented by utime in 2020."))
        if self.unused is not None:
            lines.append(verdict(self.grade))
        if self.unused:
            lines.append(_("I could not use: {words}", words=" ".join(self.unused)))
        return "\n".join([*lines, f"💡 {self.hint}"] if self.hint else lines)

    def files(self) -> dict[str, bytes]:
        if len(" ".join(self.words)) <= LONGEST_LIST:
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
        # A letter hides its cell's number, so the slots that start under one are named below.
        hidden = [slot for slot in self.empty_slots() if re.match(r"[^.].*\.", slot.read(self.grid))]
        return "\n".join([picture.diagram(self.frame, self.grid), *map(self._pattern, hidden[:20])])

    def picture(self) -> bytes:
        if not can_write("".join(self.words)):
            return b""
        return picture.draw(self.frame, self.grid, self.chosen.cells if self.chosen else ()).png()

    def alt(self) -> str:
        slots = ", ".join(self._pattern(slot) for slot in slots_of(self.frame).values())
        return _("A skeleton grid. Slots: {slots}", slots=slots)

    def _pattern(self, slot: Slot) -> str:
        return f"{slot.name} {slot.read(self.grid).replace(OPEN, '·')} ({len(slot.cells)})"

    def controls(self) -> Rows:
        rows: list[list[Button | Menu]] = []
        for direction, title in (("a", _("Choose a slot across")), ("d", _("Choose a slot down"))):
            slots = [slot for slot in self.changeable_slots() if slot.direction == direction]
            choices = [Choice(self._pattern(slot), slot.name, slot == self.chosen) for slot in slots]
            if choices:
                rows.append([Menu(title, "pick slot", paged(choices, self.picked))])
        if self.chosen and (words := self.unplaced(self.chosen)):
            title = _("Choose the word for {slot}", slot=self.chosen.name)
            rows.append([Menu(title, f"place {self.chosen.name}", paged(words, self.word_page))])
        tools = [Button(_("Submit…"), "form submit")]
        if self.pencil:
            tools.append(Button(_("Undo"), "undo", disabled=not self.can_undo))
            tools.append(Button(_("Erase"), f"erase {self.picked}", disabled=self.picked not in self.placed))
        return [*rows, tools]

    def suggest(self, option: str, given: Options) -> list[Choice]:
        typed = fold(given.get(option, ""))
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
