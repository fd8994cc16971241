"""Who meets whom, given the members in order of form."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from itertools import islice

Pair = tuple[int, int]

_NEAREST = 3  # A member has met at most two others lately, so one of their three nearest is new to them.


def who_sits_out(by_form: Sequence[int], last_sat_out: Mapping[int, str]) -> int | None:
    """Of an odd number, whoever has gone longest without. Among equals, the strongest goes first."""
    if len(by_form) % 2 == 0:
        return None
    return min(by_form, key=lambda player: last_sat_out.get(player, ""))


def pairs(by_form: Sequence[int], met: Collection[Pair]) -> list[Pair]:
    """Pair an even number of members from the top, each with the nearest whom they have not `met`.

    `met` holds each recent pair both ways round.
    """
    waiting = deque(by_form)
    made = []
    while waiting:
        first = waiting.popleft()
        new_to_them = (other for other in islice(waiting, _NEAREST) if (first, other) not in met)
        second = next(
            (other for other in new_to_them if not _forces_a_repeat(waiting, other, met)), waiting[0]
        )
        waiting.remove(second)
        made.append((first, second))
    return made


def _forces_a_repeat(waiting: deque[int], chosen: int, met: Collection[Pair]) -> bool:
    """Whether it would leave just two, who have met. Any four or more can be paired afresh."""
    return len(waiting) == 3 and tuple(other for other in waiting if other != chosen) in met
