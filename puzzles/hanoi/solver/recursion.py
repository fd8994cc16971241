"""Distances on three pegs under the classic rule, where a formula replaces the search."""

from puzzles.hanoi.rules.tower import largest_misplaced


def spare_peg(a: str, b: str) -> str:
    """Of three pegs, the one that is neither of these."""
    return "ABC".replace(a, "").replace(b, "")


def moves_to_gather(position: str, peg: str) -> int:
    """The moves it takes to gather every disk on one of three pegs (or to scatter them from it)."""
    moves = 0
    for index in reversed(range(len(position))):
        if position[index] != peg:
            # The smaller disks must first gather on the third peg. Then this disk moves (1), and they
            # follow it as a whole tower (2**index - 1).
            moves += 2**index
            peg = spare_peg(position[index], peg)
    return moves


def once_or_twice(position: str, goal: str) -> tuple[int, int]:
    """Three pegs: the cost when the largest misplaced disk moves once, and when it moves twice."""
    disk = largest_misplaced(position, goal)
    if not disk:
        return 0, 0
    smaller = disk - 1  # How many disks are smaller, and so also this one's index.
    source = position[smaller]
    target = goal[smaller]
    spare = spare_peg(source, target)
    smaller_now = position[:smaller]
    smaller_at_goal = goal[:smaller]

    # The smaller disks wait on the spare peg while it goes straight to the target.
    once = moves_to_gather(smaller_now, spare) + 1 + moves_to_gather(smaller_at_goal, spare)

    # They wait on the target while it goes to the spare peg, and cross to the source to let it finish.
    crossing = 2**smaller - 1
    twice = moves_to_gather(smaller_now, target) + 1 + crossing + 1 + moves_to_gather(smaller_at_goal, source)
    return once, twice
