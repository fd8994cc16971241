"""What a daily must not repeat from the server's other dailies."""

from collections import Counter
from collections.abc import Sequence

from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.ideas import idea_of

MEMORY = 90  # Days.
_MOST_USES = 3  # Of one word, in that many days.
_REST = 14  # The days for which a word is not used again.

Recent = Sequence[tuple[int, Sheet]]  # Each with how many days away it is.


def stale_words(recent: Recent) -> frozenset[str]:
    uses = Counter(word for _days, sheet in recent for word in set(sheet.words))
    worn_out = {word for word, count in uses.items() if count >= _MOST_USES}
    resting = {word for days, sheet in recent if days <= _REST for word in sheet.words}
    return frozenset(worn_out | resting)


def stale_ideas(recent: Recent) -> frozenset[str]:
    return frozenset(idea_of(sheet.frame, sheet.words) for days, sheet in recent if days == 1)
