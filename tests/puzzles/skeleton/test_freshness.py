"""A run of dailies repeats neither words nor ideas."""

from collections import Counter
from itertools import pairwise

import pytest

from puzzles.skeleton.game import Skeleton
from puzzles.skeleton.generator import freshness, themes
from puzzles.skeleton.generator.dictionary import dictionary
from puzzles.skeleton.rules.state import Instance, Sheet
from tests.puzzles.skeleton.sheets import generated

SKELETON = Skeleton()
WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def dailies(levels, **options):
    made = []
    for day, level in enumerate(levels):
        recent = list(enumerate(reversed(made), 1))
        made.append(SKELETON.ranked({**options, "level": level, "recent": recent}, seed=day))
    return made


def uses_of_words(instances):
    return Counter(word for instance in instances for word in instance.sheet.words)


@pytest.mark.parametrize("words", ["en", "ja"])
def test_a_fortnight_repeats_no_word_and_no_idea_on_two_days_running(words):
    made = dailies(WEEK * 2, words=words)
    assert max(uses_of_words(made).values()) == 1
    assert all(one != other for one, other in pairwise(map(SKELETON.idea, made)))


def test_a_word_rests_for_14_days_and_is_worn_out_by_three_uses():
    def day(days_away, *words):
        return days_away, Sheet((), words, (), "logic")

    recent = [day(14, "REST"), day(15, "FREE", "WORN"), day(40, "FREE", "WORN"), day(90, "WORN")]
    assert freshness.stale_words(recent) == {"REST", "WORN"}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_grid_is_made_when_the_short_words_of_common_letters_are_used_up(level):
    used = tuple(word for word in dictionary("en").words if len(word) <= 5 and set(word) <= set("EASTRIN"))
    last_week = Instance(Sheet((), used, (), "logic"))
    recent = [(1, Instance(generated(level, "en", 0))), (7, last_week)]
    made = SKELETON.ranked({"level": level, "recent": recent}, seed=0)
    assert set(made.sheet.words).isdisjoint(used)


def test_only_theme_words_come_again():
    uses = uses_of_words(dailies(["medium"] * 8, theme="weather"))
    repeated = {word for word, count in uses.items() if count > 1}
    assert repeated and repeated <= set(themes.words_of("weather", "en"))
