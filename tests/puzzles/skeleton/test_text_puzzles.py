"""Skeleton files are read as people saved them, or refused with the cause."""

import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles.errors import Ambiguous, Illegal, Refusal, Unreadable
from puzzles.formats import MAX_BYTES, decode
from puzzles.skeleton.formats.text.marks import slot_lengths
from tests.puzzles.skeleton.sheets import read_puzzle

FRAME = ("....#", ".#.##", "...##")
WORDS = ("COW", "TEN", "WON", "CATS")
GRID = "\n".join(FRAME)
LIST = "CATS\nCOW\nTEN\nWON"
RING = ("...", ".#.", "...")
RING_WORDS = ("CAT", "COW", "TEN", "WON")
quick = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def drawn(block: str, open_: str, between: str = "", edge: str = "") -> str:
    return "\n".join(edge + between.join(block if c == "#" else open_ for c in row) + edge for row in FRAME)


def arrangements(grid: str, words: str) -> list[tuple[str, ...]]:
    """The two parts in either order: as two texts, and as one text with or without a gap."""
    two_texts = [(grid, words), (words, grid)]
    one_text = [(gap.join(pair),) for pair in two_texts for gap in ("\n", "\n\n")]
    return two_texts + one_text


@pytest.mark.parametrize(
    "grid",
    [
        *(
            drawn(*marks)
            for marks in ("#.", "#_", "._", ".-", "*.", "X.", "x_", "01", "10", "XO", "#O", ".#")
        ),
        *(drawn(*marks) for marks in ("■□", "⬛⬜", "＃．", "■・", "# ")),
        *(drawn("#", ".", between) for between in (" ", "  ", ",", ";", "\t", ", ")),
        drawn("⬛\ufe0f", "⬜\ufe0f"),
        drawn("0", "1", " "),
        drawn("#", "", ","),
        drawn("#", "", "\t"),
        drawn('"#"', '"."', ","),
        drawn("#", ".", edge="|"),
        drawn("#", ".", edge='"'),
        "+---+\n" + drawn("###", "   ", "|", "|").replace("\n", "\n+---+\n") + "\n+---+",
        "┌─────┐\n" + drawn("■", "□", edge="│") + "\n└─────┘",
        f"```text\n{GRID}\n```",
        "    " + GRID.replace("\n", "\n    "),
        GRID.replace("\n", "  \r\n"),
        GRID.replace("\n", "\r"),
        GRID.replace("\n", "\n\n"),
        GRID.replace("\n", "/"),
        GRID.replace("\n", " / "),
        "....#\n.#.\n...",
        "….#\n.#.##\n…##",
        f"My puzzle\n{GRID}",
        f"Puzzle #3\n=========\n\n{GRID}",
        f"Grid:\n{GRID}",
        f"Title: Pets\nAuthor: Ann\n\n{GRID}",
        f"{GRID}\n********",
        "1 ....#\n2 .#.##\n3 ...##",
        drawn("■", "口"),
        f"# Animals\n{GRID}",
    ],
)
def test_frames(grid: str) -> None:
    for texts in arrangements(grid, LIST):
        assert read_puzzle(*texts) == (FRAME, WORDS), texts


@pytest.mark.parametrize(
    "words",
    [
        *(LIST.replace("\n", gap) for gap in (" ", ",", ", ", ";", "\t", "、", "/", "\n\n", ",,\n")),
        "cats\nCow\nＴＥＮ\nwOn",
        "Cats\nCow\nTen\nWon",
        "Cats\ncow\nten\nwon",
        "Cats\nCOW\nTEN\nWON",
        "1. CATS\n2. COW\n3) TEN\n(4) WON",
        "1,CATS\n2,COW\n3,TEN\n4,WON",
        "- CATS\n* COW\n• TEN\n・WON",
        '"CATS","COW","TEN","WON"',
        "CAT'S (4), COW, TEN, WON.",
        "3 letters\nCOW\nTEN\nWON\n\n4 letters\nCATS",
        "3 letters: COW TEN WON\n4: CATS",
        *(
            f"{title}\n{LIST}"
            for title in ("Words:", "Words", "WORDS", "Word list", "**Words**", "My puzzle")
        ),
        "My puzzle\ncats\ncow\nten\nwon",
        "Across\nCATS\nWON\n\nDown\nCOW\nTEN",
    ],
)
def test_lists(words: str) -> None:
    for texts in arrangements(GRID, words):
        assert read_puzzle(*texts) == (FRAME, WORDS), texts


@pytest.mark.parametrize(
    "frame",
    [
        ("c..", ".#.", "..."),
        ("CA.", ".#.", ".ON"),
        ("CAT", ".#.", "..."),
        ("...", ".#.", "WON"),
        ("CAT", "O#E", "WON"),
        ("####", "CAT#", "O#E#", "WON#"),
    ],
)
@pytest.mark.parametrize("between", ["", " ", ","])
def test_given_letters(frame: tuple[str, ...], between: str) -> None:
    for texts in arrangements("\n".join(map(between.join, frame)), "\n".join(RING_WORDS)):
        assert read_puzzle(*texts) == (tuple(map(str.upper, frame)), RING_WORDS), texts


