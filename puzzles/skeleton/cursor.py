"""Which slot the next tapped word goes to.

Nothing here sees the solution, or even the words, so the cursor cannot give anything away.
"""

from collections import Counter

from puzzles.skeleton.frame import Frame, Slot, slots_of
from puzzles.skeleton.letters import OPEN


def next_slot(frame: Frame, grid: Frame) -> Slot | None:
    """The unfinished slot with the most letters known. Ties go to the rarest length, then to reading order."""
    unfinished = [slot for slot in slots_of(frame).values() if OPEN in slot.read(grid)]
    of_length = Counter(len(slot.cells) for slot in unfinished)

    def promise(slot: Slot) -> tuple[int, int]:
        length = len(slot.cells)
        known = length - slot.read(grid).count(OPEN)
        return known, -of_length[length]

    return max(unfinished, key=promise, default=None)
