"""BN squares. The recount shares no code with the package."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from puzzles.skeleton import bn
from puzzles.skeleton.bn.order import distances
from puzzles.skeleton.letters import in_list_order

SEEDS = [(8, 0), (8, 1), (10, 0), (10, 1), (12, 0), (12, 3), (12, 9), (30, 2), (30, 3)]
KEYED = [case for case in SEEDS if case[0] >= 12]


@cache
def made(size, seed):
    return bn.make_square(size, Random(seed))


def columns(grid):
    return tuple("".join(letters) for letters in zip(*grid))


def blank(size):
    return ("." * size,) * size


def number(word):
    return sum(2**power for power, letter in enumerate(reversed(word)) if letter == "N")


def apart(one, other):
    return sum(a != b for a, b in zip(one, other))


def splits(words):
    """Every half of the words with as many N's as B's at each position. Small squares need no key."""
    size = len(words) // 2
    if size <= 12:

        def halves(part):
            for length in range(size + 1):
                for chosen in combinations(part, length):
                    yield chosen, tuple(sum(word[i] == "N" for word in chosen) for i in range(size))

        endings = {}
        for chosen, counts in halves(words[size:]):
            endings.setdefault(counts, []).append(chosen)
        return [
            chosen + ending
            for chosen, counts in halves(words[:size])
            for ending in endings.get(tuple(size // 2 - count for count in counts), [])
        ]
    for prime in (31, 37, 41, 43, 47, 53, 59, 61):
        classes = Counter(number(word) % prime for word in words).most_common()
        if [count for _remainder, count in classes] == [size, size - 1, 1]:
            # Trading k words of the second class for k of the first moves the total by k times a fixed step.
            # With k below the prime that never leaves it alone, so no other split has the right total.
            group = tuple(word for word in words if number(word) % prime == classes[0][0])
            assert sum(map(number, group)) == size // 2 * (2**size - 1)
            return [group, tuple(word for word in words if word not in group)]
    raise AssertionError("no key")


def recount(frame, words):
    """Every fill: for each split, add rows while the columns so far start the down words."""
    found = []

    def extend(rows, across, down):
        if Counter(columns(rows)) != Counter(word[: len(rows)] for word in down if rows):
            return
        if len(rows) == len(frame):
            found.append(rows)
            return
        for word in across:
            if word not in rows and all(
                mark in (".", letter) for mark, letter in zip(frame[len(rows)], word)
            ):
                extend((*rows, word), across, down)

    for across in splits(words):
        extend((), across, [word for word in words if word not in across])
    return found


@pytest.mark.parametrize(("size", "seed"), SEEDS)
def test_a_square_has_one_fill_and_its_mirror_image(size, seed):
    frame, words, solution = made(size, seed)
    assert bn.is_square(frame, words)
    assert words == in_list_order(solution + columns(solution)) and len(set(words)) == 2 * size
    assert sum(mark != "." for row in frame for mark in row) == 1
    assert recount(frame, words) == [solution]
    assert sorted(recount(blank(size), words)) == sorted([solution, columns(solution)])


@pytest.mark.parametrize(("size", "seed"), KEYED)
def test_the_key_proves_it_and_respects_given_letters(size, seed):
    frame, words, solution = made(size, seed)
    assert bn.has_key(words)
    assert bn.keyed_fills(frame, words) == [solution]
    assert sorted(bn.keyed_fills(blank(size), words)) == sorted([solution, columns(solution)])
    wrong_corner = ("BN"[solution[0][0] == "B"] + "." * (size - 1), *blank(size)[1:])
    assert bn.keyed_fills(wrong_corner, words) == []


def test_without_a_key_the_question_is_left_to_search():
    frame, words, _solution = made(10, 0)
    assert not bn.has_key(words) and bn.keyed_fills(frame, words) is None
    rows = list(made(30, 2)[2])
    Random(0).shuffle(rows)
    assert bn.keyed_fills(blank(30), [*rows, *columns(rows)]) is None


def test_a_slip_in_one_word_leaves_no_fill():
    frame, words, _solution = made(30, 2)
    assert bn.keyed_fills(frame, (words[0][::-1], *words[1:])) == []


def test_other_puzzles_are_not_squares():
    frame, words, _solution = made(8, 0)
    assert not bn.is_square(("#" + frame[0][1:], *frame[1:]), words)
    assert not bn.is_square(frame, words[1:])
    assert not bn.is_square(frame, ("BBBBBNNN", *words[1:]))
    assert not bn.is_square(frame, ("BBBBAAAA", *words[1:]))
    assert not bn.is_square((), ())
    assert bn.keyed_fills(("...",), ["CAT"]) is None
    with pytest.raises(ValueError, match="sizes"):
        bn.make_square(6, Random(0))


def test_a_seed_always_makes_the_same_square():
    assert all(
        bn.make_square(size, Random(seed)) == made(size, seed) for size, seed in [(8, 1), (12, 3), (30, 2)]
    )


def test_squares_are_not_shuffles_of_each_other():
    """Shuffling, mirroring and exchanging B with N all keep the distances within each direction."""
    grids = [made(12, seed)[2] for seed in range(6)]
    shapes = {
        str(sorted(sorted(map(sorted, distances(lines))) for lines in (grid, columns(grid))))
        for grid in grids
    }
    assert len(shapes) == len(grids)


@pytest.mark.parametrize(("size", "seed"), SEEDS)
def test_the_path_is_in_order_and_fits_a_message(size, seed):
    stages = bn.path(*made(size, seed))
    names = [name for stage in stages if (name := stage.split()[0]) != "shared"]
    opening = ["sum", "binary", "modulus", "split"] if size >= 12 else ["balance", "group"]
    if size == 8 and "search" in names:
        assert names[:4] == ["count", *opening, "twins"] and names[-2:] == ["search", "mirror"]
    else:
        assert names == ["count", *opening, "twins", "anchor", "next", "rest", "mirror"]
    assert not any(set(stage) & set(";\n") for stage in stages)
    assert all(len(bn.explain(stage)) <= 700 for stage in stages)


@pytest.mark.parametrize(("size", "seed"), KEYED)
def test_the_hinted_remainders_are_true(size, seed):
    frame, words, solution = made(size, seed)
    stage = next(stage for stage in bn.path(frame, words, solution) if stage.startswith("split"))
    _name, _size, prime, remainder, *tallies = stage.split()
    for lines, tally in zip((solution, columns(solution)), tallies):
        assert sum(map(number, lines)) % int(prime) == int(remainder)
        hinted = dict(map(int, entry.split(":")) for entry in tally.split(","))
        assert hinted == Counter(number(word) % int(prime) for word in lines)


@pytest.mark.parametrize(("size", "seed"), [case for case in SEEDS if case[0] > 8])
def test_following_the_hints_fills_the_square_without_a_guess(size, seed):
    frame, words, solution = made(size, seed)
    stages = {stage.split()[0]: stage.split()[1:] for stage in bn.path(frame, words, solution)}
    way, first, _tally, first_line, second, _other_tally, second_line = stages["anchor"]
    lines = solution if way == "a" else columns(solution)
    positions = columns(sorted(columns(lines)))  # All that a player knows: the crossing words, in list order.
    placed = {int(first_line) - 1: first, int(second_line) - 1: second}
    for line in [int(line) - 1 for line in (stages["next"][-1], *stages["rest"][1].split(","))]:
        (placed[line],) = (
            word
            for word in lines
            if all(
                apart(word, known) == apart(positions[line], positions[at]) for at, known in placed.items()
            )
        )
    assert tuple(placed[line] for line in range(size)) == lines


@pytest.mark.parametrize(("size", "prime"), [(12, 17), (30, 37)])
def test_outside_squares_are_proved_unique(outside_data, size, prime):
    lines = (outside_data / "skeletons" / f"bn{size}.txt").read_text().split()
    frame, words = tuple(lines[:size]), tuple(lines[size:])
    (solution,) = bn.keyed_fills(frame, words)
    assert recount(frame, words) == [solution]
    assert len(bn.keyed_fills(blank(size), words)) == 2
    stages = bn.path(frame, words, solution)
    assert any(stage.startswith(f"modulus {prime} ") for stage in stages)
    assert all(len(bn.explain(stage)) <= 700 for stage in stages)
