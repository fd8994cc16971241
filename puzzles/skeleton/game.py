"""Skeleton as a game: placements checked against the one solution, or held in pencil.

A move is `place WORD SLOT`, `erase SLOT`, `submit WORD...` (a word for every slot), `undo` or `hint`.
The outcome of `place` and `submit` is `right` or `wrong`. In pencil, the outcome of `place` is `held`
until the word fills the grid, and then `right`, or `full` if that grid is not the solution.
"""

from dataclasses import replace
from random import Random

from puzzles.authoring import Proved, ThemeList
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
)
from puzzles.declarations import LEVELS, OptionSpec, Verb
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.i18n import N_, _
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.formats import authoring
from puzzles.skeleton.formats.theme_list import prove_theme
from puzzles.skeleton.generator import freshness, themes
from puzzles.skeleton.generator.ladder import LADDER
from puzzles.skeleton.generator.options import (
    DEFAULT_SQUARE,
    HABANERO,
    blocked_words,
    fresh_sheet,
    has_theme,
    ranked_sheet,
)
from puzzles.skeleton.generator.sheets import ALPHABETS, at_step
from puzzles.skeleton.notation import read_answer, read_placement, read_slot, without_pattern
from puzzles.skeleton.rules import moves
from puzzles.skeleton.rules.points import next_hint_price, points_lost, undo_price
from puzzles.skeleton.rules.state import Entries, Instance, State, answer_of, grid_of
from puzzles.skeleton.solver.ideas import idea_of
from puzzles.skeleton.teach import coach, hints
from puzzles.skeleton.teach.explanation import explain_solution
from puzzles.skeleton.teach.ideas import TITLES
from puzzles.skeleton.teach.lesson import LESSON
from puzzles.skeleton.teach.review import Placement, review
from puzzles.skeleton.view.board import SkeletonView
from puzzles.skeleton.view.position import Advice

_WORD = OptionSpec("word", N_("A word and its slot, such as TOTEM 5a"), required=True, suggests=True)
_SLOT = OptionSpec(
    "slot", N_("A slot, such as 5a (5 across) or 3d (3 down)"), required=True, suggests=True, example="5a"
)
_SLOT_APART = replace(_SLOT, required=False)  # The first box of `place` can hold the whole move.
_ANSWER = OptionSpec("answer", N_("All rows, or a word for every slot"), "long text")


