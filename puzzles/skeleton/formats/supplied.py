"""A puzzle that somebody sends, as text or as a crossword file. Either may hold a solved grid."""

from dataclasses import replace

from puzzles.authoring import texts_of
from puzzles.contract import Options
from puzzles.errors import Ambiguous
from puzzles.formats import CROSSWORDS, check_size, format_of
from puzzles.i18n import _
from puzzles.skeleton.formats.crosswords import ipuz_file, puz_file
from puzzles.skeleton.formats.parsed import ParsedPuzzle
from puzzles.skeleton.formats.text.puzzle import parse_puzzle
from puzzles.skeleton.rules.frame import emptied, is_full, with_letters
from puzzles.skeleton.solver.given_letters import letters_to_give
from puzzles.skeleton.solver.verdict import Finding, examine
from puzzles.tables.notes import Note, merged, noted

_READERS = {"ipuz": ipuz_file.read, "puz": puz_file.read}


def read_supplied(options: Options) -> ParsedPuzzle:
    """Read the `file` and the `paste`. This solves nothing, so it is quick and gives no answer away."""
    sent = list(options.get("file", ()))
    if options.get("paste"):
        sent.append(options["paste"].encode(errors="replace"))
    if not any(format_of(data) in CROSSWORDS for data in sent):
        return parse_puzzle(*texts_of(options))
    if len(sent) > 1:
        raise Ambiguous(
            _("A crossword file holds the whole puzzle. Send it alone, with no other file or text.")
        )
    return read_crossword(sent[0], format_of(sent[0]))


def playable(parsed: ParsedPuzzle) -> ParsedPuzzle:
    """The puzzle as a game, which starts from an empty grid even if a full one was sent."""
    if parsed.solved and is_full(parsed.frame):
        parsed = replace(parsed, frame=emptied(parsed.solved), notes=merged((Note("solved"), *parsed.notes)))
    return with_needed_letters(parsed)


def with_needed_letters(parsed: ParsedPuzzle) -> ParsedPuzzle:
    """The puzzle with enough letters given that its solution, if it came with one, is the only fill."""
    if not parsed.solved or is_full(parsed.frame):
        return parsed
    letters = letters_to_give(parsed.frame, parsed.words, parsed.solved)
    places = [f"{letter} ({row + 1}, {column + 1})" for (row, column), letter in letters.items()]
    return replace(
        parsed, frame=with_letters(parsed.frame, letters), notes=parsed.notes + noted("given", places)
    )


def examine_parsed(parsed: ParsedPuzzle) -> tuple[ParsedPuzzle, Finding]:
    """The puzzle with any letters that it needs, and the verdict on it."""
    parsed = with_needed_letters(parsed)
    return parsed, examine(parsed.frame, parsed.words)


def read_crossword(data: bytes, file_format: str) -> ParsedPuzzle:
    check_size(len(data))
    return _READERS[file_format](data)
