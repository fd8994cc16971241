"""The steps that a person reasons by. Each finder gives every step of its kind that a position allows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from puzzles.dance.rules.grid import LiveColumns, Position

LONGEST_CHAIN = 3  # The columns that a trial may force before it fails.
_MOST_COLUMNS_TRIED = (
    40  # With more live columns than this, a person could not find a trial, so none is sought.
)


class Rule(IntEnum):
    """The ways to deduce something, easiest first."""

    LONE = 1  # A row has one live mark, so that column is kept.
    NESTED = 2  # A row's live columns all mark another row, so the other's further columns go.
    BLOCKER = 3  # A column clashes with every live column of a row, so it goes.
    TRIAL = 4  # Keeping a column forces others, until a row has no mark left. So it goes.


Link = tuple[int, int]  # A row, and the one live column that it has left.


@dataclass(frozen=True)
class Deduction:
    rule: Rule
    row: int  # The row that would otherwise get no mark.
    columns: tuple[int, ...]  # Kept by `LONE`, and dropped by any other rule.
    outer: int | None = None  # For `NESTED`, the other row.
    chain: tuple[Link, ...] = ()  # For `TRIAL`, what is forced on the way.

    @property
    def rows(self) -> list[int]:
        """Every row that the reasoning looks at."""
        outer = [] if self.outer is None else [self.outer]
        return [*(row for row, _column in self.chain), self.row, *outer]

    def applied_to(self, position: Position) -> Position:
        return position.keeping(self.columns) if self.rule is Rule.LONE else position.dropping(self.columns)


def lone_marks(position: Position) -> Iterator[Deduction]:
    for row, options in position.options.items():
        if len(options) == 1:
            yield Deduction(Rule.LONE, row, tuple(options))


def nested_rows(position: Position) -> Iterator[Deduction]:
    for row, options in position.options.items():
        if len(options) > 1:
            marked_by_all = frozenset.intersection(*[position.grid.rows_of[column] for column in options])
            for outer in sorted(marked_by_all - {row}):
                if further := position.options[outer] - options:
                    yield Deduction(Rule.NESTED, row, tuple(sorted(further)), outer=outer)


def blockers(position: Position) -> Iterator[Deduction]:
    for row, options in position.options.items():
        if len(options) > 1:
            blocking = position.live.intersection(*[position.grid.clashes[column] for column in options])
            if blocking:
                yield Deduction(Rule.BLOCKER, row, tuple(sorted(blocking)))


def trials(position: Position) -> Iterator[Deduction]:
    if len(position.live) <= _MOST_COLUMNS_TRIED:
        yield from filter(None, (shortest_trial(position, column) for column in sorted(position.live)))


def shortest_trial(position: Position, column: int) -> Deduction | None:
    """A breadth-first search over the orders in which lone marks can be kept."""
    grid = position.grid
    waiting: list[tuple[LiveColumns, tuple[Link, ...]]] = [(grid.narrowed(position.options, column), ())]
    seen = set()
    for options, chain in waiting:
        if not all(options.values()):
            stuck = next(row for row, live in options.items() if not live)
            return Deduction(Rule.TRIAL, stuck, (column,), chain=chain) if chain else None
        if len(chain) == LONGEST_CHAIN:
            continue
        lone = [(row, min(live)) for row, live in options.items() if len(live) == 1]
        for row, forced in lone:
            longer = (*chain, (row, forced))
            kept = frozenset(column for _row, column in longer)
            if kept not in seen:
                seen.add(kept)
                waiting.append((grid.narrowed(options, forced), longer))
    return None


FINDERS: dict[Rule, Callable[[Position], Iterator[Deduction]]] = {
    Rule.LONE: lone_marks,
    Rule.NESTED: nested_rows,
    Rule.BLOCKER: blockers,
    Rule.TRIAL: trials,
}
