"""What to tell a player about each idea. `solver.ideas` works out which one a puzzle has."""

from puzzles.i18n import N_, _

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


TITLES = {
    "lone-length": N_("Lone length"),
    "rare-length": N_("Rare length"),
    "corner": N_("Corner"),
    "shared-letter": N_("Shared letter"),
    "only-home": N_("Only home"),
    "dead-crossing": N_("Dead crossing"),
    "contested-word": N_("Contested word"),
}


def idea_sentence(name: str) -> str:
    """The sentence for a name that `idea_of` gives."""
    return _(_IDEAS[name])
