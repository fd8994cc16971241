"""What makes a puzzle easy, medium or hard: the frames to try, and the reasoning that it must need."""

from collections import Counter
from dataclasses import dataclass

from puzzles.skeleton.rules.frame import Frame
from puzzles.skeleton.solver.deductions import Knowledge

_WORDS_PER_TRIAL = 14  # With no false trail, a hard puzzle needs more than one trial for so many words.
MOST_TRIALS = 8
FEWEST_HARDER_STEPS = 3  # On a medium or hard puzzle. A trial counts as one.


@dataclass(frozen=True)
class Layout:
    """How to lay frames and fill them."""

    sizes: tuple[int, ...]
    lengths: dict[int, int]  # How welcome each word length is.
    wide: float  # How often neighbouring lines of words are three cells apart rather than two.
    crossings: float  # The fewest crossings per word.
    inset: float = 0  # How often words stick out past the outer lines.
    most_words: int = 31  # More would crowd a phone.
    different_lengths: range | None = None  # Fewer make a harder puzzle.
    crossing_letters: str = "any"  # Or `common`, or `commonest`. With fewer, more words seem to fit.
    has_trail: bool = False  # See `false_trails`.


LAYOUTS = {
    "easy": Layout((9,), lengths={3: 2, 4: 6, 5: 6, 6: 6, 7: 6, 8: 4, 9: 4}, wide=0.4, crossings=1.0),
    "medium": Layout(
        (11,),
        lengths={3: 1, 4: 12, 5: 16, 6: 16, 7: 10, 8: 4, 9: 3},
        wide=0.3,
        crossings=1.2,
        inset=0.5,
        different_lengths=range(1, 5),
        crossing_letters="common",
    ),
    "hard": Layout(
        (11, 11, 12, 12, 13),  # Small frames have room for a trail less often, so they get more turns.
        lengths={3: 3, 4: 12, 5: 16, 6: 16, 7: 8, 8: 3, 9: 1},
        wide=0.3,
        crossings=1.2,
        inset=0.5,
        different_lengths=range(4, 14),
        crossing_letters="common",
        has_trail=True,
    ),
}


def steps_to_solve(frame: Frame, words: tuple[str, ...]) -> Counter[str]:
    """How many steps of each rule a person takes. There are none if the steps run out with slots still empty."""
    known = Knowledge(frame, words)
    steps: Counter[str] = Counter(step.rule for step in known.steps())
    return Counter() if known.options else steps


def level_of(frame: Frame, words: tuple[str, ...]) -> str | None:
    """The level of a puzzle that is not from the ladder, or None if it lies between or beyond the levels."""
    steps = steps_to_solve(frame, words)
    if not steps:
        return None
    trials = steps["trial"]
    if trials:
        return "hard" if len(words) // _WORDS_PER_TRIAL < trials <= MOST_TRIALS else None
    harder_steps = steps["letter"] + steps["slot"]
    if harder_steps <= 1:
        return "easy"
    if harder_steps >= FEWEST_HARDER_STEPS:
        return "medium"
    return None
