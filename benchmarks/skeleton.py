"""Making grids, against genxword; and proving them unique, against OR-Tools CP-SAT.

    pip install ortools && pip install --no-deps genxword
    PUZZLEHOST_TEST_DATA=FOLDER python -m benchmarks.skeleton

genxword is timed in `Crossword.compute_crossword` alone, without start-up or export, and proves nothing
about uniqueness. It repeats a layout pass until every word is placed or its default second is up. That is
timed on its default 17x17 grid and on 15x15, which is what `build` aims for, and so is a single pass.
`build` is timed aiming for each of those sizes. All these times are CPU times.

Proofs are timed from frame and words to answer, and both sides stop at a second fill. CP-SAT has one
worker and the faster of two models. Building a model in Python is much of its time, so the ratio against
its `solve` alone is printed as well.
"""

import os
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import geometric_mean, mean, median
from time import perf_counter, process_time
from types import SimpleNamespace
from typing import Any
from unittest.mock import MagicMock, patch

from ortools.sat.python import cp_model

from benchmarks.timing import cpu_seconds, seconds
from puzzles.skeleton.formats.text.puzzle import parse_puzzle
from puzzles.skeleton.generator.dictionary import dictionary
from puzzles.skeleton.generator.sheets import generate
from puzzles.skeleton.generator.word_list.builder import build
from puzzles.skeleton.rules.frame import OPEN, Cell, Frame, slots_of
from puzzles.skeleton.solver.search import fills

LISTS = 40
PUZZLES = [
    ("p99a.dat",),
    ("p99c.dat",),
    ("fillin1.grid", "fillin1.words"),
    ("fillin3.grid", "fillin3.words"),
    ("fillin4.grid", "fillin3.words"),
    ("kana-two-fills.txt",),
]


def genxword(words: list[str], side: int, one_pass: bool) -> tuple[float, bool]:
    """Its time, and whether it placed every word."""
    for name in ("gi", "gi.repository", "cairo"):  # It imports these only to draw.
        sys.modules.setdefault(name, MagicMock())
    from genxword import calculate

    listed = [[word, ""] for word in sorted(words, key=len, reverse=True)]  # As its command line sorts them.
    peer = calculate.Crossword(side, side, "-", listed)
    # A clock that runs out after the first pass makes it stop there.
    clock = SimpleNamespace(time=iter([0, 0, 2]).__next__ if one_pass else process_time)
    with patch.object(calculate, "time", clock):
        return cpu_seconds(peer.compute_crossword), len(peer.best_wordlist) == len(words)


def summary(times: list[float]) -> str:
    return f"median {median(times) * 1000:.1f} ms, mean {mean(times) * 1000:.1f} ms"


def making(longest: int) -> None:
    random.seed(0)  # genxword draws from the shared generator.
    pool = [word for word in dictionary("en").words if len(word) <= longest]
    lists = [Random(seed).sample(pool, 20) for seed in range(LISTS)]
    generating = [cpu_seconds(generate, "medium", "en", None, Random(seed)) for seed in range(LISTS)]
    print(f"{LISTS} lists of 20 words of up to {longest} letters")
    print(f"  generate: {summary(generating)}")
    builds = {side: building(lists, side) for side in (15, 17)}
    for side, one_pass in ((17, False), (15, False), (17, True)):
        times, complete = zip(*(genxword(words, side, one_pass) for words in lists))
        ours = {"generate": generating, "build for that side": builds[side], "build for 15": builds[15]}
        ratios = ", ".join(f"{name} {median(times) / median(mine):.2f}" for name, mine in ours.items())
        print(
            f"  genxword {side}x{side}, {'one pass' if one_pass else 'default budget'}: "
            f"{summary(list(times))}; {sum(complete)} complete; ratio of medians: {ratios}"
        )


