"""Reading skeleton puzzles as other people saved them.

There is no standard format, but a puzzle carries its own checksum: the lengths of its slots are the
lengths of its words. So the reader lists every plausible reading (which lines are the frame, what its
marks mean, which lines are titles) and takes the one that fits. When none fits, a frame in the usual
marks is returned as it stands, for the solver to find no fill, and any other is refused.
"""

import re
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from itertools import groupby, product
from typing import NamedTuple

from puzzles.decoding import check_size
from puzzles.errors import Ambiguous, Illegal, Refusal, Unreadable
from puzzles.i18n import _
from puzzles.skeleton.letters import BLOCK, fold, in_list_order
from puzzles.skeleton.marks import LETTER_MARKS, MARK, MAX_SIDE, Frame, cells, compact, frames, slot_lengths
from puzzles.text import quote, tidy

MAX_WORDS = 1000
EXAMPLE = "`.../.#./... CAT COW TEN WON`"

Puzzle = tuple[Frame, tuple[str, ...]]

_EFFORT = 150_000  # characters reread in search of the frame's edges; past it, only the likeliest are tried
_FILLER = ' \t,;|"'
_BORDER = re.compile(r"(?=.*[+─-╿])(?=.*[-=─━═])[-=+| ─-╿]{3,}|\|?( ?:?-{3,}:? ?\|){2,}|(```|~~~)[\w-]*")
_RULE = re.compile(r"([-=~*])\1{2,}")
_LENGTH = (
    r"(?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten)[ -]?(?:letter|digit|文字|もじ)s?(?: words?)?"
)
_NAME = (
    r"(?:the |my )?(?:words?|word ?list|list|numbers|grid|frame|puzzle|skeleton|across|down|単語|リスト|盤面)"
)
_HEADING = re.compile(
    rf"[^:,]*\w[^:,]*:|(?:#+|//) (?=.*\w\w)[^#]*|\[[\w ]+\]|【.*】|(?:title|author|date|size):.*"
    rf"|[(<*=\- ]*{_LENGTH}(?: \(\d+\))?[)>*=\- ]*",
    re.IGNORECASE,
)
_LABEL = re.compile(rf"^(?:{_LENGTH}|{_NAME}|(?:length )?\d\d?)(?: ?\(\d+\))? ?:", re.IGNORECASE)
_NUMBERING = re.compile(r"(?<![^\s,;])(?:\(?\d{1,4}[.)](?=\s|[^\W\d])|[-*+•・·](?=\s|\w\w))|\(\d+\)")
_SEPARATOR = re.compile(r"""[\s,;|/"・。]+""")
_CAPITALISED = re.compile(r"\W*[A-Z][a-z]")


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[str, ...] | None  # as an entry of the list; None if it cannot be one

    @property
    def bare(self) -> str:
        return self.text.strip(_FILLER)


class Title(IntEnum):
    """How strongly a line looks like a title rather than words."""

    NO = 0
    PERHAPS = 1  # too weak to act on: if the fit depends on it, ask
    LIKELY = 2  # dropped if the puzzle fits better without it
    SURELY = 3  # dropped unless the puzzle fits better with it


class Reading(NamedTuple):
    misfit: int  # slots without a word, plus words without a slot
    unusual: bool
    puzzle: Puzzle
    doubt: Line | None


def read_puzzle(*texts: str) -> Puzzle:
    """The frame and the words in one text, or in two in either order. A bare list has the frame `()`."""
    parts = sorted(map(_lines, texts), key=lambda part: not (_marked_rows(part) or _lettered_rows(part)))
    lines = _without_rules([line for part in parts for line in part])
    marked = _marked_rows(lines)
    drawn = marked or _lettered_rows(lines)
    if drawn:
        _check_drawing(lines[drawn.start : drawn.stop])
    bands = _bands(lines, drawn) if drawn else _given_rows(lines)
    readings = [reading for band in bands for reading in _readings(lines, band)]

    if fitting := [r for r in readings if not r.misfit]:
        frame, words = _settle(fitting)
    elif usual := [r for r in readings if marked and not r.unusual and not r.doubt]:
        frame, words = min(usual, key=lambda r: r.misfit).puzzle
    elif marked or len(drawn) > 2:
        raise _why_no_reading(lines, drawn)
    else:
        frame, words = (), _bare_list(lines)
    if len(words) > MAX_WORDS or max(map(len, words)) > MAX_SIDE:
        raise _too_big()
    return frame, in_list_order(words)


