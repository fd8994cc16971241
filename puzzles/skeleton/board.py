"""What a game of skeleton stores, and how words go onto its board and come off again."""

from dataclasses import dataclass, replace

from puzzles.contract import Hints, Outcome
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.frame import Frame, Slot, is_full, slots_of, written
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.letters import OPEN
from puzzles.skeleton.notation import check_length
from puzzles.tables.notes import Notes

UNDO_DEPTH = 64

Entries = tuple[tuple[str, str], ...]  # Slots with their words.


@dataclass(frozen=True)
class Instance:
    sheet: Sheet
    pencil: bool = False
    own: bool = False  # Whether a member supplied the puzzle.
    unused: tuple[str, ...] = ()  # The words of a member's list that found no place in the grid.
    theme: str = ""  # One of the bundled themes, or the name of a server's own.
    notes: Notes = ()  # What was left out or changed in reading a member's puzzle.


@dataclass(frozen=True)
class State:
    placed: Entries = ()
    wrong: Entries = ()  # Placements that were mistakes. Trying one again is refused at no cost.
    trail: Entries = ()  # For undo: each slot that changed, and what it held before.
    moves: int = 0
    mistakes: int = 0
    erasures: int = 0
    hints: Hints = Hints()
    stage: int = 0  # How far the hints have gone along a BN square's path.


def grid_of(sheet: Sheet, placed: Entries) -> Frame:
    """The frame with the placed words written in."""
    slots = slots_of(sheet.frame)
    return written(sheet.frame, ((slots[name], word) for name, word in placed))


def answer_of(sheet: Sheet) -> dict[str, str]:
    """The right word for each slot, in slot order."""
    return {name: slot.read(sheet.solution) for name, slot in slots_of(sheet.frame).items()}


def _with(placed: Entries, slot: str, word: str) -> Entries:
    """The entries with a slot's word replaced; an empty word erases it."""
    others = tuple(entry for entry in placed if entry[0] != slot)
    return (*others, (slot, word)) if word else others


def check_fit(instance: Instance, state: State, slot: Slot, word: str) -> None:
    """Refuse, at no cost, what the board already shows to be impossible."""
    held = dict(state.placed).get(slot.name)
    locked = held and not instance.pencil
    if locked or held == word:
        raise Illegal(_("{slot} already holds {word}.", slot=slot.name, word=held))
    check_length(slot, word)

    others = _with(state.placed, slot.name, "")
    used_in = [name for name, other in others if other == word]
    if len(used_in) == instance.sheet.words.count(word):  # A list may hold a word more than once.
        raise Illegal(_("{word} is already in {slot}.", word=word, slot=used_in[0]))

    pattern = slot.read(grid_of(instance.sheet, others))
    for position, (shown, letter) in enumerate(zip(pattern, word), 1):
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


def judge_in_pencil(sheet: Sheet, placed: Entries, slot: str, word: str) -> Outcome:
    """Only a word that makes a new, full grid is judged, so a wrong grid is not charged for twice running."""
    grid = grid_of(sheet, _with(placed, slot, word))
    if not is_full(grid) or grid == grid_of(sheet, placed):
        return "held"
    return "right" if grid == sheet.solution else "full"


def count_move(state: State, outcome: Outcome) -> State:
    mistakes = state.mistakes + 1 if outcome in ("wrong", "full") else state.mistakes
    return replace(state, moves=state.moves + 1, mistakes=mistakes)


def write(state: State, slot: str, word: str, *, undoable: bool) -> State:
    """Put a word in a slot, or empty it. Losing the word that was there counts as an erasure."""
    before = dict(state.placed).get(slot, "")
    trail = state.trail
    if undoable:
        trail = (*trail, (slot, before))[-UNDO_DEPTH:]
    return replace(
        state,
        placed=_with(state.placed, slot, word),
        trail=trail,
        erasures=state.erasures + 1 if before else state.erasures,
        hints=state.hints.cleared(),
    )


def undo(state: State) -> State:
    slot, earlier_word = state.trail[-1]
    state = replace(state, trail=state.trail[:-1])
    return write(state, slot, earlier_word, undoable=False)
