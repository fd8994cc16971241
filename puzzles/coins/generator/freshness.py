"""What a daily must not share with the server's other dailies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.coins.solver import ideas
from puzzles.coins.solver.knowledge import Knowledge

MEMORY = 30  # Days within which no situation comes twice.
_LOOKALIKE_DAYS = 10  # Days within which the same counts of suspects do not come twice, whatever the kind.

Recent = Sequence[tuple[int, Knowledge]]  # Other dailies, each with how many days away it is.


class SuspectCounts(NamedTuple):
    """What is still suspect, whatever the coins' numbers. Swapping heavy for light changes nothing."""

    coins: int  # Those that may be fake and may be genuine.
    answers: int
    minority: int  # Of those that can only be heavy and those that can only be light, the fewer.


def suspect_counts(known: Knowledge) -> SuspectCounts:
    marks = list(known.marks().values())
    minority = min(marks.count("heavy"), marks.count("light"))
    return SuspectCounts(len(known.undecided()), known.count() or 0, minority)


def situation(known: Knowledge) -> tuple[str, SuspectCounts]:
    """Two positions in the same situation feel like the same puzzle."""
    return known.setup.kind, suspect_counts(known)


@dataclass(frozen=True)
class AlreadyUsed:
    """The ideas of the days next door, and the situations of all the recent ones."""

    ideas: frozenset[str]
    situations: frozenset[tuple[str, SuspectCounts]]
    suspects: frozenset[SuspectCounts]

    @classmethod
    def by(cls, recent: Recent) -> "AlreadyUsed":
        return cls(
            ideas=frozenset(ideas.of(known) for days, known in recent if days <= 1),
            situations=frozenset(situation(known) for _days, known in recent),
            suspects=frozenset(suspect_counts(known) for days, known in recent if days <= _LOOKALIKE_DAYS),
        )

    def repeats(self, known: Knowledge) -> bool:
        return situation(known) in self.situations or suspect_counts(known) in self.suspects
