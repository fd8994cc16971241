"""A sentence for each idea that the solver can find in a tower."""

from puzzles.hanoi.rules.tower import Tower, largest_misplaced
from puzzles.hanoi.solver import ideas, usual_plan
from puzzles.i18n import N_, _

# `disk` is the one that is being brought home, and `next` is one size smaller.
_SENTENCES = {
    "plain": N_(
        "Work from the largest disk down: clear its way, move it, and then do the same for the rest."
    ),
    "recursion": N_(
        "Recursion: pile the smaller disks on the spare peg, move disk {disk}, and then do the same for the rest."
    ),
    "spread": N_(
        "Spread out: share the smaller disks among the spare pegs, and disk {disk} gets home sooner."
    ),
    "stages": N_("By stages: disk {disk} cannot go straight home, so clear its way one step at a time."),
    "detour": N_(
        "A detour: disk {disk} takes an extra step, which saves the smaller disks more than it costs."
    ),
    "late detour": N_("A late detour: begin as usual, but then send disk {disk} home by a longer road."),
    "other road": N_(
        "The other road: disk {disk} has more than one way home, and the usual plan takes the wrong one."
    ),
    "head start": N_("A head start: have disk {next} on its own goal peg by the time disk {disk} gets home."),
    "stay on top": N_("Stay on top: while you make way for disk {disk}, do not leave disk {next} buried."),
    "parking": N_("Careful parking: bring disk {disk} home later, with the smaller disks better placed."),
}


TITLES = {
    "recursion": N_("Recursion"),
    "spread": N_("Spread out"),
    "stages": N_("By stages"),
    "head start": N_("Head start"),
    "stay on top": N_("Stay on top"),
    "parking": N_("Parking"),
    "other road": N_("Other road"),
    "detour": N_("Detour"),
    "late detour": N_("Late detour"),
}


def sentence(tower: Tower) -> str:
    turn = usual_plan.turning_point(tower)
    disk = largest_misplaced(turn.position if turn else tower.start, tower.goal)
    return _(_SENTENCES[ideas.of(tower)], disk=disk, next=disk - 1)
