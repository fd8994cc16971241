"""A sentence for each idea that the solver can find in a position."""

from puzzles.i18n import N_

SENTENCES = {
    "thirds": N_(
        "Every suspect would tip the scale the same way, so weigh a third against a third "
        "and leave a third aside."
    ),
    "match": N_(
        "Some suspects can only be heavy and others only light, so match the pans: "
        "a tilt then keeps just the heavy suspects that sank and the light ones that rose."
    ),
    "direction": N_(
        "Each suspect may be heavy or light, but a tilt gives every coin on the scale a direction, "
        "and the later weighings must use it."
    ),
    "borrow": N_(
        "Borrow a coin that is known to be genuine, so that the pans can hold unequal numbers of suspects."
    ),
    "unweighed": N_(
        "You need not say whether the fake is heavy or light, so one suspect can stay off the scale to the end."
    ),
    "groups": N_(
        "There is one fake in each of two groups, and searching them in turn takes too long, "
        "so make a weighing tell you about both."
    ),
    "camps": N_(
        "The suspects fall into camps, with both fakes in the same camp, "
        "so count the pairs of all the camps together and split that total three ways."
    ),
    "pairs": N_("Count the pairs that may be the fakes, not the coins, and split those pairs three ways."),
    "yardstick": N_("A coin that is known to be fake is still useful: weigh with it, to measure the others."),
    "sets": N_(
        "A balance only compares how many fakes each pan holds, "
        "so count the sets that may be the fakes and split those three ways."
    ),
    "majority": N_(
        "Heavy fakes look just like light fakes among the other coins, "
        "so sort the coins into heavier and lighter, and name the smaller group."
    ),
    "blocks": N_("Sort a few coins at a time, and compare whole blocks later."),
    "impossible": N_(
        "Heavy fakes look just like light fakes among the other coins, so no weighing can prove an answer."
    ),
}
