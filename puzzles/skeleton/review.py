"""Which placements were forced, and which were luck."""

from collections import Counter
from collections.abc import Iterable

from puzzles.i18n import _
from puzzles.skeleton.frame import slots_of
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.reasoning import Notes, Step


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


def review(sheet: Sheet, placements: Iterable[tuple[str, str, bool]], solved: bool, whole: bool) -> str:
    """Placements are slot, word, and whether a hint gave it. `whole` says that the rest was submitted at once."""
    notes, slots = Notes(sheet.frame, sheet.words), slots_of(sheet.frame)
    marks, counts = [], Counter[str]()
    for slot, word, hinted in placements:
        if slots[slot].read(sheet.solution) != word:
            mark = "❌"
        else:
            mark = "💡" if hinted else "✅" if is_forced(notes, slot, word) else "🍀"
            notes.take(Step("word", slot, word))
        marks.append(f"{mark} {slot} {word}")
        counts[mark] += 1

    if not solved:
        verdict = _("The grid was not finished.")
    elif sheet.grade == "esper":
        verdict = _("This square falls to a hidden key, and a review cannot see whether you used it.")
    elif counts["🍀"] or counts["❌"]:
        verdict = _("You drew the answer rather than proved it: at least one word was a guess.")
    elif whole:
        verdict = _("The answer was handed in whole, so I cannot tell whether it was proved.")
    elif counts["💡"]:
        verdict = _("You proved the answer, with help.")
    else:
        verdict = _("You proved the answer: every word was forced when you placed it.")
    key = {"✅": _("forced"), "🍀": _("luck"), "💡": _("hinted"), "❌": _("wrong")}
    totals = " · ".join(f"{mark} {counts[mark]} {name}" for mark, name in key.items() if counts[mark])
    return "\n".join(filter(None, [f"**{verdict}**", totals, *marks]))
