"""Hanoi as the bot sees it: its options and verbs, and the methods that `puzzles/contract.py` asks for."""

from random import Random

from puzzles.authoring import Proved, texts_of
from puzzles.contract import Draft, Log, Move, Options, Outcome, Puzzle, Review, Tally, Traits
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.hanoi.formats import authoring
from puzzles.hanoi.generator import towers
from puzzles.hanoi.generator.ladder import LADDER
from puzzles.hanoi.notation import read_move
from puzzles.hanoi.rules import points
from puzzles.hanoi.rules.relabelling import standard_form
from puzzles.hanoi.rules.state import Instance, State, apply
from puzzles.hanoi.rules.tower import RULES
from puzzles.hanoi.solver import ideas
from puzzles.hanoi.solver.shortest import with_par
from puzzles.hanoi.teach import coach, explanation, hints
from puzzles.hanoi.teach.ideas import TITLES
from puzzles.hanoi.teach.lesson import LESSON
from puzzles.hanoi.teach.review import review
from puzzles.hanoi.view.board import HanoiView
from puzzles.i18n import N_, _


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
    ladder = LADDER
    idea_titles = TITLES
    guide = authoring.GUIDE
    memory = 365

    def make(self, options: Options, seed: int) -> Instance:
        return with_par(towers.for_practice(options, Random(seed)))

    def ranked(self, options: Options, seed: int) -> Instance:
        recent = [instance.tower for _days_away, instance in options.get("recent", ())]
        return with_par(towers.at_level(options["level"], Random(seed), recent))

    def at_step(self, options: Options, seed: int) -> Instance:
        return with_par(towers.at_step(options["step"], options.get("idea", ""), Random(seed)))

    def coach(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> str:
        return coach.objection(instance.tower, state, move)

    def idea(self, instance: Instance) -> str:
        return ideas.of(instance.tower)

    def explain(self, instance: Instance) -> Explanation:
        return explanation.explain(instance.tower)

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        return authoring.prove(" ".join(texts_of(options)))

    def traits(self, instance: Instance) -> Traits:
        return frozenset({str(standard_form(instance.tower))})

    def solution(self, instance: Instance) -> str:
        return explanation.solution_text(instance)

    def start(self, instance: Instance) -> State:
        return State(position=instance.tower.start)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "move":
            return read_move(instance.tower, state.position, options.get("moves", ""))
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        if move == "hint":
            return hints.find(instance.tower, state.position)
        return ""  # Any other move speaks for itself: the puzzle has nothing to answer.

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        return apply(state, move, outcome)

    def tally(self, instance: Instance, state: State) -> Tally:
        return points.tally(instance, state)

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
            last_step=state.last_step,
            hint_cost=0 if in_full else points.HINT_COST,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return review(instance.tower, instance.par, log, best)
