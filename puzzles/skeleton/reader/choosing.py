"""Choosing among the readings of a saved puzzle. In order of preference, the text is:

1. A frame with a list that fits it.
2. A solved grid. This comes first if the fit takes one of the grid's rows for a title.
3. A frame in the usual marks with a list that does not fit, for the solver to say why.
4. A list with no frame, unless something is drawn.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzles.errors import Ambiguous, Refusal
from puzzles.i18n import _
from puzzles.skeleton.frame import Frame, slots_of
from puzzles.skeleton.letters import BLOCK, OPEN, in_list_order
from puzzles.skeleton.reader.bands import check_drawing, lettered_rows, marked_rows, possible_bands
from puzzles.skeleton.reader.lines import EXAMPLE, MAX_WORDS, Line, split_lines, too_big, without_rules
from puzzles.skeleton.reader.listing import Listing
from puzzles.skeleton.reader.lists import likeliest_list, word_lists
from puzzles.skeleton.reader.marks import MAX_SIDE, frames, slot_lengths
from puzzles.skeleton.reader.notes import items_of, merged
from puzzles.skeleton.reader.phrases import joined_to_fit
from puzzles.skeleton.reader.result import Understood
from puzzles.skeleton.reader.solved import is_solution, solved_grid
from puzzles.text import quote

Puzzle = tuple[Frame, tuple[str, ...]]

# Advice on guesses about a list, which a frame that fits it has confirmed.
_ADVICE = ("untitled", "split")


class Reading(NamedTuple):
    misfit: int  # Slots without a word, plus words without a slot.
    unusual: bool  # Whether the marks mean something other than they usually do.
    puzzle: Puzzle
    doubt: str  # A question for the member, if the list is no more than a guess.
    listing: Listing = Listing([], range(0))  # How the list was read.


def understand(*texts: str) -> Understood:
    """The puzzle in one text, or in two in either order, with notes of what was left out or joined."""
    parts = sorted(map(split_lines, texts), key=_has_drawing, reverse=True)  # The frame goes first.
    read = _choose(without_rules([line for part in parts for line in part]))
    if len(read.words) > MAX_WORDS or max(map(len, read.words)) > MAX_SIDE:
        raise too_big()
    return replace(read, words=in_list_order(read.words))


def read_puzzle(*texts: str) -> Puzzle:
    """Only the frame and the words. A bare list has the frame `()`."""
    read = understand(*texts)
    return read.frame, read.words


def _has_drawing(lines: list[Line]) -> bool:
    return bool(marked_rows(lines) or lettered_rows(lines))


def _choose(lines: list[Line]) -> Understood:
    marked = marked_rows(lines)
    drawn = marked or lettered_rows(lines)
    if drawn:
        check_drawing(lines[drawn.start : drawn.stop])
    readings = [reading for band in possible_bands(lines, drawn) for reading in _readings(lines, band)]
    if not drawn:  # Every letter is given, so none stands for a mark.
        readings = [reading for reading in readings if not reading.unusual]
    fitting = [reading for reading in readings if not reading.misfit]

    is_drawn_in_letters = bool(drawn) and not marked
    solved = None if is_drawn_in_letters else solved_grid(lines)
    if solved and all(_drops_a_row_of(solved, reading) for reading in fitting):
        return solved
    if fitting:
        return _understood(_settle(fitting))
    if marked and (nearest := _nearest(readings)):
        mended = list(_with_some_phrases_joined(nearest))
        return _understood(_settle(mended) if mended else nearest)
    if marked or len(drawn) > 2:  # Just two lines such as `101` and `110` may well be words.
        raise _why_no_reading(lines, drawn)
    bare = likeliest_list(lines)
    return Understood((), bare.words, bare.notes)


def _readings(lines: list[Line], band: range) -> Iterator[Reading]:
    """Every meaning of these rows, with every list that the other lines could be."""
    lists = word_lists(lines, band)
    if not lists:
        return
    lengths = [Counter(map(len, word_list.words)) for word_list in lists]
    for frame, usual in frames([lines[i].text for i in band]):
        slots = slot_lengths(frame)
        given = {run for run in BLOCK.join(frame).split(BLOCK) if len(run) > 1 and run.isalnum()}
        for (words, listing), listed in zip(lists, lengths):
            spare_slots = (slots - listed).total()
            spare_words = (listed - slots).total()
            # A word taken for a row would vanish from the list, so a given word has to be listed too.
            unlisted = len(given.difference(words))
            misfit = spare_slots + spare_words + unlisted
            yield Reading(misfit, not usual, (frame, words), listing.doubt, listing)


def _drops_a_row_of(solved: Understood, reading: Reading) -> bool:
    """Whether the reading takes for a title a line that the solved grid has as a row."""
    return not set(items_of(reading.listing.notes, "title")) <= set(items_of(solved.notes, "heading"))


def _nearest(readings: list[Reading]) -> Reading | None:
    """Of the readings that assume nothing unusual, the one that comes closest to fitting."""
    ordinary = [each for each in readings if not (each.unusual or each.doubt or each.listing.needs_fit)]
    return min(ordinary, key=lambda reading: reading.misfit, default=None)


def _with_some_phrases_joined(reading: Reading) -> Iterator[Reading]:
    frame, _words = reading.puzzle
    for listing in joined_to_fit(reading.listing, slot_lengths(frame)):
        yield reading._replace(misfit=0, puzzle=(frame, tuple(listing.words())), listing=listing)


def _settle(fitting: list[Reading]) -> Reading:
    """The one puzzle among the readings that fit, the usual marks taking precedence."""
    best = min(fitting, key=lambda reading: (bool(reading.doubt), reading.unusual))
    if best.doubt:
        raise Ambiguous(best.doubt)
    rivals = [reading for reading in fitting if reading.unusual == best.unusual and not reading.doubt]
    if len({_cells_to_solve(reading.puzzle[0]) for reading in rivals}) > 1:
        raise Ambiguous(
            _(
                "The words fit that frame in more than one reading of its marks. Draw blocks as `#` and "
                "open cells as `.`, as in {example}.",
                example=EXAMPLE,
            )
        )
    lists = [set(reading.puzzle[1]) for reading in rivals]
    if disputed := set.union(*lists) - set.intersection(*lists):
        raise Ambiguous(
            _(
                "The list fits that frame in more than one way, with or without {word}. "
                "Put each word on a line of its own, with no spaces in it.",
                word=quote(max(sorted(disputed), key=len)),
            )
        )
    return min(rivals, key=lambda reading: (len(reading.puzzle[0]), reading.puzzle))


def _cells_to_solve(frame: Frame) -> Frame:
    """The rows that matter. A blank row, or a count taken for a row, makes no different puzzle."""
    in_slots = {row for slot in slots_of(frame).values() for row, _column in slot.cells}
    return tuple(row.rstrip(BLOCK) for r, row in enumerate(frame) if r in in_slots or OPEN in row)


def _understood(reading: Reading) -> Understood:
    frame, words = reading.puzzle
    notes = [note for note in reading.listing.notes if reading.misfit or note.kind not in _ADVICE]
    return Understood(frame, words, merged(tuple(notes)), solved=frame if is_solution(frame, words) else ())


def _why_no_reading(lines: list[Line], drawn: range) -> Refusal:
    if not word_lists(lines, drawn):
        likeliest_list(lines, drawn)  # A fault in the list is the likelier cause, and is raised here.
    return Ambiguous(
        _(
            "No reading of the frame on line {line}, {text}, has slots that match the words. Check the "
            "list, or draw blocks as `#` and open cells as `.`, as in {example}.",
            line=lines[drawn.start].number,
            text=quote(lines[drawn.start].text),
            example=EXAMPLE,
        )
    )
