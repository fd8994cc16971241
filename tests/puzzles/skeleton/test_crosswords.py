"""Crossword files, solved grids and other formats, as members send them."""

import json

import ipuz
import puz
import pytest

from puzzles.formats import named
from puzzles.skeleton.formats.supplied import read_supplied
from tests import oracles
from tests.crosswords import FARM, RING, as_ipuz, as_puz, ipuz_fields, picture, zipped
from tests.players import refusal

FARM_FRAME = [".....", ".#.#.", ".....", ".#.#.", "##.##"]
FARM_WORDS = ["EATS", "HARE", "HORSE", "RABID", "ROBOT"]
BARS = {"barred": "R"}
NUMBERED = [[1, 0, 2], [0, "#", 0], [3, 0, 0]]


async def send(player, *files, name="upload", command="/skeleton", **traits):
    async def fetch(_typed):
        return [named(data, name) for data in files]

    return await player(f"{command} file:attached", fetch=fetch, **traits)


def view_of(reply):
    assert reply.ok, reply.text
    return reply.game["view"]


def omitting_blocks(grid):
    return [[None if mark == "#" else mark for mark in row] for row in grid]


def with_rebus(puzzle):
    puzzle.rebus().add_rebus_squares([2], "RAT")


FIELDS = ipuz_fields(FARM)
AS_SAVED = {
    "puz": as_puz(FARM),
    "puz 2.0": as_puz(FARM, lambda puzzle: puzzle.set_version("2.0"), title="農場"),
    "puz half solved": as_puz(FARM, fill="HOUSE" + "-" * 20),
    "puz with a preamble": as_puz(FARM, preamble=b"junk\r\n", postscript=b"\r\n"),
    "puz diagramless": as_puz(FARM.replace("#", ":"), puzzletype=puz.PuzzleType.Diagramless),
    "puz with stale checksums": as_puz(FARM).replace(b"-----", b"HOUSE", 1),
    "puz with no checksums": b"\0\0" + as_puz(FARM)[2:14] + bytes(10) + as_puz(FARM)[24:],
    "ipuz": as_ipuz(FARM),
    "https": as_ipuz(FARM).replace(b"http:", b"https:"),
    "sizes as text": as_ipuz(FARM, dimensions={"width": "5", "height": "5"}),
    "answers with their numbers": as_ipuz(FARM, corner={"solution": {"value": "H", "cell": 1}}),
    "letters under the blocks": as_ipuz(FARM, solution=ipuz_fields(FARM.replace("#", "Z"))["solution"]),
    "a bar on the edge": as_ipuz(FARM, corner={"puzzle": {"cell": 1, "style": {"barred": "TL"}}}),
    "cells from 0": as_ipuz(FARM, clues={"Across": [{"cells": [[x, 2] for x in range(5)]}]}),
    "cells from 1, through two slots": as_ipuz(
        FARM, clues={"Down": [{"cells": [[x, y] for x in (1, 5) for y in range(1, 5)]}]}
    ),
    "lower case": as_ipuz(FARM.lower()),
    "JSONP": ipuz.write(FIELDS, jsonp=True).encode() + b";\r\n",
    "in a code block": b"```json\n" + as_ipuz(FARM) + b"\n```",
    "UTF-16": json.dumps(FIELDS, indent=2).encode("utf-16"),
    "escaped slashes": as_ipuz(FARM).replace(b"/", b"\\/"),
    "a sub-kind": as_ipuz(FARM, kind=["http://ipuz.org/crossword/crypticcrossword#1"]),
    "its own block": as_ipuz(FARM, block="*"),
    "a letter for a block": as_ipuz(FARM, block="X"),
    "omitted cells": as_ipuz(
        FARM, puzzle=omitting_blocks(FIELDS["puzzle"]), solution=omitting_blocks(FIELDS["solution"])
    ),
    "blocks only in the puzzle": as_ipuz(FARM, solution=omitting_blocks(FIELDS["solution"])),
    "blocks only in the solution": as_ipuz(FARM, puzzle=[[0] * 5] * 5),
    "cell objects": as_ipuz(
        FARM,
        corner={
            "puzzle": {"cell": 1, "style": {"shapebg": "star"}},
            "solution": {"value": "H", "style": {"color": "#ff0000"}},
        },
    ),
    "a list of one answer": as_ipuz(FARM, corner={"solution": ["H"]}),
    "progress": as_ipuz(FARM, saved=FIELDS["solution"]),
    "flaws elsewhere": as_ipuz(FARM, date="2024-01-31", clues={"Across": [{"label": "1"}]}),
    "an unused style": as_ipuz(FARM, styles={"bar": BARS}),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_every_way_of_saving_a_crossword_reads_the_same(form):
    assert read_supplied({"file": [named(AS_SAVED[form], "upload")]}) == read_supplied(
        {"file": [as_puz(FARM)]}
    )


@pytest.mark.parametrize("form", ["puz", "ipuz", "UTF-16"])
async def test_the_solution_gives_the_frame_and_the_words(ann, form):
    reply = await send(ann, AS_SAVED[form])
    assert (view_of(reply)["frame"], view_of(reply)["words"]) == (FARM_FRAME, FARM_WORDS)
    assert "from the crossword's solution" in reply.text and "I gave" not in reply.text


@pytest.mark.parametrize(
    ("grid", "solution"),
    [
        (RING, RING),
        ("TAC/E#O/NOW", "TAC/E#O/NOW"),
        ("COW/A#O/TEN", "COW/A#O/TEN"),
        ("きゃく/の#る/こだま", "キヤク/ノ#ル/コダマ"),
        ("102/3#0/405", "102/3#0/405"),
    ],
)
async def test_one_letter_settles_a_symmetric_grid_on_its_own_solution(ann, grid, solution):
    reply = await send(ann, as_ipuz(grid))
    view = view_of(reply)
    assert oracles.skeleton_fills(view["frame"], view["words"]) == {tuple(solution.split("/"))}
    assert view["frame"] == [f".{solution[1]}.", ".#.", "..."] and f"`{solution[1]} (1, 2)`" in reply.text
    assert (await ann(f"/submit {solution}")).game["status"] == "won"


@pytest.mark.parametrize("words", ["", "CAT COW TEN WON"])
async def test_a_solved_grid_in_plain_text_is_settled_too(ann, words):
    reply = await send(ann, f"CAT\nO#E\nWON\n\n{words}".encode())
    assert view_of(reply)["frame"] == [".A.", ".#.", "..."]
    assert "solved grid" in reply.text and "`A (1, 2)`" in reply.text


@pytest.mark.parametrize(("corner", "frame"), [("c", "CA./.#./..."), ("", ".A./.#./...")])
async def test_given_letters_are_kept(ann, corner, frame):
    reply = await send(ann, as_ipuz(RING, corner={"puzzle": {"cell": 1, "value": corner}}))
    assert view_of(reply)["frame"] == frame.split("/")


async def test_a_cell_outside_every_word_is_given(ann):
    assert view_of(await send(ann, as_puz("CAT#/O###/W##Z/S###")))["frame"][2] == ".##Z"


async def test_an_ipuz_can_be_pasted(ann):
    assert view_of(await ann(f"/skeleton paste:{as_ipuz(FARM).decode()}"))["words"] == FARM_WORDS


@pytest.mark.both_databases
async def test_an_author_is_told_of_the_letters(ann):
    card = await send(ann, as_puz(RING), command="/author submit puzzle:skeleton title:Ring")
    assert card.private and "Sound" in card.text and "`A (1, 2)`" in card.text
    assert view_of(await ann.tap(card, "Try it"))["frame"] == [".A.", ".#.", "..."]


async def test_in_japanese(ann):
    assert "最初から入れました" in (await send(ann, as_puz(RING), locale="ja")).text
    assert "画像" in refusal(await send(ann, picture("PNG"), locale="ja"))


@pytest.mark.parametrize("save", [as_ipuz, as_puz])
async def test_a_guess_at_the_daily_is_refused_whether_or_not_it_is_right(ann, bob, save):
    daily = (await ann("/daily skeleton")).game["view"]
    [solution] = oracles.skeleton_fills(daily["frame"], daily["words"])
    right = "/".join(solution)
    wrong = right.replace(right.strip("#/")[0], "Q", 1)
    answers = {refusal(await send(bob, save(grid))) for grid in (right, wrong)}
    assert len(answers) == 1 and "in ranked play" in answers.pop()


REFUSED = {
    "rebus in row 1, column 3": [as_puz(RING, with_rebus)],
    "rebus in row 1, column 1": [
        as_ipuz(RING, corner={"solution": cell}) for cell in ("SC", ["B", "C"], {"Across": "B", "Down": "C"})
    ],
    "locked": [as_puz(FARM, lambda puzzle: puzzle.lock_solution(1234))],
    "has no answers": [
        as_puz(RING, solution_state=puz.SolutionState.NotProvided),
        as_puz("XXX/X#X/XXX"),
        as_puz("---/-#-/---"),
        as_ipuz(RING, solution=None),
        as_ipuz(RING, solution=NUMBERED),
        as_ipuz(RING, puzzle=NUMBERED, solution=[list(map(str, row)) for row in NUMBERED]),
        as_ipuz(RING, solution=ipuz_fields(RING)["puzzle"]),
    ],
    "no letter in row 1, column 1": [
        as_puz("-AT/O#E/WON"),
        *(as_ipuz(RING, corner={"solution": cell}) for cell in (0, "0", "", "?", None)),
    ],
    "no word": [as_puz("A#/#B")],
    "gives `B` in row 1, column 1": [as_ipuz(RING, corner={"puzzle": {"value": "B"}})],
    "barred": [
        as_ipuz(RING, corner={"puzzle": {"cell": 1, "style": BARS}}),
        as_ipuz(RING, corner={"puzzle": {"cell": 1, "style": "bar"}}, styles={"bar": BARS}),
    ],
    "kind `sudoku`": [as_ipuz(RING, kind=["http://ipuz.org/sudoku#1"])],
    "`.puz` file is damaged": [
        as_puz(RING)[:30],
        as_puz(RING)[:60],
        as_puz(RING)[:80],
        as_puz(RING).replace(b"CAT", b"COT"),
    ],
    "`.ipuz` file is damaged": [
        as_ipuz(RING)[:-20],
        as_ipuz(RING, dimensions={"width": 4, "height": 3}),
        as_ipuz(RING, puzzle="none"),
        as_ipuz(RING).replace(b'"C"', b"[" * 60_000 + b"]" * 60_000),
        as_ipuz(RING)[:-1] + b', "deep": ' + b"[" * 120_000 + b"]" * 120_000 + b"}",
    ],
    "has `ß` in row 1, column 1": [as_ipuz(RING, corner={"solution": "ß"})],
    "do not run across or down": [
        as_ipuz(RING, clues={"Inward": [{"cells": [[0, 0], [1, 0], [2, 0], [2, 1]]}]}),
        as_ipuz(RING, clues={"Across": [{"cells": [[3, 1], [2, 1], [1, 1]]}]}),
        as_ipuz(RING, clues={"Diagonal": [[1, "Corner to corner"]]}),
    ],
    "kind `acrostic`": [as_ipuz(RING, kind=["http://ipuz.org/crossword#1", "http://ipuz.org/acrostic#1"])],
    "64x64": [as_puz("AB" * 33), as_ipuz("/".join("AB" * 33))],
    "1,000 words": [as_puz("/".join(["AB#" * 21, "CD#" * 21, "###" * 21] * 21))],
    "256 KB": [as_puz(RING, notes="x" * 2**18)],
    "picture (`.png`)": [picture("PNG")],
    "picture (`.jpg`)": [picture("JPEG")],
    "PDF": [picture("PDF")],
    "`.xlsx` spreadsheets": [zipped("[Content_Types].xml", "xl/workbook.xml")],
    "`.docx` documents": [zipped("[Content_Types].xml", "word/document.xml")],
    "`.zip` archives": [zipped("puzzle.txt")],
    "not a text file": [b"\1\2\3"],
}


@pytest.mark.parametrize("cause", REFUSED)
async def test_refusals_name_their_cause(ann, cause):
    for data in REFUSED[cause]:
        assert cause in refusal(await send(ann, data)), data[:300]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jpz", zipped("a.xml"), "`.jpz` crossword"),
        ("a.JPZ", b"<crossword-compiler/>", "`.jpz` crossword"),
        ("a.xd", b"Title: Ring\n\n\nCAT\nO#E\nWON\n\n\nA1. Pet ~ CAT\n", "`.xd` crossword"),
        ("a.puz", b"\1\2\3", "`.puz` file is damaged"),
        ("a.ipuz", b"", "`.ipuz` file is damaged"),
        ("a.ipuz", b'{"title": "Cut sho', "`.ipuz` file is damaged"),
    ],
)
async def test_a_name_tells_what_the_contents_do_not(ann, name, data, cause):
    assert cause in refusal(await send(ann, data, name=name))


@pytest.mark.parametrize("name", ["list.txt", "list.puz", "list.xls"])
async def test_plain_text_is_read_whatever_its_name_and_first_letters(ann, name):
    reply = await send(ann, b"GIFT GAP\n\n....\n.###\n.###", name=name)
    assert view_of(reply)["words"] == ["GAP", "GIFT"]


async def test_a_crossword_comes_alone(ann):
    assert "Send it alone" in refusal(await send(ann, as_puz(RING), b"CAT COW"))


@pytest.mark.parametrize(
    "command", ["/author submit puzzle:hanoi title:Mine", "/author submit puzzle:coins title:Mine"]
)
async def test_other_puzzles_name_formats_too(ann, command):
    assert "picture (`.png`)" in refusal(await send(ann, picture("PNG"), command=command))
    assert "crossword file (`.ipuz`)" in refusal(await send(ann, as_ipuz(RING), command=command))
