from collections import Counter
from random import Random
from statistics import mean

import pytest

from puzzles.errors import Illegal
from puzzles.skeleton.generator.dictionary import dictionary
from puzzles.skeleton.generator.word_list.builder import build
from puzzles.skeleton.rules.frame import in_list_order, is_connected
from puzzles.skeleton.solver.search import fills
from tests import oracles


def english(count, seed, longest=64):
    return Random(seed).sample([word for word in dictionary("en").words if len(word) <= longest], count)


def checked(words, seed=0, count_fills=oracles.skeleton_fills):
    """Build a puzzle, and check what must hold for every one."""
    built = build(words, Random(seed))
    runs = ["".join(built.solution[r][c] for r, c in run) for run in oracles.runs(built.solution)]
    assert built.words == in_list_order(runs)
    assert Counter(built.words + built.unused) == Counter(words)
    assert is_connected(built.frame) and side(built) <= 64
    assert set(count_fills(built.frame, built.words)) == {built.solution}
    return built


def side(built):
    return max(len(built.frame), len(built.frame[0]))


def crossings_per_word(frame):
    runs = oracles.runs(frame)
    cells = [cell for run in runs for cell in run]
    return (len(cells) - len(set(cells))) / len(runs)


def given(frame):
    return [(r, c) for r, row in enumerate(frame) for c, mark in enumerate(row) if mark not in "#."]


@pytest.mark.parametrize("seed", range(6))
def test_twenty_words_fit_a_phone(seed):
    built = checked(english(20, seed, longest=7), seed)
    assert not built.unused and side(built) <= 15


def test_words_cross_more_often_than_it_takes_to_join_them():
    """Joining n words takes n - 1 crossings, which is just under one a word."""
    grids = [checked(english(20, seed)) for seed in range(5)]
    assert mean(crossings_per_word(built.frame) for built in grids) > 1


def test_the_same_seed_builds_the_same_grid():
    assert build(english(12, 0), Random(1)) == build(english(12, 0), Random(1))


@pytest.mark.parametrize(
    "words",
    [
        ["AA", "AA"],
        ["CAT", "CAT", "CAT"],
        ["サクラ", "クルマ", "マクラ"],
        ["123", "345", "5671"],
        ["AB" * 32, "BC" * 32],
    ],
)
def test_repeats_kana_digits_and_the_longest_words(words):
    assert not checked(words).unused


def test_words_that_cross_everywhere_make_no_stray_runs():
    rng = Random(0)
    for seed in range(30):
        checked(["".join(rng.choices("AB", k=rng.randint(2, 4))) for _word in range(9)], seed, fills)


def test_words_that_cannot_join_are_named():
    assert checked(["CAT", "TEN", "NET", "ZZZZZZZZ", "QQ", "QQ"]).unused == ("QQ", "QQ", "ZZZZZZZZ")
    assert len(checked(["AB", "AC", "AD", "AE"]).unused) == 2


@pytest.mark.parametrize(
    ("words", "cause"), [([], "at least two"), (["CAT"], "at least two"), (["CAT", "DOG"], "share a letter")]
)
def test_a_list_that_cannot_cross_is_refused(words, cause):
    with pytest.raises(Illegal, match=cause):
        build(words, Random(0))


def test_a_letter_is_given_only_when_it_is_needed():
    assert len(given(checked(["CAT", "COW"]).frame)) == 1
    assert not given(checked(["CAT", "COWS"]).frame)
    rng = Random(2)
    letters_checked = 0
    for seed in range(40):
        words = ["".join(rng.choices("ABCD", k=3)) for _word in range(rng.randint(3, 7))]
        built = checked(words, seed)
        for row, column in given(built.frame):
            without = list(built.frame)
            without[row] = without[row][:column] + "." + without[row][column + 1 :]
            assert len(oracles.skeleton_fills(without, built.words)) > 1
            letters_checked += 1
    assert letters_checked


def test_a_thousand_words_fill_the_largest_grid():
    assert len(checked(english(1000, 0), count_fills=fills).words) > 300
