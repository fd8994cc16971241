"""Points: 100, less the price of weighings over par and of hints."""

from puzzles.coins.rules.state import Instance, State
from puzzles.contract import Tally

EXTRA_WEIGHING_COST = 25
MARATHON_WEIGHING_COST = 2
HINT_COST = 10  # For each step of a hint.


def weighing_cost(instance: Instance) -> int:
    """The points for each weighing over par."""
    return MARATHON_WEIGHING_COST if instance.setup.is_marathon else EXTRA_WEIGHING_COST


def tally(instance: Instance, state: State) -> Tally:
    over_par = max(0, len(state.history) - instance.par)
    given = len(instance.opening)  # These weighings were not the player's.
    return Tally(
        status=state.status,
        moves=len(state.history) - given,
        par=instance.par - given,
        hints=state.hints.taken,
        merit=100 - weighing_cost(instance) * over_par - HINT_COST * state.hints.taken,
    )
