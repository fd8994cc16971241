"""Column Dance as a game: keep some columns, so that every row has exactly one mark left."""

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
    Status,
    Tally,
    Traits,
    dump,
)
from puzzles.dance import authoring, explanation, generator, hints, key, keypad, moves, search
from puzzles.dance.files import DanceFormat
from puzzles.dance.grid import Grid
from puzzles.dance.hints import Hint
from puzzles.dance.instance import Instance
from puzzles.dance.lesson import LESSON
from puzzles.dance.moves import State
from puzzles.dance.notation import parts, spelt
from puzzles.dance.points import HINT_COST, TAKE_BACK_COST
from puzzles.dance.relabelling import shape
from puzzles.dance.review import review
from puzzles.dance.view import DanceView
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
    guide = authoring.GUIDE
    file_format = DanceFormat()
    memory = 365

    def make(self, options: Options, seed: int) -> Instance:
        if authoring.is_supplied(options):
            return authoring.to_play(options)
        return self.ranked({"level": options.get("level", "easy")}, seed)

    def ranked(self, options: Options, seed: int) -> Instance:
        if options["level"] == HABANERO:
            keyed = key.make(Random(seed))
            return Instance(Grid.of(keyed.rows), keyed.solution, keyed.key)
        recent = [instance.grid for _days_away, instance in options.get("recent", ())]
        grid = generator.at_level(options["level"], Random(seed), recent)
        [solution] = search.solutions(grid)
        return Instance(grid, solution)

    def idea(self, instance: Instance) -> str:
        return explanation.idea_of(instance)

    def explain(self, instance: Instance) -> Explanation:
        return explanation.explain(instance)

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        return authoring.prove(options)

    def fingerprint(self, instance: Instance) -> str:
        """How a grid was written down makes no different puzzle."""
        fields = json.loads(dump(instance))
        del fields["notes"]
        return json.dumps(fields, separators=(",", ":"))

    def traits(self, instance: Instance) -> Traits:
        return _traits(instance.grid)

    def supplied_traits(self, options: Options) -> Traits:
        """The verdict may name a cover of rows, which would solve the same grid the other way round."""
        grid = authoring.supplied(options).grid
        return _traits(grid) | _traits(grid.transposed())

    def solution(self, instance: Instance) -> str:
        return _("The solution: `/{move}`", move=spelt("keep", instance.solution))

    def start(self, instance: Instance) -> State:
        return State()

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        if verb in ("undo", "hint"):
            return verb
        return moves.read(state.choices.on(instance.grid), verb, options.get("columns", ""))

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        if move == "hint":
            return hints.find(state.choices.on(instance.grid), instance.solution)
        return ""  # No other move is checked, so there is nothing to answer.

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        return moves.apply(instance.grid, state, move, outcome)

    def tally(self, instance: Instance, state: State) -> Tally:
        return Tally(
            status=Status.WON if state.choices.on(instance.grid).is_solved else Status.OPEN,
            moves=state.moves,
            par=len(instance.solution),
            hints=state.hints.taken,
            merit=100 - TAKE_BACK_COST * state.taken_back - HINT_COST * state.hints.taken,
        )

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> DanceView:
        position = state.choices.on(instance.grid)
        hint = Hint.of(state.hints.showing) if state.hints.showing and not reveal else None
        in_full = state.hints.in_full
        _verb, pointed_at = parts(hint.move if hint and in_full else draft.get(JUST_PLAYED, ""))
        return DanceView(
            position=position,
            undo=keypad.undo_button(bool(state.trail), price=TAKE_BACK_COST * state.undo_takes_back),
            taken_back=state.taken_back,
            noting=draft["taps"] == "drop" if "taps" in draft else state.noting,
            advice=hints.explain(position, hint, in_full) if hint else "",
            hint_rows=tuple(hint.rows(in_full)) if hint else (),
            hint_cost=0 if in_full else HINT_COST,
            pointed_at=pointed_at,
            solution=instance.solution if reveal else (),
            key=instance.key if reveal else None,
            reader_notes=() if state.moves else instance.notes,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(review(instance, log))


def _traits(grid: Grid) -> Traits:
    return frozenset({str(shape(grid))})
