"""The bundled themes, and reading a server's list."""

import pytest

from puzzles.errors import Illegal, Unreadable
from puzzles.skeleton.formats.theme_list import FEWEST_WORDS, read_theme_list
from puzzles.skeleton.game import Skeleton
from puzzles.skeleton.generator import themes
from puzzles.skeleton.rules.state import answer_of
from puzzles.skeleton.teach.review import review
from puzzles.text import fold
from scripts import english_words, japanese_words
from tests import oracles

LEVELS = ("easy", "medium", "hard")
BLOCKED = {"en": english_words.read_blocked(), "ja": japanese_words.read_blocked()}
ANIMALS = tuple(themes.words_of("animals", "en")[:FEWEST_WORDS])


@pytest.mark.parametrize("alphabet", ["en", "ja"])
@pytest.mark.parametrize("theme", themes.THEMES)
def test_a_third_of_a_themed_grid_belongs_to_the_theme(theme, alphabet):
    listed = themes.words_of(theme, alphabet)
    assert all(fold(word) == word and themes.alphabet_of(word) == alphabet for word in listed)
    assert BLOCKED[alphabet].isdisjoint(listed)

    level = LEVELS[themes.THEMES.index(theme) % len(LEVELS)]
    sheet = Skeleton().make({"level": level, "words": alphabet, "theme": theme}, seed=0).sheet
    assert 3 * len(set(sheet.words) & set(listed)) >= len(sheet.words)
    assert oracles.skeleton_fills(sheet.frame, sheet.words) == {sheet.solution}


def test_a_review_spells_a_japanese_word_as_its_theme_means_it():
    assert themes.with_spelling("ガツコウ", theme="") == "ガツコウ（学校）"
    assert themes.with_spelling("カエル", theme="animals") == "カエル（蛙）"
    assert themes.with_spelling("ゴリラ", theme="animals") == "ゴリラ"

    sheet = Skeleton().make({"words": "ja"}, seed=0).sheet
    placements = [(slot, word, False) for slot, word in answer_of(sheet).items()]
    assert "（" in review(sheet, placements, solved=True, whole=False)


@pytest.mark.parametrize("between", [" ", "\r\n", ", ", "\n- ", "\n1. ", "\t", '","'])
def test_a_list_reads_the_same_however_it_is_written(between):
    text = between.join([*ANIMALS, "OX", "HIPPOPOTAMUS", ANIMALS[0]]).lower()
    assert set(read_theme_list([text], avoid=frozenset())) == set(ANIMALS)


@pytest.mark.parametrize(
    ("extra", "avoid", "cause"),
    [
        ("", {ANIMALS[0]}, "Add 1 more"),
        ("うさぎ", (), "cannot cross"),
        ("R2D2", (), "I cannot use"),
        ("CAT " * 8000, (), "at most 30,000 characters"),
    ],
    ids=["short", "mixed", "digits", "long"],
)
def test_a_refusal_names_its_cause(extra, avoid, cause):
    with pytest.raises((Illegal, Unreadable), match=cause):
        read_theme_list([" ".join([*ANIMALS, extra])], frozenset(avoid))


@pytest.mark.parametrize("text", ["", "\n \n", ",,,\n,,,", "-----"])
def test_an_empty_list_is_refused_without_asking_for_a_frame(text):
    with pytest.raises(Unreadable, match="That list has no words"):
        read_theme_list([text], frozenset())
