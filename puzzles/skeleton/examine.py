"""The verdict on somebody's puzzle: its fills, its grade, and what is wrong with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.i18n import _
from puzzles.skeleton import bn
from puzzles.skeleton.frame import Frame, open_cells, slots_of
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.problem import Problem, WordIndex
from puzzles.skeleton.reasoning import grade, verdict
from puzzles.skeleton.solver import fills


@dataclass(frozen=True)
class Finding:
    fills: list[Frame]  # Two stand for several.
    grade: str | None
    verdict: str


def _fills(frame: Frame, words: Sequence[str]) -> list[Frame]:
    keyed = bn.keyed_fills(frame, words) if bn.is_square(frame, words) else None
    return fills(frame, words) if keyed is None else keyed


def examine(frame: Frame, words: Sequence[str]) -> Finding:
    found = _fills(frame, words)
    if not found:
        return Finding(found, None, _("No fill uses every word once.") + " " + _why_none(frame, words))
    if len(found) > 1:
        return Finding(found, None, _why_several(frame, words, *found))
    graded = grade(frame, words)
    if graded == "search" and len(frame) > 10 and bn.is_square(frame, words) and bn.has_key(words):
        graded = "esper"
    return Finding(found, graded, verdict(graded))


def _why_none(frame: Frame, words: Sequence[str]) -> str:
    slots = slots_of(frame).values()
    room, listed = Counter(len(slot.cells) for slot in slots), Counter(map(len, words))
    if uneven := [length for length in sorted(room | listed) if room[length] != listed[length]]:
        return " ".join(
            _(
                "Length {length}: {words} in the list, {slots} in the frame.",
                length=n,
                words=listed[n],
                slots=room[n],
            )
            for n in uneven[:4]
        )
    covered = {cell for slot in slots for cell in slot.cells}
    for row, column in open_cells(frame):
        if (row, column) not in covered and frame[row][column] == OPEN:
            return _(
                "The cell in row {row}, column {column} belongs to no slot.", row=row + 1, column=column + 1
            )
    problem = Problem(frame, WordIndex(words))
    for slot, bits, crossings in zip(problem.slots, problem.options, problem.crossings):
        if not bits:
            return _("No word matches the given letters of {slot}.", slot=slot.name)
        for _position, other, mine, theirs in crossings:
            if not any(
                ours & bits and theirs.get(letter, 0) & problem.options[other]
                for letter, ours in mine.items()
            ):
                return _(
                    "No two words agree where {slot} crosses {other}.",
                    slot=slot.name,
                    other=problem.slots[other].name,
                )
    return _("The lengths match, but the crossings cannot all agree.")


def _why_several(frame: Frame, words: Sequence[str], first: Frame, second: Frame) -> str:
    names = [name for name, slot in slots_of(frame).items() if slot.read(first) != slot.read(second)]
    text = _(
        "Several fills. Two of them differ at {slots}.", slots=", ".join(names[:12]) + "…" * (len(names) > 12)
    )
    differing = [(r, c) for r, c in open_cells(frame) if first[r][c] != second[r][c]]
    for row, column in differing[:12]:
        for letter in (first[row][column], second[row][column]):
            given = (*frame[:row], frame[row][:column] + letter + frame[row][column + 1 :], *frame[row + 1 :])
            if len(_fills(given, words)) == 1:
                return (
                    text
                    + " "
                    + _(
                        "Giving the letter {letter} in row {row}, column {column} settles it.",
                        letter=letter,
                        row=row + 1,
                        column=column + 1,
                    )
                )
    row, column = differing[0]
    return (
        text
        + " "
        + _(
            "It needs more than one given letter: start with {letter} in row {row}, column {column}.",
            letter=first[row][column],
            row=row + 1,
            column=column + 1,
        )
    )
