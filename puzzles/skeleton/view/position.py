"""All that a player may know of a game, and the slots and words that are open to them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from puzzles.skeleton.rules.frame import OPEN, Frame, Slot, slots_of
from puzzles.tables.notes import Notes


@dataclass(frozen=True)
class Advice:
    """A hint as the player is told it. It holds a slot or a word only if its text names them."""

    conclusion: str = ""
    reasons: str = ""  # A line for each step that leads there.
    slot: str = ""
    word: str = ""  # To put in that slot.

    @property
    def text(self) -> str:
        return f"{self.reasons}\n{self.conclusion}".strip()


@dataclass(frozen=True)
class Position:
    frame: Frame
    words: tuple[str, ...]
    grid: Frame  # The frame with the letters so far.
    placed: dict[str, str]
    grade: str
    pencil: bool
    undo_costs: int | None  # None if there is no move to undo.
    moves: int
    mistakes: int
    hint: Advice
    slot_pick: str  # The name in the draft of `picked`.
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
        """The slot that a tapped word goes to.

        Unless the player has chosen one, it follows a hint, or waits where a word was just turned down or erased.
        """
        if self.chosen in self.changeable_slots():
            return self.chosen
        if self.hint.slot:
            return slots_of(self.frame)[self.hint.slot]
        if self.changed and self.changed not in self.placed:
            return slots_of(self.frame)[self.changed]
        return next(iter(self.unfinished_slots), None)

    @cached_property
    def unfinished_slots(self) -> list[Slot]:
        """Starting with those that have the most letters known.

        Ties go to the rarest length, then to reading order. This sees no word, so it cannot give one away.
        """
        unfinished = [slot for slot in slots_of(self.frame).values() if OPEN in slot.read(self.grid)]
        of_length = Counter(len(slot.cells) for slot in unfinished)

        def promise(slot: Slot) -> tuple[int, int]:
            length = len(slot.cells)
            known = length - slot.read(self.grid).count(OPEN)
            return known, -of_length[length]

        return sorted(unfinished, key=promise, reverse=True)

    def empty_slots(self) -> list[Slot]:
        return [slot for name, slot in slots_of(self.frame).items() if name not in self.placed]

    def changeable_slots(self) -> list[Slot]:
        return list(slots_of(self.frame).values()) if self.pencil else self.empty_slots()

    def unplaced(self) -> list[str]:
        return list((Counter(self.words) - Counter(self.placed.values())).elements())

    def untried(self, slot: Slot) -> list[str]:
        """The unplaced words of the slot's length, less those that were wrong in it."""
        alike = dict.fromkeys(word for word in self.unplaced() if len(word) == len(slot.cells))
        return [word for word in alike if (slot.name, word) not in self.turned_down]

    def fitting(self, slot: Slot) -> list[str]:
        shown = slot.read(self.grid)
        return [
            word
            for word in self.untried(slot)
            if all(known in (OPEN, letter) for known, letter in zip(shown, word))
        ]

    def letters(self, slot: Slot) -> str:
        return slot.read(self.grid).replace(OPEN, "·")

    def pattern(self, slot: Slot) -> str:
        """A slot's name, letters and length, as in `5a T·T·· (5)`."""
        return f"{slot.name} {self.letters(slot)} ({len(slot.cells)})"
