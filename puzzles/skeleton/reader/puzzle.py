"""Reading a whole puzzle. In order of preference, the text is:

1. A solved grid.
2. A frame with a list that fits it.
3. A frame in the usual marks with a list that does not fit, for the solver to say why.
4. A list with no frame, unless something is drawn.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.frame import Frame
from puzzles.skeleton.letters import BLOCK, in_list_order
from puzzles.skeleton.reader import rows
from puzzles.skeleton.reader.marks import drawing, other_frames, slot_lengths, usual_frame
from puzzles.skeleton.reader.result import EXAMPLE, MAX_SIDE, MAX_WORDS, Understood, too_big
from puzzles.skeleton.reader.solved import MOST_TITLES, SIZE, is_solution, solved_grid
from puzzles.tables.entries import CAPITALISED, words_in
from puzzles.tables.lines import MOST_LINES, Line, read_lines, without_rules
from puzzles.tables.notes import Notebook, merged, noted
from puzzles.tables.words import WordList, every_reading, usual_reading
from puzzles.text import quote

_GAP = Line(0, "")
_ADVICE = ("untitled", "split", "cells")  # Notes on guesses, which a frame that fits has confirmed.


def understand(*texts: str) -> Understood:
    """The puzzle in one text, or in two in either order, with notes of what was left out or joined."""
    notebook = Notebook()
    lines = [line for text in texts for line in (*rows.unjoined(read_lines(text, notebook)), _GAP)]
    if len(lines) > 2 * MOST_LINES:
        raise too_big()
    read = _read(without_rules(lines, rows.is_row, notebook))
    if len(read.words) > MAX_WORDS or max(map(len, read.words)) > MAX_SIDE:
        raise too_big()
    return replace(read, words=in_list_order(read.words), notes=merged(notebook.notes() + read.notes))


def _read(lines: list[Line]) -> Understood:
    lettered = rows.lettered_rows(lines)
    if not lettered and (solved := solved_grid(lines)):
        return solved
    marked = rows.marked_rows(lines)
    drawn = marked or lettered
    for band in [drawn] if drawn else rows.given_rows(lines):
        if fitting := _fitting(lines, band, is_drawn=bool(drawn)):
            return fitting
    if not marked and len(drawn) < 3:  # Just two lines such as `101` and `110` may well be words.
        return Understood((), *_with_words(usual_reading(lines)))

    listed = _with_words(_usual_list(lines, drawn))
    notebook = Notebook()
    frame = usual_frame(drawing(rows.without_row_numbers(lines[drawn.start : drawn.stop], notebook)))
    if not (marked and frame):
        raise Ambiguous(
            _(
                "No reading of the frame on line {line}, {text}, has slots that match the words. Check the "
                "list, or draw blocks as `#` and open cells as `.`, as in {example}.",
                line=lines[drawn.start].number,
                text=quote(lines[drawn.start].text),
                example=EXAMPLE,
            )
        )
    return Understood(frame, listed.words, listed.notes + notebook.notes())


def _with_words(listed: WordList) -> WordList:
    if not listed.words:
        raise Unreadable(
            _("There are no words. List them after the frame, as in {example}.", example=EXAMPLE)
        )
    return listed


def _fitting(lines: list[Line], band: range, is_drawn: bool) -> Understood | None:
    """The one puzzle whose words fit its frame. The usual marks come first, and so does the usual list."""
    notebook = Notebook()
    drawn = drawing(rows.without_row_numbers(lines[band.start : band.stop], notebook))
    usual = [usual_frame(drawn)]
    frames = [
        {frame: slot_lengths(frame) for frame in group if frame}
        for group in ([usual, other_frames(drawn)] if is_drawn else [usual])
    ]
    for lists in _lists(lines, band) if any(frames) else ():
        lengths = [Counter(map(len, listed.words)) for listed in lists]
        for group in frames:
            found = [
                (frame, listed)
                for frame, slots in group.items()
                for listed, counted in zip(lists, lengths)
                if slots and slots == counted and _given_words(frame) <= set(listed.words)
            ]
            if found:
                frame, (words, notes) = _only(found)
                notes = tuple(note for note in notes + notebook.notes() if note.kind not in _ADVICE)
                return Understood(frame, words, notes, solved=frame if is_solution(frame, words) else ())
    return None


def _given_words(frame: Frame) -> set[str]:
    """Those that are whole in a row. They must be listed too, or a word of the list could pass for a row."""
    return {run for run in BLOCK.join(frame).split(BLOCK) if len(run) > 1 and run.isalnum()}


def _only(found: list[tuple[Frame, WordList]]) -> tuple[Frame, WordList]:
    """Frames that differ only by rows of blocks are the same puzzle."""
    if len({tuple(row.rstrip(BLOCK) for row in frame if row.strip(BLOCK)) for frame, _list in found}) > 1:
        raise Ambiguous(
            _(
                "The words fit that frame in more than one reading of its marks. Draw blocks as `#` and "
                "open cells as `.`, as in {example}.",
                example=EXAMPLE,
            )
        )
    lists = [set(listed.words) for _frame, listed in found]
    if disputed := set.union(*lists) - set.intersection(*lists):
        raise Ambiguous(
            _(
                "The list fits that frame in more than one way, with or without {word}. "
                "Put each word on a line of its own, with no spaces in it.",
                word=quote(max(sorted(disputed), key=len)),
            )
        )
    return min(found, key=lambda puzzle: len(puzzle[0]))


def _lists(lines: list[Line], band: range) -> Iterator[list[WordList]]:
    """The usual reading of the lines around the frame, and then all the others."""
    usual = []
    with suppress(Unreadable, Ambiguous):
        usual = [_usual_list(lines, band)]
    yield usual
    titles, others = _around(lines, band)
    lists = [_noting(titles, listed) for listed in every_reading(others)]
    if titles:
        lists += every_reading([*lines[: band.start], _GAP, *lines[band.stop :]])
    yield lists


def _usual_list(lines: list[Line], band: range) -> WordList:
    titles, others = _around(lines, band)
    return _noting(titles, usual_reading(others))


def _around(lines: list[Line], band: range) -> tuple[list[str], list[Line]]:
    """The frame's titles, and the other lines. A few lines on the far side from the list are titles."""
    above, below = lines[: band.start], lines[band.stop :]
    listed, far = sorted((below, above), key=lambda side: -sum(len(words_in(line.text)) for line in side))
    titles = [line.bare for line in far if line.bare]
    if len(titles) > MOST_TITLES or not any(line.bare for line in listed):
        return [], [*above, _GAP, *below]
    written = [line for line in listed if line.bare]
    first, last = written[0], written[-1]
    if listed is above and CAPITALISED.match(last.bare) and not CAPITALISED.match(first.bare):
        return [last.bare, *titles], [line for line in above if line is not last]  # It heads the frame.
    return titles, listed


def _noting(titles: list[str], listed: WordList) -> WordList:
    sizes = [title for title in titles if SIZE.fullmatch(title)]
    notes = noted("number", sizes) + noted("title", [title for title in titles if title not in sizes])
    return WordList(listed.words, notes + listed.notes)
