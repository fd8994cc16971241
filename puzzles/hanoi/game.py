"""Hanoi as a game: moves, undo, hints and points."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.hanoi import generator, hints, solver
from puzzles.hanoi.lesson import LESSON
from puzzles.hanoi.notation import arrow, read_steps
from puzzles.hanoi.review import review
from puzzles.hanoi.rules import PEGS, RULES, Tower, check, moved
from puzzles.hanoi.view import HanoiView
from puzzles.i18n import N_, _

HINT_COST = 5
_DISKS = {"easy": 3, "medium": 5, "hard": 7}
UNDO_DEPTH = 256  # Bounded, so that a snapshot does not grow with its game.


@dataclass(frozen=True)
class Instance:
    tower: Tower
    par: int


@dataclass(frozen=True)
class State:
    position: str
    trail: str = ""  # The latest steps, run together, for undo.
    moves: int = 0
    hints: Hints = Hints()


class Hanoi(Puzzle[Instance, State]):
    name = "hanoi"
    title = N_("Hanoi")
    emoji = "🗼"
    instance_type = Instance
    state_type = State
    about = N_("Play the Tower of Hanoi")
    example = "disks:3"
    options = (
        level_option(),
        OptionSpec("disks", N_("How many disks: up to 10, or 8 on five pegs"), "number"),
        OptionSpec("pegs", N_("How many pegs, 3 to 5"), "number"),
        OptionSpec("rule", N_("Which pegs a disk may move to"), choices=RULES),
        OptionSpec("scramble", N_("A random start and goal"), "flag"),
    )
    verbs = (
        Verb(
            "move",
            N_("Move one disk, or several"),
            example="AC AB CB",
            options=(OptionSpec("moves", N_("From peg, to peg: AC AB CB"), required=True),),
        ),
    )
    lesson = LESSON

    def make(self, options: Options, seed: int) -> Instance:
        level, rule, pegs = (
            options.get("level", "easy"),
            options.get("rule", "classic"),
            options.get("pegs", 3),
        )
        scrambled = options.get("scramble", level != "easy")
        if scrambled and not options.keys() & {"disks", "pegs", "rule"}:
            return self.ranked({"level": level}, seed)
        disks = options.get("disks", _DISKS[level] + (scrambled and level == "easy"))
        solver.check_size(disks, pegs, rule, classic_limit=10)
        tower = Tower("A" * disks, PEGS[pegs - 1] * disks, pegs, rule)
        if scrambled:
            tower = generator.scramble(
                generator.Recipe(pegs, rule, disks, range(disks, 3**disks + 1)), Random(seed)
            )
        return Instance(tower, solver.distance(tower, tower.start))

    def ranked(self, options: Options, seed: int) -> Instance:
        tower = generator.at_level(options["level"], Random(seed))
        return Instance(tower, solver.distance(tower, tower.start))

    def solution(self, instance: Instance) -> str:
        steps = " ".join(solver.solution(instance.tower, instance.tower.start))
        return _("A shortest solution, in {par} moves: `{steps}`", par=instance.par, steps=steps)

    def start(self, instance: Instance) -> State:
        return State(instance.tower.start)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        if verb != "move":
            return verb
        tower, position = instance.tower, state.position
        steps = read_steps(options.get("moves", ""), tower.pegs)
        for number, step in enumerate(steps, 1):
            try:
                if position == tower.goal:
                    raise Illegal(_("The puzzle is already solved by then. Leave out the rest."))
                check(tower, position, step)
            except Illegal as broken:
                if len(steps) == 1:
                    raise
                where = _(
                    "Move {number} ({step}) fails, so none was played.", number=number, step=arrow(step)
                )
                raise Illegal(f"{where} {broken}") from None
            position = moved(position, step)
        return " ".join(["move", *steps])

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        return hints.find(instance.tower, state.position) if move == "hint" else ""

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, *steps = move.split()
        if verb == "hint":
            return replace(state, hints=state.hints.given(outcome))
        if verb == "undo":
            position = moved(state.position, state.trail[-2:][::-1])
            return replace(state, position=position, trail=state.trail[:-2], hints=state.hints.cleared())
        position = state.position
        for step in steps:
            position = moved(position, step)
        trail = (state.trail + "".join(steps))[-2 * UNDO_DEPTH :]
        return State(position, trail, state.moves + len(steps), state.hints.cleared())

    def tally(self, instance: Instance, state: State) -> Tally:
        status = Status.WON if state.position == instance.tower.goal else Status.OPEN
        merit = 100 * instance.par // max(state.moves, instance.par) - HINT_COST * state.hints.taken
        return Tally(status, state.moves, instance.par, state.hints.taken, merit)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> HanoiView:
        tower, in_full = instance.tower, state.hints.in_full
        advice = (
            hints.explain(tower, state.position, state.hints.showing, in_full) if state.hints.showing else ""
        )
        step = state.hints.showing[:2] if in_full else ""
        return HanoiView(tower, instance.par, state.position, state.moves, bool(state.trail), step, advice)

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return review(instance.tower, instance.par, log, best)
