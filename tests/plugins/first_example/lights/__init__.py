"""Lights Out. On a grid of 4 by 5, each pattern of lights has exactly one set of presses that clears it."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally, View
from puzzles.controls import Button, Rows, in_rows
from puzzles.declarations import OptionSpec, Verb
from puzzles.errors import Illegal
from puzzles.i18n import N_, _

WIDTH = 4
LAMPS = range(1, 21)
PRESSES = {"easy": 3, "medium": 5, "hard": 7}
HINT_PRICE = 10
EXTRA_PRESS_PRICE = 5


@dataclass(frozen=True)
class Instance:
    lit: tuple[int, ...]
    answer: tuple[int, ...]  # The secret.


@dataclass(frozen=True)
class State:
    lit: tuple[int, ...]
    pressed: tuple[int, ...] = ()
    hints: Hints = Hints()


def after_pressing(lit: tuple[int, ...], *lamps: int) -> tuple[int, ...]:
    now = set(lit)
    for lamp in lamps:
        now ^= {other for other in LAMPS if distance(lamp, other) <= 1}
    return tuple(sorted(now))


def distance(lamp: int, other: int) -> int:
    row, column = divmod(lamp - 1, WIDTH)
    other_row, other_column = divmod(other - 1, WIDTH)
    return abs(row - other_row) + abs(column - other_column)


@dataclass(frozen=True)
class Board(View):
    state: State

    def summary(self) -> dict[str, Any]:
        return {"lit": self.state.lit}

    def rules(self) -> str:
        return _("Turn every light off.\nA press switches a lamp and its neighbours.\nTry `/press 6`.")

    def caption(self, with_rules: bool) -> str:
        hint = self.state.hints.showing
        return _("💡 Press {lamp}.", lamp=hint) if hint else _("Lights on: {n}", n=len(self.state.lit))

    def hint_price(self) -> int:
        return HINT_PRICE

    def diagram(self) -> str:
        return "\n".join(" ".join(map(self._label, row)) for row in in_rows(LAMPS, WIDTH))

    def picture(self) -> bytes:
        return b""  # The diagram is shown instead.

    def alt(self) -> str:
        return self.diagram()

    def controls(self) -> Rows:
        buttons = [Button(self._label(lamp), f"press {lamp}") for lamp in LAMPS]
        return [*in_rows(buttons, WIDTH), []]  # Hint and Resign join the last row.

    def _label(self, lamp: int) -> str:
        return f"{'●' if lamp in self.state.lit else '○'}{lamp:02}"


class Lights(Puzzle[Instance, State]):
    name = "lights"
    title = N_("Lights Out")
    emoji = "💡"
    about = N_("Turn every light off")
    instance_type = Instance
    state_type = State
    verbs = (
        Verb("press", N_("Press a lamp"), "6", (OptionSpec("lamp", N_("Which"), "number", required=True),)),
    )
    translations = Path(__file__).with_name("locale")

    def make(self, options: Options, seed: int) -> Instance:
        answer = sorted(Random(seed).sample(LAMPS, PRESSES[options.get("level", "easy")]))
        return Instance(after_pressing((), *answer), tuple(answer))

    def start(self, instance: Instance) -> State:
        return State(instance.lit)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "hint":
            return verb
        if options.get("lamp") not in LAMPS:
            raise Illegal(_("Press a lamp from 1 to 20. Pressing it again takes that back."))
        return f"press {options['lamp']}"

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        still_wrong = (lamp for lamp in LAMPS if (*instance.answer, *state.pressed).count(lamp) % 2)
        return str(next(still_wrong)) if move == "hint" else ""

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        if move == "hint":
            return replace(state, hints=state.hints.given(outcome, steps=1))
        lamp = int(move.removeprefix("press"))
        return State(after_pressing(state.lit, lamp), (*state.pressed, lamp), state.hints.cleared())

    def tally(self, instance: Instance, state: State) -> Tally:
        moves, par, hints = len(state.pressed), len(instance.answer), state.hints.taken
        merit = 100 - EXTRA_PRESS_PRICE * max(0, moves - par) - HINT_PRICE * hints
        return Tally(Status.OPEN if state.lit else Status.WON, moves, par, hints, merit)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> View:
        return Board(state)

    def solution(self, instance: Instance) -> str:
        return _("The shortest way is to press {lamps}.", lamps=", ".join(map(str, instance.answer)))

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(self.solution(instance))