class Skeleton(Puzzle[Instance, State]):
    name = "skeleton"
    title = N_("Skeleton")
    emoji = "🦴"
    instance_type = Instance
    state_type = State
    about = N_("Fit a list of words into a grid")
    pitch = N_("A crossword with no clues: fit every listed word into the grid.")
    example = "level:medium"
    options = (
        OptionSpec(
            "level",
            N_("How hard it is. Habanero is the hottest: a full square of Bs and Ns"),
            choices=(*LEVELS, HABANERO),
        ),
        OptionSpec("words", N_("Which word list"), choices=ALPHABETS),
        OptionSpec(
            "size",
            N_("The grid's side: 7 to 15, or for habanero 8, 10, 12 or 30"),
            "number",
            aliases=("grid", "マス"),
        ),
        OptionSpec(
            "theme",
            N_("What at least a third of the words are about"),
            choices=themes.THEMES,
            needs_name=True,
        ),
        OptionSpec("pencil", N_("Judge the words only when the grid is full"), "flag"),
        OptionSpec("file", N_("Your own grid and words, or only words"), "file"),
        OptionSpec("paste", N_("The same as text: rows joined by /, then the words")),
    )
    rest = "paste"
    reads_tokens = True
    verbs = (
        Verb("place", N_("Put a word in a slot"), example="TOTEM 5a", options=(_WORD, _SLOT_APART)),
        Verb("erase", N_("Rub out a word in pencil"), example="5a", options=(_SLOT,)),
        Verb("submit", N_("Hand in the whole grid"), example="answer:CAT/O#E/WON", options=(_ANSWER,)),
    )
    lesson = LESSON
    ladder = LADDER
    idea_titles = TITLES
    guide = authoring.GUIDE
    level_weights = {**Puzzle.level_weights, HABANERO: 4}  # noqa: RUF012
    neutral_options = frozenset({"words", "theme"})
    drawing_options = frozenset({"size", "pencil"})
    memory = freshness.MEMORY
    themes = themes.THEMES
    shelves = {f"bn{size}": {"level": HABANERO, "size": size} for size in (12, 30)}  # noqa: RUF012

    def make(self, options: Options, seed: int) -> Instance:
        rng = Random(seed)
        own = authoring.is_own(options)
        if own:
            sheet, unused, notes = authoring.own_puzzle(options, rng)
        else:
            sheet = fresh_sheet(options, rng)
            unused, notes = (), ()
        # Checking single words would give a BN square away, so a square is always in pencil.
        pencil = options.get("pencil", False) or is_bn_square(sheet.frame, sheet.words)
        return Instance(
            sheet, pencil=pencil, own=own, unused=unused, theme=options.get("theme", ""), notes=notes
        )

    def ranked(self, options: Options, seed: int) -> Instance:
        if options.get("level") == HABANERO:
            return self.make(options, seed)
        recent = [(days, instance.sheet) for days, instance in options.get("recent", ())]
        return Instance(ranked_sheet(options, Random(seed), recent), theme=options.get("theme", ""))

    def at_step(self, options: Options, seed: int) -> Instance:
        idea, alphabet = options.get("idea", ""), options.get("words", "en")
        return Instance(at_step(options["step"], idea, alphabet, Random(seed), blocked_words(options)))

    def coach(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> str:
        match move.split():
            case ["place", word, slot] if outcome == "wrong":
                return coach.why_not(instance.sheet, state.placed, slot, word)
            case ["submit", *_words] if outcome == "wrong":
                return _("At least one of those words is in the wrong slot.")
        return ""

    def idea(self, instance: Instance) -> str:
        return idea_of(instance.sheet.frame, instance.sheet.words)

    def read_theme(self, options: Options) -> ThemeList:
        return prove_theme(options)

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        proved = authoring.prove(options, Random(seed))
        sheet = proved.instance
        instance = Instance(sheet, pencil=is_bn_square(sheet.frame, sheet.words))
        return Proved(instance, proved.level, proved.verdict)

    def shelf(self, options: Options) -> str:
        if options.get("level") != HABANERO or authoring.is_own(options) or has_theme(options):
            return ""
        name = f"bn{options.get('size', DEFAULT_SQUARE)}"
        return name if name in self.shelves else ""

    def fingerprint(self, instance: Instance) -> str:
        return " ".join(instance.sheet.words)

    def traits(self, instance: Instance) -> Traits:
        return frozenset(instance.sheet.words)

    def supplied_traits(self, options: Options) -> Traits:
        return frozenset(authoring.words_to_prove(options))

    def start(self, instance: Instance) -> State:
        return State()

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        sheet = instance.sheet
        if verb in ("undo", "erase") and not instance.pencil:
            raise Illegal(_("Placed words are right and locked in, so there is nothing to take back."))
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        if verb == "erase":
            slot = read_slot(options.get("slot", ""), sheet.frame)
            if slot.name not in dict(state.placed):
                raise Illegal(_("{slot} holds no word to erase.", slot=slot.name))
            return f"erase {slot.name}"
        if verb == "submit":
            typed = options.get("answer", "")
            words = read_answer(typed, sheet.frame, sheet.words, placed=dict(state.placed))
            return " ".join(["submit", *words])
        if verb == "place":
            # The two options are read as one text, because people type them in either order.
            typed = f"{options.get('word', '')} {without_pattern(options.get('slot', ''))}"
            slot, word = read_placement(typed, sheet.frame, sheet.words)
            moves.check_fit(instance, state, slot, word)
            return f"place {word} {slot.name}"
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        sheet = instance.sheet
        match move.split():
            case ["place", word, slot] if instance.pencil:
                return moves.judge_in_pencil(sheet, state.placed, slot, word)
            case ["place", word, slot]:
                return "right" if word == sheet.word_in(slot) else "wrong"
            case ["submit", *words]:
                return "right" if words == list(answer_of(sheet).values()) else "wrong"
            case ["hint"]:
                return hints.find(sheet, state.placed, state.stage)
        return ""

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        match move.split():
            case ["hint"]:
                stage = state.stage + 1 if hints.is_stage(outcome) else state.stage
                return replace(state, hints=state.hints.given(outcome), stage=stage)
            case ["submit", *_words] if outcome == "right":
                everything = tuple(answer_of(instance.sheet).items())
                return replace(
                    moves.count_move(state, outcome), placed=everything, hints=state.hints.cleared()
                )
            case ["submit", *_words]:
                return moves.count_move(state, outcome)
            case ["place", word, slot] if outcome == "wrong":
                return replace(moves.count_move(state, outcome), wrong=(*state.wrong, (slot, word)))
            case ["place", word, slot]:
                return moves.write(moves.count_move(state, outcome), slot, word, undoable=instance.pencil)
            case ["erase", slot]:
                return moves.write(state, slot, "", undoable=instance.pencil)
            case _:
                return moves.undo(state)

    def tally(self, instance: Instance, state: State) -> Tally:
        sheet = instance.sheet
        solved = grid_of(sheet, state.placed) == sheet.solution
        return Tally(
            status=Status.WON if solved else Status.OPEN,
            moves=state.moves,
            par=len(sheet.words),
            hints=state.hints.taken,
            merit=100 - points_lost(state),
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        state = State()
        placements = []
        for move, outcome in log:
            if move.startswith("place"):
                _verb, word, slot = move.split()
                hinted = state.hints.in_full and hints.leads_to(state.hints.showing, slot, word)
                placements.append(Placement(slot, word, hinted))
            state = self.apply(instance, state, move, outcome)
        if instance.pencil:  # Trying a word and rubbing it out is reasoning, not a mistake.
            placements = _still_standing(placements, state.placed)

        solved = self.tally(instance, state).status is Status.WON
        submitted = False
        if solved:
            last_move, _outcome = log[-1]
            submitted = last_move.startswith("submit")
        return Review(
            review(instance.sheet, placements, solved=solved, whole=submitted, theme=instance.theme)
        )

    def explain(self, instance: Instance) -> Explanation:
        return explain_solution(instance.sheet)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> SkeletonView:
        sheet = instance.sheet
        hint = Advice()
        if state.hints.showing and not reveal:
            hint = hints.explain(state.hints.showing, state.hints.in_full, sheet, state.placed)
        # A draft outlasts a hint. Each hint gives the chosen slot a new name there, so an earlier choice lapses.
        slot_pick = f"slot{state.hints.taken}" if hint.slot else "slot"
        just_hinted = hint.slot and draft.get(JUST_PLAYED) == "hint"
        just_supplied = instance.own and not state.moves
        changed, word = _entry_of(draft.get(JUST_PLAYED, ""))
        return SkeletonView(
            frame=sheet.frame,
            words=sheet.words,
            grid=sheet.solution if reveal else grid_of(sheet, state.placed),
            placed=dict(state.placed),
            grade=sheet.grade,
            pencil=instance.pencil,
            undo_costs=undo_price(state),
            moves=state.moves,
            mistakes=state.mistakes,
            hint=hint,
            slot_pick=slot_pick,
            picked="" if just_hinted else draft.get(slot_pick, ""),
            word_page=draft.get("place", ""),
            unused=instance.unused if just_supplied else None,
            changed=changed,
            was_wrong=(changed, word) in state.wrong,
            turned_down=state.wrong,
            next_hint_costs=next_hint_price(state),
            theme=instance.theme,
            reader_notes=instance.notes if just_supplied else (),
        )


def _entry_of(move: Move) -> tuple[str, str]:
    """The slot that a move names, and the word that it puts there. Either may be empty."""
    match move.split():
        case ["place", word, slot]:
            return slot, word
        case ["erase", slot]:
            return slot, ""
    return "", ""


def _still_standing(placements: list[Placement], placed: Entries) -> list[Placement]:
    """The placements on the final board. One made twice keeps its first turn and its last `hinted`."""
    standing = {}
    for placement in placements:
        entry = (placement.slot, placement.word)
        if entry in placed:
            standing[entry] = placement
    return list(standing.values())
