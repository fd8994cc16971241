"""Positions that several files of tests look at, and their worlds by brute force."""

from functools import cache

from puzzles.registry import PUZZLES
from tests import oracles

COINS = PUZZLES["coins"]


@cache
def ranked_position(level, seed):
    return COINS.ranked({"level": level}, seed)


def played(instance, state, verb, **options):
    """The state after one more move."""
    move = COINS.read(instance, state, verb, options)
    return COINS.apply(instance, state, move, COINS.decide(instance, state, move))


def written(text):
    return COINS.authored({"paste": text}, 0).instance


def worlds_of(instance):
    setup = instance.setup
    worlds = oracles.coin_worlds(setup.kind, setup.coins, setup.majority)
    return oracles.consistent(worlds, [vars(weighing) for weighing in instance.opening])


def answers(kind, worlds):
    return {fakes for fakes, _sign in worlds} if kind == "odd" else worlds


def suspects(worlds):
    sets = [fakes for fakes, _sign in worlds]
    return sorted(frozenset.union(*sets) - frozenset.intersection(*sets))
