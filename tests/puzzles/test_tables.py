"""What every reader of tables and lists keeps true, however a puzzle is written down."""

import csv
import io
import json
from contextlib import suppress

from hypothesis import assume, given
from hypothesis import strategies as st

from puzzles.dance.formats import grid_text as dance
from puzzles.dance.rules.grid import Grid
from puzzles.errors import Refusal
from puzzles.formats import decode
from puzzles.skeleton import themes
from puzzles.skeleton.crosswords import ipuz_file
from puzzles.skeleton.letters import in_list_order
from puzzles.skeleton.reader.puzzle import understand
from puzzles.tables.words import read_list
from tests.puzzles.skeleton.sheets import generated

COMMENTS = st.sampled_from(["# added this row later", "# 2nd try, by Ann", "// see above", "# あとで追加"])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])
SHEETS = st.builds(generated, st.just("easy"), st.sampled_from(["en", "ja", "digits"]), st.integers(0, 3))
WORDS = st.lists(st.sampled_from(themes.words_of("animals", "en")), min_size=4, max_size=12, unique=True)


@st.composite
def dance_rows(draw):
    width = draw(st.integers(2, 8))
    return draw(st.lists(st.text("o.", min_size=width, max_size=width), min_size=2, max_size=8))


def with_a_comment(lines, data):
    """On a line of its own, or at the end of one."""
    comment = data.draw(COMMENTS)
    at = data.draw(st.integers(0, len(lines) - 1))
    changed = data.draw(st.sampled_from([[comment, lines[at]], [f"{lines[at]}  {comment}"]]))
    return [*lines[:at], *changed, *lines[at + 1 :]], comment


def left_out(read):
    return [item for note in read.notes for item in note.items]


@given(dance_rows())
def test_a_written_dance_reads_back(rows):
    grid = Grid.of(rows)
    assert dance.read(dance.write(grid)) == (grid, None, ())


@given(
    dance_rows(),
    st.sampled_from(["o.", "10", "X_"]),
    st.sampled_from(["", " ", ",", ";", "\t", " | "]),
    st.data(),
)
def test_no_comment_or_separator_changes_a_dance(rows, symbols, between, data):
    lines = [between.join(row.translate(str.maketrans("o.", symbols))) for row in rows]
    lines, comment = with_a_comment(lines, data)
    read = dance.read(data.draw(LINE_ENDS).join(lines))
    assert (read.grid.text_rows(), left_out(read)) == (rows, [comment])


@given(dance_rows(), st.sampled_from([None, 2]))
def test_a_dance_as_json(rows, indent):
    text = json.dumps([[int(cell == "o") for cell in row] for row in rows], indent=indent)
    assert dance.read(text).grid.text_rows() == rows


@given(st.lists(st.sampled_from([*'o.x01 ,;|\t"#/-:[]2A\n\n\n', "```", "---", "key 3: 1"])).map("".join))
def test_any_text_is_a_dance_or_is_refused(text):
    with suppress(Refusal):
        grid = dance.read(text).grid
        assert grid.height and grid.width


@given(
    SHEETS, st.sampled_from(["", " ", ",", "\t"]), st.sampled_from([" ", ", ", ";", "\t", "\n"]), st.data()
)
def test_no_comment_or_separator_changes_a_skeleton(sheet, between_cells, between_words, data):
    lines = [*map(between_cells.join, sheet.frame), "", *between_words.join(sheet.words).split("\n")]
    lines, comment = with_a_comment(lines, data)
    read = understand(data.draw(LINE_ENDS).join(lines))
    assert (read.frame, read.words, left_out(read)) == (sheet.frame, sheet.words, [comment])


@given(SHEETS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp932"]))
def test_a_written_skeleton_reads_back(sheet, encoding):
    text = "\n".join([*sheet.frame, "", *sheet.words])
    as_ipuz = ipuz_file.write(sheet.frame, sheet.words, sheet.solution)
    for read in (understand(decode(text.encode(encoding))), ipuz_file.read(as_ipuz.encode(encoding))):
        assert (read.frame, read.words) == (sheet.frame, sheet.words)


@given(WORDS, st.sampled_from(",;\t"), st.permutations(range(3)), st.data())
def test_only_the_words_of_a_spreadsheet_are_kept(words, delimiter, order, data):
    clues = st.sampled_from(['Says "hello", often', "Two\nlines", "Number # one", "pet", "5; or so", ""])
    rows = [("Word", "Clue", "Score"), *((word, data.draw(clues), n) for n, word in enumerate(words))]
    saved = io.StringIO()
    table = ([row[n] for n in order] for row in rows)
    csv.writer(saved, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(table)
    assert read_list(saved.getvalue()).words == tuple(words)
    assert understand(saved.getvalue()).words == in_list_order(words)


@given(
    st.lists(WORDS.map(lambda words: words[0]) | st.sampled_from(["Pets", "Words:", "12", "", "# my list"]))
)
def test_every_line_of_a_list_is_a_word_or_is_noted(lines):
    assume(any(line.isupper() for line in lines))
    with suppress(Refusal):
        read = read_list("\n".join(lines))
        assert [
            line for line in lines if line and line.upper() not in read.words and line not in left_out(read)
        ] == []