def building(lists: list[list[str]], side: int) -> list[float]:
    """The time to build each list into a proved puzzle, aiming for a square of this side."""
    times = []
    whole = small = 0
    for seed, words in enumerate(lists):
        start = process_time()
        built = build(words, Random(seed), side)
        times.append(process_time() - start)
        whole += not built.unused
        small += not built.unused and max(len(built.frame), len(built.frame[0])) <= side
    print(f"  build for {side}x{side}: {summary(times)}; {whole} complete, {small} within that size")
    return times


def model_of(frame: Frame, words: tuple[str, ...], letter_flags: bool) -> cp_model.CpModel:
    """A flag for each word in each slot that it fits. Crossings agree by a flag for each letter, or directly."""
    model, copies = cp_model.CpModel(), Counter(words)
    uses: dict[str, list[Any]] = defaultdict(list)
    sides: dict[Cell, list[dict[str, list[Any]]]] = defaultdict(list)
    for slot in slots_of(frame).values():
        pattern = slot.read(frame)
        flags = {
            word: model.new_bool_var("")
            for word in copies
            if len(word) == len(pattern) and all(mark in (OPEN, x) for mark, x in zip(pattern, word))
        }
        model.add_exactly_one(flags.values())
        for word, flag in flags.items():
            uses[word].append(flag)
        for position, cell in enumerate(slot.cells):
            sides[cell].append(defaultdict(list))
            for word, flag in flags.items():
                sides[cell][-1][word[position]].append(flag)
    for word, count in copies.items():
        model.add(cp_model.LinearExpr.sum(uses[word]) == count)
    for across, down in (pair for pair in sides.values() if len(pair) == 2):
        for letter in sorted(across.keys() | down.keys()):
            if letter_flags:
                absent = model.new_bool_var("")
                model.add_exactly_one([absent, *across[letter]])
                model.add_exactly_one([absent, *down[letter]])
            else:
                model.add(cp_model.LinearExpr.sum(across[letter]) == cp_model.LinearExpr.sum(down[letter]))
    return model


class UpToTwo(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self) -> None:
        self.found += 1
        if self.found == 2:
            self.stop_search()


def cp_sat(frame: Frame, words: tuple[str, ...], letter_flags: bool, expected: int) -> tuple[float, float]:
    """Its time in all, and in solving alone."""
    slots_of.cache_clear()
    start = perf_counter()
    model, solver, counter = model_of(frame, words, letter_flags), cp_model.CpSolver(), UpToTwo()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solving = seconds(solver.solve, model, counter)
    assert counter.found == expected
    return perf_counter() - start, solving


def afresh(frame: Frame, words: tuple[str, ...]) -> float:
    slots_of.cache_clear()
    return seconds(fills, frame, words)


def proving(folder: Path) -> None:
    """Each time is the best of several, since a busy machine swamps a millisecond."""
    ratios = []
    for names in PUZZLES:
        read = parse_puzzle(*((folder / name).read_text("utf-8") for name in names))
        frame, words = read.frame, read.words
        count = len(fills(frame, words))
        runs = [cp_sat(frame, words, letter_flags, count) for letter_flags in (False, True) * 9]
        whole, solving = map(min, zip(*runs))
        fast = min(afresh(frame, words) for _repeat in range(9))
        ratios.append((whole / fast, solving / fast))
        print(
            f"{names[0]} ({len(words)} words, fills: {count}): CP-SAT {whole * 1000:.2f} ms, "
            f"ours {fast * 1000:.2f} ms, ratio {whole / fast:.1f} ({solving / fast:.1f} against solve alone)"
        )
    whole, solving = map(geometric_mean, zip(*ratios))
    print(f"Proofs: geometric mean ratio {whole:.1f} ({solving:.1f} against solve alone)")


def main() -> None:
    for longest in (8, 15):
        making(longest)
    if folder := os.environ.get("PUZZLEHOST_TEST_DATA"):
        proving(Path(folder) / "skeletons")
    else:
        print("Proofs skipped: PUZZLEHOST_TEST_DATA does not name the folder of outside puzzles.")


if __name__ == "__main__":
    main()
