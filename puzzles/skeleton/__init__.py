"""Skeleton grids: fit every listed word into the frame exactly once.

Each part imports only from those above it in this list:

    rules/      Frames and slots, what a game stores, its moves and its points.
    bn/         The mathematics of BN squares, the puzzles of the hardest level.
    solver/     Finding every fill, and reasoning as a person does.
    generator/  Making puzzles, from the word lists in `words/` or from a member's words.
    notation    How a slot, a placement and a whole answer are typed.
    formats/    Puzzles as text, crossword files and PDFs, and proving a member's own.
    view/       The board: its text, picture and buttons.
    teach/      Hints, the review, the lesson and the explained solution.
    game        The `Puzzle` that the bot plays.
"""

from dataclasses import replace
from random import Random

from puzzles.declarations import Level
from puzzles.errors import Unreadable
from puzzles.skeleton.formats.supplied import examine_parsed, read_supplied
from puzzles.skeleton.generator.options import fresh_sheet
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.verdict import Finding
from puzzles.tables import notes


def solve(text: str) -> Finding:
    """The text is a frame and its words, as `/skeleton` reads them. The verdict begins with whatever was left out."""
    parsed = read_supplied({"paste": text})
    if not parsed.frame:
        raise Unreadable("That holds words but no frame. Draw one, with # for blocks and . for open cells.")
    parsed, finding = examine_parsed(parsed)
    return replace(finding, verdict="\n".join([*notes.sentences(parsed.notes), finding.verdict]))


def generate(level: Level = "easy", seed: int | None = None, words: str = "en") -> Sheet:
    """`words` is `en`, `ja` or `digits`."""
    return fresh_sheet({"level": level, "words": words}, Random(seed))
