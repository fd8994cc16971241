"""A sentence for each idea that the solver can find in a position."""

from puzzles.i18n import N_

SENTENCES = {
    "thirds": N_("Every suspect would tip the scale the same way, so weigh a third against a third."),
    "match": N_("Some suspects can only be heavy and others only light, so give both pans the same mix."),
    "direction": N_("After a tilt, a suspect that sank can only be heavy, and one that rose only light."),
    "borrow": N_(
        "Borrow a coin that is known to be genuine, so that the pans can hold unequal numbers of suspects."
    ),
    "unweighed": N_(
        "You need not say whether the fake is heavy or light, so one suspect can stay off the scale to the end."
    ),
    "groups": N_("There is one fake in each of two groups, so make a weighing tell you about both."),
    "camps": N_(
        "Both fakes are in the same camp of suspects, so split the pairs of all the camps three ways."
    ),
    "pairs": N_("Count the pairs that may be the fakes, not the coins, and split those pairs three ways."),
    "yardstick": N_("A coin that is known to be fake is still useful: weigh with it, to measure the others."),
    "sets": N_("Count the sets that may be the fakes, and split those three ways."),
    "majority": N_(
        "Most coins are genuine, so sort them into heavier and lighter, and name the smaller group."
    ),
    "blocks": N_("Sort a few coins at a time, and compare whole blocks later."),
    "impossible": N_(
        "Heavy fakes look just like light fakes among the other coins, so no weighing can prove an answer."
    ),
}

TITLES = {
    "thirds": N_("Thirds"),
    "match": N_("Same mix"),
    "direction": N_("Direction"),
    "borrow": N_("Borrowing"),
    "unweighed": N_("Leave one out"),
    "pairs": N_("Pairs"),
    "camps": N_("Camps"),
    "groups": N_("Two groups"),
    "sets": N_("Sets"),
    "yardstick": N_("Yardstick"),
    "majority": N_("Majority"),
}
