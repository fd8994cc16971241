"""Playing a puzzle with no bot around it, to give the checks some games to look at."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from puzzles.contract import Draft, Move, Options, Outcome, Puzzle, Status, View
from puzzles.controls import Button, Menu
from puzzles.errors import Refusal
from puzzles.typed_move import read_move
from puzzles.undo import apply_move, is_default_undo

MOST_HINTS = 300
RANDOM_TAPS = 25


@dataclass(frozen=True)
class Moment:
    """A game as it stands, with the log that led there."""

    puzzle: Puzzle[Any, Any]
    instance: Any
    state: Any
    log: tuple[tuple[Move, Outcome], ...] = ()
    draft: Draft | None = None

    @property
    def status(self) -> Status:
        return self.puzzle.tally(self.instance, self.state).status

    def view(self) -> View:
        return self.puzzle.view(self.instance, self.state, self.draft or {}, False)

    def after(self, line: str) -> "Moment":
        """Run a line as the bot would. What follows a verb goes to its first option."""
        verb, _space, rest = line.partition(" ")
        if verb == "pick":
            name, _space, value = rest.partition(" ")
            return replace(self, draft={**(self.draft or {}), name: value})
        move = read_move(self.puzzle, self.instance, self.state, verb, self._options(verb, rest))
        is_undo = is_default_undo(self.state, move)
        outcome = "" if is_undo else self.puzzle.decide(self.instance, self.state, move)
        state = apply_move(self.puzzle, self.instance, self.state, move, outcome)
        return Moment(self.puzzle, self.instance, state, (*self.log, (move, outcome)))

    def _options(self, verb: str, text: str) -> Options:
        declared = [option for known in self.puzzle.verbs if known.name == verb for option in known.options]
        if not declared or not text.strip():
            return {}
        if declared[0].kind != "number":
            return {declared[0].name: text}
        try:
            return {declared[0].name: int(text)}
        except ValueError:
            raise Refusal("The bot refuses this before the puzzle sees it.") from None


def by_hints(now: Moment, follow_hint: Callable[[Outcome], str]) -> Iterator[Moment]:
    yield now
    for _hint in range(MOST_HINTS):
        if now.status is not Status.OPEN:
            return
        now = now.after("hint").after("hint")  # The first may give only the idea.
        yield now
        if now.status is Status.OPEN:
            _move, hint = now.log[-1]
            now = now.after(follow_hint(hint))
            yield now


def by_random_taps(now: Moment, rng: Random) -> Iterator[Moment]:
    for _tap in range(RANDOM_TAPS):
        lines = [_line_of(control, rng) for row in now.view().controls() for control in row]
        lines = [line for line in lines if line and not line.startswith(("form", "notes"))]
        if now.status is not Status.OPEN or not lines:
            return
        with suppress(Refusal):
            now = now.after(rng.choice(lines))
            yield now


def _line_of(control: Button | Menu, rng: Random) -> str:
    """Empty for a control that makes no move."""
    if not isinstance(control.action, str):
        return ""
    if isinstance(control, Button):
        return "" if control.disabled else control.action
    picked = rng.sample(control.choices, min(len(control.choices), rng.randint(control.least, control.most)))
    return f"{control.action} {','.join(choice.value for choice in picked)}"
