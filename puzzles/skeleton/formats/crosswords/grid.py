"""What both crossword formats come down to, and the faults that they share."""

from collections.abc import Mapping, Sequence

from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.formats.parsed import MAX_SIDE, MAX_WORDS, ParsedPuzzle, too_big
from puzzles.skeleton.rules.frame import BLOCK, Cell, Frame, emptied, in_list_order, with_letters, words_of
from puzzles.tables.notes import Note
from puzzles.text import fold, quote

_LONGEST_REASON = 80

Entries = Sequence[Sequence[str | None]]
"""A solution as its file has it: rows of what each cell holds, with None for a block."""


def crossword_of(entries: Entries, givens: Mapping[Cell, str]) -> ParsedPuzzle:
    solution = _solution(entries)
    words = words_of(solution)
    if not words:
        raise Unreadable(_("That crossword's grid holds no word of two letters or more."))
    if len(words) > MAX_WORDS:
        raise too_big()
    shown = {cell: _given_letter(cell, given, solution) for cell, given in givens.items()}
    frame = with_letters(emptied(solution), shown)
    return ParsedPuzzle(frame, in_list_order(words), notes=(Note("crossword"),), solved=solution)


def check_sides(height: int, width: int) -> None:
    if max(height, width) > MAX_SIDE:
        raise too_big()


def _solution(entries: Entries) -> Frame:
    # A file that hides its answers has the same mark in every cell, such as X, - or nothing.
    marks = {entry for row in entries for entry in row if entry is not None}
    if len(marks) < 2:
        raise no_answers()
    return tuple(
        "".join(_letter((row, column), entry) for column, entry in enumerate(line))
        for row, line in enumerate(entries)
    )


def _letter(cell: Cell, entry: str | None) -> str:
    if entry is None:
        return BLOCK
    letter = fold(entry)
    if len(letter) > 1 and len(entry) == 1:
        raise Illegal(
            _(
                "That crossword has {letter} in row {row}, column {column}, which I would write as {letters}. "
                "Use another letter there.",
                letter=quote(entry),
                letters=quote(letter),
                **_place(cell),
            )
        )
    if len(letter) > 1:
        raise rebus(cell)
    if not letter.isalnum():
        raise Unreadable(
            _(
                "That crossword's solution has no letter in row {row}, column {column}. "
                "Fill every open cell, and save it again.",
                **_place(cell),
            )
        )
    return letter


def _given_letter(cell: Cell, given: str, solution: Frame) -> str:
    row, column = cell
    if fold(given) != solution[row][column]:
        raise Illegal(
            _(
                "That crossword gives {letter} in row {row}, column {column}, but its solution does not "
                "have that there. Correct one of the two.",
                letter=quote(given),
                **_place(cell),
            )
        )
    return solution[row][column]


def _place(cell: Cell) -> dict[str, int]:
    row, column = cell
    return {"row": row + 1, "column": column + 1}


def rebus(cell: Cell) -> Illegal:
    return Illegal(
        _(
            "That crossword has a rebus in row {row}, column {column}: a cell that holds more than one "
            "letter. Put one letter in each cell.",
            **_place(cell),
        )
    )


def no_answers() -> Unreadable:
    return Unreadable(
        _("That crossword file has no answers, and I need them for the words. Save it with its solution.")
    )


def damaged(extension: str, reason: str = "") -> Unreadable:
    """`reason` is the field at fault, or what `json` found, in its own English."""
    advice = _(
        "That {extension} file is damaged or incomplete. Export it again from your crossword program.",
        extension=f"`.{extension}`",
    )
    return Unreadable(f"{advice} ({quote(reason, _LONGEST_REASON)})" if reason else advice)
