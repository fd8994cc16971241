"""What every reader of tables and lists keeps true, however a puzzle is written down."""

import csv
import io
import json
from contextlib import suppress
from itertools import product
from random import Random

from puzzles.dance.formats import grid_text as dance
from puzzles.dance.rules.grid import Grid
from puzzles.errors import Refusal
from puzzles.formats import decode
from puzzles.skeleton.formats.crosswords import ipuz_file
from puzzles.skeleton.formats.text.puzzle import parse_puzzle
from puzzles.skeleton.generator import themes
from puzzles.skeleton.rules.frame import in_list_order
from puzzles.tables.words import read_list
from tests.puzzles.skeleton.sheets import generated

COMMENTS = ["# added this row later", "# 2nd try, by Ann", "// see above", "# あとで追加"]
LINE_ENDS = ["\n", "\r\n", "\r"]
GRIDS = list(product(["easy"], ["en", "ja", "digits"], range(4)))
ANIMALS = themes.words_of("animals", "en")


def cases():
    """A seeded source of chance for each case of a test."""
    return map(Random, range(150))


def dance_rows(rng):
    """Some grids are all marks, and some have none."""
    width, height = rng.randint(2, 8), rng.randint(2, 8)
    marks = rng.choice(["o", ".", "o...", "o.", "o.", "ooo."])
    return ["".join(rng.choices(marks, k=width)) for _row in range(height)]


def with_a_comment(lines, rng):
    """On a line of its own, or at the end of one."""
    comment = rng.choice(COMMENTS)
    at = rng.randrange(len(lines))
    changed = rng.choice([[comment, lines[at]], [f"{lines[at]}  {comment}"]])
    return [*lines[:at], *changed, *lines[at + 1 :]], comment


def left_out(read):
    return [item for note in read.notes for item in note.items]


def test_a_written_dance_reads_back():
    for rng in cases():
        grid = Grid.of(dance_rows(rng))
        assert dance.read(dance.write(grid)) == (grid, None, ())


def test_no_comment_or_separator_changes_a_dance():
    for rng in cases():
        rows = dance_rows(rng)
        symbols = str.maketrans("o.", rng.choice(["o.", "10", "X_"]))
        between = rng.choice(["", " ", ",", ";", "\t", " | "])
        lines, comment = with_a_comment([between.join(row.translate(symbols)) for row in rows], rng)
        read = dance.read(rng.choice(LINE_ENDS).join(lines))
        assert (read.grid.text_rows(), left_out(read)) == (rows, [comment]), lines


def test_a_dance_as_json():
    for rng in cases():
        rows = dance_rows(rng)
        text = json.dumps([[int(cell == "o") for cell in row] for row in rows], indent=rng.choice([None, 2]))
        assert dance.read(text).grid.text_rows() == rows


def test_any_text_is_a_dance_or_is_refused():
    pieces = [*'o.x01 ,;|\t"#/-:[]2A\n\n\n', "```", "---", "key 3: 1"]
    for rng in cases():
        text = "".join(rng.choices(pieces, k=rng.randrange(16)))
        with suppress(Refusal):
            grid = dance.read(text).grid
            assert grid.height and grid.width, text


def test_no_comment_or_separator_changes_a_skeleton():
    for rng in cases():
        sheet = generated(*rng.choice(GRIDS))
        between_cells = rng.choice(["", " ", ",", "\t"])
        between_words = rng.choice([" ", ", ", ";", "\t", "\n"])
        lines = [*map(between_cells.join, sheet.frame), "", *between_words.join(sheet.words).split("\n")]
        lines, comment = with_a_comment(lines, rng)
        read = parse_puzzle(rng.choice(LINE_ENDS).join(lines))
        assert (read.frame, read.words, left_out(read)) == (sheet.frame, sheet.words, [comment]), lines


def test_a_written_skeleton_reads_back():
    for grid, encoding in product(GRIDS, ["utf-8", "utf-8-sig", "utf-16", "cp932"]):
        sheet = generated(*grid)
        text = "\n".join([*sheet.frame, "", *sheet.words])
        as_ipuz = ipuz_file.write(sheet.frame, sheet.words, sheet.solution)
        for read in (parse_puzzle(decode(text.encode(encoding))), ipuz_file.read(as_ipuz.encode(encoding))):
            assert (read.frame, read.words) == (sheet.frame, sheet.words), encoding


def test_only_the_words_of_a_spreadsheet_are_kept():
    clues = ['Says "hello", often', "Two\nlines", "Number # one", "pet", "5; or so", ""]
    for rng in cases():
        words = rng.sample(ANIMALS, rng.randint(4, 12))
        rows = [("Word", "Clue", "Score"), *((word, rng.choice(clues), n) for n, word in enumerate(words))]
        order = rng.sample(range(3), 3)
        saved = io.StringIO()
        table = ([row[n] for n in order] for row in rows)
        csv.writer(saved, delimiter=rng.choice(",;\t"), quoting=csv.QUOTE_NONNUMERIC).writerows(table)
        assert read_list(saved.getvalue()).words == tuple(words)
        assert parse_puzzle(saved.getvalue()).words == in_list_order(words)


def test_every_line_of_a_list_is_a_word_or_is_noted():
    for rng in cases():
        lines = rng.choices(ANIMALS, k=rng.randint(1, 6))
        lines += rng.choices(["Pets", "Words:", "12", "", "# my list"], k=rng.randrange(6))
        rng.shuffle(lines)
        with suppress(Refusal):
            read = read_list("\n".join(lines))
            for line in filter(None, lines):
                assert line.upper() in read.words or line in left_out(read), lines
