"""Repeated words, frames, ideas and themes, and how the obvious plans fare in the tests' brute force."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from benchmarks.variety import Daily, counted
from puzzles.declarations import LEVELS
from puzzles.skeleton.generator import themes
from puzzles.skeleton.rules.state import Instance, Sheet, answer_of
from puzzles.skeleton.solver.ideas import idea_of
from puzzles.skeleton.teach.review import review
from tests import oracles

WINDOW = 90
PLANS = {
    "placing only where one word fits": oracles.obvious_plan_finishes,
    "elimination with full lists": oracles.elimination_finishes,
}


def report(dailies: Sequence[Daily]) -> None:
    report_words(dailies)
    if themed := [daily.instance for daily in dailies if daily.instance.theme]:
        least = min(len(theme_words(instance)) / len(instance.sheet.words) for instance in themed)
        print(f"  themed: {len(themed)} of {len(dailies)}; least share of theme words: {least:.2f}")
    for level in LEVELS:
        if sheets := [daily.instance.sheet for daily in dailies if daily.level == level]:
            report_level(level, sheets)


def theme_words(instance: Instance) -> set[str]:
    if not instance.theme:
        return set()
    words = instance.sheet.words
    return set(words) & set(themes.words_of(instance.theme, themes.alphabet_of(words[0]) or "en"))


def report_words(dailies: Sequence[Daily]) -> None:
    """The words of a day's theme are exempt."""
    days_of = defaultdict(list)
    for daily in dailies:
        for word in set(daily.instance.sheet.words) - theme_words(daily.instance):
            days_of[word].append(daily.day)
    gaps = [later - day for days in days_of.values() for day, later in pairwise(days)]
    uses = [sum(0 <= day - start < WINDOW for day in days) for days in days_of.values() for start in days]
    print(f"  words: {len(days_of)} different; fewest days between two uses: {min(gaps, default=None)}")
    print(f"  most uses of a word in {WINDOW} days: {max(uses)}")


def report_level(level: str, sheets: Sequence[Sheet]) -> None:
    lengths = [set(map(len, sheet.words)) for sheet in sheets]
    mixed = sum(len({length % 2 for length in each}) == 2 for each in lengths)
    varied = sum(len(each) >= 4 for each in lengths)
    print(f"  {level}: {len(sheets)} days, {len({sheet.frame for sheet in sheets})} different frames")
    print(f"    sides: {counted(len(sheet.frame) for sheet in sheets)}")
    print(f"    odd and even lengths: {mixed}; four or more lengths: {varied}")
    print(f"    ideas: {counted(idea_of(sheet.frame, sheet.words) for sheet in sheets)}")
    for name, finishes in PLANS.items():
        print(f"    {name} finishes {sum(finishes(sheet.frame, sheet.words) for sheet in sheets)}")
    print(f"    copying the answer in reading order is called proved: {sum(map(copy_is_proved, sheets))}")


def copy_is_proved(sheet: Sheet) -> bool:
    placements = [(slot, word, False) for slot, word in answer_of(sheet).items()]
    return "You proved" in review(sheet, placements, solved=True, whole=False)
