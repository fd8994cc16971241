"""Every claim in a hint, an ending, a review or a solution is checked against the list of worlds."""

import re
from random import Random

import pytest

from puzzles.coins.notation.reader import read_coins, read_pans
from puzzles.contract import Status
from tests import oracles
from tests.puzzles.coins.positions import COINS, answers, worlds_of

SETUPS = [
    {"kind": "heavy", "coins": 7},
    {"kind": "light", "coins": 5, "spare": True},
    {"kind": "either", "coins": 6},
    {"kind": "either", "coins": 4, "spare": True},
    {"kind": "odd", "coins": 6},
    {"kind": "two", "coins": 5},
    {"kind": "many", "coins": 4},
    {"kind": "mystery", "coins": 5, "majority": True},
]
WORLD = r"coins? ([\d,-]*\d)(?:, (heavy|light))?"


class Game:
    """A game, beside the worlds that fitted at each point."""

    def __init__(self, options, seed):
        self.instance = COINS.make(options, seed)
        self.setup = self.instance.setup
        self.state, self.log = COINS.start(self.instance), []
        self.trail = [worlds_of(self.instance)]

    @property
    def worlds(self):
        return self.trail[-1]

    @property
    def left(self):
        return self.instance.budget - len(self.state.history)

    def play(self, move):
        outcome = COINS.decide(self.instance, self.state, move)
        self.state = COINS.apply(self.instance, self.state, move, outcome)
        self.log.append((move, outcome))
        if move.startswith("weigh"):
            self.trail.append(oracles.outcomes(self.worlds, *self.state.history[-1].pans)[outcome])
        return COINS.view(self.instance, self.state, {}, reveal=self.state.status is not Status.OPEN)

    def count(self, worlds):
        return len(answers(self.setup.kind, worlds))

    def is_sure(self, worlds, budget):
        return budget >= 0 and oracles.can_prove(worlds, self.setup.total, budget, self.setup.kind == "odd")

    def is_safe(self, worlds, pans, budget):
        return all(self.is_sure(part, budget - 1) for part in oracles.outcomes(worlds, *pans).values())

    def pans_in(self, text):
        return read_pans(re.search(r"[\d,-]+ vs [\d,-]+", text)[0], self.setup)

    def fitting(self, text, worlds):
        """Those of the worlds that the text names."""
        coins, weight = re.search(WORLD, text).groups()
        signs = {"heavy": [1], "light": [-1], None: [1, -1]}[weight]
        return {(frozenset(read_coins(coins, self.setup)), sign) for sign in signs} & worlds

    def first_slip(self, budget):
        for made, weighing in enumerate(self.state.history):
            if not self.is_safe(self.trail[made], weighing.pans, budget - made):
                return made + 1
        return None


def check_hints(game):
    """Gives the move that they name."""
    idea, full = game.play("hint").hint, game.play("hint").hint
    assert ("No weighing can" in idea) != game.is_sure(game.worlds, game.left)
    assert ("no more weighings" in idea) == ("Proved" in full) == (game.count(game.worlds) == 1)
    if "Safe" in full:
        pans = game.pans_in(full)
        assert game.is_safe(game.worlds, pans, game.left)
        most = max(map(game.count, oracles.outcomes(game.worlds, *pans).values()))
        assert re.findall(r"\d+", idea) == [str(len(pans[0])), str(most)]
    return "".join(re.findall("`/(.*)`", full))


def check_ending(game, accused, caption):
    *lines, _task = caption.splitlines()
    for line in lines:
        if ruled_out := re.match(r"Weighing (\d+) had ruled", line):
            number = int(ruled_out[1])
            assert game.fitting(accused, game.trail[number - 1])
            assert not game.fitting(accused, game.trail[number])
        elif "more than one" in line:
            assert game.count(game.worlds) > 1 and game.fitting(accused, game.worlds)
            assert ("ran out" in line) == (game.left == 0)
        else:
            assert game.fitting(line, game.worlds)
            assert "too" not in line or game.fitting(line, game.worlds) != game.fitting(accused, game.worlds)


