"""Skeleton grids: fit every listed word into the frame exactly once."""

from dataclasses import replace
from random import Random

from puzzles.declarations import Level
from puzzles.errors import Unreadable
from puzzles.skeleton.examine import Finding
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.sources import fresh_sheet
from puzzles.skeleton.supplied import examined, read_supplied
from puzzles.tables import notes


def solve(text: str) -> Finding:
    """The text is a frame and its words, as `/skeleton` reads them. The verdict begins with whatever was left out."""
    read = read_supplied({"paste": text})
    if not read.frame:
        raise Unreadable("That holds words but no frame. Draw one, with # for blocks and . for open cells.")
    read, finding = examined(read)
    return replace(finding, verdict="\n".join([*notes.sentences(read.notes), finding.verdict]))


def generate(level: Level = "easy", seed: int | None = None, words: str = "en") -> Sheet:
    """`words` is `en`, `ja` or `digits`."""
    return fresh_sheet({"level": level, "words": words}, Random(seed))
