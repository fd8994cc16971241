"""A move's one spelling, and what it does to the state.

A move is `keep`, `drop` or `release` with its columns, or `undo`, or `hint`. None but a hint looks at the solution.
"""

from collections.abc import Iterable
from dataclasses import replace

from puzzles.contract import Move, Outcome
from puzzles.dance.rules.grid import Columns, Grid
from puzzles.dance.rules.state import Choices, State

UNDO_DEPTH = 32  # Bounded, so that a snapshot does not grow with its game.


def write_move(verb: str, columns: Iterable[int]) -> str:
    """A move in its one spelling, such as `keep 3 7`."""
    return " ".join([verb, *map(str, sorted(columns))])


def split_move(move: str) -> tuple[str, Columns]:
    """The reverse of `write_move`."""
    verb, _space, numbers = move.partition(" ")
    return verb, frozenset(map(int, numbers.split()))


def apply(grid: Grid, state: State, move: Move, outcome: Outcome) -> State:
    verb, columns = split_move(move)
    if verb == "hint":
        return replace(state, hints=state.hints.given(outcome))
    if verb == "undo":
        return replace(_with_choices(state, state.trail[-1]), trail=state.trail[:-1])
    before = state.choices.on(grid)
    change = {"keep": before.keeping, "drop": before.dropping, "release": before.releasing}[verb]
    after = change(columns)
    return replace(
        _with_choices(state, Choices(tuple(sorted(after.kept)), tuple(sorted(after.dropped)))),
        trail=(*state.trail, state.choices)[-UNDO_DEPTH:],
        moves=state.moves + len(columns),
    )


def _with_choices(state: State, choices: Choices) -> State:
    """The state with other choices. Each kept column that they leave out counts as taken back."""
    taken_back = set(state.choices.kept) - set(choices.kept)
    return replace(
        state, choices=choices, taken_back=state.taken_back + len(taken_back), hints=state.hints.cleared()
    )
