"""Crossing a member's words in the smallest square that holds them.

Words are laid greedily, each where it wastes least room. A layout is then improved by lifting a few of its
words and laying them again. A word that keeps being left out grows urgent, and is laid sooner.
"""

from collections import Counter
from itertools import count, islice
from math import isqrt
from random import Random

from puzzles.skeleton.generator.word_list.layout import Layout
from puzzles.skeleton.solver.problem import set_bits

PHONE_SIDE = 15  # The largest grid that reads well on a phone.

_SIDES = (5, 7, 9, 11, 13, 15, 17, 19, 21, 24, 27, 31, 35, 41, 48, 56, 64)
_CHOICE = 8  # Words that compete for each turn.
_STARTS = 8  # Starts that are compared for each of them.
_LIFTED = 0.2  # The share of words taken off a layout to try for a better one.
_EFFORT = 120  # Words laid in one round of tries.
_RESTART_AFTER = 60  # Tries. A layout that still leaves words out by then is most likely a dead end.
_SETBACK = 2  # How much merit a variation may lose, and still be the one to vary next.
_URGENCY_GAINED = 0.5  # By a word that is left out.
_URGENCY_KEPT = 0.8  # From one try to the next.

Urgency = dict[str, float]


def best_layouts(words: list[str], rng: Random, aim: int = PHONE_SIDE) -> list[Layout]:
    """A few layouts that tie for most words, best first. The square grows until it holds them all.

    Most effort goes into a square whose side is `aim`.
    """
    tries = max(2, _EFFORT // max(len(words), 20))
    layouts: list[Layout] = []
    for side in _sides_to_try(words):
        layouts += _attempts(words, side, tries, rng, is_aim=side == aim)
        if any(len(layout.moves) == len(words) for layout in layouts):
            break
    most_words = max(len(layout.moves) for layout in layouts)
    fullest = [layout for layout in layouts if len(layout.moves) == most_words]
    fullest.sort(key=lambda layout: (layout.square.side, -_merit(layout)))
    by_shape = {layout.taken: layout for layout in fullest}
    return list(by_shape.values())[:tries]


def _merit(layout: Layout) -> int:
    """A point for each letter and each crossing, and five for each word."""
    return layout.letters() + layout.crossings() + 5 * len(layout.moves)


def _sides_to_try(words: list[str]) -> list[int]:
    """The sides that hold the longest word, and have about three cells for every two letters."""
    lengths = [len(word) for word in words]
    least = max(*lengths, isqrt(sum(lengths) * 3 // 2))
    return [side for side in _SIDES if side >= least] or [_SIDES[-1]]


def _attempts(words: list[str], side: int, tries: int, rng: Random, *, is_aim: bool) -> list[Layout]:
    """Layouts in a square of one size, each a variation on a good one before it."""
    layouts = []
    base = Layout(side)
    urgency = dict.fromkeys(words, 0.0)
    fewest_missing = len(words)
    for attempt in count(1):
        layout, missing = _vary(base, words, urgency, rng)
        layouts.append(layout)
        if _merit(layout) >= _merit(base) - _SETBACK:
            base = layout
        urgency = {word: level * _URGENCY_KEPT for word, level in urgency.items()}
        for word in missing:
            urgency[word] += _URGENCY_GAINED
        fewest_missing = min(fewest_missing, len(missing))
        if attempt >= tries * _rounds_worth(fewest_missing, is_aim):
            break
        if fewest_missing and attempt % _RESTART_AFTER == 0:
            base = Layout(side)
    return layouts


def _rounds_worth(missing: int, is_aim: bool) -> float:
    """A complete layout is worth polishing, and a near miss at the size aimed for is worth most of all."""
    if not missing:
        return 3
    return 1 + 100 / missing**2 if is_aim else 4 / missing**2


def _vary(last: Layout, words: list[str], urgency: Urgency, rng: Random) -> tuple[Layout, list[str]]:
    """Keep most of the last layout and add the other words. Gives the words that are left out as well."""
    layout = Layout(last.square.side)
    for word, start in last.moves:
        kept = rng.random() > _LIFTED
        if kept and (not layout.moves or layout.can_return(word, start)):
            layout.place(word, start)

    left = Counter(words)
    left.subtract(layout.words())
    waiting = sorted(left.elements(), key=lambda word: rng.random() - urgency[word] - len(word) / 8)
    if not layout.moves:
        _place_first(layout, waiting.pop(0), waiting, rng)
    while waiting and _place_best(layout, waiting, urgency, rng):
        pass
    return layout, waiting


def _place_first(layout: Layout, word: str, others: list[str], rng: Random) -> None:
    """Start against the side, on a row where another word has room to cross this one."""
    side = layout.square.side
    row = next(
        position + rng.choice((0, side - len(other)))
        for other in others
        for position, letter in enumerate(other)
        if letter in word
    )
    column = rng.choice((0, side - len(word)))
    layout.place(word, row * layout.square.width + column)


def _place_best(layout: Layout, waiting: list[str], urgency: Urgency, rng: Random) -> bool:
    """Move the best of the first few waiting words that can cross into the layout. False if none can."""
    offers: list[tuple[float, str, int]] = []  # A score, a word and its start.
    stuck = []
    for tried, (word, starts, crosses_twice) in enumerate(layout.openings(waiting), 1):
        if not starts:
            stuck.append(word)
            continue
        # A letter takes about four free cells, so a longer word wins unless it wastes more than that.
        worth = urgency[word] + crosses_twice + 0.925 * len(word)
        for start in islice(set_bits(starts), _STARTS):
            score = worth - layout.room_lost(start, len(word)) / 5 + rng.random() / 4
            offers.append((score, word, start))
        if tried - len(stuck) == _CHOICE:
            break
    if not offers:
        return False
    _score, word, start = max(offers)
    layout.place(word, start)
    waiting.remove(word)
    waiting.sort(key=set(stuck).__contains__)  # Stuck words go last, to wait for new letters.
    return True
