"""What the reader makes of a saved puzzle, and how large that may be."""

from dataclasses import dataclass

from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.rules.frame import Frame
from puzzles.tables.notes import Notes

MAX_SIDE = 64
MAX_WORDS = 1000
EXAMPLE = "`.../.#./... CAT COW TEN WON`"


@dataclass(frozen=True)
class ParsedPuzzle:
    """A puzzle as it was read.

    A solved grid that comes alone has its letters taken out of `frame`. One that comes with its list keeps
    them, because it may have been sent as an answer to check. Either way, `solved` has its rows.
    """

    frame: Frame  # Empty for a bare list of words.
    words: tuple[str, ...]
    notes: Notes = ()
    solved: Frame = ()


def too_big() -> Illegal:
    return Illegal(
        _(
            "That is over the limit: a frame of up to {side}x{side} cells, and up to {words:,} words that "
            "would fit in one.",
            side=MAX_SIDE,
            words=MAX_WORDS,
        )
    )
