"""Files as other programs save them. A grid is written as rows joined by `/`, with `#` for a block."""

import io
import zipfile

import ipuz
import puz
from PIL import Image

RING = "CAT/O#E/WON"  # Its words also fit the other way round.
FARM = "HORSE/A#A#A/ROBOT/E#I#S/##D##"  # Its words fit in only one way.


def ipuz_fields(grid, block="#"):
    solution = [[block if mark == "#" else mark for mark in row] for row in grid.split("/")]
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": len(solution[0]), "height": len(solution)},
        "puzzle": [[block if mark == block else 0 for mark in row] for row in solution],
        "solution": solution,
    }


def as_ipuz(grid, corner=None, **fields):
    """`corner` replaces the top left cell of the grids that it names."""
    document = ipuz_fields(grid, fields.get("block", "#")) | fields
    for name, cell in (corner or {}).items():
        document[name][0][0] = cell
    return ipuz.write(document).encode()


def as_puz(grid, change=None, **fields):
    rows = grid.replace("#", ".").split("/")
    puzzle = puz.Puzzle()
    puzzle.height, puzzle.width = len(rows), len(rows[0])
    puzzle.solution = "".join(rows)
    puzzle.fill = "".join("." if mark == "." else "-" for mark in puzzle.solution)
    across, down = puz.get_grid_numbering(puzzle.fill, puzzle.width, puzzle.height)
    puzzle.clues = ["A clue"] * len(across + down)
    vars(puzzle).update(fields)
    if change:
        change(puzzle)
    return puzzle.tobytes()


def picture(file_format):
    saved = io.BytesIO()
    Image.new("RGB", (8, 8)).save(saved, file_format)
    return saved.getvalue()


def zipped(*names):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name in names:
            archive.writestr(name, "<xml/>")
    return saved.getvalue()
