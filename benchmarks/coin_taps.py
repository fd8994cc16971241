"""The taps and waits that a coins game's weighings take, with menus and with a button for each coin.

A wait is a round trip to the bot. The games are played as the hints would play them.
"""

from collections.abc import Iterator
from statistics import mean

from puzzles.coins.game import Coins
from puzzles.coins.notation.writer import write_pans
from puzzles.coins.rules.state import Instance
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.declarations import LEVELS

GAMES = 40
PUZZLE = Coins()


def loads(instance: Instance) -> Iterator[int]:
    """How many coins are picked for each weighing of a perfect game. The spare is never picked."""
    state = PUZZLE.start(instance)
    known = knowledge_of(instance.setup, state.history)
    while not judge.proved(known):
        pans = known.best(instance.par - len(state.history))
        assert pans
        yield sum(coin <= instance.setup.coins for pan in pans for coin in pan)
        move = f"weigh {write_pans(pans)}"
        state = PUZZLE.apply(instance, state, move, PUZZLE.decide(instance, state, move))
        known = knowledge_of(instance.setup, state.history)


def by_menus(coins: int) -> tuple[int, int]:
    """Each menu is opened, ticked and closed, and only closing it waits. Then comes Weigh."""
    return coins + 5, 3


def by_buttons(coins: int) -> tuple[int, int]:
    """A tap for each coin, one to change pans, and Weigh. Every one of them waits."""
    return coins + 2, coins + 2


def main() -> None:
    print("| Games | Menus: taps | Menus: waits | Buttons: taps | Buttons: waits |")
    print("|---|---|---|---|---|")
    for mode, make in (("Practice", PUZZLE.make), ("Ranked", PUZZLE.ranked)):
        for level in LEVELS:
            games = [list(loads(make({"level": level}, seed))) for seed in range(GAMES)]
            cells = [f"{mode}, {level}"]
            for way in (by_menus, by_buttons):
                costs = [[way(coins) for coins in game] for game in games]
                taps = mean(sum(taps for taps, _waits in game) for game in costs)
                waits = mean(sum(waits for _taps, waits in game) for game in costs)
                cells += [f"{taps:.1f}", f"{waits:.1f}"]
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
