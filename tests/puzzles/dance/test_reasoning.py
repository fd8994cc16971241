"""The search, each deduction and the generator, against brute force."""

from itertools import pairwise
from random import Random

import pytest

from puzzles.dance.generator.ladder import LADDER
from puzzles.dance.rules.grid import Grid, Position
from puzzles.dance.rules.relabelling import shape
from puzzles.dance.solver import reasoning, search
from puzzles.dance.solver.deductions import FINDERS, LONGEST_CHAIN, Rule
from puzzles.dance.teach import ideas, lesson
from puzzles.declarations import LEVELS
from puzzles.training import band
from tests.oracles import dance_covers
from tests.puzzles.dance.grids import dailies, habanero
from tests.puzzles.dance.strategies import DANCE, live_marks, lone_marks_finish


def random_rows(rng):
    """With any number of solutions."""
    height, width = rng.randint(2, 9), rng.randint(2, 13)
    columns = [rng.sample(range(height), rng.randint(1, min(3, height))) for _ in range(width)]
    return ["".join("o" if row in column else "." for column in columns) for row in range(height)]


def shuffled(rows, rng):
    columns = rng.sample(list(zip(*rng.sample(rows, len(rows)))), len(rows[0]))
    return ["".join(cells) for cells in zip(*columns)]


def starves(rows, kept, dropped, forced):
    """Whether some row is left with no mark, after keeping at most so many lone marks."""
    marks = live_marks(rows, kept, dropped).values()
    lone = [columns for columns in marks if len(columns) == 1] if forced else []
    return not all(marks) or any(starves(rows, [*kept, *one], dropped, forced - 1) for one in lone)


def finishes(rows, forced):
    """Whether lone marks and trials of that length solve a grid. A blocker is a trial of length 0."""
    kept, dropped = [], []
    while marks := live_marks(rows, kept, dropped).values():
        lone = [columns for columns in marks if len(columns) == 1]
        if lone:
            kept += lone[0]
        elif failing := [c for c in set().union(*marks) if starves(rows, [*kept, c], dropped, forced)]:
            dropped += failing
        else:
            return False
    return True


def test_the_search_finds_every_solution():
    rng = Random(0)
    counts = set()
    for _ in range(400):
        rows = random_rows(rng)
        found = search.solutions(Grid.of(rows), most=10_000)
        assert sorted(found) == dance_covers(rows)
        counts.add(min(2, len(found)))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("rule", Rule)
def test_no_deduction_loses_a_solution(rule):
    rng = Random(rule)
    checked = 0
    for rows in [*(random_rows(rng) for _ in range(300)), *(one.grid.text_rows() for one in dailies("hard"))]:
        grid = Grid.of(rows)
        position = Position(grid).dropping(rng.sample(grid.columns, rng.randint(0, 2)))
        position = position.keeping(sorted(position.live)[: rng.randint(0, 1)])
        covers = [set(cover) for cover in dance_covers(rows)]
        possible = [cover for cover in covers if position.kept <= cover and not position.dropped & cover]
        for step in FINDERS[rule](position):
            assert step.columns and set(step.columns) <= position.live
            for cover in possible:
                assert all((column in cover) == (rule is Rule.LONE) for column in step.columns)
                checked += 1
    assert checked > 20


@pytest.mark.parametrize("level", LEVELS)
def test_each_step_of_a_solution_says_what_the_board_shows(level):
    for instance in dailies(level):
        rows = instance.grid.text_rows()
        kept, dropped = [], []
        for step in reasoning.all_steps(Position(instance.grid)):
            marks = live_marks(rows, kept, dropped)
            if step.rule is Rule.LONE:
                assert marks[step.row] == set(step.columns)
                kept += step.columns
                continue
            if step.rule is Rule.NESTED:
                assert marks[step.row] < marks[step.outer]
                assert marks[step.outer] - marks[step.row] == set(step.columns)
            for column in step.columns:
                supposed = [*kept, column]
                for row, forced in step.chain:
                    assert live_marks(rows, supposed, dropped)[row] == {forced}
                    supposed.append(forced)
                assert live_marks(rows, supposed, dropped)[step.row] == set()
            dropped += step.columns
        assert tuple(sorted(kept)) == instance.solution


@pytest.mark.parametrize("level", LEVELS)
def test_a_grid_has_one_solution_and_needs_just_its_levels_reasoning(level):
    for instance in dailies(level):
        rows = instance.grid.text_rows()
        assert dance_covers(rows) == [instance.solution]
        assert instance.grid.fits_a_board and len(set(zip(*rows))) == instance.grid.width
        assert lone_marks_finish(rows) == (DANCE.idea(instance) == "chain")
        assert level == "easy" or not lone_marks_finish(rows)
        assert finishes(rows, forced=0) == (level != "hard")
        assert finishes(rows, forced=LONGEST_CHAIN)


@pytest.mark.parametrize("level", LEVELS)
def test_no_idea_comes_on_two_days_running(level):
    named = [DANCE.idea(instance) for instance in dailies(level)]
    assert set(named) == {recipe.idea for recipe in band(LADDER, level)} <= ideas.SENTENCES.keys()
    assert all(first != second for first, second in pairwise(named))


def test_a_daily_is_no_copy_of_an_old_one():
    first = DANCE.ranked({"level": "easy"}, 5)
    others = list(enumerate(dailies("hard")[:2], 1))
    assert DANCE.ranked({"level": "easy", "recent": others}, 5) == first
    assert DANCE.ranked({"level": "easy", "recent": [*others, (200, first)]}, 5) != first


def test_a_shape_survives_relabelling_and_tells_grids_apart():
    rng = Random(0)
    grids = [instance.grid for level in LEVELS for instance in dailies(level)]
    assert len(set(map(shape, grids))) == len(grids)
    for grid in [*grids, habanero().grid]:
        assert shape(Grid.of(shuffled(grid.text_rows(), rng))) == shape(grid)


@pytest.mark.parametrize("rule", Rule)
def test_each_lesson_has_a_sound_grid_and_one_right_answer(rule):
    position, step = lesson.example(rule)
    assert step.rule is rule and len(dance_covers(position.grid.text_rows())) == 1
    page = lesson.LESSON[rule - 1]
    [buttons] = page("").controls
    assert sum("✅" in page(button.action).text for button in buttons) == 1
