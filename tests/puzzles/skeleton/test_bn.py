"""BN squares. The recount shares no code with the package."""

import re
from collections import Counter, defaultdict
from functools import cache
from random import Random

import pytest

from puzzles.skeleton.bn.key import find_key, has_key
from puzzles.skeleton.bn.order import distances
from puzzles.skeleton.bn.proof import keyed_fills
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.generator.bn_squares import make_square
from puzzles.skeleton.rules.frame import in_list_order
from puzzles.skeleton.teach.bn_sentences import explain_stage
from puzzles.skeleton.teach.bn_stages import stages_of
from tests.puzzles.skeleton.sheets import square

TWELVES = [(12, seed) for seed in (9, 14, 15, 16, 33)]  # One for each key.
SEEDS = [(8, 0), (8, 1), (10, 0), (10, 1), *TWELVES, (30, 2), (30, 3)]
KEYED = [case for case in SEEDS if case[0] >= 12]


def columns(grid):
    return tuple("".join(letters) for letters in zip(*grid))


def blank(size):
    return ("." * size,) * size


def number(word, base=2):
    return sum(base**power for power, letter in enumerate(reversed(word)) if letter == "N")


def apart(one, other):
    return sum(a != b for a, b in zip(one, other))


def subsets(words):
    """Every subset, with its number of N's at each position. The counts are the bytes of one integer."""
    found = [((), 0)]
    for word in words:
        own = int.from_bytes(bytes(letter == "N" for letter in word), "big")
        found += [((*chosen, word), counts + own) for chosen, counts in found]
    return found


