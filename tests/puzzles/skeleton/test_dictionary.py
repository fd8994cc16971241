"""The bundled English and Japanese word lists."""

import re
from importlib.resources import files

import pytest
from PIL import ImageFont

from puzzles.text import fold
from scripts import japanese_words
from scripts.english_words import read_blocked

WORDS = (files("puzzles.skeleton") / "words/en.txt").read_text(encoding="ascii").splitlines()
JAPANESE = (files("puzzles.skeleton") / "words/ja.txt").read_text(encoding="utf-8").splitlines()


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


def test_each_japanese_line_is_one_folded_reading() -> None:
    assert [word for word in JAPANESE if not re.fullmatch("[ア-ヴ][ア-ヴー]{2,8}", word)] == []
    assert [word for word in JAPANESE if fold(word) != word] == []
    assert sorted(set(JAPANESE)) == JAPANESE


def test_every_length_has_japanese_words_to_choose_from() -> None:
    for length in range(3, 10):
        assert sum(len(word) == length for word in JAPANESE) >= 100, length


def test_no_blocked_reading_is_present() -> None:
    blocked = japanese_words.read_blocked()
    assert {"サツジン", "ジサツ", "セツクス", "ドジン", "マヤク"} <= blocked
    assert blocked.isdisjoint(JAPANESE)


def test_everyday_readings_are_kept() -> None:
    assert {"ガツコウ", "コーヒー", "ジシヨ", "セイコウ", "チホウ"} <= set(JAPANESE)


def entry(reading, kanji="", marks=("ichi1",), tags=((),), gloss="thing"):
    senses = [{japanese_words.NOUN, *each} for each in tags]
    return japanese_words.Entry(reading, kanji, set(marks), senses, [gloss])


def test_only_well_known_inoffensive_nouns_are_taken_from_the_dictionary() -> None:
    entries = [
        entry("じしょ", "地所", marks=["nf19"]),
        entry("じしょ", "辞書", tags=[[], ["archaism"]]),
        entry("ダンプ"),
        entry("ねこ", "猫"),
        entry("いしや", "石屋", marks=["nf40"]),
        entry("なごや", "名古屋", gloss="Nagoya"),
        entry("あんま", "あん摩", tags=[[], ["sensitive"]]),
        entry("コピペ", tags=[["slang"]]),
    ]
    assert japanese_words.common_nouns(entries) == {"ジシヨ": "辞書", "ダンプ": "ダンプ"}


def test_the_font_draws_every_kana() -> None:
    with (files("puzzles") / "data/mplus1-bold.otf").open("rb") as file:
        font = ImageFont.truetype(file, 32)
    missing = bytes(font.getmask("\U0010ffff"))
    assert [kana for kana in set("".join(JAPANESE)) if bytes(font.getmask(kana)) in (missing, b"")] == []
