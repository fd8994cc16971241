"""The bundled English word list."""

import re
from importlib.resources import files

import pytest

from scripts.english_words import read_blocked

WORDS = (files("puzzles.skeleton") / "words/en.txt").read_text(encoding="ascii").splitlines()


def test_each_line_is_one_upper_case_word() -> None:
    assert [word for word in WORDS if not re.fullmatch("[A-Z]{3,13}", word)] == []


def test_words_are_sorted_without_repeats() -> None:
    assert sorted(set(WORDS)) == WORDS


def test_every_length_has_words_to_choose_from() -> None:
    assert 10_000 < len(WORDS) < 11_000
    for length in range(3, 14):
        assert sum(len(word) == length for word in WORDS) >= 100, length


def test_no_blocked_word_is_present() -> None:
    blocked = read_blocked()
    assert len(blocked) > 300
    assert blocked.isdisjoint(WORDS)


@pytest.mark.parametrize(
    "stem", ["ABUS", "BASTARD", "DAMN", "DRUG", "IDIOT", "KILL", "MURDER", "SEX", "SLAVE", "SUICID", "TERROR"]
)
def test_no_inflection_of_a_bad_word_is_present(stem: str) -> None:
    assert [word for word in WORDS if word.startswith(stem)] == []


def test_harmless_words_that_contain_a_blocked_one_are_kept() -> None:
    assert {"CLASS", "DIET", "HELLO", "SCRAP", "SKILL", "WARM"} <= set(WORDS)
