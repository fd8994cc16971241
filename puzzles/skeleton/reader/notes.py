"""What the reader left out or changed, for the reply to say.

A note is a value and not a sentence, because a game stores it and may show it in any language.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from puzzles.errors import Confidential, Refusal
from puzzles.i18n import N_, _
from puzzles.text import quote

_ITEMS_SHOWN = 4
_LONGEST_ITEM = 24

# The kinds of note. A stored game may hold any of them, so none is ever removed.
_SENTENCES = {
    "solved": N_("I read that as a solved grid, and took the frame and the words from it."),
    "heading": N_("Left out as headings: {items}."),
    "title": N_("Left out as a title: {items}. If that is a word, move it down the list."),
    "untitled": N_("Kept as a word: {items}. If that is a title, end it with a colon."),
    "column": N_("Left out as clues, scores or other columns: {items}."),
    "number": N_("Left out as counts, scores or numbering: {items}."),
    "filler": N_("Left out as no part of the list: {items}."),
    "joined": N_("Joined into one word each: {items}."),
    "split": N_("Read as separate words: {items}. To join a phrase, write it without spaces."),
    "length": N_("Left out as too short or too long: {items}."),
    "blocked": N_("Left out as blocked by the bot's owner: {items}."),
    "repeated": N_("Listed more than once, and kept once: {items}."),
    "crossword": N_("I took the frame and the words from the crossword's solution, and left out any clues."),
    "given": N_("So that the words fit in only one way, I gave these letters (row, column): {items}."),
}


@dataclass(frozen=True)
class Note:
    kind: str
    items: tuple[str, ...] = ()  # The member's own text.
    more: int = 0  # How many further items there were.

    def shortened(self) -> "Note":
        """With only as much text as its sentence shows."""
        items = tuple(map(_cut_short, self.items[:_ITEMS_SHOWN]))
        return Note(self.kind, items, more=self.more + len(self.items) - len(items))

    def sentence(self) -> str:
        short = self.shortened()
        items = ", ".join(quote(item, _LONGEST_ITEM) for item in short.items)
        if short.more:
            items = _("{items} and {n} more", items=items, n=short.more)
        return _(_SENTENCES[self.kind], items=items)


Notes = tuple[Note, ...]


def _cut_short(item: str) -> str:
    return f"{item[:_LONGEST_ITEM]}…" if len(item) > _LONGEST_ITEM else item


def noted(kind: str, items: Iterable[str]) -> Notes:
    """A note of these items, each once, or no note if there are none."""
    distinct = tuple(dict.fromkeys(filter(None, items)))
    return (Note(kind, distinct),) if distinct else ()


def items_of(notes: Notes, kind: str) -> list[str]:
    return [item for note in notes if note.kind == kind for item in note.items]


def merged(notes: Notes) -> Notes:
    """One note of each kind, in a fixed order."""
    kinds = [kind for kind in _SENTENCES if any(note.kind == kind for note in notes)]
    return tuple(Note(kind, tuple(dict.fromkeys(items_of(notes, kind)))) for kind in kinds)


def sentences(notes: Notes) -> list[str]:
    return [note.sentence() for note in notes]


@contextmanager
def told_on_refusal(notes: Notes) -> Iterator[None]:
    """Add the notes to any refusal inside the block, since the way that the text was read may be its cause."""
    try:
        yield
    except Refusal as refusal:
        text = "\n".join([str(refusal), *sentences(notes)])
        if isinstance(refusal, Confidential):
            raise Confidential(text, refusal.in_public) from None
        raise type(refusal)(text) from None
