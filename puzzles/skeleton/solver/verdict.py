"""The verdict on somebody's puzzle: its fills, its grade, and what is wrong with it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puzzles.i18n import _, comma, paragraph, space
from puzzles.skeleton.bn.key import has_key
from puzzles.skeleton.bn.proof import keyed_fills
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.rules.frame import OPEN, Frame, open_cells, slots_of, with_letters
from puzzles.skeleton.solver.deductions import Knowledge
from puzzles.skeleton.solver.problem import Problem, WordIndex
from puzzles.skeleton.solver.search import fills

_LENGTHS_NAMED = 4
_SLOTS_NAMED = 12
_CELLS_TRIED = 12  # In search of one given letter that would leave a single fill.


@dataclass(frozen=True)
class Finding:
    """What the solver found out about a puzzle. `verdict` says it in words."""

    fills: list[Frame]  # The search stops at two, so two means "two or more".
    grade: str | None  # None unless there is exactly one fill.
    verdict: str


def two_fills(
    frame: Frame, words: Sequence[str], before_guess: Callable[[], None] | None = None
) -> list[Frame]:
    """Up to two fills. A BN square is too slow to search, so its key is used if it has one."""
    keyed = keyed_fills(frame, words) if is_bn_square(frame, words) else None
    return fills(frame, words, before_guess=before_guess) if keyed is None else keyed


def examine(frame: Frame, words: Sequence[str]) -> Finding:
    found = two_fills(frame, words)
    if not found:
        return Finding(found, None, paragraph(_("No fill uses every word once."), _why_none(frame, words)))
    if len(found) > 1:
        return Finding(found, None, _why_several(frame, words, *found))
    graded = grade_of(frame, words)
    if graded == "search" and len(frame) > 10 and is_bn_square(frame, words) and has_key(words):
        graded = "esper"
    return Finding(found, graded, one_fill_verdict(graded))


def _why_none(frame: Frame, words: Sequence[str]) -> str:
    """The plainest reason why there is no fill."""
    return (
        _uneven_lengths(frame, words)
        or _stray_cell(frame)
        or _impossible_slot(frame, words)
        or _("The lengths match, but the crossings cannot all agree.")
    )


def _uneven_lengths(frame: Frame, words: Sequence[str]) -> str:
    room = Counter(len(slot.cells) for slot in slots_of(frame).values())
    listed = Counter(map(len, words))
    uneven = [length for length in sorted(room | listed) if room[length] != listed[length]]
    return space().join(
        _(
            "Length {length}: {words} in the list, {slots} in the frame.",
            length=length,
            words=listed[length],
            slots=room[length],
        )
        for length in uneven[:_LENGTHS_NAMED]
    )


def _stray_cell(frame: Frame) -> str:
    covered = {cell for slot in slots_of(frame).values() for cell in slot.cells}
    for row, column in open_cells(frame):
        if (row, column) not in covered and frame[row][column] == OPEN:
            return _(
                "The cell in row {row}, column {column} belongs to no slot.", row=row + 1, column=column + 1
            )
    return ""


def _impossible_slot(frame: Frame, words: Sequence[str]) -> str:
    problem = Problem(frame, WordIndex(words))
    for slot, bits, crossings in zip(problem.slots, problem.options, problem.crossings):
        if not bits:
            return _("No word matches the given letters of {slot}.", slot=slot.name)
        for _position, other, mine, theirs in crossings:
            my_letters = [letter for letter, having in mine.items() if having & bits]
            if not any(theirs.get(letter, 0) & problem.options[other] for letter in my_letters):
                return _(
                    "No two words agree where {slot} crosses {other}.",
                    slot=slot.name,
                    other=problem.slots[other].name,
                )
    return ""


def _why_several(frame: Frame, words: Sequence[str], first: Frame, second: Frame) -> str:
    names = [name for name, slot in slots_of(frame).items() if slot.read(first) != slot.read(second)]
    listed = comma().join(names[:_SLOTS_NAMED])
    if len(names) > _SLOTS_NAMED:
        listed += "…"
    where = _("Several fills. Two of them differ at {slots}.", slots=listed)
    return f"{where} {_letter_to_give(frame, words, first, second)}"


def _letter_to_give(frame: Frame, words: Sequence[str], first: Frame, second: Frame) -> str:
    differing = [
        (row, column) for row, column in open_cells(frame) if first[row][column] != second[row][column]
    ]
    for row, column in differing[:_CELLS_TRIED]:
        for letter in (first[row][column], second[row][column]):
            given = with_letters(frame, {(row, column): letter})
            if len(two_fills(given, words)) == 1:
                return _(
                    "Giving the letter {letter} in row {row}, column {column} settles it.",
                    letter=letter,
                    row=row + 1,
                    column=column + 1,
                )
    row, column = differing[0]
    return _(
        "It needs more than one given letter: start with {letter} in row {row}, column {column}.",
        letter=first[row][column],
        row=row + 1,
        column=column + 1,
    )


def grade_of(frame: Frame, words: Sequence[str]) -> str:
    """The weakest reasoning that finishes a puzzle with one fill.

    `logic` needs no trial, `lookahead` needs short trials, and `search` needs more. `examine` adds a fourth
    grade, `esper`, for a BN square that has a key.
    """
    known = Knowledge(frame, words)
    rules = {step.rule for step in known.steps()}
    if known.options:  # The steps ran out with slots still empty.
        return "search"
    return "lookahead" if "trial" in rules else "logic"


def one_fill_verdict(grade: str) -> str:
    grades = {"logic": _("logic"), "lookahead": _("lookahead"), "search": _("search"), "esper": _("esper")}
    return _("Exactly one fill. Grade: {grade}.", grade=grades[grade])
