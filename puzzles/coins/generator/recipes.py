"""Where to look for a ranked position with each idea, at each level."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    idea: str
    kinds: tuple[str, ...]
    coins: range  # At most 25, which is all that a menu holds.
    answers: range  # How many are still possible. The nearer to 3^weighings, the less room for a slip.
    weighings: int  # How many it takes to finish.


_KNOWN_WEIGHT = ("heavy", "light")

RECIPES = {
    "easy": (
        Recipe("thirds", _KNOWN_WEIGHT, coins=range(12, 26), answers=range(5, 10), weighings=2),
        Recipe("thirds", _KNOWN_WEIGHT, coins=range(16, 26), answers=range(12, 24), weighings=3),
        Recipe("match", ("either",), coins=range(9, 17), answers=range(5, 10), weighings=2),
        Recipe("match", ("odd",), coins=range(9, 17), answers=range(5, 10), weighings=2),
        Recipe("direction", ("either",), coins=range(9, 17), answers=range(6, 7), weighings=2),
        Recipe("unweighed", ("odd",), coins=range(9, 17), answers=range(5, 6), weighings=2),
        Recipe("borrow", ("either",), coins=range(9, 17), answers=range(8, 9), weighings=2),
    ),
    "medium": (
        Recipe("match", ("either",), coins=range(18, 26), answers=range(16, 26), weighings=3),
        Recipe("match", ("odd",), coins=range(18, 26), answers=range(16, 26), weighings=3),
        Recipe("direction", ("either",), coins=range(14, 26), answers=range(20, 25), weighings=3),
        Recipe("direction", ("odd",), coins=range(14, 26), answers=range(10, 14), weighings=3),
        Recipe("borrow", ("either",), coins=range(15, 26), answers=range(26, 27), weighings=3),
        Recipe("unweighed", ("odd",), coins=range(16, 26), answers=range(14, 15), weighings=3),
        Recipe("groups", ("two",), coins=range(9, 11), answers=range(20, 21), weighings=3),
        Recipe("camps", ("two",), coins=range(8, 14), answers=range(14, 22), weighings=3),
        Recipe("pairs", ("two",), coins=range(10, 15), answers=range(14, 22), weighings=3),
    ),
    "hard": (
        Recipe("groups", ("two",), coins=range(10, 13), answers=range(24, 28), weighings=3),
        Recipe("camps", ("two",), coins=range(10, 17), answers=range(23, 28), weighings=3),
        Recipe("camps", ("two",), coins=range(13, 21), answers=range(53, 82), weighings=4),
        Recipe("pairs", ("two",), coins=range(11, 17), answers=range(23, 28), weighings=3),
        Recipe("pairs", ("two",), coins=range(16, 23), answers=range(53, 82), weighings=4),
        Recipe("yardstick", ("many",), coins=range(6, 9), answers=range(16, 28), weighings=3),
        Recipe("sets", ("many",), coins=range(6, 9), answers=range(18, 28), weighings=3),
        Recipe("sets", ("many",), coins=range(7, 9), answers=range(45, 82), weighings=4),
        Recipe("majority", ("mystery",), coins=range(7, 10), answers=range(18, 28), weighings=3),
        Recipe("majority", ("mystery",), coins=range(7, 10), answers=range(45, 82), weighings=4),
    ),
}
