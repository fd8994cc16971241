"""Skeleton as a game: placements checked against the one solution."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.contract import Draft, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally
from puzzles.errors import Illegal
from puzzles.i18n import N_, _
from puzzles.skeleton import hints
from puzzles.skeleton.frame import Frame, Slot, slots_of, written
from puzzles.skeleton.generator import Sheet, generate
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.notation import check_length, read_answer, read_placement
from puzzles.skeleton.view import SkeletonView

# A coin toss between two words loses 7.5 points on average; both hints for that word cost 6.
MISTAKE_COST = 15
HINT_COST = 3


@dataclass(frozen=True)
class Instance:
    sheet: Sheet


@dataclass(frozen=True)
class State:
    placed: tuple[tuple[str, str], ...] = ()  # Slot and word.
    wrong: tuple[tuple[str, str], ...] = ()
    moves: int = 0
    mistakes: int = 0
    hints: int = 0
    hint: Outcome = ""
    hint_depth: int = 0  # 1 once the reason is told, 2 once the word is.


def grid_of(sheet: Sheet, state: State) -> Frame:
    slots = slots_of(sheet.frame)
    return written(sheet.frame, ((slots[name], word) for name, word in state.placed))


def answer_of(sheet: Sheet) -> dict[str, str]:
    return {name: slot.read(sheet.solution) for name, slot in slots_of(sheet.frame).items()}


class Skeleton(Puzzle[Instance, State]):
    name = "skeleton"
    title = N_("Skeleton")
    emoji = "🦴"
    instance_type = Instance
    state_type = State
    neutral_options = frozenset({"words"})

    def make(self, options: Options, seed: int) -> Instance:
        level, alphabet = options.get("level", "easy"), options.get("words", "en")
        return Instance(generate(level, alphabet, options.get("size"), Random(seed)))

    def fingerprint(self, instance: Instance) -> str:
        return " ".join(instance.sheet.words)

    def start(self, instance: Instance) -> State:
        return State()

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        sheet = instance.sheet
        if verb in ("undo", "erase"):
            raise Illegal(_("Placed words are right and locked in, so there is nothing to take back."))
        if verb == "submit":
            answer = read_answer(options.get("answer", ""), sheet.frame, sheet.words, dict(state.placed))
            return " ".join(["submit", *answer])
        if verb == "place":
            text = f"{options.get('word', '')} {options.get('slot', '')}"
            slot, word = read_placement(text, sheet.frame, sheet.words)
            _check_fit(sheet, state, slot, word)
            return f"place {word} {slot.name}"
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        match move.split():
            case ["place", word, slot]:
                right = slots_of(instance.sheet.frame)[slot].read(instance.sheet.solution) == word
            case ["submit", *words]:
                right = words == list(answer_of(instance.sheet).values())
            case _:
                return hints.find(instance.sheet, state.placed)
        return "right" if right else "wrong"

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, *words = move.split()
        if verb == "hint":
            depth = min(2, state.hint_depth + 1)
            return replace(
                state, hint=outcome, hint_depth=depth, hints=state.hints + (depth > state.hint_depth)
            )
        entries = ((words[1], words[0]),) if verb == "place" else ()
        state = replace(state, moves=state.moves + 1)
        if outcome == "wrong":
            return replace(state, mistakes=state.mistakes + 1, wrong=state.wrong + entries)
        placed = state.placed + entries if entries else tuple(answer_of(instance.sheet).items())
        return replace(state, placed=placed, hint="", hint_depth=0)

    def tally(self, instance: Instance, state: State) -> Tally:
        status = Status.WON if len(state.placed) == len(instance.sheet.words) else Status.OPEN
        merit = 100 - MISTAKE_COST * state.mistakes - HINT_COST * state.hints
        return Tally(status, state.moves, len(instance.sheet.words), state.hints, merit)

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(
            "\n".join(
                f"{n}. `{move}` {outcome}" for n, (move, outcome) in enumerate(log, 1) if move != "hint"
            )
        )

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> SkeletonView:
        sheet = instance.sheet
        return SkeletonView(
            sheet.frame,
            sheet.words,
            sheet.solution if reveal else grid_of(sheet, state),
            dict(state.placed),
            state.mistakes,
            hints.explain(state.hint, state.hint_depth > 1) if state.hint and not reveal else "",
            draft.get("slot", ""),
            draft.get("place", ""),
        )


def _check_fit(sheet: Sheet, state: State, slot: Slot, word: str) -> None:
    """Refuse, at no cost, what the board already shows to be impossible."""
    placed = dict(state.placed)
    if slot.name in placed:
        raise Illegal(_("{slot} already holds {word}.", slot=slot.name, word=placed[slot.name]))
    check_length(slot, word)
    homes = [name for name, other in state.placed if other == word]
    if len(homes) == sheet.words.count(word):
        raise Illegal(_("{word} is already in {slot}.", word=word, slot=homes[0]))
    for position, (shown, letter) in enumerate(zip(slot.read(grid_of(sheet, state)), word), 1):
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