@pytest.mark.parametrize(
    ("text", "frame", "words"),
    [
        (".../.#./... CAT COW TEN WON", RING, RING_WORDS),
        ("cat,cow,ten,won CAT/.#./...", ("CAT", ".#.", "..."), RING_WORDS),
        ("... .#. ... CAT COW TEN WON", RING, RING_WORDS),
        (".,.,.\n.,,.\n.,.,.\n,,\nCAT,,\nCOW,,\nTEN,,\nWON,,", RING, RING_WORDS),
        ("   \n # \n   \nCAT COW TEN WON", RING, RING_WORDS),
        (",,\n,#,\n,,\nCAT,COW,TEN,WON", RING, RING_WORDS),
        (f"ANIMAL FUN\n\n{LIST}\n\n{GRID}", FRAME, WORDS),
        (
            "AB\nCD\nE.\nGH\nIJ\nKL\nMN\nMN\nKL\nIJ\nGH\nEF\nCD\nAB\nACEGIKM\nBDFHJLN",
            ("AB", "CD", "E.", "GH", "IJ", "KL", "MN"),
            ("AB", "CD", "EF", "GH", "IJ", "KL", "MN", "ACEGIKM", "BDFHJLN"),
        ),
        (
            "CAT, COW, TEN, WON, DOG\n\nCAT\n.#.\nWON",
            ("CAT", ".#.", "WON"),
            ("CAT", "COW", "DOG", "TEN", "WON"),
        ),
        ("AB\nBAD\n\n .\n ...", (".##", "..."), ("AB", "BAD")),
        ("AT\nCAT\n\n .\n...", ("#.#", "..."), ("AT", "CAT")),
        ("..X\n.#.\n...\n\nBOX BOW WON XEN", ("..X", ".#.", "..."), ("BOW", "BOX", "WON", "XEN")),
        ("..X\n\nBOX", ("..X",), ("BOX",)),
        ("1..\n.#.\n...\n101\n110\n100\n000", ("1..", ".#.", "..."), ("000", "100", "101", "110")),
        ("き□□\n□■■\n\nきって、きく", ("キ..", ".##"), ("キク", "キツテ")),
        ("AB\nCD\n\nAB CD AC BD", ("AB", "CD"), ("AB", "AC", "BD", "CD")),
        ("..\n..\n\nAA AA AA AA", ("..", ".."), ("AA",) * 4),
        ("  A B C\n1 . . .\n2 . # .\n3 . . .\n\nCAT COW TEN WON", RING, RING_WORDS),
        (",0,1,2\n0,.,.,.\n1,.,#,.\n2,.,.,.\n\nCAT,COW,TEN,WON", RING, RING_WORDS),
        ('{"frame": ["...", ".#.", "..."], "words": ["CAT", "COW", "TEN", "WON"]}', RING, RING_WORDS),
        ("..##\n\nAB", ("..##",), ("AB",)),
        ("Words:\nten, x-ray\nOX\ngrid", (), ("OX", "TEN", "GRID", "XRAY")),
        ("My puzzle\nCAT\nCOW", (), ("CAT", "COW")),
        ("12\n345\n10", (), ("10", "12", "345")),
    ],
)
def test_whole_puzzles(text: str, frame: tuple[str, ...], words: tuple[str, ...]) -> None:
    assert read_puzzle(text) == (frame, words)


@pytest.mark.parametrize(
    "words", ["HORSE CAT COW TEN WON", "CAT COW TEN WON DOG", "Dog cat cow ten won", "CAT"]
)
def test_a_list_that_does_not_fit_loses_no_word(words: str) -> None:
    for texts in arrangements("\n".join(RING), words.replace(" ", "\n")):
        frame, found = read_puzzle(*texts)
        assert (frame, sorted(found)) == (RING, sorted(words.upper().split())), texts


