"""Par plus a hint, against hanoi-python-solver at 8 disks; and for ranked positions."""

from random import Random
from statistics import median

from hanoi_python_solver.hanoi import Hanoi as Peer

from benchmarks.timing import seconds, spread
from puzzles.declarations import LEVELS
from puzzles.hanoi.generator import towers
from puzzles.hanoi.rules.tower import Tower
from puzzles.hanoi.solver import search, shortest
from puzzles.hanoi.teach import hints


def ours(tower: Tower) -> int:
    hints.find(tower, tower.start)
    return shortest.distance(tower, tower.start)


def main() -> None:
    rng, peer, theirs, mine = Random(0), Peer(8), [], []
    for _goal in range(5):
        tower = Tower("A" * 8, "".join(rng.choices("ABC", k=7)) + "C")
        goal = tower.goal[::-1]  # The peer names the largest disk first. Its set-up is not timed.
        assert len(peer.pathToSolution(goal)["moves"]) == ours(tower)
        theirs.append(seconds(peer.pathToSolution, goal))
        mine.append(median(seconds(ours, tower) for _repeat in range(20)))
    slow, fast = median(theirs), median(mine)
    print(f"8 disks: peer {slow * 1000:.0f} ms, ours {fast * 1000:.3f} ms, ratio {slow / fast:.0f}")

    cold, warm = [], []
    for number in range(300):
        tower = towers.at_level(LEVELS[number % 3], rng)
        search.distances.cache_clear()
        cold.append(seconds(ours, tower))
        warm.append(seconds(ours, tower))
    print(f"Ranked, warm: {spread(warm)}\nRanked, searching afresh: {spread(cold)}")


if __name__ == "__main__":
    main()
