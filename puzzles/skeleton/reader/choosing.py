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
from puzzles.skeleton.reader.titles import Title, bare_list, weigh_titles, words_on
from puzzles.text import quote

Puzzle = tuple[Frame, tuple[str, ...]]


class Reading(NamedTuple):
    misfit: int  # slots without a word, plus words without a slot
    unusual: bool
    puzzle: Puzzle
    doubt: Line | None


def read_puzzle(*texts: str) -> Puzzle:
    """The frame and the words in one text, or in two in either order. A bare list has the frame `()`."""
    parts = sorted(map(split_lines, texts), key=lambda part: not (marked_rows(part) or lettered_rows(part)))
    lines = without_rules([line for part in parts for line in part])
    marked = marked_rows(lines)
    drawn = marked or lettered_rows(lines)
    if drawn:
        check_drawing(lines[drawn.start : drawn.stop])
    bands = plausible_bands(lines, drawn) if drawn else given_rows(lines)
    readings = [reading for band in bands for reading in _readings(lines, band)]

    if fitting := [r for r in readings if not r.misfit]:
        frame, words = _settle(fitting)
    elif usual := [r for r in readings if marked and not r.unusual and not r.doubt]:
        frame, words = min(usual, key=lambda r: r.misfit).puzzle
    elif marked or len(drawn) > 2:
        raise _why_no_reading(lines, drawn)
    else:
        frame, words = (), bare_list(lines)
    if len(words) > MAX_WORDS or max(map(len, words)) > MAX_SIDE:
        raise too_big()
    return frame, in_list_order(words)


def _readings(lines: list[Line], band: range) -> Iterator[Reading]:
    """Every meaning of these rows, with every choice of titles among the other lines."""
    entries = weigh_titles(lines, band)
    doubt = next((line for line, title in entries if title == Title.PERHAPS), None)
    lists: dict[tuple[str, ...], Line | None] = {}
    for level in (Title.SURELY, Title.SURELY + 1, Title.LIKELY, Title.PERHAPS):
        try:
            words = words_on([line for line, title in entries if title < level])
        except Unreadable:
            continue
        if words:
            lists.setdefault(words, doubt if level == Title.PERHAPS else None)
    lengths = {words: Counter(map(len, words)) for words in lists}
    for frame, usual in frames([lines[i].text for i in band]) if lists else ():
        slots = slot_lengths(frame)
        given = {run for run in BLOCK.join(frame).split(BLOCK) if len(run) > 1 and run.isalnum()}
        for words, doubt in lists.items():
            misfit = (slots - lengths[words]).total() + (lengths[words] - slots).total()
            # A word taken for a row would vanish from the list, so a given word has to be listed too.
            yield Reading(misfit + len(given.difference(words)), not usual, (frame, words), doubt)


def _settle(fitting: list[Reading]) -> Puzzle:
    """The one puzzle among the readings that fit, the usual marks taking precedence."""
    best = min(fitting, key=lambda r: (r.doubt is not None, r.unusual))
    if best.doubt:
        raise Ambiguous(
            _(
                "Is {text} on line {line} a title or a word? End a title with a colon.",
                text=quote(best.doubt.text),
                line=best.doubt.number,
            )
        )
    rivals = {r.puzzle for r in fitting if r.unusual == best.unusual and not r.doubt}
    # Blank rows at the edge make a frame taller, but not a different puzzle.
    if len({(tuple(row for row in frame if row.strip(BLOCK)), words) for frame, words in rivals}) > 1:
        raise Ambiguous(
            _(
                "The words fit that frame in more than one reading of its marks. Draw blocks as `#` and "
                "open cells as `.`, as in {example}.",
                example=EXAMPLE,
            )
        )
    return min(rivals, key=lambda puzzle: (len(puzzle[0]), puzzle))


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
