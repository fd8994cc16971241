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
from puzzles.skeleton.formats.parsed import EXAMPLE, MAX_SIDE, MAX_WORDS, ParsedPuzzle, too_big
from puzzles.skeleton.formats.text import rows
from puzzles.skeleton.formats.text.marks import drawing, other_frames, slot_lengths, usual_frame
from puzzles.skeleton.formats.text.solved import MOST_TITLES, SIZE, is_solution, solved_grid
from puzzles.skeleton.rules.frame import BLOCK, Frame, in_list_order
from puzzles.tables.entries import CAPITALISED, words_in
from puzzles.tables.lines import MOST_LINES, Line, read_lines, without_rules
from puzzles.tables.notes import Notebook, merged, noted
from puzzles.tables.words import WordList, every_reading, usual_reading
from puzzles.text import quote

_GAP = Line(0, "")
_NOTES_ON_GUESSES = ("untitled", "split", "cells")  # Not worth saying once the list fits a frame.


def parse_puzzle(*texts: str) -> ParsedPuzzle:
    """The puzzle in one text, or in two in either order, with notes of what was left out or joined."""
    notebook = Notebook()
    lines = [line for text in texts for line in (*rows.split_joined_rows(read_lines(text, notebook)), _GAP)]
    if len(lines) > 2 * MOST_LINES:
        raise too_big()
    parsed = _read(without_rules(lines, rows.is_row, notebook))
    if len(parsed.words) > MAX_WORDS or max(map(len, parsed.words)) > MAX_SIDE:
        raise too_big()
    return replace(parsed, words=in_list_order(parsed.words), notes=merged(notebook.notes() + parsed.notes))


def _read(lines: list[Line]) -> ParsedPuzzle:
    lettered = rows.lettered_rows(lines)
    if not lettered and (solved := solved_grid(lines)):
        return solved
    marked = rows.marked_rows(lines)
    drawn = marked or lettered
    for frame_lines in [drawn] if drawn else rows.given_rows(lines):
        if fitting := _fitting_puzzle(lines, frame_lines, is_drawn=bool(drawn)):
            return fitting
    if not marked and len(drawn) < 3:  # Just two lines such as `101` and `110` may well be words.
        return ParsedPuzzle((), *_refuse_if_empty(usual_reading(lines)))

    listed = _refuse_if_empty(_usual_list(lines, drawn))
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
    return ParsedPuzzle(frame, listed.words, listed.notes + notebook.notes())


def _refuse_if_empty(listed: WordList) -> WordList:
    if not listed.words:
        raise Unreadable(
            _("There are no words. List them after the frame, as in {example}.", example=EXAMPLE)
        )
    return listed


def _fitting_puzzle(lines: list[Line], frame_lines: range, is_drawn: bool) -> ParsedPuzzle | None:
    """The one puzzle whose words fit its frame. The usual marks come first, and so does the usual list."""
    notebook = Notebook()
    drawn = drawing(rows.without_row_numbers(lines[frame_lines.start : frame_lines.stop], notebook))
    usual = [usual_frame(drawn)]
    frames = [
        {frame: slot_lengths(frame) for frame in group if frame}
        for group in ([usual, other_frames(drawn)] if is_drawn else [usual])
    ]
    for lists in _lists(lines, frame_lines) if any(frames) else ():
        lengths = [Counter(map(len, listed.words)) for listed in lists]
        for group in frames:
            found = [
                (frame, listed)
                for frame, slots in group.items()
                for listed, counted in zip(lists, lengths)
                if slots and slots == counted and _given_words(frame) <= set(listed.words)
            ]
            if found:
                frame, (words, notes) = _only_reading(found)
                notes = tuple(note for note in notes + notebook.notes() if note.kind not in _NOTES_ON_GUESSES)
                return ParsedPuzzle(frame, words, notes, solved=frame if is_solution(frame, words) else ())
    return None


def _given_words(frame: Frame) -> set[str]:
    """The words that a row gives in full. They must be listed too, or a word of the list could pass for a row."""
    return {run for run in BLOCK.join(frame).split(BLOCK) if len(run) > 1 and run.isalnum()}


def _only_reading(found: list[tuple[Frame, WordList]]) -> tuple[Frame, WordList]:
    """The puzzle, unless the readings disagree. Frames that differ only by rows of blocks count as one."""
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


def _lists(lines: list[Line], frame_lines: range) -> Iterator[list[WordList]]:
    """The usual reading of the lines around the frame, and then all the others."""
    usual = []
    with suppress(Unreadable, Ambiguous):
        usual = [_usual_list(lines, frame_lines)]
    yield usual
    titles, others = _titles_and_list(lines, frame_lines)
    lists = [_with_title_notes(titles, listed) for listed in every_reading(others)]
    if titles:
        lists += every_reading([*lines[: frame_lines.start], _GAP, *lines[frame_lines.stop :]])
    yield lists


def _usual_list(lines: list[Line], frame_lines: range) -> WordList:
    titles, others = _titles_and_list(lines, frame_lines)
    return _with_title_notes(titles, usual_reading(others))


def _titles_and_list(lines: list[Line], frame_lines: range) -> tuple[list[str], list[Line]]:
    """The frame's titles, and the other lines. A few lines on the far side from the list are titles."""
    above, below = lines[: frame_lines.start], lines[frame_lines.stop :]
    listed, far = sorted((below, above), key=lambda side: -sum(len(words_in(line.text)) for line in side))
    titles = [line.bare for line in far if line.bare]
    if len(titles) > MOST_TITLES or not any(line.bare for line in listed):
        return [], [*above, _GAP, *below]
    written = [line for line in listed if line.bare]
    first, last = written[0], written[-1]
    if listed is above and CAPITALISED.match(last.bare) and not CAPITALISED.match(first.bare):
        return [last.bare, *titles], [line for line in above if line is not last]  # It heads the frame.
    return titles, listed


def _with_title_notes(titles: list[str], listed: WordList) -> WordList:
    sizes = [title for title in titles if SIZE.fullmatch(title)]
    notes = noted("number", sizes) + noted("title", [title for title in titles if title not in sizes])
    return WordList(listed.words, notes + listed.notes)
