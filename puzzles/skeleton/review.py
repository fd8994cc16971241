"""Which placements were forced, and which were luck."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from puzzles.i18n import _
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.reasoning import Notes, Step
from puzzles.skeleton.themes import with_spelling

_FORCED = "✅"
_LUCK = "🍀"
_HINTED = "💡"
_WRONG = "❌"


class Placement(NamedTuple):
    slot: str
    word: str
    hinted: bool  # Whether a hint had named the word.


def is_forced(notes: Notes, slot: str, word: str) -> bool:
    """Whether a person could have known, without placing any other word first.

    Crossing letters always count. Trials count only while plain logic has nothing to offer.
    """
    notes = notes.copy()
    while not any((step.slot, step.text) == (slot, word) for step in notes.placements()):
        steps = list(notes.letters())
        if not steps and not any(notes.placements()):
            steps = list(notes.trials())
        if not steps:
            return False
        for step in steps:
            notes.take(step)
    return True


def review(sheet: Sheet, placements: Iterable[tuple[str, str, bool]], solved: bool, whole: bool, theme: str = "") -> str:
    """A verdict, the totals, and a marked line for each `Placement`.

    `whole` says that the game ended with the rest of the answer submitted at once.
    """
    notes = Notes(sheet.frame, sheet.words)
    marked = []
    counts: Counter[str] = Counter()
    for slot, word, hinted in placements:
        if word != sheet.word_in(slot):
            mark = _WRONG
        elif hinted:
            mark = _HINTED
        elif is_forced(notes, slot, word):
            mark = _FORCED
        else:
            mark = _LUCK
        if mark != _WRONG:
            notes.take(Step("word", slot, word))
        marked.append(f"{mark} {slot} {with_spelling(word, theme)}")
        counts[mark] += 1

    heading = f"**{_verdict(sheet.grade, counts, solved=solved, whole=whole)}**"
    if not marked:
        return heading
    return "\n".join([heading, _totals(counts), *marked])


def _verdict(grade: str, counts: Counter[str], *, solved: bool, whole: bool) -> str:
    if not solved:
        return _("The grid was not finished.")
    if grade == "esper":
        return _("This square falls to a hidden key, and a review cannot see whether you used it.")
    if counts[_LUCK] or counts[_WRONG]:
        return _("You solved it, but at least one word was a guess.")
    if whole:
        return _("The answer was handed in whole, so I cannot tell whether it was proved.")
    if counts[_HINTED]:
        return _("You proved the answer, with help.")
    return _("You proved the answer: each word was the only one possible when you placed it.")


def _totals(counts: Counter[str]) -> str:
    names = {_FORCED: _("deduced"), _LUCK: _("luck"), _HINTED: _("hinted"), _WRONG: _("wrong")}
    return " · ".join(f"{mark} {counts[mark]} {name}" for mark, name in names.items() if counts[mark])
