"""What a skeleton solver sees. No list here is ever narrowed by crossing letters."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from puzzles.contract import Move, Options, Outcome, View
from puzzles.controls import Button, Choice, Menu, Rows, paged
from puzzles.errors import Refusal
from puzzles.i18n import _, ngettext
from puzzles.skeleton import picture
from puzzles.skeleton.frame import Frame, Slot, slots_of
from puzzles.skeleton.letters import OPEN, fold
from puzzles.skeleton.notation import read_slot


@dataclass(frozen=True)
class SkeletonView(View):
    frame: Frame
    words: tuple[str, ...]
    grid: Frame  # The frame with the letters so far.
    placed: dict[str, str]
    mistakes: int
    hint: str
    picked: str  # The chosen slot, or a page of a slot menu.
    word_page: str

    @property
    def chosen(self) -> Slot | None:
        return slots_of(self.frame).get(self.picked)

    def empty_slots(self) -> list[Slot]:
        return [slot for name, slot in slots_of(self.frame).items() if name not in self.placed]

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
        }

    def rules(self) -> str:
        return "\n".join(
            [
                _("Fit all {n} words into the grid, each once. There is exactly one way.", n=len(self.words)),
                _("A right word locks in. One that fits but is wrong counts as a mistake."),
                _("Choose a slot and then a word, or type them: `/place WORD 1a`."),
            ]
        )

    def caption(self) -> str:
        mistakes = ngettext("{n} mistake", "{n} mistakes", self.mistakes)
        lines = [
            _(
                "{placed} of {n} placed · {mistakes}",
                placed=len(self.placed),
                n=len(self.words),
                mistakes=mistakes,
            )
        ]
        used = Counter(self.placed.values())
        for length, words in groupby(self.words, len):
            shown = []
            for word in words:
                shown.append(f"~~{word}~~" if used[word] > 0 else word)
                used[word] -= 1
            lines.append(f"**{length}** · {' '.join(shown)}")
        return "\n".join([*lines, f"💡 {self.hint}"] if self.hint else lines)

    def news(self, move: Move, outcome: Outcome) -> str:
        match move.split(), outcome:
            case ["place", word, slot], "right":
                return _("✅ {word} locks into {slot}.", word=word, slot=slot)
            case ["place", word, slot], "wrong":
                return _("❌ {word} is not the word for {slot}. That is a mistake.", word=word, slot=slot)
            case ["submit", *_words], "wrong":
                return _("❌ That is not the solution. It counts as one mistake.")
        return ""

    def diagram(self) -> str:
        # A letter hides its cell's number, so the slots that start under one are named below.
        hidden = [slot for slot in self.empty_slots() if re.match(r"[^.].*\.", slot.read(self.grid))]
        return "\n".join([picture.diagram(self.frame, self.grid), *map(self._pattern, hidden)])

    def picture(self) -> bytes:
        return picture.draw(self.frame, self.grid, self.chosen.cells if self.chosen else ()).png()

    def alt(self) -> str:
        slots = ", ".join(self._pattern(slot) for slot in slots_of(self.frame).values())
        return _("A skeleton grid. Slots: {slots}", slots=slots)

    def _pattern(self, slot: Slot) -> str:
        return f"{slot.name} {slot.read(self.grid).replace(OPEN, '·')} ({len(slot.cells)})"

    def controls(self) -> Rows:
        rows: list[list[Button | Menu]] = []
        for direction, title in (("a", _("Choose a slot across")), ("d", _("Choose a slot down"))):
            slots = [slot for slot in self.empty_slots() if slot.direction == direction]
            choices = [Choice(self._pattern(slot), slot.name, slot == self.chosen) for slot in slots]
            if choices:
                rows.append([Menu(title, "pick slot", paged(choices, self.picked))])
        if self.chosen and (words := self.unplaced(self.chosen)):
            title = _("Choose the word for {slot}", slot=self.chosen.name)
            rows.append([Menu(title, f"place {self.chosen.name}", paged(words, self.word_page))])
        return [*rows, [Button(_("Submit…"), "form submit")]]

    def suggest(self, option: str, given: Options) -> list[Choice]:
        typed = fold(given.get(option, ""))
        if option == "slot":
            slots = [slot for slot in self.empty_slots() if slot.name.upper().startswith(typed)]
            return [Choice(self._pattern(slot), slot.name) for slot in slots]
        try:
            slot = read_slot(given.get("slot", ""), self.frame)
        except Refusal:
            slot = None
        return [choice for choice in self.unplaced(slot) if choice.value.startswith(typed)]

    def prefill(self, option: str) -> str:
        return "\n".join(self.grid)
