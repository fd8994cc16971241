"""Hints that teach recursion: first the sub-goal, then the move."""

from puzzles.hanoi import solver
from puzzles.hanoi.rules import Tower, moved, stack, top
from puzzles.i18n import _, ngettext


def find(tower: Tower, position: str) -> str:
    """The next step, the largest disk that must move, its first step, and where the smaller disks are then."""
    disk = max(i + 1 for i, (here, there) in enumerate(zip(position, tower.goal)) if here != there)
    source, goal = position[disk - 1], tower.goal[disk - 1]
    if solver.is_classic(tower):
        once, twice = solver.once_or_twice(position, tower.goal)
        target = goal if once <= twice else solver.third(source, goal)
        smaller = solver.third(source, target) * (disk - 1)
        first = solver.best_step(Tower(position[:disk], smaller + target), position[:disk])
        return f"{first} {disk} {source}{target} {smaller}".strip()
    first = solver.best_step(tower, position)
    for step in solver.solution(tower, position):
        if top(position, step[0]) == disk:
            break
        position = moved(position, step)
    return f"{first} {disk} {step} {position[: disk - 1]}".strip()


def explain(tower: Tower, position: str, hint: str, in_full: bool) -> str:
    first, number, step, *rest = hint.split()
    disk, smaller = int(number), "".join(rest)
    goal = tower.goal[disk - 1]
    text = _("Disk {disk} must reach {peg}.", disk=disk, peg=goal)
    if step[1] != goal:
        text = _(
            "Disk {disk} must reach {peg}, and its shortest way is through {via}.",
            disk=disk,
            peg=goal,
            via=step[1],
        )
    if smaller == position[: disk - 1]:
        text += " " + _("Nothing is in its way.")
    elif len(set(smaller)) == 1:
        text += " " + ngettext(
            "So first the smaller disk goes to {peg}.",
            "So first the {n} smaller disks go to {peg}.",
            disk - 1,
            peg=smaller[0],
        )
    else:
        piles = [f"{peg} ({' '.join(map(str, stack(smaller, peg)))})" for peg in sorted(set(smaller))]
        text += " " + _("So first the smaller disks go to {piles}.", piles=", ".join(piles))
    if in_full:
        text += " " + _("Move disk {disk}: `/move {step}`.", disk=top(position, first[0]), step=first)
    return text
