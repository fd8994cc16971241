from dataclasses import replace
from random import Random

import pytest

from examples.plugin.lights import GRID, Instance, Lights
from puzzles.errors import Illegal
from puzzles.testing.playing import Moment
from puzzles.undo import DEPTH
from tests.players import refusal

INSTANCE = Instance(lit=tuple(GRID.cells), answer=(1, 2))


def opening(puzzle):
    return Moment(puzzle, INSTANCE, puzzle.start(INSTANCE))


async def test_an_undone_move_and_a_hint_stay_paid_for(hosting, ann):
    hosting(Lights())
    start = await ann("/lights")
    assert refusal(await ann("/undo")) == "There is no move to undo."
    await ann("/press a1")
    board = await ann.tap(await ann("/hint"), "Undo")
    assert board.game["view"] == start.game["view"] and "💡 Press" not in board.text
    assert (board.game["moves"], board.game["hints"]) == (1, 1)
    for lamp in (await ann.stored(board))["answer"]:
        board = await ann(f"/press {GRID.name(lamp)}")
    assert (board.game["status"], board.game["points"]) == ("won", 100 - 10 - 5)
    assert (await ann("/review")).ok


def test_undo_agrees_with_a_stack_of_positions():
    rng = Random(1)
    now, earlier, presses = opening(Lights()), [], 0
    for line in [*rng.choices(["press", "press", "press", "undo", "hint"], k=150), *["undo"] * (DEPTH + 1)]:
        if line == "press":
            earlier, presses = [*earlier, now.state.lit][-DEPTH:], presses + 1
            now = now.after(f"press {GRID.name(rng.choice(GRID.cells))}")
        elif line == "hint":
            now = now.after("hint")
        elif earlier:
            now = now.after("undo")
            assert now.state.lit == earlier.pop()
        assert now.puzzle.tally(INSTANCE, now.state).moves == presses
    assert now.state.lit != INSTANCE.lit
    with pytest.raises(Illegal):
        now.after("undo")


class Judging(Lights):
    def decide(self, instance, state, move):
        return "wrong" if move == "press d5" else ""

    def apply(self, instance, state, move, outcome):
        return replace(state, lit=(1,)) if move == "hint" else super().apply(instance, state, move, outcome)


@pytest.mark.parametrize("final", ["press d5", "hint"])
def test_an_answered_move_or_a_hint_that_plays_is_final(final):
    answered = opening(Judging()).after("press a1").after(final)
    back = answered.after("press b2").after("undo")
    assert back.state.lit == answered.state.lit
    with pytest.raises(Illegal):
        back.after("undo")
