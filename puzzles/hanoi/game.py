"""Hanoi as a game: moves, undo, hints and points."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from puzzles.authoring import Proved, texts_of
from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally, Traits
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.hanoi import authoring, explanation, generator, hints, ideas, solver
from puzzles.hanoi.lesson import LESSON
from puzzles.hanoi.notation import arrow, read_steps
from puzzles.hanoi.relabelling import standard_form
from puzzles.hanoi.review import review
from puzzles.hanoi.rules import PEGS, RULES, Tower, check, moved, usual_pegs
from puzzles.hanoi.view import HanoiView
from puzzles.i18n import N_, _, ngettext

HINT_COST = 5
UNDO_DEPTH = 256  # Bounded, so that a snapshot does not grow with its game.

_MOST_DISKS = 10
_MOST_STEPS_SHOWN = 127  # Enough for a whole tower of seven disks.
_WHOLE_TOWER_DISKS = {"easy": 3, "medium": 5, "hard": 7}
_SCRAMBLE_DISKS = {"easy": 4, "medium": 5, "hard": 7}
_STEP_LENGTH = 2  # A step is two peg letters, such as `AC`.


@dataclass(frozen=True)
class Instance:
    """The puzzle that was set. It stays the same throughout a game."""

    tower: Tower
    par: int  # The fewest moves that solve it.


@dataclass(frozen=True)
class State:
    """How far the player has come."""

    position: str
    trail: str = ""  # The latest steps, run together, for undo: `ACAB` is `AC` and then `AB`.
    moves: int = 0  # Moves that were undone still count.
    hints: Hints = Hints()
    step_back: str = ""  # If the latest change was an undo, the step that it made.


class Hanoi(Puzzle[Instance, State]):
    name = "hanoi"
    title = N_("Hanoi")
    emoji = "🗼"
    instance_type = Instance
    state_type = State
    about = N_("Play the Tower of Hanoi")
    pitch = N_("Move the disks to match the goal, never a large one onto a smaller.")
    example = "disks:3"
    options = (
        level_option(),
        OptionSpec(
            "disks",
            N_("How many disks: up to 10, or 8 on five pegs"),
            "number",
            aliases=("discs", "rings", "ディスク", "枚", "段"),
        ),
        OptionSpec(
            "pegs",
            N_("How many pegs, 3 to 5"),
            "number",
            aliases=("rods", "poles", "towers", "棒", "柱", "本"),
        ),
        OptionSpec(
            "rule",
            N_(
                "Where disks may go: anywhere, next door, round a ring, via a hub, or with a road closed or one-way"
            ),
            choices=RULES,
        ),
        OptionSpec("scramble", N_("A random start and goal"), "flag"),
    )
    reads_tokens = True
    drawing_options = frozenset({"scramble"})
    verbs = (
        Verb(
            "move",
            N_("Move one disk, or several"),
            example="AC AB CB",
            options=(OptionSpec("moves", N_("From peg, to peg: AC AB CB"), required=True),),
        ),
    )
    lesson = LESSON
    guide = authoring.GUIDE
    memory = 365

    def make(self, options: Options, seed: int) -> Instance:
        level = options.get("level", "easy")
        scrambled = options.get("scramble", level != "easy")
        customised = any(name in options for name in ("disks", "pegs", "rule"))
        if scrambled and not customised:
            return self.ranked({"level": level}, seed)

        usual_disks = _SCRAMBLE_DISKS if scrambled else _WHOLE_TOWER_DISKS
        disks = options.get("disks", usual_disks[level])
        rule = options.get("rule", "classic")
        pegs = options.get("pegs", usual_pegs(rule))
        solver.check_size(disks, pegs, rule, classic_limit=_MOST_DISKS)

        if scrambled:
            par = range(disks, 3**disks + 1)  # At least a move for each disk, and as many more as may be.
            recipe = generator.Recipe(pegs=pegs, rule=rule, disks=disks, par=par)
            return _with_par(generator.scramble(recipe, Random(seed)))
        last_peg = PEGS[pegs - 1]
        return _with_par(Tower(start="A" * disks, goal=last_peg * disks, pegs=pegs, rule=rule))

    def ranked(self, options: Options, seed: int) -> Instance:
        recent = [instance.tower for _days_away, instance in options.get("recent", ())]
        return _with_par(generator.at_level(options["level"], Random(seed), recent))

    def idea(self, instance: Instance) -> str:
        return ideas.name(instance.tower)

    def explain(self, instance: Instance) -> Explanation:
        return explanation.explain(instance.tower)

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        proved = authoring.prove(" ".join(texts_of(options)))
        return Proved(_with_par(proved.instance), proved.level, proved.verdict)

    def traits(self, instance: Instance) -> Traits:
        return frozenset({str(standard_form(instance.tower))})

    def solution(self, instance: Instance) -> str:
        steps = islice(solver.solution(instance.tower, instance.tower.start), _MOST_STEPS_SHOWN)
        heading = ngettext(
            "A shortest solution from the start, in {n:,} move (from peg, to peg):",
            "A shortest solution from the start, in {n:,} moves (from peg, to peg):",
            instance.par,
        )
        lines = [heading, f"`{' '.join(steps)}`"]
        if instance.par > _MOST_STEPS_SHOWN:
            lines.append(_("…and {n} more.", n=f"{instance.par - _MOST_STEPS_SHOWN:,}"))
        return "\n".join(lines)

    def start(self, instance: Instance) -> State:
        return State(position=instance.tower.start)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "move":
            steps = read_steps(options.get("moves", ""), instance.tower.pegs, state.position)
            _check_steps(instance.tower, state.position, steps)
            return " ".join(["move", *steps])
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        if move == "hint":
            return hints.find(instance.tower, state.position)
        return ""  # Any other move speaks for itself: the puzzle has nothing to answer.

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, *steps = move.split()
        if verb == "hint":
            return replace(state, hints=state.hints.given(outcome))
        if verb == "undo":
            return _after_undo(state)
        return _after_steps(state, steps)

    def tally(self, instance: Instance, state: State) -> Tally:
        solved = state.position == instance.tower.goal
        efficiency = 100 * instance.par // max(state.moves, instance.par)
        return Tally(
            status=Status.WON if solved else Status.OPEN,
            moves=state.moves,
            par=instance.par,
            hints=state.hints.taken,
            merit=efficiency - HINT_COST * state.hints.taken,
        )

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> HanoiView:
        hint = state.hints.showing
        in_full = state.hints.in_full
        advice = hints.explain(instance.tower, state.position, hint, in_full) if hint else ""
        return HanoiView(
            tower=instance.tower,
            par=instance.par,
            position=state.position,
            moves=state.moves,
            can_undo=bool(state.trail),
            hint=hints.next_step(hint) if in_full else "",
            advice=advice,
            last_step=state.step_back or state.trail[-_STEP_LENGTH:],
            hint_cost=0 if in_full else HINT_COST,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return review(instance.tower, instance.par, log, best)


def _with_par(tower: Tower) -> Instance:
    return Instance(tower, par=solver.distance(tower, tower.start))


def _check_steps(tower: Tower, position: str, steps: list[str]) -> None:
    """Raise `Illegal` unless all the steps can be played in turn. Among several, say which one fails."""
    for number, step in enumerate(steps, 1):
        try:
            if position == tower.goal:
                raise Illegal(_("The puzzle is already solved by then. Leave out the rest."))
            check(tower, position, step)
        except Illegal as reason:
            if len(steps) == 1:
                raise
            where = _("Move {number} ({step}) fails, so none was played.", number=number, step=arrow(step))
            raise Illegal(f"{where} {reason}") from None
        position = moved(position, step)


def _after_steps(state: State, steps: list[str]) -> State:
    position = state.position
    for step in steps:
        position = moved(position, step)
    trail = state.trail + "".join(steps)
    return State(
        position=position,
        trail=trail[-_STEP_LENGTH * UNDO_DEPTH :],
        moves=state.moves + len(steps),
        hints=state.hints.cleared(),
    )


def _after_undo(state: State) -> State:
    last_step = state.trail[-_STEP_LENGTH:]
    step_back = last_step[1] + last_step[0]
    return State(
        position=moved(state.position, step_back),
        trail=state.trail[:-_STEP_LENGTH],
        moves=state.moves,
        hints=state.hints.cleared(),
        step_back=step_back,
    )
