"""The default undo. A puzzle gets it by deriving its state from `Undoable`, and is then never asked about `undo`.

An undo replays the latest moves, all but the last. It cannot win anything back:

- hints stay paid for;
- the move is counted in `undone`, which the puzzle's `tally` adds to its moves;
- a move that the puzzle answered, with any outcome but "", is final, because the player has seen the answer.
"""

from dataclasses import dataclass, replace
from typing import Any

from puzzles.contract import Hints, Move, Outcome, Puzzle, dump, load
from puzzles.controls import Button
from puzzles.i18n import _

UNDO = "undo"
DEPTH = 32  # The most moves that can be taken back in a row, so that a snapshot does not grow with its game.


@dataclass(frozen=True, kw_only=True)
class Undoable:
    """The puzzle keeps `hints` up to date. The other fields are kept for it."""

    hints: Hints = Hints()
    undone: int = 0  # How many moves were taken back.
    trail: tuple[Move, ...] = ()  # The moves that can be taken back, oldest first.
    checkpoint: str = ""  # The state before those moves, as JSON.

    def undo_button(self) -> Button:
        return Button(_("Undo"), UNDO, disabled=not self.trail)


def is_default_undo(state: object, move: Move) -> bool:
    return move == UNDO and isinstance(state, Undoable)


def apply_move(puzzle: Puzzle[Any, Any], instance: Any, state: Any, move: Move, outcome: Outcome) -> Any:
    """Like `puzzle.apply`, but for an `Undoable` state it also keeps the trail, and carries out an undo."""
    if is_default_undo(state, move):
        return _without_last_move(puzzle, instance, state)
    after = puzzle.apply(instance, state, move, outcome)
    if not isinstance(state, Undoable):
        return after

    after = replace(after, undone=state.undone, trail=state.trail, checkpoint=state.checkpoint)
    if move == "hint" and _position(after) == _position(state):
        return after
    if move == "hint" or outcome:
        return replace(after, trail=(), checkpoint="")

    checkpoint = state.checkpoint if state.trail else dump(_position(state))
    trail = (*state.trail, move)
    if len(trail) > DEPTH:
        checkpoint = dump(_position(_replayed(puzzle, instance, checkpoint, trail[:1])))
    return replace(after, trail=trail[-DEPTH:], checkpoint=checkpoint)


def _without_last_move(puzzle: Puzzle[Any, Any], instance: Any, state: Undoable) -> Any:
    trail = state.trail[:-1]
    before = _replayed(puzzle, instance, state.checkpoint, trail)
    hints = state.hints.cleared()
    return replace(before, hints=hints, undone=state.undone + 1, trail=trail, checkpoint=state.checkpoint)


def _replayed(puzzle: Puzzle[Any, Any], instance: Any, checkpoint: str, moves: tuple[Move, ...]) -> Any:
    state = load(puzzle.state_type, checkpoint)
    for move in moves:
        state = puzzle.apply(instance, state, move, "")
    return state


def _position(state: Undoable) -> Undoable:
    """The state with only the puzzle's own fields."""
    return replace(state, hints=Hints(), undone=0, trail=(), checkpoint="")
