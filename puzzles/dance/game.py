"""Column Dance as the bot sees it: its options and verbs, and the methods that `puzzles/contract.py` asks for."""

import json
from random import Random

from puzzles.authoring import Proved
from puzzles.contract import (
    JUST_PLAYED,
    Draft,
    Log,
    Move,
    Options,
    Outcome,
    Puzzle,
    Review,
    Tally,
    Traits,
    dump,
)
from puzzles.dance.formats import authoring
from puzzles.dance.formats.command_line import DanceFormat
from puzzles.dance.generator import grids, habanero
from puzzles.dance.generator.ladder import LADDER
from puzzles.dance.notation import read_move
from puzzles.dance.rules import moves, points
from puzzles.dance.rules.grid import Grid
from puzzles.dance.rules.moves import split_move, write_move
from puzzles.dance.rules.relabelling import shape
from puzzles.dance.rules.state import Instance, State
from puzzles.dance.solver import ideas, search
from puzzles.dance.teach import coach, explanation, hints
from puzzles.dance.teach.hints import Hint
from puzzles.dance.teach.ideas import TITLES
from puzzles.dance.teach.lesson import LESSON
from puzzles.dance.teach.review import review
from puzzles.dance.view import controls
from puzzles.dance.view.board import DanceView
from puzzles.declarations import LEVELS, OptionSpec, Verb
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.i18n import N_, _

HABANERO = N_("habanero")

_COLUMNS = (OptionSpec("columns", N_("Their numbers, such as 3 7 or 1-4"), required=True),)


class Dance(Puzzle[Instance, State]):
    name = "dance"
    title = N_("Column Dance")
    emoji = "💃"
    instance_type = Instance
    state_type = State
    about = N_("Keep columns so that every row has one mark")
    pitch = N_("Keep some columns of a grid, so that every row has exactly one mark left.")
    example = "level:medium"
    options = (
        OptionSpec(
            "level",
            N_("How hard it is. Habanero is the hottest: a huge grid in a file, for programs"),
            choices=(*LEVELS, HABANERO),
        ),
        OptionSpec(
            "file", N_("Your own grid: a line for each row, with o for a mark and . for none"), "file"
        ),
        OptionSpec("paste", N_("The same as text, with the rows joined by /")),
    )
    rest = "paste"
    verbs = (
        Verb("keep", N_("Keep columns"), example="3 7", options=_COLUMNS),
        Verb("drop", N_("Note that columns are ruled out"), example="2 4-6", options=_COLUMNS),
        Verb("release", N_("Take back columns that you kept or dropped"), example="3", options=_COLUMNS),
    )
    reads_tokens = True
    lesson = LESSON
    ladder = LADDER
    idea_titles = TITLES
    guide = authoring.GUIDE
    file_format = DanceFormat()
    memory = 365

    def make(self, options: Options, seed: int) -> Instance:
        if authoring.is_supplied(options):
            return authoring.to_play(options)
        return self.ranked({"level": options.get("level", "easy")}, seed)

    def ranked(self, options: Options, seed: int) -> Instance:
        if options["level"] == HABANERO:
            keyed = habanero.make(Random(seed))
            return Instance(Grid.of(keyed.rows), keyed.solution, keyed.key)
        recent = [instance.grid for _days_away, instance in options.get("recent", ())]
        return _solved(grids.at_level(options["level"], Random(seed), recent))

    def at_step(self, options: Options, seed: int) -> Instance:
        return _solved(grids.at_step(options["step"], options.get("idea", ""), Random(seed)))

    def coach(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> str:
        return coach.objection(state.choices.on(instance.grid), instance.solution, move)

    def idea(self, instance: Instance) -> str:
        return ideas.of_instance(instance)

    def explain(self, instance: Instance) -> Explanation:
        return explanation.explain(instance)

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        return authoring.prove(options)

    def fingerprint(self, instance: Instance) -> str:
        """The instance without its notes, so that a grid is the same puzzle however it was written down."""
        fields = json.loads(dump(instance))
        del fields["notes"]
        return json.dumps(fields, separators=(",", ":"))

    def traits(self, instance: Instance) -> Traits:
        return _traits(instance.grid)

    def supplied_traits(self, options: Options) -> Traits:
        """The grid both ways round, since a verdict that names a set of rows solves the grid on its side."""
        grid = authoring.supplied(options).grid
        return _traits(grid) | _traits(grid.transposed())

    def solution(self, instance: Instance) -> str:
        return _("The solution: `/{move}`", move=write_move("keep", instance.solution))

    def start(self, instance: Instance) -> State:
        return State()

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        if verb in ("undo", "hint"):
            return verb
        return read_move(state.choices.on(instance.grid), verb, options.get("columns", ""))

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        if move == "hint":
            return hints.find(state.choices.on(instance.grid), instance.solution)
        return ""  # No other move is checked, so there is nothing to answer.

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        return moves.apply(instance.grid, state, move, outcome)

    def tally(self, instance: Instance, state: State) -> Tally:
        return points.tally(instance, state)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> DanceView:
        position = state.choices.on(instance.grid)
        hint = Hint.of(state.hints.showing) if state.hints.showing and not reveal else None
        in_full = state.hints.in_full
        hinted = hint.move if hint and in_full else ""
        _verb, pointed_at = split_move(hinted or draft.get(JUST_PLAYED, ""))
        return DanceView(
            position=position,
            undo=controls.undo_button(bool(state.trail), price=points.TAKE_BACK_COST * state.undo_takes_back),
            taken_back=state.taken_back,
            panel=controls.Panel.of(draft, state.hints.taken),
            hinted=hinted,
            advice=hints.explain(position, hint, in_full) if hint else "",
            hint_rows=tuple(hint.rows(in_full)) if hint else (),
            hint_cost=0 if in_full else points.HINT_COST,
            pointed_at=pointed_at,
            solution=instance.solution if reveal else (),
            key=instance.key if reveal else None,
            reader_notes=() if state.moves else instance.notes,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(review(instance, log))


def _solved(grid: Grid) -> Instance:
    [solution] = search.solutions(grid)
    return Instance(grid, solution)


def _traits(grid: Grid) -> Traits:
    return frozenset({str(shape(grid))})
