"""Why a word that seems to fit its slot is wrong."""

from collections.abc import Sequence

from puzzles.i18n import _
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.chains import chain_of
from puzzles.skeleton.solver.deductions import Knowledge, Step
from puzzles.skeleton.teach import sentences


def why_not(sheet: Sheet, placed: Sequence[tuple[str, str]], slot: str, word: str) -> str:
    known = Knowledge(sheet.frame, sheet.words, placed)
    trial = Step("trial", slot, word)
    if word in known.candidates(slot) and known.refutation(Step("word", slot, word)) is not None:
        return _("{chain}.", chain=sentences.links(chain_of(known, trial)))
    start = next(known.steps(), None)
    return _(
        "{word} fits {slot} for now but fails further on, so look first at {other}.",
        word=word,
        slot=slot,
        other=start.slot if start else known.tightest(),
    )
