"""What a skeleton solver loses points for.

Guessing must not pay. A coin toss between two words loses 7.5 points on average, and both hints for that word cost 6.
"""

from puzzles.skeleton.rules.state import State

MISTAKE_COST = 15
HINT_COST = 3
ERASURE_COST = 2


def points_lost(state: State) -> int:
    return MISTAKE_COST * state.mistakes + HINT_COST * state.hints.taken + ERASURE_COST * state.erasures


def next_hint_price(state: State) -> int:
    """Asking again for a hint that is showing in full is free."""
    return 0 if state.hints.in_full else HINT_COST


def undo_price(state: State) -> int | None:
    """None if there is no move to undo. Undoing an erasure takes no word away, so it is free."""
    if not state.trail:
        return None
    slot, _earlier_word = state.trail[-1]
    return ERASURE_COST if slot in dict(state.placed) else 0
