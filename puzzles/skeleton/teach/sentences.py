"""Steps of reasoning as sentences, for hints and explanations."""

from puzzles.i18n import _
from puzzles.skeleton.solver.chains import Chain, DeadEnd
from puzzles.skeleton.solver.deductions import Step


def crossing(step: Step) -> str:
    return _(
        "Where {slot} crosses {other}, only the letter {letter} suits both.",
        slot=step.slot,
        other=step.other,
        letter=step.text,
    )


def placement(step: Step) -> str:
    if step.rule == "word":
        return _("Only {word} is left for {slot}.", word=step.text, slot=step.slot)
    return _("{word} has nowhere to go but {slot}.", word=step.text, slot=step.slot)


def trial(chain: Chain) -> str:
    return _("{chain}. So not {word}.", chain=links(chain), word=chain.guess.text)


def links(chain: Chain) -> str:
    """A chain on one line, from the guess to the contradiction."""
    guess = _("Try {word} in {slot}", word=chain.guess.text, slot=chain.guess.slot)
    forced = [_("{slot} must be {word}", slot=link.slot, word=link.text) for link in chain.forced]
    return " → ".join([guess, *forced, _contradiction(chain.end, last=(chain.guess, *chain.forced)[-1])])


def _contradiction(end: DeadEnd, last: Step) -> str:
    if end.kind == "homeless":
        return _("{word} has nowhere to go", word=end.subject)
    if end.kind == "taken":
        return _("{slot} needs {word} too", slot=end.subject, word=last.text)
    return _("no word is left for {slot}", slot=end.subject)
