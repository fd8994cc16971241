"""A finished game, looked at again: which kept columns the board had forced.

A log cannot tell a guess from reasoning that was not noted, so the review claims neither.
"""

from collections import defaultdict
from collections.abc import Iterator

from puzzles.contract import Log
from puzzles.dance.notation import listed
from puzzles.dance.rules import moves
from puzzles.dance.rules.grid import Columns, Position
from puzzles.dance.rules.moves import split_move
from puzzles.dance.rules.state import Instance, State
from puzzles.dance.solver import deductions, reasoning
from puzzles.dance.solver.deductions import Rule
from puzzles.dance.teach.hints import Hint
from puzzles.i18n import N_, _

FORCED = N_("✅ Forced when you kept them: {columns}")
HINTED = N_("💡 Given by a hint: {columns}")
UNFORCED = N_("❔ Right, by luck or in your head: {columns}")
WRONG = N_("❌ Not in the solution: {columns}")


def forced(position: Position) -> Columns:
    """The columns that are some row's only live mark."""
    return frozenset(column for lone in deductions.lone_marks(position) for column in lone.columns)


def ruled_out(position: Position) -> Columns:
    """The columns that a solver could drop next without guessing."""
    return frozenset(column for reached in _within_reach(position) for column in reached.dropped)


def _within_reach(position: Position) -> list[Position]:
    """Where one look for nested rows and blockers leads. One trial is allowed too, if nothing is easier."""
    at_a_look = [*deductions.nested_rows(position), *deductions.blockers(position)]
    reached = _up_to_a_lone_mark(reasoning.after(position, at_a_look))
    trials = [step for step in reasoning.easiest(reached) if step.rule is Rule.TRIAL]
    return [reached, *(_up_to_a_lone_mark(trial.applied_to(reached)) for trial in trials)]


def _up_to_a_lone_mark(position: Position) -> Position:
    while (found := reasoning.easiest(position, Rule.BLOCKER)) and found[0].rule is not Rule.LONE:
        position = reasoning.after(position, found)
    return position


def verdicts(instance: Instance, log: Log) -> dict[int, str]:
    """What each column was when it was first kept."""
    known = Position(instance.grid)  # The right columns kept so far, and the drops that were proved by then.
    found: dict[int, str] = {}
    for verb, columns, hinted in _moves(instance, log):
        if verb == "drop":
            proved = hinted.difference(instance.solution) | ruled_out(known)
            known = known.dropping(columns & proved)
        if verb != "keep":
            continue
        found |= dict.fromkeys(columns.difference(instance.solution), WRONG)
        waiting = set(columns - found.keys())
        while waiting:  # One move's columns have no order, so any that is forced goes first.
            ready = waiting & forced(known)
            column = min(ready or waiting)
            found[column] = HINTED if column in hinted else FORCED if ready else UNFORCED
            known = known.keeping([column])
            waiting.remove(column)
    return found


def _moves(instance: Instance, log: Log) -> Iterator[tuple[str, Columns, Columns]]:
    """Each move's verb and columns, and the columns that hints had named by then."""
    state = State()
    hinted: Columns = frozenset()
    for move, outcome in log:
        yield *split_move(move), hinted
        state = moves.apply(instance.grid, state, move, outcome)
        if state.hints.in_full:
            _verb, named = split_move(Hint.of(state.hints.showing).move)
            hinted |= named


def review(instance: Instance, log: Log) -> str:
    keeps = [columns for verb, columns, _hinted in _moves(instance, log) if verb == "keep"]
    if not keeps:
        return _("You kept no column, so there is nothing to judge.")
    if keeps == [frozenset(instance.solution)]:
        return _("You kept the whole solution in one move, so I cannot tell how you found it.")
    columns = defaultdict(list)
    for column, verdict in verdicts(instance, log).items():
        columns[verdict].append(column)
    lines = [
        _(kind, columns=listed(columns[kind]))
        for kind in (FORCED, HINTED, UNFORCED, WRONG)
        if kind in columns
    ]
    if len(columns[FORCED]) == len(instance.solution) and not columns[WRONG]:
        return _("✅ **Every column was forced** when you kept it.")
    if columns[UNFORCED]:
        lines.append(_("-# Forced: a row's last mark, after drops that can be reasoned out."))
    return "\n".join(lines)
