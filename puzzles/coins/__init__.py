"""Counterfeit coins: find the fakes with a balance, within a budget of weighings.

Each part imports only from those above it in this list:

    rules/      Coins, weighings, the state of a game, and points. `scale` defines the terms.
    notation/   Moves as people type them.
    solver/     What the weighings prove, and the best one to make next.
    generator/  Making puzzles.
    formats/    A member's own puzzle.
    view/       What a player sees.
    teach/      Hints, review, lesson and explanation.
    game        The `Puzzle` that joins them all.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from puzzles.coins.generator import ranked
from puzzles.coins.notation.reader import read_weighing
from puzzles.coins.rules.scale import KINDS, Pans, Setup, World
from puzzles.coins.rules.state import Instance
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import check_setup, knowledge_of
from puzzles.declarations import Level
from puzzles.errors import Illegal


@dataclass(frozen=True)
class Solved:
    needed: int | None  # The weighings still needed at worst. None if no number is known to be enough.
    pans: Pans | None  # The best next weighing.
    answer: World | None  # Once the fakes are proved.
    is_weight_known: bool


def solve(
    kind: str, coins: int, weighed: Iterable[str] = (), spare: bool = False, majority: bool = False
) -> Solved:
    """Each weighing so far is written like `1-4 > 5-8`."""
    if kind not in KINDS:
        raise Illegal(f"The kind can be {', '.join(KINDS)}.")
    setup = Setup(kind, coins, spare, majority)
    check_setup(setup)
    known = knowledge_of(setup, tuple(read_weighing(text, setup) for text in weighed))
    if not known.is_possible():
        raise Illegal("Those weighings contradict each other: no choice of fakes fits them all.")
    answer = judge.proved(known)
    needed = 0 if answer else known.needed()
    weights = {found.weight for found in known.worlds(2)}
    return Solved(needed, known.best(needed) if needed else None, answer, is_weight_known=len(weights) == 1)


def generate(level: Level = "easy", seed: int | None = None) -> Instance:
    return ranked.at_level(level, Random(seed))
