"""A sentence for each idea that the solver can find in a grid."""

from puzzles.dance.solver.ideas import KEY, SEARCH
from puzzles.i18n import N_

SENTENCES = {
    "chain": N_("A row with one mark starts a chain: each column that you keep leaves another row with one."),
    "nest": N_("No row starts with one mark, but one row's marks all lie in another row."),
    "late nest": N_("The lone marks run out. By then, one row's live marks all lie in another row."),
    "blocker": N_("To get started, find a column that clashes with both marks of a row."),
    "late blocker": N_(
        "The start is easy. Then look for a column that clashes with both live marks of a row."
    ),
    "wide blocker": N_(
        "Rows with two marks are not enough: one column clashes with three or more marks of a row."
    ),
    "either way": N_(
        "A row is down to two marks. Suppose one of them: it soon fails, so the other is right."
    ),
    "clearing": N_("One short trial rules out a column, and without it the easier rules work again."),
    "two trials": N_("One trial is not enough: rule out a column, and then try another."),
    SEARCH: N_("No short reasoning finishes this grid. It takes trials within trials."),
    KEY: N_("Each row has a hidden weight, and the weights tell the right columns from all the others."),
}

TITLES = {
    "chain": N_("Lone marks"),
    "nest": N_("Nest"),
    "late nest": N_("Late nest"),
    "blocker": N_("Blocker"),
    "late blocker": N_("Late blocker"),
    "wide blocker": N_("Wide blocker"),
    "either way": N_("Either way"),
    "clearing": N_("Clearing"),
    "two trials": N_("Two trials"),
}