# Lines


def _lines(text: str) -> list[Line]:
    """A text's lines, without borders or headings, each gap as one blank line, and a blank line last."""
    check_size(len(text))
    raw = text.splitlines()
    count = sum(1 for line in raw if line.strip())
    # Generous bounds, checked first: Unicode normalisation is quadratic in the length of an unbroken run.
    runs = list(map(len, re.split(r"[\s,;/、]+", text)))
    if count > 2 * MAX_WORDS or max(runs) > 8 * MAX_SIDE or sum(runs) > 1.5 * MAX_WORDS * MAX_SIDE:
        raise _too_big()
    pieces: list[tuple[int, str]] = []
    budget = 10 * MAX_WORDS  # lines and separators: well over what the largest puzzle needs
    for number, line in enumerate(raw, 1):
        if line or (pieces and pieces[-1][1]):
            line = re.sub("[│┃║]", "|", tidy(f"|{line}|")[1:-1])  # the bars keep tidy off the indent
            budget -= 1 + len(_SEPARATOR.findall(line.strip()))
            if budget < 0:
                raise _too_big()
            pieces += [(number, piece) for piece in _unjoined(line, alone=count == 1)]
    if len(pieces) > 6 * MAX_WORDS:
        raise _too_big()
    lines = []
    for number, line in [*pieces, (0, "")]:
        short = line.strip(' \t,;"') if len(line) <= 8 * MAX_SIDE else ""
        if not _BORDER.fullmatch(short):
            line = "" if len(short) < 200 and _HEADING.fullmatch(short) else line
            lines.append(Line(number, line, _words(line)))
    return lines


def _unjoined(line: str, alone: bool) -> list[str]:
    """A line as the lines that it stands for, when rows were joined by `/`, or by spaces in a paste."""
    line = line.strip("`") if line.endswith("`") and line.strip("`") else line
    tokens = "/".join(part.strip() for part in line.split("/")).split()
    for i, token in enumerate(tokens):
        rows = token.strip("`/,;").split("/")
        if len(rows) > 1 and ":" not in token and any(_is_row(row) or _pair(row) for row in rows):
            before, after = " ".join(tokens[:i]), " ".join(tokens[i + 1 :])
            return [line] if _is_row(before) or _is_row(after) else [before, "", *rows, "", after]
    if alone and sum(len(token) > 1 and _is_row(token) for token in tokens) > 1 and _words(line) is None:
        return tokens
    return [line]


def _words(text: str) -> tuple[str, ...] | None:
    """The words on a line of the list, without label, bullets or numbering."""
    text = _NUMBERING.sub(" ", _LABEL.sub("", text.strip(_FILLER)))
    text = re.sub(r"(?<=\w)[-'](?=\w\w|[sStT]\b)", "", text)  # X-RAY, DON'T
    words = [word for word in _SEPARATOR.split(fold(text)) if word]
    if len(words) > 1:
        words[-1] = words[-1].removesuffix(".")
    return tuple(words) if all(word.isalnum() for word in words) else None


def _without_rules(lines: list[Line]) -> list[Line]:
    """Blank out `-----` and `=====`, unless the frame is drawn with that mark."""
    rows = "".join(line.text for line in lines if _is_row(line.text) and not _RULE.fullmatch(line.bare))
    return [
        Line(line.number, "", ())
        if rows and _RULE.fullmatch(line.bare) and line.bare[0] not in rows
        else line
        for line in lines
    ]


# Where the frame is


def _is_row(text: str) -> bool:
    """Whether this can only be part of a drawing: it is mostly marks, or has marks and no word."""
    marks = len(MARK.findall(text))
    if not marks or ":" in text or re.search("[A-Z][a-z]{2}", text):
        return False
    return marks >= sum(map(str.isalnum, text)) or not re.search(r"[^\W_]{2}", text)


def _pair(text: str) -> tuple[str, int] | None:
    """The pair of letter marks that a line is wholly drawn in, and its width."""
    used = _SEPARATOR.sub("", text).upper()
    return next(((pair, len(used)) for pair in LETTER_MARKS if len(used) > 1 and not used.strip(pair)), None)


