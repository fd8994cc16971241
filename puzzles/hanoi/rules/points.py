"""Points: par as a percentage of the moves made, less the price of hints."""

from puzzles.contract import Status, Tally
from puzzles.hanoi.rules.state import Instance, State

HINT_COST = 5  # For each step of a hint.


def tally(instance: Instance, state: State) -> Tally:
    solved = state.position == instance.tower.goal
    efficiency = 100 * instance.par // max(state.moves, instance.par)
    return Tally(
        status=Status.WON if solved else Status.OPEN,
        moves=state.moves,
        par=instance.par,
        hints=state.hints.taken,
        merit=efficiency - HINT_COST * state.hints.taken,
    )
