"""Reading and writing `.ipuz`, the JSON format that ipuz.org describes.

A file has two grids. `puzzle` is what a solver sees: blocks, clue numbers and given letters. `solution` has
the answers. In both, a cell is a bare value or an object, and null leaves the cell out of the grid.
"""

import json
from collections.abc import Sequence
from typing import Any

import ipuz

from puzzles.decoding import decode
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.crosswords.grid import check_sides, crossword_of, damaged, no_solution
from puzzles.skeleton.frame import Cell, Frame, slots_of
from puzzles.skeleton.letters import BLOCK, OPEN
from puzzles.skeleton.reader import Understood
from puzzles.text import quote

Document = dict[str, Any]

_SITE = "http://ipuz.org/"
_CROSSWORD = _SITE + "crossword"
_FIELDS_READ = ("version", "kind", "dimensions", "block", "empty", "puzzle", "solution")


def read(data: bytes) -> Understood:
    try:
        return _crossword(_load(data))
    except RecursionError:  # Lists inside lists, hundreds deep.
        raise damaged("ipuz") from None


def _crossword(document: Document) -> Understood:
    if not document.get("solution"):
        raise no_solution()
    _check_shape(document)
    puzzle = _cells(document["puzzle"])
    if any(_is_barred(cell, document) for cell in puzzle.values()):
        raise Illegal(_("That crossword is a barred grid. I can only play grids whose words end at blocks."))
    givens = {
        at: cell["value"] for at, cell in puzzle.items() if isinstance(cell, dict) and cell.get("value")
    }
    return crossword_of(_entries(document), givens)


def _load(data: bytes) -> Document:
    """The library checks only what is read here, since a flaw in a date, clue or colour does no harm."""
    try:
        text = decode(data)
        inside_any_wrapper = text[text.index("{") : text.rindex("}") + 1]
        unstyled = json.loads(inside_any_wrapper, object_hook=_without_style)
        _check_kind(unstyled.get("kind"))
        present = [name for name in _FIELDS_READ if unstyled.get(name) is not None]
        ipuz.read(ipuz.write({name: unstyled[name] for name in present}))
    except (ipuz.IPUZException, json.JSONDecodeError) as error:
        raise damaged("ipuz", str(error)) from None
    except (Unreadable, ValueError, TypeError):
        raise damaged("ipuz") from None
    document: Document = json.loads(inside_any_wrapper)
    return document


def _without_style(fields: Document) -> Document:
    return fields | {"style": None} if "style" in fields else fields


def _check_kind(kinds: Any) -> None:
    if isinstance(kinds, list) and kinds and not any(str(kind).startswith(_CROSSWORD) for kind in kinds):
        name, _hash, _version = str(kinds[0]).removeprefix(_SITE).partition("#")
        raise Illegal(
            _("That `.ipuz` file holds a puzzle of the kind {kind}. Send a crossword.", kind=quote(name))
        )


def _check_shape(document: Document) -> None:
    height, width = document["dimensions"]["height"], document["dimensions"]["width"]
    check_sides(height, width)
    for grid in (document["puzzle"], document["solution"]):
        if [len(row) for row in grid] != [width] * height:
            raise damaged("ipuz")


def _cells(grid: Sequence[Sequence[Any]]) -> dict[Cell, Any]:
    return {(row, column): cell for row, line in enumerate(grid) for column, cell in enumerate(line)}


def _is_barred(cell: Any, document: Document) -> bool:
    style = cell.get("style") if isinstance(cell, dict) else None
    named_styles = document.get("styles")
    if isinstance(style, str) and isinstance(named_styles, dict):
        style = named_styles.get(style)
    return isinstance(style, dict) and bool(style.get("barred"))


def _entries(document: Document) -> list[list[str | None]]:
    block = document.get("block") or BLOCK
    empty = str(document.get("empty") or 0)
    answers = [[_answer(cell) for cell in row] for row in document["solution"]]
    is_of_digits = any(answer.isdigit() and answer != empty for row in answers for answer in row)

    def entry(answer: str, shown: Any) -> str | None:
        # The usual mark is a digit too.
        is_unfilled = answer == empty and not (is_of_digits and answer == "0")
        letters = "" if is_unfilled else answer
        label = shown.get("cell", empty) if isinstance(shown, dict) else shown
        if answer == block or (label in (block, None) and not letters.isalnum()):
            return None
        return letters

    return [list(map(entry, row, shown)) for row, shown in zip(answers, document["puzzle"])]


def _answer(cell: Any) -> str:
    """All the different letters that a cell of the solution allows. It may list some for each direction."""
    if isinstance(cell, dict):
        cell = [value for key, value in cell.items() if key != "style"]
    if isinstance(cell, list):
        return "".join(dict.fromkeys(map(_answer, cell)))
    return cell or ""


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
    text: str = ipuz.write(document)
    return text