def check_review(game):
    """Gives the verdict, without its numbers."""
    verdict, *advice, counts = COINS.review(game.instance, game.log, False).text.splitlines()
    assert re.findall(r"\d+", counts) == [str(game.count(worlds)) for worlds in game.trail]
    has_won = game.state.status is Status.WON
    assert ("You won" in verdict) == has_won
    budget = game.instance.par if "extra" in verdict else game.instance.budget
    slip = game.first_slip(budget)
    assert re.findall(r"eighing (\d+)", verdict) == ([str(slip)] if slip else [])
    if "to luck" in verdict:
        assert game.instance.secret
    if "extra" in verdict:
        assert len(game.state.history) > budget and not game.first_slip(game.instance.budget)
    if "had proved" in verdict:
        assert game.fitting(verdict, game.worlds) == game.worlds
    if "stopped" in verdict:
        assert game.count(game.worlds) > 1
    made = slip - 1 if slip else len(game.state.history)
    for line in advice:
        assert game.is_safe(game.trail[made], game.pans_in(line), budget - made)
    return re.sub(rf"{WORLD}|\d", "", verdict)


def any_accusation(game, rng):
    """As a move, and in words. Half of them fit the weighings."""
    worlds = rng.choice([game.trail[0], game.worlds])
    fakes, sign = rng.choice(sorted((sorted(fakes), sign) for fakes, sign in worlds))
    coins, weight = ",".join(map(str, fakes)), "heavy" if sign > 0 else "light"
    return f"accuse {coins} {weight}", f"coin {coins}" + ("" if game.setup.kind == "odd" else f", {weight}")


def test_hints_endings_and_reviews_agree_with_brute_force():
    verdicts = set()
    for seed in range(200):
        rng = Random(seed)
        options = rng.choice(SETUPS) | {"scale": rng.choice(["fixed", "devious"])}
        game = Game(options | rng.choice([{}, {"level": "easy"}]), seed)
        while game.left and rng.random() < 0.9:
            hinted = check_hints(game)
            left, right = rng.choice(oracles.all_weighings(game.setup.total))
            follows = hinted.startswith("weigh") and rng.random() < 0.6
            game.play(hinted if follows else f"weigh {list(left)} vs {list(right)}")
        check_hints(game)
        if rng.random() < 0.9:  # The others resign.
            move, accused = any_accusation(game, rng)
            check_ending(game, accused, game.play(move).caption(False))
        verdicts.add(check_review(game))
    assert len(verdicts | {check_review(lucky_game())}) == 6


def lucky_game():
    """Had the pans balanced, five coins would have been left for one weighing."""
    game = Game({"kind": "heavy", "coins": 7}, seed=1)
    [fake] = game.instance.secret.fakes
    game.play(f"weigh {fake} vs {fake % 7 + 1}")
    game.play(f"accuse {fake} heavy")
    return game


@pytest.mark.parametrize("options", [*SETUPS, {"kind": "heavy", "coins": 4}], ids=str)
def test_a_solution_is_safe_after_every_result(options):
    game = Game(options, 0)
    first, *lines = COINS.solution(game.instance).splitlines()
    parts = oracles.outcomes(game.worlds, *game.pans_in(first))
    assert len(lines) == len(parts)
    for line in lines:
        part = parts[{"Left sinks": ">", "Level": "=", "Right sinks": "<"}[line.split(":")[0]]]
        if " vs " in line:
            assert game.is_safe(part, game.pans_in(line), game.left - 1)
        else:
            assert game.fitting(line, part) == part


@pytest.mark.parametrize("kind", ["two", "many"])
def test_the_task_says_that_the_fakes_are_the_heavy_ones(kind):
    instance = COINS.make({"kind": kind}, 0)
    assert "identical heavy fakes" in COINS.view(instance, COINS.start(instance), {}, False).caption(False)
