"""Deductions and ideas in words, for hints and solutions."""

from puzzles.i18n import N_, _
from puzzles.skeleton.chains import Chain, DeadEnd
from puzzles.skeleton.reasoning import Step

_IDEAS = {
    "lone-length": N_("A length that only one word has gives a sure start, and its letters lead on."),
    "given-letter": N_("A given letter leaves one word for its slot, and that word leads on."),
    "only-home": N_("Ask where a word can go, not what a slot can take: one word has only one home."),
    "rare-length": N_("Start from a length with few words: only one letter suits a slot that crosses it."),
    "corner": N_("Look where two words end in one cell: only one letter can turn that corner."),
    "shared-letter": N_("Compare two slots where they cross: only one letter suits both."),
    "letter-chain": N_("No crossing is enough alone, but the letter fixed at one settles the next."),
    "dead-crossing": N_("A word that seems to fit would leave no word for a slot that crosses it."),
    "domino": N_("A word that seems to fit forces others in turn, until a slot has no word left."),
    "ring": N_("A word that seems to fit forces its way round a ring of slots, and the ring will not close."),
    "contested-word": N_("A word that seems to fit would leave two slots needing the same word."),
    "homeless-word": N_("A word that seems to fit would leave another word with nowhere to go."),
    "search": N_("Short deductions run out, so guess where the choices are fewest, and go back if it fails."),
    "hidden-key": N_("Read the words as numbers: their remainders sort them into across and down."),
    "balance": N_("The words of one direction have as many N's as B's at every position."),
}


def idea(name: str) -> str:
    """The sentence for one of the names in `ideas`."""
    return _(_IDEAS[name])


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
    """A chain on one line, from the guess to the contradiction."""
    links = [_("Try {word} in {slot}", word=chain.guess.text, slot=chain.guess.slot)]
    links += [_("{slot} must be {word}", slot=link.slot, word=link.text) for link in chain.forced]
    links.append(_contradiction(chain.end, last=(chain.guess, *chain.forced)[-1]))
    return _("{chain}. So not {word}.", chain=" → ".join(links), word=chain.guess.text)


def _contradiction(end: DeadEnd, last: Step) -> str:
    if end.kind == "homeless":
        return _("{word} has nowhere to go", word=end.subject)
    if end.kind == "taken":
        return _("{slot} needs {word} too", slot=end.subject, word=last.text)
    return _("no word is left for {slot}", slot=end.subject)
