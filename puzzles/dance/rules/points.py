"""What a Column Dance player loses points for.

Guessing must not pay, and `python -m benchmarks.variety dance` measures that against reasoning and hints.
"""

from puzzles.contract import Status, Tally
from puzzles.dance.rules.state import Instance, State

TAKE_BACK_COST = 15  # For each kept column.
HINT_COST = 2  # For each step of a hint.


def tally(instance: Instance, state: State) -> Tally:
    return Tally(
        status=Status.WON if state.choices.on(instance.grid).is_solved else Status.OPEN,
        moves=state.moves,
        par=len(instance.solution),
        hints=state.hints.taken,
        merit=100 - TAKE_BACK_COST * state.taken_back - HINT_COST * state.hints.taken,
    )
