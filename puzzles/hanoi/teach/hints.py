"""Hints that teach recursion: first the sub-goal, then the move.

The *key disk* is the largest one that is not on its goal peg. The sub-goal is to get the smaller disks out
of its way. A hint is stored as up to four words. `AB 4 AC BBB` says: play `AB` now, because disk 4 is to make
the step `AC`, and for that the three smaller disks must be in the position `BBB`.
"""

from puzzles.hanoi.rules.tower import Tower, largest_misplaced, moved, stack, top_disk
from puzzles.hanoi.solver import shortest
from puzzles.hanoi.solver.recursion import once_or_twice, spare_peg
from puzzles.i18n import _, comma, ngettext


def find(tower: Tower, position: str) -> str:
    """The hint for a position that is not yet solved, in its stored form."""
    disk = largest_misplaced(position, tower.goal)
    if shortest.is_classic(tower):
        key_step, smaller = _sub_goal_by_recursion(tower, position, disk)
        sub_problem = Tower(start=position[:disk], goal=smaller + key_step[1])
        step = shortest.best_step(sub_problem, sub_problem.start)
    else:
        key_step, smaller = _sub_goal_by_search(tower, position, disk)
        step = shortest.best_step(tower, position)
    return f"{step} {disk} {key_step} {smaller}".strip()


def _sub_goal_by_recursion(tower: Tower, position: str, disk: int) -> tuple[str, str]:
    """The key disk's first step, and where the smaller disks are then: all on the one peg that it leaves free."""
    source = position[disk - 1]
    goal = tower.goal[disk - 1]
    once, twice = once_or_twice(position, tower.goal)
    target = goal if once <= twice else spare_peg(source, goal)
    free_peg = spare_peg(source, target)
    return source + target, free_peg * (disk - 1)


def _sub_goal_by_search(tower: Tower, position: str, disk: int) -> tuple[str, str]:
    """The same under any rule: follow a shortest solution until the key disk is about to move."""
    for step in shortest.solution(tower, position):
        if top_disk(position, step[0]) == disk:
            break
        position = moved(position, step)
    return step, position[: disk - 1]


def next_step(hint: str) -> str:
    """The step that a stored hint says to play now."""
    return hint.partition(" ")[0]


def explain(tower: Tower, position: str, hint: str, in_full: bool) -> str:
    """A stored hint in words: the sub-goal, or in full the move."""
    step, number, key_step, *rest = hint.split()
    disk = int(number)
    smaller = rest[0] if rest else ""  # Disk 1 has no smaller disks.
    if in_full:
        return _("Move disk {disk}: `/move {step}`.", disk=top_disk(position, step[0]), step=step)
    return _(
        "{first} {second}",
        first=_where_the_key_disk_goes(disk, goal=tower.goal[disk - 1], first_stop=key_step[1]),
        second=_where_the_smaller_disks_go(now=position[: disk - 1], wanted=smaller),
    )


def _where_the_key_disk_goes(disk: int, goal: str, first_stop: str) -> str:
    if first_stop == goal:
        return _("Disk {disk} must reach {peg}.", disk=disk, peg=goal)
    return _(
        "Disk {disk} must reach {peg} via {via}.",
        disk=disk,
        peg=goal,
        via=first_stop,
    )


def _where_the_smaller_disks_go(now: str, wanted: str) -> str:
    if now == wanted:
        return _("Nothing is in its way.")
    pegs = sorted(set(wanted))
    if len(pegs) == 1:
        return ngettext(
            "So first the smaller disk goes to {peg}.",
            "So first the {n} smaller disks go to {peg}.",
            len(wanted),
            peg=pegs[0],
        )
    return _("First the smaller ones go to {piles}.", piles=piles(wanted))


def piles(position: str) -> str:
    """Such as `A (3 1), B (2)`."""
    stacks = {peg: " ".join(map(str, stack(position, peg))) for peg in sorted(set(position))}
    return comma().join(_("{peg} ({disks})", peg=peg, disks=disks) for peg, disks in stacks.items())
