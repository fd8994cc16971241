"""Members' grids as they save and paste them, and the command line."""

import json

import pytest

from puzzles.contract import load
from puzzles.dance.formats import authoring, grid_text
from puzzles.dance.rules.key import Key, certifies
from puzzles.errors import Refusal
from tests.command_line import objects, puzzlehost
from tests.oracles import dance_covers
from tests.players import refusal
from tests.puzzles.dance.grids import habanero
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
        "A B C\n- - -\n1 0 1\n0 1 1\n1 0 0",
        "[[1, 0, 1],\n[0, 1, 1],\n[1, 0, 0]]",
        "[[1 0 1]\n [0 1 1]\n [1 0 0]]",
        "| A | B | C |\n|---|:-:|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 1 |\n| 1 | 0 | 0 |",
        ",0,1,2\n0,1,0,1\n1,0,1,1\n2,1,0,0",
        ",Ann,Bo,Cy\nMon,1,0,1\nTue,0,1,1\nWed,1,0,0",
        "Day,Ann,Bo,Cy\nMon,1,0,1\nTue,0,1,1\nWed,1,0,0\nTotal,2,1,2",
        "Mon; early,1,0,1\nTue,0,1,1\nWed,1,0,0",
        "TRUE,FALSE,TRUE\nFALSE,TRUE,TRUE\nTRUE,FALSE,FALSE",
        "1 0 1 #first\n# 1 1 1\n0 1 1\n1 0 0",
    ],
)
def test_a_grid_reads_the_same_however_it_is_written(text):
    assert grid_text.read(text).grid.text_rows() == ROWS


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
        ("Mine\n\n1 0 1\n0 1 1\n0 0 1 added this row later", "Row 3 has `a`. On line 5"),
        ("1,0,1,2\n0,1,1,0", "Row 1 has `2`"),
        ("1 0 1\n0 1 1\n1 0 0\n0 0 1  # added later", "(?s)No choice of columns.*comments: `# added later`"),
        ("x,,x\n,x,x\n,,\nx,,", "Row 3 has no mark"),
        ("1 1 0\n0 0 1\n0 1 1\n1 0 1", "No choice of columns.* rows 1, 2 mark every column once"),
        ("Day,Ann,Bo,Cy\nMon,n/a,0,1\nTue,0,1,1\nWed,1,0,0", "Row 1 has `n`. On line 2"),
        ("#DIV/0!,0,1\n0,1,1\n1,0,0", "Row 1 has `#`"),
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


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("1 0 0  # the opening row\n1 0 1\n0 1 1", {"comment": ["# the opening row"]}),
        (
            "Mine\nA o.o\nB .oo\nC o..\nEnjoy",
            {"heading": ["Mine"], "remark": ["Enjoy"], "label": ["A", "B", "C"]},
        ),
        (",x,,x\n,,x,x\n,x,,\n,,,", {"empty rows": ["4"], "empty columns": ["1"]}),
    ],
)
def test_solve_says_what_was_left_out(text, notes):
    [solved] = objects("solve", "dance", "-", lines=text)
    assert solved["columns"] == [1, 2]
    assert {note["kind"]: note["items"] for note in solved["notes"]} == notes


async def test_a_player_and_an_author_are_told_what_was_left_out(host, ann, bob):
    host.settings.puzzles.blocked_words = ("darn",)
    paste = f"{authoring.GUIDE.example} # my waltz"
    assert "comments: `# my waltz`" in (await ann(f"/dance paste:{paste}")).text
    assert "my waltz" not in (await ann("/keep 1")).text
    assert "comments: `# my waltz`" in (await ann(f"/author submit dance title:Waltz paste:{paste}")).text
    assert "comments: `…`" in (await bob("/dance paste:o.o/.oo/o.. # darn it")).text


def test_notes_do_not_change_the_stored_fingerprint():
    stored = '{"grid":{"height":3,"marks":[[0,2],[1],[0,1]]},"solution":[1,2],"key":null}'
    assert DANCE.fingerprint(DANCE.make({"paste": "o.o/.oo/o.. # mine"}, 0)) == stored
    assert DANCE.fingerprint(load(DANCE.instance_type, stored)) == stored


async def test_the_daily_on_its_side_gets_no_verdict(ann):
    rows = (await ann("/daily dance")).game["view"]["rows"]
    await ann("/resign sure:yes")
    on_its_side = "/".join(map("".join, zip(*rows)))
    assert "in ranked play" in refusal(await ann(f"/dance paste:{on_its_side}"))


def test_the_search_of_a_members_grid_is_bounded(monkeypatch):
    monkeypatch.setattr(authoring, "SEARCH_STEPS", 100)
    grid = habanero().grid
    with pytest.raises(Refusal, match="gave up on that grid after trying 100 columns"):
        DANCE.make({"paste": grid_text.write(grid)}, 0)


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
    given = Key(made["key"]["prime"], tuple(made["key"]["weights"]))
    assert len(made["rows"]) == 120 and certifies(made["rows"], made["solution"], given)
    text = puzzlehost(*arguments).stdout
    assert text.split() == made["rows"]
    searched = puzzlehost("solve", "dance", "-", "--seconds", "0.5", lines=text)
    assert searched.returncode == 2 and "limit of 0.5 seconds" in searched.stderr
    key_line = f"key 31: {' '.join(map(str, given.weights))}\r\n"
    [solved] = objects("solve", "dance", "-", lines=text + key_line)
    assert solved == {"solutions": 1, "columns": made["solution"], "grade": "esper"}
