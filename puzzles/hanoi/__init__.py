"""The Tower of Hanoi (Édouard Lucas, 1883): move disks between pegs, never a larger onto a smaller.

Each part imports only from those above it in this list:

    rules/      Positions, legal moves, the state of a game, and points.
    notation    Moves as people type them.
    solver/     Shortest solutions.
    generator/  Making puzzles.
    formats/    A member's own puzzle.
    view/       What a player sees.
    teach/      Hints, review, lesson and explanation.
    game        The `Puzzle` that joins them all.
    temple      The legend's 64 disks, which a whole server moves together.
"""

from dataclasses import dataclass
from random import Random

from puzzles.declarations import Level
from puzzles.errors import Illegal
from puzzles.hanoi.generator import towers
from puzzles.hanoi.notation import read_position
from puzzles.hanoi.rules.tower import RULES, Tower
from puzzles.hanoi.solver import shortest

MOVES_LISTED = 10_000


@dataclass(frozen=True)
class Solved:
    par: int  # The length of a shortest solution.
    moves: list[str] | None  # None if there are more than `MOVES_LISTED`.


def solve(start: str, goal: str, pegs: int = 3, rule: str = "classic") -> Solved:
    """A position is a peg letter for each disk, smallest first, such as `AAB`."""
    if rule not in RULES:
        raise Illegal(f"The rule can be {', '.join(RULES)}.")
    tower = Tower(read_position(start, pegs), read_position(goal, pegs), pegs, rule)
    if len(tower.goal) != tower.disks:
        raise Illegal(f"The start has {tower.disks} disks, but the goal has {len(tower.goal)}.")
    shortest.check_size(tower.disks, pegs, rule, classic_limit=64)
    par = shortest.distance(tower, tower.start)
    return Solved(par, list(shortest.solution(tower, tower.start)) if par <= MOVES_LISTED else None)


def generate(level: Level = "easy", seed: int | None = None) -> Tower:
    return towers.at_level(level, Random(seed))
