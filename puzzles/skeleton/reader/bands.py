"""Finding which lines of a saved puzzle are its frame."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.skeleton.reader.lines import CAPITALISED, EXAMPLE, SEPARATOR, Line, is_row, letter_marks, too_big
from puzzles.skeleton.reader.marks import (
    MARK,
    MAX_SIDE,
    cells,
    compact,
)

_EFFORT = 150_000  # characters reread in search of the frame's edges; past it, only the likeliest are tried


def marked_rows(lines: list[Line]) -> range:
    """From the first row with marks to the last, taking in mostly given rows such as `CA.`."""
    partly = {
        i
        for i, line in enumerate(lines)
        if line.words is None and " " not in line.bare and not CAPITALISED.match(line.bare)
    }
    found = [i for i, line in enumerate(lines) if is_row(line.text)]
    plain = [
        i for i in found if 2 * len(MARK.findall(lines[i].text)) >= len(SEPARATOR.sub("", lines[i].text))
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


def lettered_rows(lines: list[Line]) -> range:
    """The longest run of equally wide lines drawn in `0` and `1`, or in `X` and `O`."""
    runs = [
        list(run) for pair, run in groupby(range(len(lines)), lambda i: letter_marks(lines[i].text)) if pair
    ]
    return max((range(run[0], run[-1] + 1) for run in runs if len(run) > 1), key=len, default=range(0))


def given_rows(lines: list[Line]) -> list[range]:
    """A frame with no marks at all: a first or last paragraph whose every row is in the list as well."""
    runs = [list(run) for full, run in groupby(range(len(lines)), lambda i: bool(lines[i].bare)) if full]
    seen = Counter("".join(line.words or ()) for line in lines)
    seen.update(word for line in lines if len(line.words or ()) > 1 for word in line.words or ())
    return [
        range(run[0], run[-1] + 1)
        for run in runs[:1] + runs[-1:]
        if 1 < len(run) <= MAX_SIDE and all(seen["".join(lines[i].words or ())] > 1 for i in run)
    ]


def check_drawing(drawing: list[Line]) -> None:
    rows = [line.text for line in drawing if line.bare]
    if len(rows) > MAX_SIDE or max(map(len, compact(cells(rows)))) > MAX_SIDE:
        raise too_big()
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


def plausible_bands(lines: list[Line], core: range) -> Iterator[range]:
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
