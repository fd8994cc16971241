"""What reviews, hints and explanations say, checked against the rows alone."""

import re
from random import Random

import pytest

from puzzles.dance.teach import review
from puzzles.dance.teach.hints import Hint
from puzzles.declarations import LEVELS
from tests.oracles import dance_covers
from tests.puzzles.dance import strategies
from tests.puzzles.dance.grids import dailies
from tests.puzzles.dance.strategies import DANCE, Game, live_marks

pytestmark = pytest.mark.parametrize("level", LEVELS)


def numbers(text):
    return set(map(int, re.findall(r"\d+", text)))


def check_argument(text, rows, kept, dropped):
    """Read the words as a player would, and follow them on the grid."""

    def left(row, *supposed):
        return live_marks(rows, [*kept, *supposed], dropped)[ord(row) - ord("A")]

    if found := re.search(r"Row (\w) has only column (\d+) left", text):
        assert left(found[1]) == {int(found[2])}
    elif found := re.search(r"Row (\w) needs one of (.+)\. Each settles row (\w) too, so drop (.+?)\.", text):
        assert left(found[1]) == numbers(found[2]) <= left(found[3])
        assert numbers(found[4]) <= left(found[3]) - left(found[1])
    elif found := re.search(r"Row (\w) needs one of (.+)\. Each clashes with .+, so drop (.+?)\.", text):
        assert left(found[1]) == numbers(found[2])
        assert not any(left(found[1], column) for column in numbers(found[3]))
    else:
        found = re.search(r"Keeping (\d+) forces (.+), and leaves row (\w) no mark", text)
        supposed = [int(found[1])]
        for column, row in re.findall(r"(\d+) in (\w)", found[2]):
            assert left(row, *supposed) == {int(column)}
            supposed.append(int(column))
        assert not left(found[3], *supposed)


def test_a_column_kept_without_notes_is_called_forced_only_if_it_was_a_lone_mark(level):
    rng = Random(0)
    for instance in dailies(level) * 10:
        rows = instance.grid.text_rows()
        order = rng.sample(instance.solution, len(instance.solution))
        game, lone = Game(instance), set()
        for count, column in enumerate(order):
            if {column} in live_marks(rows, order[:count]).values():
                lone.add(column)
            game.play(f"keep {column}")
        verdicts = review.verdicts(instance, game.log)
        assert {column for column in order if verdicts[column] == review.FORCED} == lone
        assert ("Every column" in DANCE.review(instance, game.log, False).text) == (lone == set(order))


def test_a_guessers_wrong_columns_are_named_and_a_blind_start_is_never_forced(level):
    rng = Random(0)
    for instance in dailies(level) * 3:
        rows = instance.grid.text_rows()
        [cover] = dance_covers(rows)
        log = strategies.by_guessing(instance, strategies.at_random, rng).log
        tried = [int(move.split()[1]) for move, _outcome in log]
        verdicts = review.verdicts(instance, log)
        assert {column for column in tried if verdicts[column] == review.WRONG} == set(tried) - set(cover)
        assert (verdicts[tried[0]] == review.FORCED) == ({tried[0]} in live_marks(rows).values())


def test_every_hint_holds_on_the_board_that_shows_it(level):
    rng = Random(0)
    for instance in dailies(level) * 2:
        rows = instance.grid.text_rows()
        [cover] = dance_covers(rows)
        game = Game(instance)
        game.play(f"drop {rng.choice(instance.grid.columns)}")
        game.play(f"keep {rng.choice(instance.grid.columns)}")
        while not game.points:
            game.play("hint")
            move = Hint.of(game.play("hint")).move
            text = DANCE.view(instance, game.state, {}, False).caption(False)
            if move.startswith("release") or "The solution" in text:
                assert ("is not in the solution" in text) == numbers(move).isdisjoint(cover)
            else:
                check_argument(text, rows, game.state.choices.kept, game.state.choices.dropped)
            game.play(move)


def test_each_step_of_an_explanation_follows_from_those_before(level):
    for instance in dailies(level):
        rows = instance.grid.text_rows()
        kept, dropped = set(), set()
        *steps, last = DANCE.explain(instance).steps
        for step in steps:
            check_argument(step.text, rows, kept, dropped)
            if found := re.search(r"[Dd]rop (.+)\.", step.text):
                dropped |= numbers(found[1])
            else:
                kept |= numbers(step.text)
        assert [tuple(sorted(kept))] == dance_covers(rows) and numbers(last.text) == kept
