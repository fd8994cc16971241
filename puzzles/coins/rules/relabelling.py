"""One spelling for all the positions that differ only in how their coins are numbered."""

from itertools import permutations, product

from puzzles.coins.rules.scale import MIRRORED, History, Setup, Weighing


def standard_form(setup: Setup, opening: History) -> str:
    """The order of the weighings does not matter, nor which pan is the left one.

    Every order is tried, so this is for an opening of a few weighings, not for a whole game.
    """
    spellings = (
        _without_numbers(setup, weighings)
        for order in permutations(opening)
        for weighings in product(*map(_both_ways_round, order))
    )
    return f"{setup} {min(spellings)}"


def _both_ways_round(weighing: Weighing) -> tuple[Weighing, Weighing]:
    return weighing, Weighing(weighing.right, weighing.left, MIRRORED[weighing.result])


def _without_numbers(setup: Setup, weighings: History) -> str:
    """The results, and the part that each weighed coin took. Only the spare can be told from the others."""
    weighed = {coin for weighing in weighings for coin in (*weighing.left, *weighing.right)}
    parts = []
    for coin in weighed:
        places = "".join(_place(coin, weighing) for weighing in weighings)
        parts.append(f"spare:{places}" if coin > setup.coins else places)
    results = "".join(weighing.result for weighing in weighings)
    return " ".join([results, *sorted(parts)])


def _place(coin: int, weighing: Weighing) -> str:
    if coin in weighing.left:
        return "L"
    return "R" if coin in weighing.right else "-"
