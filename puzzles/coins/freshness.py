"""What a daily must not share with the server's other dailies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.coins import ideas
from puzzles.coins.knowledge import Knowledge

MEMORY = 30  # Days within which no situation comes twice.
_LOOKALIKE_DAYS = 10  # Nor, within these, do the same suspects under another kind.

Recent = Sequence[tuple[int, Knowledge]]  # Other dailies, each with how many days away it is.


class Suspicion(NamedTuple):
    """What is still suspect, whatever the coins' numbers. Swapping heavy for light changes nothing."""

    coins: int  # Those that may be fake and may be genuine.
    answers: int
    minority: int  # Of those that can only be heavy and those that can only be light, the fewer.


def suspicion(known: Knowledge) -> Suspicion:
    marks = list(known.marks().values())
    minority = min(marks.count("heavy"), marks.count("light"))
    return Suspicion(len(known.undecided()), known.count() or 0, minority)


def situation(known: Knowledge) -> tuple[str, Suspicion]:
    return known.setup.kind, suspicion(known)


@dataclass(frozen=True)
class Used:
    ideas: frozenset[str]
    situations: frozenset[tuple[str, Suspicion]]
    suspicions: frozenset[Suspicion]

    @classmethod
    def by(cls, recent: Recent) -> "Used":
        return cls(
            ideas=frozenset(ideas.of(known) for days, known in recent if days <= 1),
            situations=frozenset(situation(known) for _days, known in recent),
            suspicions=frozenset(suspicion(known) for days, known in recent if days <= _LOOKALIKE_DAYS),
        )

    def repeats(self, known: Knowledge) -> bool:
        return situation(known) in self.situations or suspicion(known) in self.suspicions
