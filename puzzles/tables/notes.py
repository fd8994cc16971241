"""What the reader left out or changed, for the reply to say.

A note is a value and not a sentence, because a game stores it and may show it in any language.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from puzzles.authoring import blocked_in
from puzzles.errors import Confidential, Refusal
from puzzles.i18n import N_, _, comma
from puzzles.text import quote

_ITEMS_SHOWN = 4
_LONGEST_ITEM = 24

# The kinds of note. A stored game may hold any of them, so none is ever removed.
_SENTENCES = {
    "solved": N_("I read that as a solved grid, and took the frame and the words from it."),
    "heading": N_("Left out as headings: {items}."),
    "comment": N_("Left out as comments: {items}."),
    "border": N_("Left out as borders: {items}."),
    "remark": N_("Left out as remarks below the grid: {items}."),
    "label": N_("Left out as the names or numbers of rows: {items}."),
    "empty rows": N_("Left out as empty rows around the grid: lines {items}."),
    "empty columns": N_("Left out as empty columns beside the grid: {items}."),
    "title": N_("Left out as a title: {items}. If that is a word, move it down the list."),
    "untitled": N_("Kept as a word: {items}. If that is a title, end it with a colon."),
    "column": N_("Left out as clues, scores or other columns: {items}."),
    "number": N_("Left out as counts, scores or numbering: {items}."),
    "filler": N_("Left out as no part of the list: {items}."),
    "joined": N_("Joined into one word each: {items}."),
    "split": N_("Read as separate words: {items}. To join a phrase, write it without spaces."),
    "cells": N_(
        "Every cell was read as a word, as in {items}. To use one column, add a header: `Word,Clue`."
    ),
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
        items = comma().join(quote(item, _LONGEST_ITEM) for item in short.items)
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


class Notebook:
    """Where a reader writes down what it leaves out, as it goes."""

    def __init__(self) -> None:
        self._items: dict[str, list[str]] = {}

    def add(self, kind: str, *items: str) -> None:
        self._items.setdefault(kind, []).extend(items)

    def notes(self) -> Notes:
        return merged(tuple(note for kind, items in self._items.items() for note in noted(kind, items)))


def fit_to_show(notes: Notes, blocked: Iterable[str]) -> Notes:
    """Others may see a board, so its notes are short and quote no blocked word."""
    return tuple(
        replace(note, items=tuple("…" if blocked_in(item, blocked) else item for item in note.items))
        for note in map(Note.shortened, notes)
    )


def as_json(notes: Notes) -> dict[str, object]:
    """The key `notes` of `solve --json`, which is there only if there are any."""
    return {"notes": [{"kind": note.kind, "items": note.items} for note in notes]} if notes else {}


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
