"""A solution that teaches: the puzzle's idea in a sentence, and then the steps that carry it out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """One screen. Only the screen that is shown is drawn, in another process, so `draw` must pickle."""

    text: str
    draw: Callable[[], bytes]  # Gives a PNG.
    diagram: str  # The same in monospaced text.
    alt: str = ""  # The picture in words, if the diagram will not do for that.


@dataclass(frozen=True)
class Explanation:
    idea: str
    steps: Sequence[Step]
