"""Practice games: the set-up that a player asks for, with a secret drawn at random."""

from dataclasses import replace
from random import Random

from puzzles.coins.generator.ranked import at_level
from puzzles.coins.rules.scale import Setup, World
from puzzles.coins.rules.state import Instance, budget_for
from puzzles.coins.solver.kinds import check_setup, knowledge_of, known_at_start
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


def make(options: Options, rng: Random) -> Instance:
    customised = any(name in options for name in ("kind", "coins", "scale", "spare", "majority"))
    level = options.get("level")
    if customised or level is None or (level == "easy" and options.get("first")):
        return _fresh_start(options, rng)
    return _position(level, rng)


def _fresh_start(options: Options, rng: Random) -> Instance:
    """A game with no weighings on the board. The level fills in whatever the other options leave open."""
    setup = _custom_setup(options, rng)
    check_setup(setup, least=3 if setup.kind in ("two", "mystery") else 2)
    devious = options.get("scale") == "devious"
    if devious and setup.is_marathon:
        raise Illegal(_("Above 12 coins that kind has a fixed secret. Leave out `scale`."))

    level = options.get("level")
    par = _par(setup)
    return Instance(
        setup=setup,
        par=par,
        budget=setup.coins - 1 if setup.is_marathon else budget_for(par, level),
        secret=None if devious else _secret(setup, rng),
        marked=level == "easy",
    )


def _custom_setup(options: Options, rng: Random) -> Setup:
    level = options.get("level")
    sizes = _FRESH_STARTS[level] if level else {}
    kinds = list(sizes) or ["heavy"]
    kind = options.get("kind") or rng.choice(kinds)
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
    par = knowledge_of(setup).needed()
    if par is None:
        raise Illegal(_("Two coins cannot show which of them is the fake. Try `coins:3`."))
    return par


def _secret(setup: Setup, rng: Random) -> World:
    """Every allowed set of fakes is as likely as any other."""
    if len(setup.fakes) > 1:
        fakes = _tossed_fakes(setup, rng)
    else:
        fakes = rng.sample(range(1, setup.coins + 1), setup.fewest_fakes)
    return World(fakes=tuple(sorted(fakes)), weight=rng.choice(setup.weights))


def _tossed_fakes(setup: Setup, rng: Random) -> list[int]:
    """Toss for each coin, and start again if that makes too few fakes or too many."""
    while True:
        fakes = [coin for coin in range(1, setup.coins + 1) if rng.random() < 0.5]
        if len(fakes) in setup.fakes:
            return fakes


def _position(level: str, rng: Random) -> Instance:
    """A ranked position, but with a fixed scale. Fresh starts are few enough to learn by heart."""
    position = at_level(level, rng)
    candidates = known_at_start(position).worlds(3**position.to_finish)
    return replace(position, secret=rng.choice(candidates))
