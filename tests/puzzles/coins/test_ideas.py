"""Ranked positions: their ideas, the obvious plan, and a month without repeats."""

from itertools import pairwise
from random import Random

import pytest

from puzzles.coins.generator import ranked
from puzzles.coins.generator.ladder import LADDER
from puzzles.coins.solver import equal_thirds
from puzzles.coins.solver.kinds import known_at_start
from puzzles.coins.teach import ideas
from puzzles.declarations import LEVELS
from puzzles.training import Rung, band
from tests import oracles
from tests.puzzles.coins.positions import COINS, answers, ranked_position, suspects, worlds_of, written

WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def plain_thirds_win(kind, worlds, budget):
    """With two suspects left, one more weighing is taken to be enough, if it could be."""
    count = len(answers(kind, worlds))
    coins = suspects(worlds)
    if count > 3**budget or len(coins) < 3:
        return count <= 3**budget
    third = (len(coins) + 1) // 3
    parts = oracles.outcomes(worlds, coins[:third], coins[third : 2 * third])
    return all(plain_thirds_win(kind, part, budget - 1) for part in parts.values())


@pytest.fixture(scope="module")
def dailies():
    made = []
    for day in range(35):
        recent = list(enumerate(reversed(made), 1))[: COINS.memory]
        made.append(COINS.ranked({"level": WEEK[day % 7], "recent": recent}, day))
    return made


def test_no_situation_comes_twice_in_thirty_days(dailies):
    situations = []
    for daily in dailies:
        worlds = worlds_of(daily)
        by_sign = sorted(sum(sign == wanted for _fakes, sign in worlds) for wanted in (1, -1))
        situations.append((daily.setup.kind, len(suspects(worlds)), *by_sign))
    for day, situation in enumerate(situations):
        assert situation not in situations[day + 1 : day + 31]


def test_no_idea_comes_on_two_days_running(dailies):
    names = [COINS.idea(daily) for daily in dailies]
    assert all(today != tomorrow for today, tomorrow in pairwise(names))
    assert len(set(names)) >= 8


def test_beyond_easy_days_equal_thirds_lose_and_it_takes_three_weighings_or_four(dailies):
    for day, daily in enumerate(dailies):
        assert daily.setup.coins <= 25
        if WEEK[day % 7] != "easy":
            assert daily.to_finish in ((3,) if WEEK[day % 7] == "medium" else (3, 4))
            assert not plain_thirds_win(daily.setup.kind, worlds_of(daily), daily.to_finish)


@pytest.mark.parametrize("level", LEVELS)
def test_every_recipe_yields_its_idea(level, monkeypatch):
    for recipe in band(LADDER, level):
        monkeypatch.setattr(ranked, "LADDER", [Rung(level=level, recipes=[recipe])])
        assert COINS.idea(ranked.at_level(level, Random(0))) == recipe.idea


def test_a_daily_is_made_even_when_every_idea_was_used_next_door():
    neighbours = [(1, ranked_position("easy", seed)) for seed in range(40)]
    assert {COINS.idea(daily) for _days, daily in neighbours} == {
        recipe.idea for recipe in band(LADDER, "easy")
    }
    assert COINS.ranked({"level": "easy", "recent": neighbours}, 0).to_finish >= 2


@pytest.mark.parametrize(
    ("text", "idea"),
    [
        ("light 20", "thirds"),
        ("either 12; 1-4 > 5-8", "match"),
        ("either 12", "direction"),
        ("either 13 spare", "borrow"),
        ("odd 13", "unweighed"),
        ("two 10; 1-5 = 6-10", "groups"),
        ("two 10; 1-3 = 4-6", "camps"),
        ("two 7", "pairs"),
        ("many 4", "sets"),
        ("mystery 5 majority", "majority"),
    ],
)
def test_well_known_positions_have_their_ideas(text, idea):
    assert COINS.idea(written(text)) == idea
    assert COINS.explain(written(text)).idea == ideas.SENTENCES[idea]


@pytest.mark.parametrize(
    ("text", "wins"),
    [("heavy 27", True), ("light 10", True), ("either 13 spare", False), ("either 12", False)],
)
def test_equal_thirds_solve_only_the_plain_classics(text, wins):
    instance = written(text)
    assert equal_thirds.wins(known_at_start(instance), instance.to_finish) == wins
