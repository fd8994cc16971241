"""Crossword files and PDFs on the command line."""

from pathlib import Path

import ipuz
import pytest
from pypdf import PdfReader

from tests.command_line import objects, puzzlehost
from tests.crosswords import RING, as_ipuz, as_puz, zipped


@pytest.mark.parametrize("data", [as_ipuz(RING), as_puz(RING)], ids=["ipuz", "puz"])
def test_solve_and_chat_settle_a_crossword(data):
    Path("ring").write_bytes(data)
    [found] = objects("solve", "skeleton", "ring")
    assert (found["solutions"], found["grid"]) == (1, RING.split("/"))
    assert {"kind": "given", "items": ["A (1, 2)"]} in found["notes"]
    printed = puzzlehost("solve", "skeleton", "ring")
    assert printed.returncode == 0 and "(row, column): A (1, 2)." in printed.stdout
    [board] = objects("chat", lines="/skeleton file:ring\n")
    assert board["game"]["view"]["frame"] == [".A.", ".#.", "..."]


def test_another_format_is_refused_by_name():
    Path("ring.jpz").write_bytes(zipped("ring.xml"))
    result = puzzlehost("solve", "skeleton", "ring.jpz")
    assert (result.returncode, result.stdout) == (2, "") and ".jpz crossword" in result.stderr


@pytest.mark.parametrize(
    "options", ["--level hard", "--words ja", "--words digits", "--level habanero --size 8"]
)
def test_a_generated_ipuz_reads_back_as_the_same_puzzle(options):
    [sheet] = objects("generate", "skeleton", *options.split(), "--seed", 3, "--ipuz", "out.ipuz")
    written = ipuz.read(Path("out.ipuz").read_text())
    assert written["notes"].split() == sheet["words"]
    [board] = objects("chat", lines="/skeleton file:out.ipuz\n")
    view = board["game"]["view"]
    assert (view["frame"], view["words"]) == (sheet["frame"], sheet["words"]) and "I gave" not in board[
        "text"
    ]


@pytest.mark.parametrize("options", ["--level easy", "--words ja", "--level habanero --size 8"])
def test_a_pdf_has_a_page_for_each_puzzle_and_then_the_solutions(options):
    arguments = ("generate", "skeleton", *options.split(), "--seed", 3, "--count", 3)
    sheets = objects(*arguments, "--pdf", "out.pdf", "--ipuz", "out.ipuz")
    assert sheets == objects(*arguments)
    assert sorted(map(str, Path().glob("*.ipuz"))) == ["out-1.ipuz", "out-2.ipuz", "out-3.ipuz"]

    pages = [page.extract_text() for page in PdfReader("out.pdf").pages]
    assert len(pages) == 5
    for sheet, page in zip(sheets, pages):
        assert letters_in(page) == "Skeleton" + letters_in(sheet["frame"] + sheet["words"])
    solutions = "".join("Solution" + letters_in(sheet["solution"]) for sheet in sheets)
    assert letters_in(pages[3:]) == solutions


def letters_in(texts):
    return "".join(filter(str.isalpha, "".join(texts)))
