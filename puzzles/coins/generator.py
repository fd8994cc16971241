"""Choosing set-ups, secrets, and positions to start from. Each budget is one that the solver can meet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from puzzles.coins import judge, positions
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.scale import History, Setup, World
from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import _

_USUAL_COINS = {"odd": 13, "two": 9, "many": 6, "mystery": 7}  # Any other kind usually has 12.

# For each level, the kinds that it draws from and how many coins each may have.
_FRESH_STARTS = {
    "easy": {"heavy": range(9, 10)},
    "medium": {"light": range(20, 26), "either": range(8, 12), "odd": range(8, 13)},
    "hard": {"either": range(12, 13), "odd": range(13, 14), "two": range(6, 10), "many": range(4, 7)},
}


@dataclass(frozen=True)
class Instance:
    setup: Setup
    par: int  # The weighings that the solver needs at worst.
    budget: int  # The weighings that the player may use.
    secret: World | None  # None under the devious scale.
    opening: History = ()  # Weighings that are on the board at the start. They count in par and budget.
    marked: bool = False  # Whether the picture marks what is known of each coin.

    @property
    def known(self) -> Knowledge:
        """What the player can know at the start."""
        return judge.knowledge(self.setup, self.opening)

    @property
    def to_finish(self) -> int:
        """The weighings that the solver needs from there."""
        return self.par - len(self.opening)


def custom(options: Options, rng: Random) -> Instance:
    """A practice game from a fresh start. The level fills in whatever the other options leave open."""
    setup = _custom_setup(options, rng)
    judge.check(setup, least=3 if setup.kind in ("two", "mystery") else 2)
    devious = options.get("scale") == "devious"
    if devious and setup.is_marathon:
        raise Illegal(_("Above 12 coins that kind has a fixed secret. Leave out `scale`."))

    level = options.get("level")
    par = _par(setup)
    return Instance(
        setup=setup,
        par=par,
        budget=setup.coins - 1 if setup.is_marathon else _budget(par, level),
        secret=None if devious else _secret(setup, rng),
        marked=level == "easy",
    )


def _custom_setup(options: Options, rng: Random) -> Setup:
    level = options.get("level")
    sizes = _FRESH_STARTS[level] if level else {}
    kinds = list(sizes) or ["heavy"]
    kind = options.get("kind") or rng.choice(kinds)
    # This draw is made even if `coins` is given. Skipping it would change the secret that a seed gives.
    default_coins = rng.choice(sizes[kind]) if kind in sizes else _USUAL_COINS.get(kind, 12)
    return Setup(
        kind=kind,
        coins=options.get("coins", default_coins),
        spare=options.get("spare", False),
        majority=options.get("majority", False),
    )


def _par(setup: Setup) -> int:
    if setup.is_riddle:
        # It has no solution. It borrows the par of the mystery that has one, so as not to give itself away.
        setup = Setup(setup.kind, setup.coins, majority=True)
    par = judge.knowledge(setup).needed()
    if par is None:
        raise Illegal(_("Two coins cannot show which of them is the fake. Try `coins:3`."))
    return par


def _budget(par: int, level: str | None) -> int:
    return par + 1 if level == "easy" else par


def _secret(setup: Setup, rng: Random) -> World:
    """Every allowed set of fakes is as likely as any other."""
    everyone = range(1, setup.coins + 1)
    # Every kind makes this draw. Skipping it would change the secret that a seed gives.
    fakes = rng.sample(everyone, setup.fewest_fakes)
    if len(setup.fakes) > 1 or setup.kind == "mystery":
        fakes = _tossed_fakes(setup, rng)
    return World(fakes=tuple(sorted(fakes)), weight=rng.choice(setup.weights))


def _tossed_fakes(setup: Setup, rng: Random) -> list[int]:
    """Toss for each coin, and start again if that makes too few fakes or too many."""
    while True:
        fakes = [coin for coin in range(1, setup.coins + 1) if rng.random() < 0.5]
        if len(fakes) in setup.fakes:
            return fakes


def hard_practice(rng: Random) -> Instance:
    """A ranked position, but with a fixed scale. The hard fresh starts are few enough to learn by heart."""
    position = ranked("hard", rng)
    candidates = position.known.worlds(3**position.to_finish)
    return replace(position, secret=rng.choice(candidates))


def ranked(level: str, rng: Random, recent: Sequence[tuple[int, Instance]] = ()) -> Instance:
    """A position in mid-game, like a chess problem. A fresh start could be rehearsed in practice.

    `recent` holds the dailies that it must not repeat, nearest first, each with how many days away it is.
    """
    known = positions.find(level, rng, [(days, daily.known) for days, daily in recent])
    par = len(known.history) + (known.needed() or 0)
    return Instance(
        setup=known.setup,
        par=par,
        budget=_budget(par, level),
        secret=None,
        opening=known.history,
        marked=level == "easy",
    )
