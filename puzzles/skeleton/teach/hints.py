"""Hints: first the next deduction and its reason, then the word.

`find` writes a hint as a short text, which is stored with the game. `explain` puts that text into the
player's language. It has one of four forms:

    bn STAGE                       the next stage of solving a BN square
    erase 5a TOTEM                 a word in pencil is wrong
    letter 1a T 2d;word 1a CAT     reasoning steps (rule, slot, text, other slot), ending in a placement
    search 5a TOTEM                no step is left, so the player has to search from this slot
"""

from collections.abc import Sequence
from typing import Any

from puzzles.i18n import _
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.chains import chain_of
from puzzles.skeleton.solver.deductions import Knowledge, Step
from puzzles.skeleton.teach import sentences
from puzzles.skeleton.teach.bn_sentences import explain_stage
from puzzles.skeleton.teach.bn_stages import stages_of
from puzzles.skeleton.view.position import Advice

_STAGE = "bn "
_STEPS_TOLD = 3  # Of the steps before the placement, a hint spells out only a few.
_STEPS_CHECKED = 12  # How many of the last steps are checked for whether the placement needs them.


def find(sheet: Sheet, placed: Sequence[tuple[str, str]], stage: int) -> str:
    """The next hint, in the first of the four forms that applies. `stage` counts the BN stages told."""
    if is_bn_square(sheet.frame, sheet.words):
        stages = stages_of(sheet.frame, sheet.words, sheet.solution)
        if stage < len(stages):
            return _STAGE + stages[stage]

    for slot, word in placed:
        if word != sheet.word_in(slot):
            return f"erase {slot} {word}"

    known = Knowledge(sheet.frame, sheet.words, placed)
    steps = []
    for step in known.steps():
        steps.append(_written(step))
        if step.places:
            return ";".join(steps)

    name = known.tightest()
    return f"search {name} {sheet.word_in(name)}"


def _written(step: Step) -> str:
    return f"{step.rule} {step.slot} {step.text} {step.other}".strip()


def _read(text: str) -> Step:
    parts: list[Any] = text.split()
    return Step(*parts)


def is_stage(hint: str) -> bool:
    """Whether the hint is a stage of solving a BN square."""
    return hint.startswith(_STAGE)


def leads_to(hint: str, slot: str, word: str) -> bool:
    """Whether the hint ends by naming this word for this slot."""
    return hint.endswith(f" {slot} {word}")


def explain(hint: str, in_full: bool, sheet: Sheet, placed: Sequence[tuple[str, str]]) -> Advice:
    """A hint in words, on the board that it was found for. It names the word only when `in_full`."""
    if is_stage(hint):
        return Advice(explain_stage(hint.removeprefix(_STAGE)))
    *earlier, last = hint.split(";")
    rule, slot, word = last.split()

    if rule == "erase" and in_full:
        return Advice(_("{word} is wrong: `/erase {slot}`", word=word, slot=slot), slot=slot)
    if rule == "erase":
        return Advice(_("At least one word on the board is wrong."))

    steps = [_read(text) for text in earlier]
    reasons = _reasons(Knowledge(sheet.frame, sheet.words, placed), steps, _read(last)) if steps else []
    if in_full:
        conclusion = _("It is {word}:\n`/place {word} {slot}`", word=word, slot=slot)
        return Advice(conclusion, "\n".join(reasons), slot, word)
    return Advice(_where_to_look(rule, slot), "\n".join(reasons), slot)


def _reasons(known: Knowledge, steps: list[Step], placement: Step) -> list[str]:
    """A line for each step that the placement needs. If there are too many, trials come before crossings."""
    early, late = steps[:-_STEPS_CHECKED], steps[-_STEPS_CHECKED:]
    *late, _placement = _steps_needed(known.after(*early), [*late, placement])
    steps = early + late
    told = sorted(steps, key=lambda step: step.rule == "trial")[-_STEPS_TOLD:]
    lines = []
    if len(told) < len(steps):
        lines.append(_("This one takes {n} steps; here are the main ones.", n=len(steps) + 1))
    for step in steps:
        if step in told:
            lines.append(
                sentences.trial(chain_of(known, step)) if step.rule == "trial" else sentences.crossing(step)
            )
        known = known.after(step)
    return lines


def _where_to_look(rule: str, slot: str) -> str:
    if rule == "word":
        return _("Look at {slot}: only one word is left.", slot=slot)
    if rule == "slot":
        return _("Look at {slot}: one word can go nowhere else.", slot=slot)
    return _("No short deduction is left. Search from {slot}, which has the fewest choices.", slot=slot)


def _steps_needed(known: Knowledge, steps: Sequence[Step]) -> list[Step]:
    """Of the steps up to a placement, those that it rests on, and the placement."""
    kept = list(steps)
    for step in reversed(steps[:-1]):
        others = [other for other in kept if other != step]
        if _all_follow(known, others):
            kept = others
    return kept


def _all_follow(known: Knowledge, steps: Sequence[Step]) -> bool:
    known = known.copy()
    for step in steps:
        if not known.allows(step):
            return False
        known.take(step)
    return True
