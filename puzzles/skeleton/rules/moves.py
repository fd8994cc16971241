"""How words go onto the board and come off again.

Usually each word is judged as it is placed, and a right one stays for good. In pencil, words can be erased, and
only a full grid is judged.
"""

from dataclasses import replace

from puzzles.contract import Outcome
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.skeleton.rules.frame import OPEN, Slot, is_full
from puzzles.skeleton.rules.state import Entries, Instance, Sheet, State, grid_of

UNDO_DEPTH = 64


def _with_word(placed: Entries, slot: str, word: str) -> Entries:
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

    others = _with_word(state.placed, slot.name, "")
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
    grid = grid_of(sheet, _with_word(placed, slot, word))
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
        placed=_with_word(state.placed, slot, word),
        trail=trail,
        erasures=state.erasures + 1 if before else state.erasures,
        hints=state.hints.cleared(),
    )


def undo(state: State) -> State:
    slot, earlier_word = state.trail[-1]
    state = replace(state, trail=state.trail[:-1])
    return write(state, slot, earlier_word, undoable=False)


def check_length(slot: Slot, word: str) -> None:
    if len(word) != len(slot.cells):
        raise Illegal(
            _(
                "{word} has {letters} letters, but {slot} has {cells} cells.",
                word=word,
                letters=len(word),
                slot=slot.name,
                cells=len(slot.cells),
            )
        )
