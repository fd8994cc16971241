"""Lights Out. On a grid of 4 by 5, each pattern of lights has exactly one set of presses that clears it."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from puzzles.canvas import Colour
from puzzles.contract import Draft, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally, View
from puzzles.controls import Rows
from puzzles.declarations import OptionSpec, Verb
from puzzles.grid import Cell, Grid
from puzzles.i18n import N_, _
from puzzles.undo import Undoable

GRID = Grid(columns=4, rows=5)
PRESSES = {"easy": 3, "medium": 5, "hard": 7}
HINT_PRICE = 10
EXTRA_PRESS_PRICE = 5


@dataclass(frozen=True)
class Instance:
    lit: tuple[Cell, ...]
    answer: tuple[Cell, ...]  # The secret.


@dataclass(frozen=True)
class State(Undoable):
    lit: tuple[Cell, ...]
    pressed: tuple[Cell, ...] = ()


def after_pressing(lit: tuple[Cell, ...], *lamps: Cell) -> tuple[Cell, ...]:
    now = set(lit)
    for lamp in lamps:
        now ^= {lamp, *GRID.neighbours(lamp)}
    return tuple(sorted(now))


@dataclass(frozen=True)
class Board(View):
    state: State
    draft: Draft

    def summary(self) -> dict[str, Any]:
        return {"lit": self.state.lit}

    def rules(self) -> str:
        return _("Turn every light off.\nA press switches a lamp and its neighbours.\nTry `/press b2`.")

    def caption(self, with_rules: bool) -> str:
        hint = self.state.hints.showing
        return _("💡 Press {lamp}.", lamp=hint) if hint else _("Lights on: {n}", n=len(self.state.lit))

    def hint_price(self) -> int:
        return HINT_PRICE

    def diagram(self) -> str:
        return GRID.diagram(self._mark)

    def picture(self) -> bytes:
        canvas = GRID.canvas()
        for lamp in GRID.cells:
            is_lit = lamp in self.state.lit
            canvas.box(GRID.box(lamp), Colour.SLATE)
            radius = GRID.side * (0.38 if is_lit else 0.1)  # Size shows it too, so colour is not needed.
            canvas.circle(*GRID.centre(lamp), radius, Colour.GOLD if is_lit else Colour.INK)
        return canvas.png()

    def alt(self) -> str:
        return _("Lit: {lamps}", lamps=", ".join(map(GRID.name, self.state.lit)) or "-")

    def controls(self) -> Rows:
        return GRID.controls("press", self._label, self.draft, tools=[self.state.undo_button()])

    def _mark(self, lamp: Cell) -> str:
        return "●" if lamp in self.state.lit else "·"

    def _label(self, lamp: Cell) -> str:
        return self._mark(lamp) + GRID.name(lamp)


class Lights(Puzzle[Instance, State]):
    name = "lights"
    title = N_("Lights Out")
    emoji = "💡"
    about = N_("Turn every light off")
    instance_type = Instance
    state_type = State
    verbs = (Verb("press", N_("Press a lamp"), "b2", (OptionSpec("lamp", N_("Which"), required=True),)),)
    translations = Path(__file__).with_name("locale")

    def make(self, options: Options, seed: int) -> Instance:
        answer = sorted(Random(seed).sample(GRID.cells, PRESSES[options.get("level", "easy")]))
        return Instance(after_pressing((), *answer), tuple(answer))

    def start(self, instance: Instance) -> State:
        return State(instance.lit)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "hint":
            return verb
        lamp = GRID.read(options.get("lamp", ""))
        return f"press {GRID.name(lamp)}"

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        still_wrong = (lamp for lamp in GRID.cells if (*instance.answer, *state.pressed).count(lamp) % 2)
        return GRID.name(next(still_wrong)) if move == "hint" else ""

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        if move == "hint":
            return replace(state, hints=state.hints.given(outcome, steps=1))
        lamp = GRID.read(move.removeprefix("press"))
        return State(after_pressing(state.lit, lamp), (*state.pressed, lamp), hints=state.hints.cleared())

    def tally(self, instance: Instance, state: State) -> Tally:
        moves, par, hints = len(state.pressed) + state.undone, len(instance.answer), state.hints.taken
        merit = 100 - EXTRA_PRESS_PRICE * max(0, moves - par) - HINT_PRICE * hints
        return Tally(Status.OPEN if state.lit else Status.WON, moves, par, hints, merit)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> View:
        return Board(state, draft)

    def solution(self, instance: Instance) -> str:
        return _("The shortest way is to press {lamps}.", lamps=", ".join(map(GRID.name, instance.answer)))

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(self.solution(instance))
