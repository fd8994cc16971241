"""Choosing set-ups, secrets, and positions to start from. Each budget is one that the solver can meet."""

from dataclasses import dataclass
from random import Random

from puzzles.coins import judge
from puzzles.coins.scale import History, Setup, World
from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import _

_USUAL_COINS = {"odd": 13, "two": 9, "many": 6, "mystery": 7}
_PRACTICE = {
    "easy": {"heavy": range(9, 10)},
    "medium": {"light": range(20, 26), "either": range(8, 12), "odd": range(8, 13)},
    "hard": {"either": range(12, 13), "odd": range(13, 14), "two": range(6, 10), "many": range(4, 7)},
}
_RANKED = {
    "easy": {"heavy": range(14, 26), "light": range(14, 26), "either": range(9, 14)},
    "medium": {"either": range(10, 26), "odd": range(10, 26), "heavy": range(20, 26)},
    "hard": {
        "either": range(18, 26),
        "odd": range(18, 26),
        "two": range(8, 16),
        "many": range(6, 9),
        "mystery": range(7, 10),
    },
}


@dataclass(frozen=True)
class Instance:
    setup: Setup
    par: int
    budget: int
    secret: World | None  # None under the devious scale.
    opening: History = ()  # Weighings that are on the board at the start. They count in par and budget.
    marked: bool = False  # Whether the picture marks what is known of each coin.


def custom(options: Options, rng: Random) -> Instance:
    level = options.get("level")
    sizes = _PRACTICE[level] if level else {}
    kind = options.get("kind") or rng.choice(list(sizes) or ["heavy"])
    coins = options.get("coins", rng.choice(sizes[kind]) if kind in sizes else _USUAL_COINS.get(kind, 12))
    setup = Setup(kind, coins, options.get("spare", False), options.get("majority", False))
    judge.check(setup, least=3 if kind in ("two", "mystery") else 2)
    devious = options.get("scale") == "devious"
    if devious and setup.is_marathon:
        raise Illegal(_("Above 12 coins that kind has a fixed secret. Leave out `scale`."))
    # The riddle borrows the budget of its twin with the promise, so that only the rules tell them apart.
    par = judge.knowledge(Setup(kind, coins, majority=True) if setup.is_riddle else setup).needed()
    if par is None:
        raise Illegal(_("Two coins cannot show which of them is the fake. Try `coins:3`."))
    budget = coins - 1 if setup.is_marathon else par + (level == "easy")
    return Instance(setup, par, budget, None if devious else _secret(setup, rng), marked=level == "easy")


def _secret(setup: Setup, rng: Random) -> World:
    everyone = range(1, setup.coins + 1)
    fakes = rng.sample(everyone, setup.fakes.start)
    while len(setup.fakes) > 1 or setup.kind == "mystery":  # Every allowed set is as likely as any other.
        if len(fakes := [coin for coin in everyone if rng.random() < 0.5]) in setup.fakes:
            break
    return World(tuple(sorted(fakes)), rng.choice(setup.weights))


def ranked(level: str, rng: Random) -> Instance:
    """A position in mid-game, like a chess problem. A fresh start could be rehearsed in practice."""
    kind = rng.choice(list(_RANKED[level]))
    while True:
        setup = Setup(kind, rng.choice(_RANKED[level][kind]), rng.random() < 0.3, majority=kind == "mystery")
        known = judge.knowledge(setup)
        for _weighing in range(rng.choice((1, 2, 2))):
            coins = rng.sample(range(1, setup.coins + 1), 2 * rng.randint(1, min(9, setup.coins // 2)))
            known = rng.choice(
                list(judge.branches(known, (tuple(sorted(coins[::2])), tuple(sorted(coins[1::2])))).values())
            )
        needed, count = known.needed() or 0, len(known.worlds(3**4))
        # Enough candidates that a careless weighing loses the game.
        if (3 if level == "hard" else 2) <= needed <= 4 and count >= (
            0.5 if level == "easy" else 0.65
        ) * 3**needed:
            par = len(known.history) + needed
            return Instance(setup, par, par + (level == "easy"), None, known.history, marked=level == "easy")
