"""Finding which lines of a saved puzzle are its frame. A band is a range of lines that might be."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, product

from puzzles.errors import Unreadable
from puzzles.i18n import _
from puzzles.skeleton.reader.lines import CAPITALISED, EXAMPLE, SEPARATOR, Line, is_row, letter_marks, too_big
from puzzles.skeleton.reader.marks import MARK, MAX_SIDE, cells, compact
from puzzles.skeleton.reader.numbers import COUNTS

_EFFORT = 150_000  # characters reread in search of the frame's edges; past it, only the likeliest are tried
_COMMON_MARKS = frozenset("#._■")


def possible_bands(lines: list[Line], drawn: range) -> list[range]:
    """Every band worth reading as the frame. With nothing drawn, it can only be one with every letter given."""
    if drawn:
        return list(plausible_bands(lines, drawn))
    spaced = _spaced_rows(lines)
    return [*given_rows(lines), *(plausible_bands(lines, spaced) if spaced else ())]


def marked_rows(lines: list[Line]) -> range:
    """From the first row with marks to the last, taking in mostly given rows such as `CA.`."""
    rows = [i for i, line in enumerate(lines) if is_row(line.text)]
    clearest = [i for i in rows if _is_half_marks(lines[i].text)] or rows
    marks = _COMMON_MARKS.union(*(MARK.findall(lines[i].text) for i in clearest))

    def has_only_those_marks(i: int) -> bool:
        """A line such as `C@W`, with a mark that the drawing does not use, is a mistyped word."""
        return marks.issuperset(MARK.findall(lines[i].text))

    mostly_given = [i for i, line in enumerate(lines) if _may_be_mostly_given(line)]
    rows = [i for i in rows if has_only_those_marks(i)]
    if not rows:
        rows = [i for i in mostly_given if _COMMON_MARKS.intersection(lines[i].text)]
    if not rows:
        return range(0)

    may_join = {i for i in mostly_given if has_only_those_marks(i)}
    start = rows[0]
    while start - 1 in may_join:
        start -= 1
    stop = rows[-1] + 1
    while stop in may_join:
        stop += 1
    return range(start, stop)


def _is_half_marks(text: str) -> bool:
    return 2 * len(MARK.findall(text)) >= len(SEPARATOR.sub("", text))


def _may_be_mostly_given(line: Line) -> bool:
    """Whether the line is neither words nor like a title."""
    like_a_title = " " in line.bare or CAPITALISED.match(line.bare)
    return line.words is None and not line.is_record and not like_a_title


def _runs(lines: list[Line], kind: Callable[[Line], object]) -> list[range]:
    """The stretches of neighbouring lines of one kind. Lines whose kind is None or False are in none."""
    runs = []
    for found, group in groupby(range(len(lines)), lambda i: kind(lines[i])):
        if found:
            indices = list(group)
            runs.append(range(indices[0], indices[-1] + 1))
    return runs


def lettered_rows(lines: list[Line]) -> range:
    """The longest run of equally wide lines drawn in `0` and `1`, or in `X` and `O`."""
    runs = _runs(lines, kind=lambda line: letter_marks(line.text))
    return max((run for run in runs if len(run) > 1), key=len, default=range(0))


def given_rows(lines: list[Line]) -> list[range]:
    """A frame with no marks at all: a first or last paragraph whose every word is in the list as well."""
    paragraphs = _runs(lines, kind=lambda line: bool(line.bare))
    as_rows = ["".join(line.words or ()) for line in lines]
    seen = Counter(as_rows)
    for line in lines:
        if line.words and len(line.words) > 1:
            seen.update(line.words)

    def is_listed(i: int) -> bool:
        words = lines[i].words or ("",)
        return seen[as_rows[i]] > 1 or (len(words) > 1 and all(seen[word] > 1 for word in words))

    return [
        paragraph
        for paragraph in paragraphs[:1] + paragraphs[-1:]
        if 1 < len(paragraph) <= MAX_SIDE and all(map(is_listed, paragraph))
    ]


def _spaced_rows(lines: list[Line]) -> range:
    """From the first line with a lone letter to the last, as in a grid whose blocks are spaces."""
    rows = [
        i
        for i, line in enumerate(lines)
        if any(len(word) == 1 and word.isalpha() for word in line.words or ())
    ]
    return range(rows[0], rows[-1] + 1) if rows else range(0)


def check_drawing(drawing: list[Line]) -> None:
    """Refuse a drawing that is too big, or that has a list of words in the middle of it."""
    rows = [line.text for line in drawing if line.bare]
    if len(rows) > MAX_SIDE or max(map(len, compact(cells(rows)))) > MAX_SIDE:
        raise too_big()
    for gap, first, second in zip(drawing, drawing[1:], drawing[2:]):
        if gap.bare or not first.words:
            continue
        several_words = len(first.words) > 1 and len(first.words[-1]) > 1  # Not spaced-out given letters.
        if several_words or second.words:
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
    tops = _possible_edges(lines, seen, edge=core[0], step=-1)
    bottoms = _possible_edges(lines, seen, edge=core[-1], step=1)
    cost_of_a_reading = sum(len(line.text) + 10 for line in lines)
    if len(tops) * len(bottoms) * cost_of_a_reading > _EFFORT:
        tops = _likeliest(tops)
        bottoms = _likeliest(bottoms)
    for first, last in product(tops, bottoms):
        height = sum(1 for line in lines[first : last + 1] if line.bare)
        if height <= MAX_SIDE:
            yield range(first, last + 1)


def _possible_edges(lines: list[Line], seen: Counter[str], edge: int, step: int) -> list[int]:
    """The lines where the frame might end, walking outwards from `edge`. `seen` counts every word."""
    edges = [edge]
    all_listed = True
    is_of_letters = 2 * sum(map(str.isalpha, seen)) > len(seen)
    while 0 <= edge + step < len(lines) and len(edges) <= MAX_SIDE:
        line = lines[edge + step]
        previous = lines[edge]
        # A line of delimiters alone may be a row of empty cells, but two such rows would look alike.
        unlike_blanks = not line.bare and not previous.bare and line.text != previous.text
        is_a_count = is_of_letters and bool(COUNTS.fullmatch(line.bare))
        if not line.text or unlike_blanks or is_a_count:
            break
        edge += step
        if any(seen[word] == 1 and len(word) > 1 for word in line.words or ()):
            all_listed = False
        if all_listed:
            edges.append(edge)
        elif not lines[edge + step].bare:  # The paragraph ends here.
            edges.append(edge)
            break
    return edges


def _likeliest(edges: list[int]) -> list[int]:
    """The nearest edge and the two furthest."""
    return sorted({edges[0], *edges[-2:]})
