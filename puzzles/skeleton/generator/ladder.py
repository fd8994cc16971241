"""The steps of training, by the reasoning that they need. The levels are bands of them."""

from dataclasses import dataclass, replace

from puzzles.i18n import N_
from puzzles.skeleton.generator.levels import LAYOUTS, Layout
from puzzles.training import Rung


@dataclass(frozen=True)
class Recipe:
    idea: str  # If this is empty, any will do.
    layout: Layout
    harder_steps: range  # Every step but filling a slot that only one word fits. A trial counts as one.
    trials: range


_EASY, _MEDIUM, _HARD = LAYOUTS["easy"], LAYOUTS["medium"], LAYOUTS["hard"]
_TINY = replace(_EASY, sizes=(7,), most_words=8)
_LITTLE = replace(_MEDIUM, sizes=(7,))
_CLOSE = replace(_MEDIUM, different_lengths=range(2, 4), crossing_letters="commonest")
_CLOSE_AND_LARGE = replace(_CLOSE, sizes=(11, 13, 13))
_HARDER = replace(_HARD, sizes=(12, 13), different_lengths=range(4, 5), crossing_letters="commonest")

_CROSSINGS = "rare-length shared-letter corner"


def _rung(
    adds: str,
    level: str,
    ideas: str,
    layout: Layout,
    steps: tuple[int, int],
    trials: tuple[int, int] = (0, 0),
) -> Rung[Recipe]:
    measures = range(steps[0], steps[1] + 1), range(trials[0], trials[1] + 1)
    return Rung(adds, level, [Recipe(idea, layout, *measures) for idea in ideas.split(" ")])


LADDER = (
    _rung(N_("Start with a lone length"), "", "lone-length", _TINY, steps=(0, 0)),
    _rung(N_("Compare two slots that cross"), "", "rare-length", _TINY, steps=(1, 1)),
    _rung(N_("Follow the letters further"), "easy", "rare-length", _EASY, steps=(1, 1)),
    _rung(N_("Turn a corner"), "easy", "corner", _EASY, steps=(1, 1)),
    _rung(N_("No rare length to start from"), "easy", "shared-letter", _EASY, steps=(1, 1)),
    _rung(N_("A word with only one home"), "", "only-home", _LITTLE, steps=(2, 3)),
    _rung(N_("Find a way in twice"), "medium", _CROSSINGS, _MEDIUM, steps=(2, 2)),
    _rung(N_("Three deductions"), "medium", "rare-length shared-letter", _MEDIUM, steps=(3, 3)),
    _rung(N_("Four deductions"), "medium", "", _MEDIUM, steps=(4, 4)),
    _rung(N_("Words that look alike"), "", "", _CLOSE, steps=(5, 5)),
    _rung(N_("Few letters at the crossings"), "", "", _CLOSE, steps=(6, 14)),
    _rung(N_("A trial: try a word in your head"), "", "dead-crossing", _HARD, steps=(1, 3), trials=(1, 1)),
    _rung(N_("Two slots want one word"), "", "contested-word", _HARD, steps=(2, 5), trials=(1, 1)),
    _rung(N_("A trial among many deductions"), "hard", "", _HARDER, steps=(5, 6), trials=(1, 8)),
    _rung(N_("Six deductions or more"), "hard", "", _HARDER, steps=(6, 20), trials=(1, 8)),
    _rung(N_("Several trials"), "", "", _CLOSE, steps=(4, 20), trials=(2, 3)),
    _rung(N_("Four trials or more"), "", "", _CLOSE, steps=(5, 30), trials=(4, 7)),
    _rung(N_("Six trials or more"), "", "", _CLOSE_AND_LARGE, steps=(8, 80), trials=(6, 40)),
)
