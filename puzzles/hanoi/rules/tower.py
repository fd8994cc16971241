"""Positions and legal moves.

A *position* names each disk's peg, smallest disk first: in `CCA`, disks 1 and 2 are on C and disk 3 is on A.
A *step* moves one disk, and is two peg letters, from and to. A *rule* limits the steps that are allowed.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations

from puzzles.errors import Illegal
from puzzles.i18n import _, paragraph

PEGS = "ABCDE"
RULES = ("classic", "adjacent", "cyclic", "hub", "forbidden", "oneway")
HUB = "B"
MOST_DISKS = 10  # In a game.


@dataclass(frozen=True)
class Tower:
    """A problem: reach `goal` from `start`."""

    start: str
    goal: str
    pegs: int = 3
    rule: str = "classic"

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def is_whole(self) -> bool:
        """Whether it asks for a whole tower to be moved, rather than a scramble."""
        return len(set(self.start)) == len(set(self.goal)) == 1

    @property
    def letters(self) -> str:
        return PEGS[: self.pegs]

    @property
    def ring(self) -> str:
        """The way round under the cyclic rule: `A→B→C→A`."""
        return "→".join(self.letters + "A")


@cache
def allowed_steps(pegs: int, rule: str) -> list[str]:
    """The steps that the rule allows, whatever lies on the pegs."""
    return [
        PEGS[source] + PEGS[target]
        for source, target in permutations(range(pegs), 2)
        if _allows(rule, pegs, source, target)
    ]


def _allows(rule: str, pegs: int, source: int, target: int) -> bool:
    last = pegs - 1
    if rule == "adjacent":
        return abs(source - target) == 1
    if rule == "cyclic":
        return target == (source + 1) % pegs
    if rule == "hub":
        return PEGS.index(HUB) in (source, target)
    if rule == "forbidden":
        return {source, target} != {0, last}
    if rule == "oneway":
        return (source, target) != (last, 0)
    return True


def usual_pegs(rule: str) -> int:
    """How many pegs there are unless a player says. On three, these two rules are the same as `adjacent`."""
    return 4 if rule in ("hub", "forbidden") else 3


def restriction(tower: Tower) -> str:
    """What the rule adds to the classic one, in a sentence."""
    last = tower.letters[-1]
    sentences = {
        "classic": "",
        "adjacent": _("Disks go to a neighbouring peg only."),
        "cyclic": _("Disks go one way round: {ring}.", ring=tower.ring),
        "hub": _("Moves start or end at the hub, {hub}.", hub=HUB),
        "forbidden": _("No moves between A and {last}.", last=last),
        "oneway": _("No moves from {last} to A.", last=last),
    }
    return sentences[tower.rule]


def fewest_steps(tower: Tower, source: str, target: str) -> int:
    """The steps that a disk would take from one peg to another, with nothing in its way."""
    allowed = allowed_steps(tower.pegs, tower.rule)
    reached = {source}
    steps = 0
    while target not in reached:
        reached = {step[1] for step in allowed if step[0] in reached}
        steps += 1
    return steps


def top_disk(position: str, peg: str) -> int:
    """The number of the top disk on a peg, or 0 if the peg is empty."""
    return position.find(peg) + 1


def stack(position: str, peg: str) -> list[int]:
    """The disks on a peg, from the bottom up."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]


def largest_misplaced(position: str, goal: str) -> int:
    """The number of the largest disk that is not on its goal peg, or 0 if they all are."""
    for disk in range(len(goal), 0, -1):
        if position[disk - 1] != goal[disk - 1]:
            return disk
    return 0


def fits(position: str, step: str) -> bool:
    """Whether the step has a disk to move, and no smaller one to land on."""
    disk = top_disk(position, step[0])
    below = top_disk(position, step[1])
    return disk > 0 and (below == 0 or below > disk)


def legal_steps(tower: Tower, position: str) -> list[str]:
    """The steps that the rule allows and the disks leave room for."""
    return [step for step in allowed_steps(tower.pegs, tower.rule) if fits(position, step)]


def moved(position: str, step: str) -> str:
    """The position after a step. The first disk that a position lists on a peg is that peg's top disk."""
    return position.replace(step[0], step[1], 1)


def check_step(tower: Tower, position: str, step: str) -> None:
    """Raise `Illegal`, naming the broken rule, unless the step is legal."""
    source, target = step[0], step[1]
    allowed = allowed_steps(tower.pegs, tower.rule)
    if source == target:
        reason = _("A disk must move to another peg.")
    elif step not in allowed and tower.rule == "adjacent":
        reason = _("Under the adjacent rule a disk moves only to a neighbouring peg.")
    elif step not in allowed and tower.rule == "cyclic":
        reason = _("Under the cyclic rule a disk moves only one peg to the right, or from the last peg to A.")
    elif step not in allowed:
        reason = restriction(tower)
    elif not top_disk(position, source):
        reason = _("Peg {peg} is empty, so it has no disk to move.", peg=source)
    elif not fits(position, step):
        reason = _(
            "A larger disk cannot go on a smaller one: disk {disk} on disk {below}.",
            disk=top_disk(position, source),
            below=top_disk(position, target),
        )
    else:
        return
    example = legal_steps(tower, position)[0]
    raise Illegal(paragraph(reason, _("`{step}` would be legal.", step=example)))
