"""Each puzzle's steps and coach, against the brute force."""

from itertools import groupby
from random import Random

import pytest

from benchmarks.training.measures import MEASURES
from puzzles.coins.notation.writer import write_pans
from puzzles.contract import dump
from puzzles.declarations import LEVELS
from puzzles.i18n import speaking
from puzzles.registry import BUILT_IN, PUZZLES
from puzzles.skeleton.rules.state import answer_of
from puzzles.training import steps_with
from tests import oracles
from tests.puzzles.coins.positions import worlds_of

HANOI, SKELETON, COINS, DANCE = (PUZZLES[name] for name in ("hanoi", "skeleton", "coins", "dance"))


def objection(puzzle, instance, state, move):
    """It must be one sentence."""
    said = puzzle.coach(instance, state, move, puzzle.decide(instance, state, move))
    assert ". " not in said and "\n" not in said
    return said


@pytest.mark.parametrize("name", sorted(BUILT_IN))
def test_the_levels_are_bands_of_steps_in_order_with_steps_below_and_above(name):
    levels = [rung.level for rung in PUZZLES[name].ladder]
    assert [level for level, _run in groupby(levels) if level] == list(LEVELS)
    assert len(levels) >= 18 and not levels[0] and not levels[-1]


@pytest.mark.parametrize("name", sorted(BUILT_IN))
def test_the_weightiest_measure_rises_from_band_to_band(name):
    puzzle = PUZZLES[name]
    steps = range(1, len(puzzle.ladder) + 1, 4)
    measures = [tuple(MEASURES[name](puzzle.at_step({"step": step}, 1)).values()) for step in steps]
    assert measures == sorted(measures)


@pytest.mark.parametrize("name", sorted(BUILT_IN))
def test_a_drill_has_its_idea_and_every_idea_a_title(name):
    puzzle = PUZZLES[name]
    on_the_ladder = {recipe.idea for rung in puzzle.ladder for recipe in rung.recipes}
    assert on_the_ladder - {""} == set(puzzle.idea_titles)
    for idea in puzzle.idea_titles:
        assert (
            puzzle.idea(puzzle.at_step({"step": steps_with(puzzle.ladder, idea)[0], "idea": idea}, 1)) == idea
        )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("puzzle", [HANOI, COINS], ids=["hanoi", "coins"])
def test_practice_varies(puzzle, level):
    assert len({dump(puzzle.make({"level": level}, seed)) for seed in range(12)}) == 12


def test_hard_coins_open_in_many_ways():
    games = [COINS.make({"level": "hard"}, seed) for seed in range(20)]
    assert len({game.opening for game in games}) == 20
    assert len({COINS.decide(game, COINS.start(game), "hint").partition(";")[0] for game in games}) >= 15


@pytest.mark.parametrize("step", [1, 4, 5, 8])
def test_hanoi_stops_exactly_the_steps_that_lose_par(step):
    instance = HANOI.at_step({"step": step}, 2)
    tower, state = instance.tower, HANOI.start(instance)
    while state.position != tower.goal:
        to_go = instance.par - state.moves
        for move, after in oracles.hanoi_moves(state.position, tower.pegs, tower.rule):
            lost = 1 + len(oracles.hanoi_paths(after, tower.pegs, tower.rule)[tower.goal]) - to_go
            said = objection(HANOI, instance, state, f"move {move}")
            assert f"adds {lost} move" in said if lost else not said
        best = oracles.hanoi_paths(state.position, tower.pegs, tower.rule)[tower.goal][0]
        state = HANOI.apply(instance, state, f"move {best}", "")


@pytest.mark.parametrize("seed", range(6))
def test_coins_stops_exactly_the_weighings_that_lose_par_and_any_guess(seed):
    instance = COINS.at_step({"step": 1 + seed % 2}, seed)
    state, worlds, total = COINS.start(instance), worlds_of(instance), instance.setup.total
    for pans in Random(seed).sample(list(oracles.all_weighings(total)), 25):
        is_safe = all(len(part) <= 1 for part in oracles.outcomes(worlds, *pans).values())
        said = objection(COINS, instance, state, f"weigh {write_pans(pans)}")
        assert (not said) == is_safe
    [coin], sign = next(iter(worlds))
    assert "guess" in objection(COINS, instance, state, f"accuse {coin} {'heavy' if sign > 0 else 'light'}")


def test_coins_shows_its_notes_and_its_method():
    instance = COINS.at_step({"step": 6}, 1)
    view = COINS.view(instance, COINS.start(instance), {}, reveal=False)
    assert "6 answers fit. Leave at most 3." in view.caption(with_rules=False) and "genuine" in view.alt()


@pytest.mark.parametrize("step", [2, 7, 13])
def test_dance_stops_exactly_the_wrong_columns_and_names_a_deduction(step):
    instance = DANCE.at_step({"step": step}, 1)
    start = DANCE.start(instance)
    said = {column: objection(DANCE, instance, start, f"keep {column}") for column in instance.grid.columns}
    assert tuple(column for column in said if not said[column]) == instance.solution
    assert any("**Blocker**" in sentence for sentence in said.values())
    for column in said:
        assert bool(objection(DANCE, instance, start, f"drop {column}")) == (column in instance.solution)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_skeleton_stops_exactly_the_wrong_words(language):
    instance = SKELETON.at_step({"step": 7, "words": language}, 1)
    slot, right = next(iter(answer_of(instance.sheet).items()))
    for word in (word for word in instance.sheet.words if len(word) == len(right)):
        with speaking(language):
            said = objection(SKELETON, instance, SKELETON.start(instance), f"place {word} {slot}")
        assert word in said if word != right else not said
