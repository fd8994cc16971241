"""Choosing among the readings of a saved puzzle.

There is no standard format, but a puzzle carries its own checksum: the lengths of its slots are the
lengths of its words. So the reader lists every plausible reading (which lines are the frame, what its
marks mean, which lines are titles) and takes the one that fits. When none fits, a frame in the usual
marks is returned as it stands, for the solver to find no fill, and any other is refused.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.errors import Ambiguous, Refusal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.frame import Frame
from puzzles.skeleton.letters import BLOCK, in_list_order
from puzzles.skeleton.reader.bands import (
    check_drawing,
    given_rows,
    lettered_rows,
    marked_rows,
    plausible_bands,
)
from puzzles.skeleton.reader.lines import EXAMPLE, MAX_WORDS, Line, split_lines, too_big, without_rules
from puzzles.skeleton.reader.marks import (
    MAX_SIDE,
    frames,
    slot_lengths,
)
from puzzles.skeleton.reader.result import Understood
from puzzles.skeleton.reader.titles import Title, bare_list, weigh_titles, words_on
from puzzles.text import quote

Puzzle = tuple[Frame, tuple[str, ...]]


class Reading(NamedTuple):
    misfit: int  # Slots without a word, plus words without a slot.
    unusual: bool  # Whether the marks mean something other than they usually do.
    puzzle: Puzzle
    doubt: Line | None  # A line that was dropped as a title, but could well be a word.


def understand(*texts: str) -> Understood:
    return Understood(*read_puzzle(*texts))


def read_puzzle(*texts: str) -> Puzzle:
    """The frame and the words in one text, or in two in either order. A bare list has the frame `()`."""
    parts = sorted(map(split_lines, texts), key=_has_drawing, reverse=True)  # The frame goes first.
    lines = without_rules([line for part in parts for line in part])
    marked = marked_rows(lines)
    drawn = marked or lettered_rows(lines)
    if drawn:
        check_drawing(lines[drawn.start : drawn.stop])
    bands = plausible_bands(lines, drawn) if drawn else given_rows(lines)
    readings = [reading for band in bands for reading in _readings(lines, band)]

    fitting = [reading for reading in readings if not reading.misfit]
    usual = [reading for reading in readings if not reading.unusual and not reading.doubt]
    if fitting:
        frame, words = _settle(fitting)
    elif marked and usual:
        frame, words = min(usual, key=lambda reading: reading.misfit).puzzle
    elif marked or len(drawn) > 2:  # Just two lines such as `101` and `110` may well be words.
        raise _why_no_reading(lines, drawn)
    else:
        frame = ()
        words = bare_list(lines)
    if len(words) > MAX_WORDS or max(map(len, words)) > MAX_SIDE:
        raise too_big()
    return frame, in_list_order(words)


def _has_drawing(lines: list[Line]) -> bool:
    return bool(marked_rows(lines) or lettered_rows(lines))


def _readings(lines: list[Line], band: range) -> Iterator[Reading]:
    """Every meaning of these rows, with every choice of titles among the other lines."""
    lists = _word_lists(lines, band)
    if not lists:
        return
    lengths = {words: Counter(map(len, words)) for words in lists}
    for frame, usual in frames([lines[i].text for i in band]):
        slots = slot_lengths(frame)
        given = {run for run in BLOCK.join(frame).split(BLOCK) if len(run) > 1 and run.isalnum()}
        for words, doubt in lists.items():
            spare_slots = (slots - lengths[words]).total()
            spare_words = (lengths[words] - slots).total()
            # A word taken for a row would vanish from the list, so a given word has to be listed too.
            unlisted = len(given.difference(words))
            misfit = spare_slots + spare_words + unlisted
            yield Reading(misfit, unusual=not usual, puzzle=(frame, words), doubt=doubt)


def _word_lists(lines: list[Line], band: range) -> dict[tuple[str, ...], Line | None]:
    """Each list that the lines outside the band could be, with the doubtful title that it drops, if any."""
    entries = weigh_titles(lines, band)
    doubt = next((line for line, title in entries if title == Title.PERHAPS), None)
    drop_nothing = Title.SURELY + 1
    lists: dict[tuple[str, ...], Line | None] = {}
    for drop_from in (Title.SURELY, drop_nothing, Title.LIKELY, Title.PERHAPS):
        try:
            words = words_on([line for line, title in entries if title < drop_from])
        except Unreadable:
            continue
        if words:
            lists.setdefault(words, doubt if drop_from == Title.PERHAPS else None)
    return lists


def _settle(fitting: list[Reading]) -> Puzzle:
    """The one puzzle among the readings that fit, the usual marks taking precedence."""
    best = min(fitting, key=lambda reading: (reading.doubt is not None, reading.unusual))
    if best.doubt:
        raise Ambiguous(
            _(
                "Is {text} on line {line} a title or a word? End a title with a colon.",
                text=quote(best.doubt.text),
                line=best.doubt.number,
            )
        )
    rivals = {reading.puzzle for reading in fitting if reading.unusual == best.unusual and not reading.doubt}
    # Blank rows at the edge make a frame taller, but not a different puzzle.
    different = {(_without_blank_rows(frame), words) for frame, words in rivals}
    if len(different) > 1:
        raise Ambiguous(
            _(
                "The words fit that frame in more than one reading of its marks. Draw blocks as `#` and "
                "open cells as `.`, as in {example}.",
                example=EXAMPLE,
            )
        )
    return min(rivals, key=lambda puzzle: (len(puzzle[0]), puzzle))


def _without_blank_rows(frame: Frame) -> Frame:
    return tuple(row for row in frame if row.strip(BLOCK))


def _why_no_reading(lines: list[Line], drawn: range) -> Refusal:
    bare_list(lines, drawn, Title.LIKELY)  # a fault in the list is the likelier cause, and is raised here
    return Ambiguous(
        _(
            "No reading of the frame on line {line}, {text}, has slots that match the words. Check the "
            "list, or draw blocks as `#` and open cells as `.`, as in {example}.",
            line=lines[drawn.start].number,
            text=quote(lines[drawn.start].text),
            example=EXAMPLE,
        )
    )
