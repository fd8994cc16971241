"""The puzzle that was set, the state of a game, and what each move does to it.

A move is `move` with its steps, or `undo`, or `hint`.
"""

from dataclasses import dataclass, replace

from puzzles.contract import Hints, Move, Outcome
from puzzles.hanoi.rules.tower import Tower, moved

UNDO_DEPTH = 256  # Bounded, so that a snapshot does not grow with its game.
_STEP_LENGTH = 2  # A step is two peg letters, such as `AC`.


@dataclass(frozen=True)
class Instance:
    """The puzzle that was set. It stays the same throughout a game."""

    tower: Tower
    par: int  # The fewest moves that solve it.


@dataclass(frozen=True)
class State:
    """How far the player has come."""

    position: str
    trail: str = ""  # The latest steps, run together, for undo: `ACAB` is `AC` and then `AB`.
    moves: int = 0  # Moves that were undone still count.
    hints: Hints = Hints()
    step_back: str = ""  # If the latest change was an undo, the step that it made.

    @property
    def last_step(self) -> str:
        """The step that led to this position. Empty at the start."""
        return self.step_back or self.trail[-_STEP_LENGTH:]


def apply(state: State, move: Move, outcome: Outcome) -> State:
    verb, *steps = move.split()
    if verb == "hint":
        return replace(state, hints=state.hints.given(outcome))
    if verb == "undo":
        return _after_undo(state)
    return _after_steps(state, steps)


def _after_steps(state: State, steps: list[str]) -> State:
    position = state.position
    for step in steps:
        position = moved(position, step)
    trail = state.trail + "".join(steps)
    return State(
        position=position,
        trail=trail[-_STEP_LENGTH * UNDO_DEPTH :],
        moves=state.moves + len(steps),
        hints=state.hints.cleared(),
    )


def _after_undo(state: State) -> State:
    last_step = state.trail[-_STEP_LENGTH:]
    step_back = last_step[1] + last_step[0]
    return State(
        position=moved(state.position, step_back),
        trail=state.trail[:-_STEP_LENGTH],
        moves=state.moves,
        hints=state.hints.cleared(),
        step_back=step_back,
    )