@pytest.mark.parametrize(
    ("text", "refusal", "cause"),
    [
        ("", Unreadable, "no words"),
        (GRID, Unreadable, "no words"),
        (drawn("0", "1"), Unreadable, "no words"),
        (f"{GRID}\n\nCATS\nC@W", Unreadable, "Line 6, `C@W`"),
        (f"{GRID}\n\nCATS\nA", Unreadable, "Line 6, `A`"),
        (f"{GRID}\n\n{LIST}\n\n{GRID}\n\n{LIST}", Unreadable, "words on line 5"),
        (f"HORSE\n\n{LIST}", Ambiguous, "`HORSE` on line 1"),
        (f'{GRID}\n\nWord,Clue\ncats,"pets\ncow,moo', Unreadable, "Line 6 has a quotation mark"),
        ("..__\n\nAB", Ambiguous, "more than one reading"),
        (drawn(".", "_") + "\n\nCATS COW", Ambiguous, "line 1"),
        ("." * 65 + "\n\nAB", Illegal, "64x64"),
        ("..\n" * 65 + "\nAB", Illegal, "64x64"),
        ("..\n\n" + "AB " * 1001, Illegal, "1,000"),
        ("AB\n" * 1001, Illegal, "1,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text: str, refusal: type[Refusal], cause: str) -> None:
    with pytest.raises(refusal, match=cause):
        read_puzzle(text)


def test_the_largest_puzzle() -> None:
    assert read_puzzle(("." * 64 + "\n") * 64, "AB\n" * 1000) == (("." * 64,) * 64, ("AB",) * 1000)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("■□\nきって\n", e) for e in ("utf-8", "utf-8-sig", "utf-16", "cp932")),
        *(("..#\nCAFÉ\népée\n", e) for e in ("utf-8", "utf-16", "cp1252")),
        ("...\nｷｯﾃ\n", "cp932"),
    ],
)
def test_encodings(text: str, encoding: str) -> None:
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\x14\0", b"\0" * 8, b"%PDF-1.7\n", "CAT".encode("utf-16-le")],
)
def test_binary_files_are_refused(data: bytes) -> None:
    with pytest.raises(Unreadable, match="not a text file"):
        decode(data)


def test_the_size_limit() -> None:
    assert len(decode(b"A" * MAX_BYTES)) == MAX_BYTES
    with pytest.raises(Illegal, match="256 KB"):
        decode(b"A" * (MAX_BYTES + 1))


PIECES = [*'#._- \t,;/|+"`:01XOaßあ■…\u0301\n\n\n', "CAT", "Words", "...", "\n\n", "1. ", "```", "---", "+-+"]
PIECES += ["Word,Clue\n", ";50\n", "3 3\n", "New York", " and "]
# What `st.text()` draws, without its slow test of whether each character of Unicode can be encoded.
ANY_TEXT = st.text(st.characters(exclude_categories=["Cs"]))


@quick
@given(st.lists(st.lists(st.sampled_from(PIECES)).map("".join) | ANY_TEXT, min_size=1, max_size=2))
def test_any_text_is_read_or_refused(texts: list[str]) -> None:
    try:
        frame, words = read_puzzle(*texts)
    except Refusal as refusal:
        assert "\n" not in str(refusal)
    else:
        assert len(set(map(len, frame))) <= 1
        assert all(cell in "#." or cell.isalnum() for row in frame for cell in row)
        assert words and all(word.isalnum() for word in words)


@quick
@given(st.binary())
def test_any_bytes_are_decoded_or_refused(data: bytes) -> None:
    with suppress(Refusal):
        decode(data)


def filling_a_file(unit: str) -> str:
    return unit * (MAX_BYTES // len(unit.encode()) - 50)


@pytest.mark.parametrize(
    "unit",
    [".", "A ", "AB\n", "./", ". ", "\u0301\u0323", "ﷺ ", "A" * 90 + "\n", "-." * 200 + "\n"],
    ids=lambda unit: unit[:4],
)
def test_too_much_text_is_refused(unit: str) -> None:
    filler = filling_a_file(unit)
    for text in (filler, f"{GRID}\n{filler}\nAB"):
        with pytest.raises(Illegal, match="over the limit"):
            read_puzzle(text)


@pytest.mark.parametrize("unit", ["\n", " ", ","])
def test_a_file_full_of_padding(unit: str) -> None:
    padding = filling_a_file(unit)
    with pytest.raises(Unreadable, match="no words"):
        read_puzzle(padding)
    assert read_puzzle(f"{GRID}\n{padding}\nAB") == (FRAME, ("AB",))


@pytest.mark.parametrize(
    ("names", "height", "width", "count"),
    [
        ("p99a.dat", 6, 9, 11),
        ("p99c.dat", 25, 25, 59),
        ("fillin1.grid fillin1.words", 15, 15, 84),
        ("fillin3.words fillin4.grid", 7, 7, 18),
        ("kana-two-fills.txt", 15, 15, 22),
        ("bn12.txt", 12, 12, 24),
        ("bn30.txt", 30, 30, 60),
    ],
)
def test_published_files(names: str, height: int, width: int, count: int) -> None:
    folder = os.environ.get("PUZZLEHOST_TEST_DATA")
    if not folder:
        pytest.skip("PUZZLEHOST_TEST_DATA does not name the folder of outside puzzle files")
    frame, words = read_puzzle(*(decode(Path(folder, "skeletons", n).read_bytes()) for n in names.split()))
    assert (len(frame), len(frame[0]), len(words)) == (height, width, count)
    assert (slot_lengths(frame) == Counter(map(len, words))) == (names != "p99c.dat")
