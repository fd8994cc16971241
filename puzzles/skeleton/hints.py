"""Hints: first the next deduction and its reason, then the word.

`find` writes a hint as a short text, which is stored with the game. `explain` puts that text into the
player's language. It has one of four forms:

    bn STAGE                       the next stage of a BN square's path
    erase 5a TOTEM                 a word in pencil is wrong
    letter 1a T 2d;word 1a CAT     reasoning steps (rule, slot, text, other slot), ending in a placement
    search 5a TOTEM                no step is left, so the player has to search from this slot
"""

from collections.abc import Sequence

from puzzles.i18n import _
from puzzles.skeleton import bn
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.reasoning import Notes, Step

_STAGE = "bn "
_STEPS_TOLD = 4  # Of the steps before the placement, a hint spells out only the last few.


def find(sheet: Sheet, placed: Sequence[tuple[str, str]], stage: int) -> str:
    """The next hint, in the first of the four forms that applies. `stage` counts the BN stages told."""
    if bn.is_square(sheet.frame, sheet.words):
        path = bn.path(sheet.frame, sheet.words, sheet.solution)
        if stage < len(path):
            return _STAGE + path[stage]

    for slot, word in placed:
        if word != sheet.word_in(slot):
            return f"erase {slot} {word}"

    notes = Notes(sheet.frame, sheet.words, placed)
    steps = []
    for step in notes.steps():
        steps.append(_written(step))
        if step.places:
            return ";".join(steps)

    tightest = min(notes.options, key=lambda slot: notes.options[slot].bit_count())
    name = notes.names[tightest]
    return f"search {name} {sheet.word_in(name)}"


def _written(step: Step) -> str:
    return f"{step.rule} {step.slot} {step.text} {step.other}".strip()


def is_stage(hint: str) -> bool:
    """Whether the hint is a stage of a BN square's path."""
    return hint.startswith(_STAGE)


def leads_to(hint: str, slot: str, word: str) -> bool:
    """Whether the hint ends by naming this word for this slot."""
    return hint.endswith(f" {slot} {word}")


def explain(hint: str, in_full: bool) -> str:
    """A hint in words. It names the word only when `in_full`."""
    if is_stage(hint):
        return bn.explain(hint.removeprefix(_STAGE))
    *earlier, last = hint.split(";")
    rule, slot, word = last.split()

    if rule == "erase":
        sentences = [_("At least one word on the board is wrong.")]
        if in_full:
            sentences.append(_("It is {word}: `/erase {slot}`.", word=word, slot=slot))
        return " ".join(sentences)

    sentences = []
    if len(earlier) > _STEPS_TOLD:
        sentences.append(_("This one takes {n} steps; here are the last.", n=len(earlier) + 1))
    sentences += [_what_it_rules_out(*step.split()) for step in earlier[-_STEPS_TOLD:]]
    sentences.append(_where_to_look(rule, slot))
    if in_full:
        sentences.append(_("It is {word}: `/place {word} {slot}`.", word=word, slot=slot))
    return " ".join(sentences)


def _what_it_rules_out(rule: str, slot: str, text: str, other: str = "") -> str:
    if rule == "letter":
        return _(
            "Where {slot} crosses {other}, only the letter {letter} suits both.",
            slot=slot,
            other=other,
            letter=text,
        )
    return _("Try {word} in {slot}: it soon leads to a dead end, so rule it out.", word=text, slot=slot)


def _where_to_look(rule: str, slot: str) -> str:
    if rule == "word":
        return _("Look at {slot}: only one word in the list can still go there.", slot=slot)
    if rule == "slot":
        return _("Look at {slot}: one of the words has nowhere else to go.", slot=slot)
    return _("No short deduction is left. Search from {slot}, which has the fewest choices.", slot=slot)
