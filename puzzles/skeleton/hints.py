"""Hints: first the next deduction and its reason, then the word."""

from collections.abc import Sequence

from puzzles.i18n import _
from puzzles.skeleton import bn
from puzzles.skeleton.frame import slots_of
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.reasoning import Notes, Step

_STEPS_TOLD = 4


def find(sheet: Sheet, placed: Sequence[tuple[str, str]], stage: int) -> str:
    """The steps up to the next placement, written as `rule slot text other;...`.

    A BN square's path comes first, a stage at a time; and so does any wrong word in pencil.
    """
    if bn.is_square(sheet.frame, sheet.words):
        for step_of_path in bn.path(sheet.frame, sheet.words, sheet.solution)[stage:]:
            return f"bn {step_of_path}"
    for slot, word in placed:
        if slots_of(sheet.frame)[slot].read(sheet.solution) != word:
            return f"erase {slot} {word}"
    notes, steps = Notes(sheet.frame, sheet.words, placed), []
    for step in notes.steps():
        steps.append(step)
        if step.places:
            return ";".join(f"{s.rule} {s.slot} {s.text} {s.other}".strip() for s in steps)
    name = notes.names[min(notes.options, key=lambda slot: notes.options[slot].bit_count())]
    return f"search {name} {slots_of(sheet.frame)[name].read(sheet.solution)}"


def explain(hint: str, in_full: bool) -> str:
    """A hint in words. Unless `in_full`, it keeps back half of the placement that it leads to."""
    if hint.startswith("bn "):
        return bn.explain(hint.removeprefix("bn "))
    *before, (rule, slot, word) = (part.split() for part in hint.split(";"))
    if rule == "erase":
        which = _("It is {word}: `/erase {slot}`.", word=word, slot=slot) if in_full else ""
        return f"{_('At least one word on the board is wrong.')} {which}".strip()
    sentences = [_ruled_out(Step(*step)) for step in before[-_STEPS_TOLD:]]  # type: ignore[arg-type]
    if len(before) > _STEPS_TOLD:
        sentences.insert(0, _("This one takes {n} steps; here are the last.", n=len(before) + 1))
    if rule == "word":
        sentences.append(_("Look at {slot}: only one word in the list can still go there.", slot=slot))
    elif rule == "slot":
        sentences.append(_("Look at {slot}: one of the words has nowhere else to go.", slot=slot))
    else:
        sentences.append(
            _("No short deduction is left. Search from {slot}, which has the fewest choices.", slot=slot)
        )
    if in_full:
        sentences.append(_("It is {word}: `/place {word} {slot}`.", word=word, slot=slot))
    return " ".join(sentences)


def _ruled_out(step: Step) -> str:
    if step.rule == "letter":
        return _(
            "Where {slot} crosses {other}, only the letter {letter} suits both.",
            slot=step.slot,
            other=step.other,
            letter=step.text,
        )
    return _(
        "Try {word} in {slot}: it soon leads to a dead end, so rule it out.", word=step.text, slot=step.slot
    )