def splits_by_search(words):
    """Every half of the words with as many N's as B's at each position, met in the middle."""
    size = len(words) // 2
    wanted = int.from_bytes(bytes([size // 2] * size), "big")
    endings = defaultdict(list)
    for ending, counts in subsets(words[size:]):
        endings[counts].append(ending)
    return [
        beginning + ending
        for beginning, counts in subsets(words[:size])
        for ending in endings.get(wanted - counts, ())
    ]


def splits_by_key(words):
    """The same for a square too big to search."""
    size = len(words) // 2
    for prime in (31, 37, 41, 43, 47, 53, 59, 61):
        classes = Counter(number(word) % prime for word in words).most_common()
        if [count for _remainder, count in classes] == [size, size - 1, 1]:
            # Trading k words of the second class for k of the first moves the total by k times a fixed step.
            # With k below the prime that never leaves it alone, so no other split has the right total.
            group = tuple(word for word in words if number(word) % prime == classes[0][0])
            assert sum(map(number, group)) == size // 2 * (2**size - 1)
            return [group, tuple(word for word in words if word not in group)]
    raise AssertionError("no key")


def fills_with(across, down):
    """Every order of the across words: add rows while the columns so far start the down words."""
    beginnings = [sorted(word[:length] for word in down) for length in range(len(down) + 1)]

    def extend(rows, columns_so_far):
        if len(rows) == len(across):
            yield rows
        for word in across:
            if word not in rows:
                longer = [column + letter for column, letter in zip(columns_so_far, word)]
                if sorted(longer) == beginnings[len(rows) + 1]:
                    yield from extend((*rows, word), longer)

    return extend((), [""] * len(down))


@cache
def fills_of_a_blank_square(words):
    splits = splits_by_search(words) if len(words) <= 2 * 12 else splits_by_key(words)
    found = []
    for across in splits:
        down = [word for word in words if word not in across]
        found += fills_with(across, down)
    return found


def recount(frame, words):
    """Every fill that has the frame's given letters."""
    return [grid for grid in fills_of_a_blank_square(words) if re.fullmatch("".join(frame), "".join(grid))]


@pytest.mark.parametrize(("size", "seed"), SEEDS)
def test_a_square_has_one_fill_and_its_mirror_image(size, seed):
    frame, words, solution = square(size, seed)
    assert is_bn_square(frame, words)
    assert words == in_list_order(solution + columns(solution)) and len(set(words)) == 2 * size
    assert sum(mark != "." for row in frame for mark in row) == 1
    assert recount(frame, words) == [solution]
    assert sorted(recount(blank(size), words)) == sorted([solution, columns(solution)])


@pytest.mark.parametrize(("size", "seed"), KEYED)
def test_the_key_proves_it_and_respects_given_letters(size, seed):
    frame, words, solution = square(size, seed)
    assert has_key(words)
    assert keyed_fills(frame, words) == [solution]
    assert sorted(keyed_fills(blank(size), words)) == sorted([solution, columns(solution)])
    wrong_letter = "N" if solution[0][0] == "B" else "B"
    wrong_corner = (wrong_letter.ljust(size, "."), *blank(size)[1:])
    assert keyed_fills(wrong_corner, words) == []


def test_squares_of_twelve_have_a_family_of_keys():
    keys = [find_key(square(*case)[1]) for case in TWELVES]
    assert {(key.base, key.prime) for key in keys} == {(2, 13), (2, 17), (2, 19), (3, 17), (3, 19)}


def test_a_square_from_before_the_family_keeps_its_hints():
    solution = (
        *("BNNBBBBNNBNN", "NNNBNBNBBBBN", "NBNBNNNNBBBB", "NNBBNNBBBNBN", "BBNNNNNNBBBB", "BBBNBBNNBNNN"),
        *("BNBNNNBBNNBB", "NBBBBBBNNNNN", "NBNNBBBBNBNN", "BNBNBNNBBNNB", "NBNBNNBNNBBB", "BNBNBBNBNNNB"),
    )
    frame = ("...B........", *blank(12)[1:])
    assert stages_of(frame, in_list_order(solution + columns(solution)), solution)[2:6] == [
        "binary BBBBNNNBNNBN 237 24570",
        "modulus 17 0:1,5:9,12:1,16:13",
        "split 12 17 5 0:1,5:9,12:1,16:1 16:12",
        "shared 12 16 a BNNBBBBNNBNN",
    ]


def test_without_a_key_the_question_is_left_to_search():
    frame, words, _solution = square(10, 0)
    assert not has_key(words) and keyed_fills(frame, words) is None
    rows = list(square(30, 2)[2])
    Random(0).shuffle(rows)
    assert keyed_fills(blank(30), [*rows, *columns(rows)]) is None


def test_a_slip_in_one_word_leaves_no_fill():
    frame, words, _solution = square(30, 2)
    assert keyed_fills(frame, (words[0][::-1], *words[1:])) == []


def test_other_puzzles_are_not_squares():
    frame, words, _solution = square(8, 0)
    assert not is_bn_square(("#" + frame[0][1:], *frame[1:]), words)
    assert not is_bn_square(frame, words[1:])
    assert not is_bn_square(frame, ("BBBBBNNN", *words[1:]))
    assert not is_bn_square(frame, ("BBBBAAAA", *words[1:]))
    assert not is_bn_square((), ())
    assert keyed_fills(("...",), ["CAT"]) is None
    with pytest.raises(ValueError, match="sizes"):
        make_square(6, Random(0))


@pytest.mark.parametrize(("size", "seed"), [(8, 1), (12, 9), (30, 2)])
def test_a_seed_always_makes_the_same_square(size, seed):
    assert make_square(size, Random(seed)) == square(size, seed)


def test_squares_are_not_shuffles_of_each_other():
    """Shuffling, mirroring and exchanging B with N all keep the distances within each direction."""

    def tallies(lines):
        return tuple(sorted(tuple(sorted(row)) for row in distances(lines)))

    grids = [square(*case)[2] for case in [*TWELVES, (12, 4)]]
    shapes = {frozenset([tallies(grid), tallies(columns(grid))]) for grid in grids}
    assert len(shapes) == len(grids)


@pytest.mark.parametrize(("size", "seed"), SEEDS)
def test_the_path_is_in_order_and_fits_a_message(size, seed):
    stages = stages_of(*square(size, seed))
    names = [stage.split()[0] for stage in stages if not stage.startswith("shared ")]
    reading = "ternary" if "ternary" in names else "binary"
    opening = ["sum", reading, "modulus", "split"] if size >= 12 else ["balance", "group"]
    if size == 8 and "search" in names:
        assert names[:4] == ["count", *opening, "twins"] and names[-2:] == ["search", "mirror"]
    else:
        assert names == ["count", *opening, "twins", "anchor", "next", "rest", "mirror"]
    assert not any(set(stage) & set(";\n") for stage in stages)
    assert all(len(explain_stage(stage)) <= 700 for stage in stages)


@pytest.mark.parametrize(("size", "seed"), KEYED)
def test_the_hinted_remainders_are_true(size, seed):
    frame, words, solution = square(size, seed)
    stages = {stage.split()[0]: stage.split()[1:] for stage in stages_of(frame, words, solution)}
    base = 3 if "ternary" in stages else 2
    example, its_number, total = stages.get("ternary") or stages["binary"]
    assert number(example, base) == int(its_number)
    _size, prime, remainder, *tallies = stages["split"]
    for lines, tally in zip((solution, columns(solution)), tallies, strict=True):
        assert sum(number(word, base) for word in lines) == int(total)
        assert int(total) % int(prime) == int(remainder)
        hinted = dict(map(int, entry.split(":")) for entry in tally.split(","))
        assert hinted == Counter(number(word, base) % int(prime) for word in lines)


@pytest.mark.parametrize(("size", "seed"), [case for case in SEEDS if case[0] > 8])
def test_following_the_hints_fills_the_square_without_a_guess(size, seed):
    frame, words, solution = square(size, seed)
    stages = {stage.split()[0]: stage.split()[1:] for stage in stages_of(frame, words, solution)}
    way, first, _tally, first_line, second, _other_tally, second_line = stages["anchor"]
    lines = solution if way == "a" else columns(solution)
    positions = columns(sorted(columns(lines)))  # All that a player knows: the crossing words, in list order.
    placed = {int(first_line) - 1: first, int(second_line) - 1: second}

    def suits(word, line):
        return all(
            apart(word, known) == apart(positions[line], positions[at]) for at, known in placed.items()
        )

    for hinted in [stages["next"][-1], *stages["rest"][1].split(",")]:
        line = int(hinted) - 1
        candidates = [word for word in lines if suits(word, line)]
        assert len(candidates) == 1
        placed[line] = candidates[0]
    assert tuple(placed[line] for line in range(size)) == lines


@pytest.mark.parametrize(("size", "prime"), [(12, 17), (30, 37)])
def test_outside_squares_are_proved_unique(outside_data, size, prime):
    lines = (outside_data / "skeletons" / f"bn{size}.txt").read_text().split()
    frame, words = tuple(lines[:size]), tuple(lines[size:])
    (solution,) = keyed_fills(frame, words)
    assert recount(frame, words) == [solution]
    assert len(keyed_fills(blank(size), words)) == 2
    stages = stages_of(frame, words, solution)
    assert any(stage.startswith(f"modulus {prime} ") for stage in stages)
    assert all(len(explain_stage(stage)) <= 700 for stage in stages)
