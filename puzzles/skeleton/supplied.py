"""A puzzle that somebody sends, as text or as a crossword file. Either may hold a solved grid."""

from dataclasses import replace

from puzzles.authoring import texts_of
from puzzles.contract import Options
from puzzles.errors import Ambiguous
from puzzles.formats import CROSSWORDS, format_of
from puzzles.i18n import _
from puzzles.skeleton import settling
from puzzles.skeleton.crosswords import read_crossword
from puzzles.skeleton.examine import Finding, examine
from puzzles.skeleton.frame import is_full, with_letters
from puzzles.skeleton.reader.puzzle import understand
from puzzles.skeleton.reader.result import Understood
from puzzles.skeleton.reader.solved import emptied
from puzzles.tables.notes import Note, merged, noted


def read_supplied(options: Options) -> Understood:
    """Read the `file` and the `paste`. This solves nothing, so it is quick and gives no answer away."""
    sent = list(options.get("file", ()))
    if options.get("paste"):
        sent.append(options["paste"].encode(errors="replace"))
    if not any(format_of(data) in CROSSWORDS for data in sent):
        return understand(*texts_of(options))
    if len(sent) > 1:
        raise Ambiguous(
            _("A crossword file holds the whole puzzle. Send it alone, with no other file or text.")
        )
    return read_crossword(sent[0], format_of(sent[0]))


def playable(read: Understood) -> Understood:
    """The puzzle as a game, which starts from an empty grid even if a full one was sent."""
    if read.solved and is_full(read.frame):
        read = replace(read, frame=emptied(read.solved), notes=merged((Note("solved"), *read.notes)))
    return settled(read)


def settled(read: Understood) -> Understood:
    """If the solution is known, with the given letters that make it the only fill."""
    if not read.solved or is_full(read.frame):
        return read
    letters = settling.letters_to_give(read.frame, read.words, read.solved)
    places = [f"{letter} ({row + 1}, {column + 1})" for (row, column), letter in letters.items()]
    return replace(read, frame=with_letters(read.frame, letters), notes=read.notes + noted("given", places))


def examined(read: Understood) -> tuple[Understood, Finding]:
    """The puzzle once it is settled, and the verdict on it."""
    read = settled(read)
    return read, examine(read.frame, read.words)
