"""How long a hint and a verdict take, from positions along good and careless play, with empty caches."""

import sys
from random import Random

from benchmarks.timing import seconds, spread
from puzzles.coins.rules.scale import Setup
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.teach import hints

SETUPS = [
    *(Setup(kind, 80) for kind in ("heavy", "either", "odd", "two", "many")),
    Setup("mystery", 80, majority=True),
    Setup("many", 12),
    Setup("mystery", 12, majority=True),
]
POSITIONS = 200


def afresh(known: Knowledge) -> Knowledge:
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("puzzles.coins") else ():
            getattr(value, "cache_clear", lambda: None)()
    return knowledge_of(known.setup, known.history)


def measure(setup: Setup, rng: Random) -> None:
    hint_times: list[float] = []
    verdicts: list[float] = []
    while len(hint_times) < POSITIONS:
        known = knowledge_of(setup)
        budget = setup.coins - 1 if setup.is_marathon else known.needed() or 0
        careless = rng.choice((0, 0.3))
        while budget and not judge.proved(known):
            hint_times.append(seconds(hints.find, afresh(known), budget))
            coins = rng.sample(range(1, setup.coins + 1), 2 * rng.randint(1, setup.pan_limit))
            pans = (rng.random() >= careless and known.best(budget)) or (
                tuple(coins[::2]),
                tuple(coins[1::2]),
            )
            budget -= 1
            if not setup.is_marathon:  # The devious scale's answer.
                verdicts.append(seconds(judge.devious_result, afresh(known), pans, budget))
            known = rng.choice(list(judge.branches(known, pans).values()))
            verdicts.append(seconds(judge.proved, afresh(known)))
    print(f"{setup.kind} {setup.coins}: hint {spread(hint_times)}; verdict {spread(verdicts)}", flush=True)


if __name__ == "__main__":
    for each in SETUPS:
        measure(each, Random(0))
