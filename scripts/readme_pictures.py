"""Draw the boards that the README shows: python scripts/readme_pictures.py"""

from pathlib import Path

from puzzles.contract import Options
from puzzles.registry import PUZZLES

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def draw(name: str, options: Options, moves: list[tuple[str, Options]]) -> None:
    puzzle = PUZZLES[name]
    instance = puzzle.make(options, 7)
    state = puzzle.start(instance)
    for verb, given in moves:
        if verb == "place":  # Whichever word the hint leads to.
            _rule, slot, word = puzzle.decide(instance, state, "hint").split(";")[-1].split()
            given = {"slot": slot, "word": word}
        if verb == "keep":
            given = {"columns": str(instance.solution[0])}
        move = puzzle.read(instance, state, verb, given)
        state = puzzle.apply(instance, state, move, puzzle.decide(instance, state, move))
    (FOLDER / f"{name}.png").write_bytes(puzzle.view(instance, state, {}, False).picture())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    draw("hanoi", {"disks": 5}, [("move", {"moves": "AC AB CB AC BA"})])
    draw("skeleton", {"level": "medium"}, [("place", {})] * 6)
    draw("dance", {"level": "medium"}, [("keep", {})])
    draw(
        "coins",
        {"kind": "either", "coins": 12},
        [("weigh", {"left": "1-4 vs 5-8"}), ("weigh", {"left": "1,2,5 vs 3,4,6"})],
    )
