"""Members' grids as they save and paste them, and the command line."""

import json

import pytest

from puzzles.dance import authoring, key, reader
from puzzles.errors import Refusal
from tests.command_line import objects, puzzlehost
from tests.oracles import dance_covers
from tests.puzzles.dance.strategies import DANCE

ROWS = ["o.o", ".oo", "o.."]


@pytest.mark.parametrize(
    "text",
    [
        "o.o\n.oo\no..",
        "\ufeffO.O\r\n.OO\r\nO..\r\n\r\n",
        "x-x\r-XX\rx--",
        "101\n011\n100",
        "●・●\n・○○\n●・・",
        "ｏ．ｏ\n．ｏｏ\nｏ．．",
        "  o . o\n\n  . o o\n  o . .  ",
        "1, 0, 1\n0, 1, 1\n1, 0, 0",
        "1.0,0.0,1.0\n0.00 1.00 1.00\n1.000e+00 0E+00 0.000e+00",
        "x\t\tx\n\tx\tx\nx\t\t",
        ";;;;\n;x;;x;\n;;x;x;\n;x;;;",
        '"o",".","o"\n".","o","o"\n"o",".","."',
        "```text\no.o\n.oo\no..\n```",
        "```o.o\n.oo\no..```",
        "`o.o/.oo/o..`",
        "o . o / . o o / o . .",
        "o.o .oo o..",
        "o.o, .oo, o..",
        "My first grid:\no.o\n.oo\no..\nHave fun!",
        "  1 2 3\nA o . o\nB . o o\nC o . .",
        "1: o.o\n2: .oo\n3: o..",
        "row,1,2,3\n1,1,0,1\n2,0,1,1\n3,1,0,0",
        "|o|.|o|\n|.|o|o|\n|o|.|.|",
    ],
)
def test_a_grid_reads_the_same_however_it_is_written(text):
    assert reader.read_grid(text).text_rows() == ROWS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_in_any_usual_encoding(encoding):
    instance = DANCE.make({"file": ["●・●\r\n・●●\r\n●・・\r\n".encode(encoding)]}, 0)
    assert instance.grid.text_rows() == ROWS and instance.solution == (1, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no grid"),
        ("o.o\n.o\no..", "Row 2 has a length of 2, but row 1 has 3"),
        ("o?o\n.oo\no..", r"Row 1 has `\?`"),
        ("o.o\n.oo\no.p", "Row 3 has `p`"),
        ("o.o\nand then\no..", "Row 2 has `a`"),
        ("oxo\nxoo\noxx", "Both `o` and `x`"),
        ("o\n" * 201, "201 rows, and the limit is 200"),
        ("o" * 601 + "\n" + "o" * 601, "601 columns, and the limit is 600"),
        ("o" * 200_000, "limit is"),
        (("o" * 101 + "\n") * 100, "10,100 marks"),
        ("o.o\n...\no..", "Row 2 has no mark"),
        ("o.\noo\n.o", "keep 1, and then row 3 has none"),
        ("oo.\n.oo\no.o", "No choice of columns"),
        ("o.o\n.oo", "keeping 1, 2 does the same as keeping 3"),
        ("o..\n.o.", "Column 3 has no mark"),
        ("o.o\n.oo\no..\nkey 5: 1 2 3", "key does not fit"),
        ("o.o\n.oo\no..\nkey 0: 1", "key does not fit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        DANCE.make({"paste": text}, 0)


def test_the_search_of_a_members_grid_is_bounded(monkeypatch):
    monkeypatch.setattr(authoring, "SEARCH_STEPS", 100)
    grid = DANCE.make({"level": "habanero"}, 0).grid
    with pytest.raises(Refusal, match="gave up on that grid after trying 100 columns"):
        DANCE.make({"paste": reader.written(grid)}, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("o.o/.oo/o..", "Add rows"),
        ("o../.o./..o", "a row to itself"),
        ("o" * 21 + "/" + "o" * 21, "fit a phone"),
    ],
)
def test_a_grid_for_ranked_play_is_neither_trivial_nor_too_large(text, cause):
    with pytest.raises(Refusal, match=cause):
        DANCE.authored({"paste": text}, 0)


@pytest.mark.parametrize(
    ("text", "code", "printed"),
    [
        ("o.o\n.oo\no..", 0, {"solutions": 1, "columns": [1, 2], "grade": "logic"}),
        ("o.o\n.oo", 1, {"solutions": 2, "columns": [1, 2], "grade": None}),
        ("oo.\n.oo\no.o", 1, {"solutions": 0, "columns": None, "grade": None}),
    ],
)
def test_solve(text, code, printed):
    result = puzzlehost("solve", "dance", "-", "--json", lines=text)
    assert (result.returncode, json.loads(result.stdout)) == (code, printed)


def test_solve_refuses_a_bad_file_in_one_line():
    result = puzzlehost("solve", "dance", "-", lines="o.o\n.o")
    assert (result.returncode, result.stdout) == (2, "") and "Row 2" in result.stderr


@pytest.mark.parametrize(("level", "grade"), [("medium", "logic"), ("hard", "lookahead")])
def test_what_is_generated_is_solved(level, grade):
    arguments = ("generate", "dance", "--level", level, "--seed", "3")
    [made] = objects(*arguments)
    assert [tuple(made["solution"])] == dance_covers(made["rows"]) and made["key"] is None
    [solved] = objects("solve", "dance", "-", lines=puzzlehost(*arguments).stdout)
    assert solved == {"solutions": 1, "columns": made["solution"], "grade": grade} and made["grade"] == grade


def test_a_habanero_file_is_solved_only_with_its_key():
    arguments = ("generate", "dance", "--level", "habanero", "--seed", "3")
    [made] = objects(*arguments)
    given = key.Key(made["key"]["prime"], tuple(made["key"]["weights"]))
    assert len(made["rows"]) == 120 and key.certifies(made["rows"], made["solution"], given)
    text = puzzlehost(*arguments).stdout
    assert text.split() == made["rows"]
    searched = puzzlehost("solve", "dance", "-", "--seconds", "0.5", lines=text)
    assert searched.returncode == 2 and "limit of 0.5 seconds" in searched.stderr
    key_line = f"key 31: {' '.join(map(str, given.weights))}\r\n"
    [solved] = objects("solve", "dance", "-", lines=text + key_line)
    assert solved == {"solutions": 1, "columns": made["solution"], "grade": "esper"}
