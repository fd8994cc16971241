"""What the reader makes of a saved puzzle."""

from dataclasses import dataclass

from puzzles.skeleton.frame import Frame
from puzzles.skeleton.reader.notes import Notes


@dataclass(frozen=True)
class Understood:
    """A puzzle as it was read.

    A solved grid that comes alone has its letters taken out of `frame`. One that comes with its list keeps
    them, because it may have been sent as an answer to check. Either way, `solved` has its rows.
    """

    frame: Frame  # Empty for a bare list of words.
    words: tuple[str, ...]
    notes: Notes = ()
    solved: Frame = ()
