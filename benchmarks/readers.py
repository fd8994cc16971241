"""How the time and the memory of each file reader grow, from a usual file to one of ten times its size.

Time is the least CPU time of several runs. Memory is the peak that `tracemalloc` sees. Both include decoding.
"""

import json
import tracemalloc
from collections.abc import Callable
from random import Random
from string import ascii_uppercase

from benchmarks.timing import cpu_seconds
from puzzles.dance.formats import grid_text as dance
from puzzles.formats import text_in
from puzzles.skeleton.formats.crosswords import ipuz_file
from puzzles.skeleton.formats.supplied import read_supplied
from puzzles.skeleton.rules.frame import Frame, emptied, slots_of, words_of
from puzzles.tables.words import read_list

RUNS = 15
GROWTH = 10


def words(count: int) -> list[str]:
    rng = Random(0)
    return ["".join(rng.choices(ascii_uppercase, k=rng.randint(3, 9))).lower() for _word in range(count)]


def rings(scale: int) -> Frame:
    """A solved grid of separate rings: 16 in one band, with 64 words, for each step of the scale."""
    rng = Random(0)
    band = ["...#" * 16, ".#.#" * 16, "...#" * 16, "####" * 16]
    return tuple("".join(rng.choice(ascii_uppercase) if c == "." else c for c in row) for row in band * scale)


def marks(scale: int) -> list[list[int]]:
    rng = Random(0)
    return [[int(rng.random() < 0.2) for _column in range(20)] for _row in range(16 * scale)]


def plain_list(scale: int) -> str:
    return "\n".join(words(100 * scale))


def list_with_clues(scale: int) -> str:
    return "Word,Clue\n" + "\n".join(f'{word},"Not {word[::-1]}, but close"' for word in words(100 * scale))


def frame_and_words(scale: int) -> str:
    grid = rings(scale)
    return "\n".join([*emptied(grid), "", *words_of(grid)])


def frame_that_does_not_fit(scale: int) -> str:
    """The costliest kind, since every reading is tried."""
    return f"My puzzle\n{frame_and_words(scale)}\nSPARE"


def crossword(scale: int) -> str:
    grid = rings(scale)
    return ipuz_file.write(emptied(grid), words_of(grid), grid)


def labelled_dance(scale: int) -> str:
    return "\n".join(f"R{n},{','.join(map(str, row))}  # row {n}" for n, row in enumerate(marks(scale)))


def json_dance(scale: int) -> str:
    return json.dumps(marks(scale))


def as_skeleton(data: bytes) -> object:
    slots_of.cache_clear()
    return read_supplied({"file": [data]})


def as_theme(data: bytes) -> object:
    return read_list(text_in(data))


def as_dance(data: bytes) -> object:
    return dance.read(text_in(data))


CASES = [
    (plain_list, as_theme),
    (list_with_clues, as_theme),
    (frame_and_words, as_skeleton),
    (frame_that_does_not_fit, as_skeleton),
    (crossword, as_skeleton),
    (labelled_dance, as_dance),
    (json_dance, as_dance),
]


def cost(read: Callable[[bytes], object], data: bytes) -> tuple[float, int]:
    seconds = min(cpu_seconds(read, data) for _run in range(RUNS))
    tracemalloc.start()
    read(data)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def main() -> None:
    for write, read in CASES:
        usual, large = write(1).encode(), write(GROWTH).encode()
        (usual_time, usual_peak), (large_time, large_peak) = cost(read, usual), cost(read, large)
        print(
            f"{write.__name__}: size x{len(large) / len(usual):.1f}, "
            f"time x{large_time / usual_time:.1f} ({usual_time * 1000:.1f} to {large_time * 1000:.1f} ms), "
            f"memory x{large_peak / usual_peak:.1f} ({usual_peak // 1024} to {large_peak // 1024} KB)"
        )


if __name__ == "__main__":
    main()