def _marked_rows(lines: list[Line]) -> range:
    """From the first row with marks to the last, taking in mostly given rows such as `CA.`."""
    partly = {
        i
        for i, line in enumerate(lines)
        if line.words is None and " " not in line.bare and not _CAPITALISED.match(line.bare)
    }
    found = [i for i, line in enumerate(lines) if _is_row(line.text)]
    plain = [
        i for i in found if 2 * len(MARK.findall(lines[i].text)) >= len(_SEPARATOR.sub("", lines[i].text))
    ]
    marks = set(MARK.findall("".join(lines[i].text for i in plain or found))) | set("#._■")
    found = [i for i in found if marks.issuperset(MARK.findall(lines[i].text))]  # `C@W` is a mistyped word
    found = found or [i for i in sorted(partly) if set(lines[i].text) & set("#._■")]
    if not found:
        return range(0)
    partly = {i for i in partly if set(MARK.findall(lines[i].text)) <= marks}
    start, stop = found[0], found[-1] + 1
    while start - 1 in partly:
        start -= 1
    while stop in partly:
        stop += 1
    return range(start, stop)


def _lettered_rows(lines: list[Line]) -> range:
    """The longest run of equally wide lines drawn in `0` and `1`, or in `X` and `O`."""
    runs = [list(run) for pair, run in groupby(range(len(lines)), lambda i: _pair(lines[i].text)) if pair]
    return max((range(run[0], run[-1] + 1) for run in runs if len(run) > 1), key=len, default=range(0))


def _given_rows(lines: list[Line]) -> list[range]:
    """A frame with no marks at all: a first or last paragraph whose every row is in the list as well."""
    runs = [list(run) for full, run in groupby(range(len(lines)), lambda i: bool(lines[i].bare)) if full]
    seen = Counter("".join(line.words or ()) for line in lines)
    seen.update(word for line in lines if len(line.words or ()) > 1 for word in line.words or ())
    return [
        range(run[0], run[-1] + 1)
        for run in runs[:1] + runs[-1:]
        if 1 < len(run) <= MAX_SIDE and all(seen["".join(lines[i].words or ())] > 1 for i in run)
    ]


def _check_drawing(drawing: list[Line]) -> None:
    rows = [line.text for line in drawing if line.bare]
    if len(rows) > MAX_SIDE or max(map(len, compact(cells(rows)))) > MAX_SIDE:
        raise _too_big()
    for gap, first, second in zip(drawing, drawing[1:], drawing[2:]):
        if not gap.bare and first.words and (second.words or len(first.words[-1]) > 1 < len(first.words)):
            raise Unreadable(
                _(
                    "There are rows both above and below the words on line {line}. Send one frame, then "
                    "its words, as in {example}.",
                    line=first.number,
                    example=EXAMPLE,
                )
            )


def _bands(lines: list[Line], core: range) -> Iterator[range]:
    """The core, with each plausible share of the lines that touch it, since given rows look like words.

    The frame may reach to a blank line; short of that, it takes only lines whose words are also listed.
    """
    seen = Counter(word for line in lines for word in line.words or ())

    def ends(end: int, step: int) -> list[int]:
        stops, listed = [end], True
        while 0 <= end + step < len(lines) and len(stops) <= MAX_SIDE:
            line = lines[end + step]
            if not line.text or (not line.bare and not lines[end].bare and line.text != lines[end].text):
                break
            end += step
            listed = listed and all(seen[word] > 1 or len(word) == 1 for word in line.words or ())
            if listed or not lines[end + step].bare:
                stops.append(end)
            if not listed and not lines[end + step].bare:
                break
        return stops

    tops, bottoms = ends(core[0], -1), ends(core[-1], 1)
    if len(tops) * len(bottoms) * sum(len(line.text) + 10 for line in lines) > _EFFORT:
        tops, bottoms = (sorted({stops[0], *stops[-2:]}) for stops in (tops, bottoms))
    for first, last in product(tops, bottoms):
        if sum(1 for line in lines[first : last + 1] if line.bare) <= MAX_SIDE:
            yield range(first, last + 1)


# Which lines are words


