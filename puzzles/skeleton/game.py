"""Skeleton as a game: placements checked against the one solution, or held in pencil."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally
from puzzles.declarations import LEVELS, OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.i18n import N_, _
from puzzles.skeleton import bn, hints, sources
from puzzles.skeleton.frame import Frame, Slot, is_full, slots_of, written
from puzzles.skeleton.generator import ALPHABETS, Sheet
from puzzles.skeleton.lesson import LESSON
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.notation import check_length, read_answer, read_placement, read_slot
from puzzles.skeleton.points import ERASURE_COST, HINT_COST, MISTAKE_COST
from puzzles.skeleton.review import review
from puzzles.skeleton.sources import DEFAULT_SQUARE, HABANERO
from puzzles.skeleton.view import SkeletonView

UNDO_DEPTH = 64

_WORD = OptionSpec("word", N_("A word from the list"), required=True, suggests=True)
_SLOT = OptionSpec("slot", N_("A slot, such as 5a or 3d"), required=True, suggests=True)
_ANSWER = OptionSpec("answer", N_("All rows, or a word for every slot"), "long text")

Entries = tuple[tuple[str, str], ...]  # Slots with their words.


@dataclass(frozen=True)
class Instance:
    sheet: Sheet
    pencil: bool = False
    own: bool = False
    unused: tuple[str, ...] = ()  # Of a member's list, the words that found no place.


@dataclass(frozen=True)
class State:
    placed: Entries = ()
    wrong: Entries = ()
    trail: Entries = ()  # For undo: each slot that changed, and what it held before.
    moves: int = 0
    mistakes: int = 0
    erasures: int = 0
    hints: Hints = Hints()
    stage: int = 0  # How far the hints have gone along a BN square's path.


def grid_of(sheet: Sheet, placed: Entries) -> Frame:
    slots = slots_of(sheet.frame)
    return written(sheet.frame, ((slots[name], word) for name, word in placed))


def answer_of(sheet: Sheet) -> dict[str, str]:
    return {name: slot.read(sheet.solution) for name, slot in slots_of(sheet.frame).items()}


def _with(placed: Entries, slot: str, word: str) -> Entries:
    """The entries with a slot's word replaced; an empty word erases it."""
    others = tuple(entry for entry in placed if entry[0] != slot)
    return (*others, (slot, word)) if word else others


