"""Which placements were forced, and which were luck."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from puzzles.i18n import _
from puzzles.skeleton.generator.themes import with_spelling
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.deductions import Knowledge, Step

_FORCED = "✅"
_LUCK = "🍀"
_HINTED = "💡"
_WRONG = "❌"

_MOST_NAMED = 6  # Of the placements with one mark.
_RIVALS = 2  # How many other words for its slot, or other slots for its word, a short test rules out.


class Placement(NamedTuple):
    slot: str
    word: str
    hinted: bool  # Whether a hint had named the word.


def is_forced(known: Knowledge, slot: str, word: str) -> bool:
    """Whether a person could have known, without placing any other word first."""
    return _proof(known, slot, word) is not None


def _proof(known: Knowledge, slot: str, word: str) -> list[Step] | None:
    """The trials that force a placement, with the steps they rest on. None if it is not forced.

    Crossing letters always count. Trials count only if plain logic places no word anywhere, and then only
    a short test of this very placement, or the way that a hint would take.
    """
    steps: list[Step] = []
    plain = known
    while not _shows(plain, slot, word) and (letters := list(plain.letters())):
        steps += letters
        plain = plain.after(*letters)
    if _shows(plain, slot, word):
        return []
    if any(plain.placements()):
        return None

    easiest = _up_to_a_placement(known)
    if _shows(known.after(*easiest), slot, word):
        return easiest
    other_words = [Step("trial", slot, other) for other in plain.candidates(slot) if other != word]
    other_homes = [Step("trial", other, word) for other in plain.homes(word) if other != slot]
    for rivals in (other_words, other_homes):
        if len(rivals) <= _RIVALS and all(map(plain.allows, rivals)):
            return steps + rivals
    return None


def _shows(known: Knowledge, slot: str, word: str) -> bool:
    return any((step.slot, step.text) == (slot, word) for step in known.placements())


def _up_to_a_placement(known: Knowledge) -> list[Step]:
    return list(takewhile(lambda step: not step.places, known.copy().steps()))


def review(
    sheet: Sheet, placements: Iterable[tuple[str, str, bool]], solved: bool, whole: bool, theme: str = ""
) -> str:
    """A verdict, then a line for each mark that a `Placement` earned, and the usual spellings of the words.

    `whole` says that the game ended with the rest of the answer submitted at once.
    """
    known = Knowledge(sheet.frame, sheet.words)
    remembered = known.copy()  # With what earlier trials ruled out, which a player may or may not recall.
    marked: dict[str, list[str]] = {_WRONG: [], _LUCK: [], _HINTED: [], _FORCED: []}
    for slot, word, hinted in placements:
        if word != sheet.word_in(slot):
            mark = _WRONG
        elif hinted:
            mark = _HINTED
        elif (proof := _proof(remembered, slot, word)) is not None:
            mark = _FORCED
            remembered = remembered.after(*proof)
        elif known.options != remembered.options and is_forced(known, slot, word):
            mark = _FORCED
        else:
            mark = _LUCK
        if mark != _WRONG:
            known.take(Step("word", slot, word))
            remembered.take(Step("word", slot, word))
        marked[mark].append(f"{slot} {word}")

    counts = Counter({mark: len(entries) for mark, entries in marked.items()})
    lines = [f"**{_verdict(sheet.grade, counts, solved=solved, whole=whole)}**"]
    lines += [_line(mark, entries) for mark, entries in marked.items() if entries]
    if spelt := [text for word in sheet.words if (text := with_spelling(word, theme)) != word]:
        lines.append("-# " + "".join(spelt))
    return "\n".join(lines)


def _verdict(grade: str, counts: Counter[str], *, solved: bool, whole: bool) -> str:
    if not solved:
        return _("The grid was not finished.")
    if grade == "esper":
        return _("This square falls to a hidden key, and a review cannot see whether you used it.")
    if counts[_LUCK] or counts[_WRONG]:
        return _("Solved, but at least one word looks like a guess.")
    if whole:
        return _("The answer was handed in whole, so I cannot tell whether it was proved.")
    if counts[_HINTED]:
        return _("You proved the answer, with help.")
    return _("You proved the answer: every word was forced.")


def _line(mark: str, entries: list[str]) -> str:
    """How many placements earned a mark. Those that there is something to learn from are named."""
    names = {_FORCED: _("deduced"), _LUCK: _("luck"), _HINTED: _("hinted"), _WRONG: _("wrong")}
    total = _("{mark} {n} {name}", mark=mark, n=len(entries), name=names[mark])
    if mark in (_FORCED, _HINTED):
        return total
    more = ["…"] if len(entries) > _MOST_NAMED else []
    return " · ".join([total, *entries[:_MOST_NAMED], *more])