def _entries(lines: list[Line], band: range) -> list[tuple[Line, Title]]:
    """The lines outside the frame, each with how much it looks like a title.

    A title opens a paragraph and differs from the body of the list: in case, in being a phrase among
    single words, or in standing apart.
    """
    outside = [i for i, line in enumerate(lines) if line.words != () and i not in band]
    if not outside:
        return []
    above = [i for i in outside if i < band.start]
    below = sum(len(line.words or ()) for line in lines[band.stop :])
    first = next((i for i in outside if i >= band.stop), outside[0])  # of the list
    openers = {i for i in outside if not lines[i - 1].bare or i == band.stop}
    openers.update(i for i in above[-1:] if " " in lines[i].bare)
    body = [lines[i].bare for i in outside if i not in openers] or [lines[outside[-1]].bare]
    capitals = all(text.isupper() or text.isdigit() or not text.isascii() for text in body)
    capitalised = any(_CAPITALISED.match(text) for text in body)
    spaced = any(re.search(r"\w\w \w\w", text) for text in body)

    def title(i: int) -> Title:
        text, words = lines[i].bare, lines[i].words
        phrase = " " in text and "," not in text
        apart = not lines[i + 1].bare and i != outside[-1]
        if i in openers:
            if _CAPITALISED.match(text) and words is None and (phrase or not text[0].isalpha()):
                return Title.SURELY
            if _CAPITALISED.match(text) and not capitalised and "," not in text:
                heads = i != outside[-1] or i < band.start
                if (capitals and heads) or (phrase and not spaced) or apart:
                    return Title.SURELY
            if re.fullmatch(_NAME, text, re.IGNORECASE):
                return Title.LIKELY
        brief = len(words or ()) <= max(3, below) or _CAPITALISED.match(text)
        if i < band.start and below and brief and (len(above) <= 3 or phrase):
            return Title.LIKELY  # the frame stands between it and the list
        signs = apart + (phrase and not spaced and text[0].isalpha())
        return Title(signs) if i == first else Title.NO

    return [(lines[i], title(i)) for i in outside]


def _listed(kept: list[Line]) -> tuple[str, ...]:
    """The words on these lines, without a leading column that counts 1, 2, 3."""
    rows = [line.words or () for line in kept]
    if all(len(row) > 1 and row[0] == str(n) for n, row in enumerate(rows, 1)):
        rows = [row[1:] for row in rows]
    for line, row in zip(kept, rows):
        if not row or min(map(len, row)) < 2:
            raise Unreadable(
                _(
                    "Line {line}, {text}, is neither a row of the frame nor words of two or more letters. "
                    "Write it like {example}, or end it with a colon if it is a title.",
                    line=line.number,
                    text=quote(line.text),
                    example=EXAMPLE,
                )
            )
    return tuple(word for row in rows for word in row)


def _bare_list(lines: list[Line], band: range = range(0), level: Title = Title.SURELY) -> tuple[str, ...]:
    words = _listed([line for line, title in _entries(lines, band) if title < level])
    if not words:
        raise Unreadable(
            _("There are no words. List them after the frame, as in {example}.", example=EXAMPLE)
        )
    return words


# Choosing a reading


def _readings(lines: list[Line], band: range) -> Iterator[Reading]:
    """Every meaning of these rows, with every choice of titles among the other lines."""
    entries = _entries(lines, band)
    doubt = next((line for line, title in entries if title == Title.PERHAPS), None)
    lists: dict[tuple[str, ...], Line | None] = {}
    for level in (Title.SURELY, Title.SURELY + 1, Title.LIKELY, Title.PERHAPS):
        try:
            words = _listed([line for line, title in entries if title < level])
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
    _bare_list(lines, drawn, Title.LIKELY)  # a fault in the list is the likelier cause, and is raised here
    return Ambiguous(
        _(
            "No reading of the frame on line {line}, {text}, has slots that match the words. Check the "
            "list, or draw blocks as `#` and open cells as `.`, as in {example}.",
            line=lines[drawn.start].number,
            text=quote(lines[drawn.start].text),
            example=EXAMPLE,
        )
    )


def _too_big() -> Illegal:
    return Illegal(
        _(
            "That is over the limit: a frame of up to {side}x{side} cells, and up to {words:,} words that "
            "would fit in one.",
            side=MAX_SIDE,
            words=MAX_WORDS,
        )
    )
