"""Reading and writing `.ipuz`, the JSON format that ipuz.org describes.

A file has two grids. `puzzle` is what a solver sees: blocks, clue numbers and given letters. `solution` has
the answers. In both, a cell is a bare value or an object, and null leaves the cell out of the grid.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from puzzles.errors import Illegal, Unreadable
from puzzles.formats import decode
from puzzles.i18n import _
from puzzles.skeleton.formats.crosswords.grid import check_sides, crossword_of, damaged, no_answers
from puzzles.skeleton.formats.parsed import ParsedPuzzle
from puzzles.skeleton.rules.frame import BLOCK, OPEN, Cell, Frame, slots_of
from puzzles.text import quote

Document = dict[str, Any]
Cells = dict[Cell, Any]

_SITE = "http://ipuz.org/"
_CROSSWORD = _SITE + "crossword"
_ANY_CROSSWORD = re.compile(r"ipuz\.org/crossword")
_WITHOUT_CROSSING_WORDS = re.compile("acrostic|filippine")  # These may call themselves crosswords too.
_SIDES = {"T": (-1, 0), "B": (1, 0), "L": (0, -1), "R": (0, 1)}


def read(data: bytes) -> ParsedPuzzle:
    """Only what is read is checked, since a flaw in a date, a clue or a colour does no harm."""
    try:
        return _crossword(_load(data))
    except RecursionError:  # Lists inside lists, hundreds deep.
        raise damaged("ipuz") from None


def _load(data: bytes) -> Document:
    try:
        text = decode(data)
        inside_any_wrapper = text[text.index("{") : text.rindex("}") + 1]
        document: Document = json.loads(inside_any_wrapper, strict=False)
    except json.JSONDecodeError as error:
        raise damaged("ipuz", str(error)) from None
    except (Unreadable, ValueError):
        raise damaged("ipuz") from None
    return document


def _crossword(document: Document) -> ParsedPuzzle:
    _check_kind(document.get("kind"))
    if not document.get("solution"):
        raise no_answers()
    shown = _cells(document, "puzzle")
    answers = {at: _answer(cell) for at, cell in _cells(document, "solution").items()}
    if shown.keys() != answers.keys():
        raise damaged("ipuz", "solution")
    block = str(document.get("block") or BLOCK)
    empty = str(document.get("empty") or 0)
    labels = {at: cell.get("cell", empty) if isinstance(cell, dict) else cell for at, cell in shown.items()}
    letters = {
        at: answer
        for at, answer in answers.items()
        if labels[at] is not None and block not in (str(labels[at]), answer)
    }
    rows = [[(r, c) for c in range(len(row))] for r, row in enumerate(document["puzzle"])]
    frame = tuple("".join(OPEN if at in letters else BLOCK for at in row) for row in rows)

    _check_no_bars({at: shown[at] for at in letters}, document.get("styles"))
    _check_across_and_down(document.get("clues"), frame)
    numbers = {slot.cells[0]: str(slot.number) for slot in slots_of(frame).values()}
    if all(answer in ("", empty, str(labels[at]), numbers.get(at)) for at, answer in letters.items()):
        raise no_answers()
    # The usual mark for an empty cell is a digit too.
    if empty != "0" or not any(answer.isdigit() and answer != empty for answer in letters.values()):
        letters = {at: "" if answer == empty else answer for at, answer in letters.items()}
    values = {at: _answer(shown[at].get("value")) for at in letters if isinstance(shown[at], dict)}
    givens = {at: value for at, value in values.items() if value}
    return crossword_of([[letters.get(at) for at in row] for row in rows], givens)


def _check_kind(kinds: Any) -> None:
    named = [str(kind) for kind in (kinds if isinstance(kinds, list) else [kinds]) if kind]
    others = [kind for kind in named if _WITHOUT_CROSSING_WORDS.search(kind)]
    if not any(map(_ANY_CROSSWORD.search, named)):
        others = named
    if others:
        name = others[0].partition("#")[0].rpartition("/")[2]
        raise Illegal(
            _("That `.ipuz` file holds a puzzle of the kind {kind}. Send a crossword.", kind=quote(name))
        )


def _cells(document: Document, field: str) -> Cells:
    grid = document.get(field)
    if not (isinstance(grid, list) and grid and all(isinstance(row, list) and row for row in grid)):
        raise damaged("ipuz", field)
    size = {"height": len(grid), "width": len(grid[0])}
    check_sides(**size)
    stated = document.get("dimensions")
    if isinstance(stated, dict) and any(str(stated.get(side, n)) != str(n) for side, n in size.items()):
        raise damaged("ipuz", "dimensions")
    if any(len(row) != size["width"] for row in grid):
        raise damaged("ipuz", field)
    return {(row, column): cell for row, line in enumerate(grid) for column, cell in enumerate(line)}


def _answer(cell: Any) -> str:
    """All the different letters that a cell allows. It may list several, or some for each direction."""
    if isinstance(cell, dict):
        cell = [value for key, value in cell.items() if key.startswith(("value", "Across", "Down"))]
    if isinstance(cell, list):
        return "".join(dict.fromkeys(map(_answer, cell)))
    return "" if cell is None else str(cell).strip()


def _check_no_bars(open_cells: Cells, named_styles: Any) -> None:
    """Only a bar between two open cells ends a word."""
    for (row, column), cell in open_cells.items():
        style = cell.get("style") if isinstance(cell, dict) else None
        if isinstance(style, str) and isinstance(named_styles, dict):
            style = named_styles.get(style)
        bars = str(style.get("barred") or "").upper() if isinstance(style, dict) else ""
        if any(
            side in bars and (row + down, column + right) in open_cells
            for side, (down, right) in _SIDES.items()
        ):
            raise Illegal(
                _("That crossword is a barred grid. I can only play grids whose words end at blocks.")
            )


def _check_across_and_down(clues: Any, frame: Frame) -> None:
    """A clue may list its own cells. Programs count those from 0 or from 1, so either will do."""
    groups = {name: group for name, group in clues.items() if group} if isinstance(clues, dict) else {}
    paths = list(_paths(groups))
    slots = {slot.cells[:2]: slot.cells for slot in slots_of(frame).values()}

    def follows_slots(path: list[Cell], origin: int) -> bool:
        """One clue may go on through several slots."""
        cells = tuple((row - origin, column - origin) for row, column in path)
        start = 0
        while (slot := slots.get(cells[start : start + 2])) and cells[start : start + len(slot)] == slot:
            start += len(slot)
        return start == len(cells)

    has_diagonals = any(name.startswith("Diagonal") for name in groups)
    if has_diagonals or not any(all(follows_slots(path, origin) for path in paths) for origin in (0, 1)):
        raise Illegal(
            _(
                "That kind of crossword has words that do not run across or down from block to block, as in a "
                "spiral. I cannot play it."
            )
        )


def _paths(groups: Document) -> Iterator[list[Cell]]:
    for group in groups.values():
        for clue in group if isinstance(group, list) else ():
            match clue:
                case {"cells": [_first, _second, *_others] as cells}:
                    yield [_cell(pair) for pair in cells]


def _cell(pair: Any) -> Cell:
    match pair:
        case [int(column), int(row)]:
            return row, column
    raise damaged("ipuz", "cells")


def write(frame: Frame, words: Sequence[str], solution: Frame) -> str:
    """A crossword whose notes hold the word list, and whose clues give only the lengths."""
    slots = slots_of(frame).values()
    numbers = {slot.cells[0]: slot.number for slot in slots}

    def shown(cell: Cell, mark: str) -> object:
        label = BLOCK if mark == BLOCK else numbers.get(cell, 0)
        return label if mark in (BLOCK, OPEN) else {"cell": label, "value": mark}

    def clues(direction: str) -> list[tuple[int, str]]:
        return [(slot.number, f"({len(slot.cells)})") for slot in slots if slot.direction == direction]

    document = {
        "version": _SITE + "v2",
        "kind": [_CROSSWORD + "#1"],
        "title": _("Skeleton"),
        "intro": _("A crossword with no clues: fit every listed word into the grid."),
        "notes": " ".join(words),
        "dimensions": {"width": len(frame[0]), "height": len(frame)},
        "puzzle": [
            [shown((row, column), mark) for column, mark in enumerate(line)] for row, line in enumerate(frame)
        ],
        "solution": [list(row) for row in solution],
        "clues": {"Across": clues("a"), "Down": clues("d")},
    }
    return json.dumps(document)