class Skeleton(Puzzle[Instance, State]):
    name = "skeleton"
    title = N_("Skeleton")
    emoji = "🦴"
    instance_type = Instance
    state_type = State
    about = N_("Fit a list of words into a grid")
    example = "level:medium"
    options = (
        level_option((*LEVELS, HABANERO)),
        OptionSpec("words", N_("Which word list"), choices=ALPHABETS),
        OptionSpec("size", N_("The grid's side: 7 to 15, or for habanero 8, 10, 12 or 30"), "number"),
        OptionSpec("pencil", N_("Judge the words only when the grid is full"), "flag"),
        OptionSpec("file", N_("Your own frame and words, or only words"), "file"),
        OptionSpec("paste", N_("The same as text: rows joined by /, then the words")),
    )
    rest = "paste"
    verbs = (
        Verb("place", N_("Put a word in a slot"), example="TOTEM 5a", options=(_WORD, _SLOT)),
        Verb("erase", N_("Rub out a word in pencil"), example="5a", options=(_SLOT,)),
        Verb("submit", N_("Hand in the whole grid"), example="CAT/O#E/WON", options=(_ANSWER,)),
    )
    lesson = LESSON
    level_weights = {**Puzzle.level_weights, HABANERO: 4}  # noqa: RUF012
    neutral_options = frozenset({"words"})
    shelves = {f"bn{size}": {"level": HABANERO, "size": size} for size in (12, 30)}  # noqa: RUF012

    def make(self, options: Options, seed: int) -> Instance:
        own = sources.is_own(options)
        sheet, unused = (
            sources.own_sheet(options, Random(seed))
            if own
            else (sources.fresh_sheet(options, Random(seed)), ())
        )
        # Checking single words would give a BN square away.
        return Instance(
            sheet, options.get("pencil", False) or bn.is_square(sheet.frame, sheet.words), own, unused
        )

    def shelf(self, options: Options) -> str:
        name = f"bn{options.get('size', DEFAULT_SQUARE)}"
        return (
            name
            if options.get("level") == HABANERO and name in self.shelves and not sources.is_own(options)
            else ""
        )

    def fingerprint(self, instance: Instance) -> str:
        return " ".join(instance.sheet.words)

    def start(self, instance: Instance) -> State:
        return State()

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        sheet = instance.sheet
        if verb in ("undo", "erase") and not instance.pencil:
            raise Illegal(_("Placed words are right and locked in, so there is nothing to take back."))
        if verb == "undo" and not state.trail:
            raise Illegal(_("There is no move to undo."))
        if verb == "erase":
            name = read_slot(options.get("slot", ""), sheet.frame).name
            if name not in dict(state.placed):
                raise Illegal(_("{slot} holds no word to erase.", slot=name))
            return f"erase {name}"
        if verb == "submit":
            return " ".join(
                [
                    "submit",
                    *read_answer(options.get("answer", ""), sheet.frame, sheet.words, dict(state.placed)),
                ]
            )
        if verb == "place":
            slot, word = read_placement(
                f"{options.get('word', '')} {options.get('slot', '')}", sheet.frame, sheet.words
            )
            _check_fit(instance, state, slot, word)
            return f"place {word} {slot.name}"
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        sheet = instance.sheet
        match move.split():
            case ["place", word, slot] if instance.pencil:
                grid = grid_of(sheet, _with(state.placed, slot, word))
                if not is_full(grid) or grid == grid_of(sheet, state.placed):
                    return "held"
                return "right" if grid == sheet.solution else "full"
            case ["place", word, slot]:
                return "right" if slots_of(sheet.frame)[slot].read(sheet.solution) == word else "wrong"
            case ["submit", *words]:
                return "right" if words == list(answer_of(sheet).values()) else "wrong"
            case ["hint"]:
                return hints.find(sheet, state.placed, state.stage)
        return ""

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        trail = state.trail
        match move.split():
            case ["hint"]:
                return replace(
                    state, hints=state.hints.given(outcome), stage=state.stage + outcome.startswith("bn ")
                )
            case ["submit", *_words] if outcome == "right":
                return replace(
                    state,
                    placed=tuple(answer_of(instance.sheet).items()),
                    moves=state.moves + 1,
                    hints=state.hints.cleared(),
                )
            case ["submit", *_words]:
                return replace(state, moves=state.moves + 1, mistakes=state.mistakes + 1)
            case ["place", word, slot] if outcome == "wrong":
                return replace(
                    state,
                    moves=state.moves + 1,
                    mistakes=state.mistakes + 1,
                    wrong=(*state.wrong, (slot, word)),
                )
            case ["place", word, slot]:
                state = replace(state, moves=state.moves + 1, mistakes=state.mistakes + (outcome == "full"))
            case ["erase", slot]:
                word = ""
            case _:
                (slot, word), trail = trail[-1], trail[:-1]
        before = dict(state.placed).get(slot, "")
        if instance.pencil and move != "undo":
            trail = (*trail, (slot, before))[-UNDO_DEPTH:]
        placed, erasures = _with(state.placed, slot, word), state.erasures + bool(before)
        return replace(state, placed=placed, trail=trail, erasures=erasures, hints=state.hints.cleared())

    def tally(self, instance: Instance, state: State) -> Tally:
        sheet = instance.sheet
        status = Status.WON if grid_of(sheet, state.placed) == sheet.solution else Status.OPEN
        merit = (
            100
            - MISTAKE_COST * state.mistakes
            - HINT_COST * state.hints.taken
            - ERASURE_COST * state.erasures
        )
        return Tally(status, state.moves, len(sheet.words), state.hints.taken, merit)

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        state, placements = State(), []
        for move, outcome in log:
            if move.startswith("place"):
                _verb, word, slot = move.split()
                placements.append(
                    (slot, word, state.hints.in_full and state.hints.showing.endswith(f" {slot} {word}"))
                )
            state = self.apply(instance, state, move, outcome)
        if instance.pencil:  # Trying a word and rubbing it out is reasoning, not a mistake.
            placements = list(
                {entry[:2]: entry for entry in placements if entry[:2] in state.placed}.values()
            )
        solved = self.tally(instance, state).status is Status.WON
        return Review(
            review(instance.sheet, placements, solved, whole=solved and log[-1][0].startswith("submit"))
        )

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> SkeletonView:
        sheet = instance.sheet
        return SkeletonView(
            sheet.frame,
            sheet.words,
            sheet.solution if reveal else grid_of(sheet, state.placed),
            dict(state.placed),
            sheet.grade,
            instance.pencil,
            bool(state.trail),
            state.mistakes,
            hints.explain(state.hints.showing, state.hints.in_full)
            if state.hints.showing and not reveal
            else "",
            picked=draft.get("slot", ""),
            word_page=draft.get("place", ""),
            unused=instance.unused if instance.own and not state.moves else None,
        )


def _check_fit(instance: Instance, state: State, slot: Slot, word: str) -> None:
    """Refuse, at no cost, what the board already shows to be impossible."""
    held = dict(state.placed).get(slot.name)
    if held == word or (held and not instance.pencil):
        raise Illegal(_("{slot} already holds {word}.", slot=slot.name, word=held))
    check_length(slot, word)
    others = _with(state.placed, slot.name, "")
    homes = [name for name, other in others if other == word]
    if len(homes) == instance.sheet.words.count(word):
        raise Illegal(_("{word} is already in {slot}.", word=word, slot=homes[0]))
    for position, (shown, letter) in enumerate(zip(slot.read(grid_of(instance.sheet, others)), word), 1):
        if shown not in (OPEN, letter):
            raise Illegal(
                _(
                    "{word} does not fit {slot}: letter {n} there is already {letter}.",
                    word=word,
                    slot=slot.name,
                    n=position,
                    letter=shown,
                )
            )
    if (slot.name, word) in state.wrong:
        raise Illegal(
            _("You have tried {word} in {slot} already, and it was wrong.", word=word, slot=slot.name)
        )
