"""Lists and grids as spreadsheets, word-list tools and chat save them, and what the reply says of them."""

import csv
import io

import pytest

from bot.commands import dispatch
from puzzles.errors import Ambiguous, Unreadable
from puzzles.skeleton.formats.text.puzzle import parse_puzzle
from puzzles.skeleton.generator import themes
from puzzles.tables.words import read_list
from puzzles.text import plain
from tests.command_line import objects, puzzlehost
from tests.players import refusal
from tests.puzzles.skeleton.sheets import read_puzzle

FRUIT = {"APPLE", "LEMON", "MELON"}
RING = ("...", ".#.", "...")
RING_WORDS = ("CAT", "COW", "TEN", "WON")
SOLVED = ("CAT", "O#E", "WON")
FARM = "OTTER;50 TIGER;45 HORSE;50 SHEEP;60 GOAT;30 HARE;20 STOAT;10"


def notes_of(read):
    return {note.kind: list(note.items) for note in read.notes}


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("apple\nlemon\nmelon", {}),
        ('[\n  "apple",\n  "lemon",\n  "melon"\n]', {}),
        ("['apple', 'lemon', 'melon']", {}),
        ("> apple\n> lemon\n> melon", {}),
        ("**apple**\n**lemon**\n**melon**", {}),
        ("apple, lemon and melon", {"filler": ["and"]}),
        ("APPLE;50\nLEMON;45\nMELON;50", {"column": ["50", "45"]}),
        ("APPLE;0.5\nLEMON;-1\nMELON;NaN", {"column": ["0.5", "-1", "NaN"]}),
        ("APPLE;50;too easy\nLEMON;45\nMELON;50", {"column": ["50", "too easy", "45"]}),
        ("APPLE;50\nLEMON;45\nMELON;5\nTotal;100", {"column": ["50", "45", "5"], "number": ["Total;100"]}),
        ("APPLE;50 LEMON;45 MELON;50", {"number": ["50", "45"]}),
        ("     12 apple\n      7 lemon\n      3 melon", {"number": ["12", "7", "3"]}),
        ("3\napple\nlemon\nmelon", {"number": ["3"]}),
        ("1. apple\n2. lemon\n3. melon (5)", {"number": ["1.", "2.", "3.", "(5)"]}),
        ("Fruit:\n5 letters: apple lemon melon", {"heading": ["Fruit:", "5 letters:"]}),
        (
            '[{"word": "apple", "n": 1}, {"word": "lemon"}, {"word": "melon"}]',
            {"heading": ["Word\tN"], "column": ["1"]},
        ),
        ('{"apple": "red", "lemon": "sour", "melon": "big"}', {"column": ["red", "sour", "big"]}),
        ("Word\napple\nlemon\nmelon", {"title": ["Word"]}),
        ('Fruit we like\n""\nAnswer\napple\nlemon\nmelon', {"title": ["Fruit we like", "Answer"]}),
        ("Paris\nAPPLE\nLEMON\nMELON", {"title": ["Paris"]}),
        ("Word list\n-----\napple\nlemon\nmelon", {"title": ["Word list"], "border": ["-----"]}),
        ("Apple\nlemon\nmelon", {"untitled": ["Apple"]}),
        (",word\n0,apple\n1,lemon\n2,melon", {"title": ["word"], "column": ["0", "1", "2"]}),
        ("Word,Clue\napple,red\nlemon\nmelon,", {"heading": ["Word,Clue"], "column": ["red"]}),
        (
            "sep=;\nWord;Clue\napple;___\nlemon;10/10\nmelon;?",
            {"heading": ["sep=", "Word;Clue"], "column": ["___", "10/10", "?"]},
        ),
        ("Fruit,Price\nApple,$1\nLemon,$2\nMelon,$1", {"heading": ["Fruit,Price"], "column": ["$1", "$2"]}),
        (
            "| Word | Clue |\n|---|---|\n| apple | red |\n| lemon | |\n| melon | |",
            {"heading": ["Word | Clue"], "border": ["|---|---|"], "column": ["red"]},
        ),
    ],
)
def test_a_list_gives_its_words_and_names_the_rest(text, notes):
    read = parse_puzzle(text)
    assert (read.frame, set(read.words), notes_of(read)) == ((), FRUIT, notes)


@pytest.mark.parametrize("form", ["{},{}", "{}\t{}", "{} - {}", "{}: {}", "- **{}**: {}", "{} {}", "{1};{0}"])
def test_clues_need_no_header(form):
    clues = {"APPLE": "a red fruit", "LEMON": "sour one", "MELON": "big and sweet"}
    read = parse_puzzle("\n".join(form.format(*entry) for entry in clues.items()))
    assert (set(read.words), notes_of(read)) == (FRUIT, {"column": list(clues.values())})


RIVER = {
    "otter": "Swims in rivers.",
    "beaver": "Builds a dam.",
    "heron": "Stands in water.",
    "trout": "A spotted fish.",
    "newt": "Small amphibian.",
    "vole": "Ratty.",
}


@pytest.mark.parametrize(
    ("header", "form", "left_out"),
    [
        ("", "{word} {clue}", "Builds a dam."),
        ("", "{word}: {lower}", "builds a dam"),
        ("", "{word} {lower}", "builds a dam"),
        ("", "{word} (noun)", "(noun)"),
        ("", "{word}  # {clue}", "# Builds a dam."),
        ("English,Spanish", "{word},el{word}", "English,Spanish"),
        ("animal,fact", "{word},{clue}", "animal,fact"),
        ("Animals,Notes to self\nWord,Clue", "{word},{clue}", "Animals,Notes to self"),
        ("name", "{word}", "name"),
    ],
)
def test_a_list_reads_the_same_for_a_puzzle_and_a_theme(header, form, left_out):
    lines = [form.format(word=word, clue=clue, lower=clue.lower().strip(".")) for word, clue in RIVER.items()]
    text = "\r\n".join([header, *lines])
    for read in (parse_puzzle(text), read_list(text)):
        assert sorted(read.words) == sorted(map(str.upper, RIVER))
        assert any(left_out in note.items for note in read.notes)


def test_a_wide_table_of_words_says_that_every_cell_was_taken():
    read = parse_puzzle("ant,bee,cat,dog\neel,fox,gnu,hen\njay,koi,owl,pig")
    assert (len(read.words), notes_of(read)) == (12, {"cells": ["ant,bee,cat,dog"]})


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
def test_a_spreadsheet_reads_the_same_with_or_without_a_frame(delimiter, quoting, order):
    rows = [
        ("Answer", "Clue", "No"),
        ("cat", 'Says "miaow", sometimes', 1),
        ("cow", "Two\nlines", 2),
        ("ten", "5; doubled...", 3),
        ("won", "First", 4),
        ("", "", ""),
    ]
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([row[n] for n in order] for row in rows)
    assert read_puzzle(saved.getvalue()) == ((), RING_WORDS)
    assert read_puzzle("\n".join(RING), saved.getvalue()) == (RING, RING_WORDS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("New York\nLos Angeles\nChicago\nHouston\nDallas", "NEWYORK LOSANGELES CHICAGO HOUSTON DALLAS"),
        ("New York, Los Angeles, San Diego", "NEWYORK LOSANGELES SANDIEGO"),
        ("St. Louis\nChicago\nWinston-Salem\nDallas", "STLOUIS CHICAGO WINSTONSALEM DALLAS"),
        ("- ice cream\n- hot dog\n- apple pie", "ICECREAM HOTDOG APPLEPIE"),
        ("ice cream;50\nhot dog;40\napple pie;30", "ICECREAM HOTDOG APPLEPIE"),
        ("apple pear\nplum grape\nlemon melon", "APPLE PEAR PLUM GRAPE LEMON MELON"),
        ("CAT COW\nLION\nHORSE\nRABBIT", "CAT COW LION HORSE RABBIT"),
        ("fig    kiwi\nbanana cherry\nplum\nlime", "FIG KIWI BANANA CHERRY PLUM LIME"),
        ("apple,pear,plum\ngrape,lemon,melon", "APPLE PEAR PLUM GRAPE LEMON MELON"),
        ("word,clue,grid\nacross,down,puzzle", "WORD CLUE GRID ACROSS DOWN PUZZLE"),
        ("単語,読み\n林檎,りんご\n西瓜,すいか", "リンゴ スイカ"),
        ("My puzzle\n\n1,Cat\n2,Cow\n3,Ten", "CAT COW TEN"),
        ("12,345\n67,890", "12 345 67 890"),
        ("3: 139, 276, 487\n4: 6118, 6943, 7765", "139 276 487 6118 6943 7765"),
        ("3\n123\n345\n567", "123 345 567"),
    ],
)
def test_what_is_one_word(text, words):
    read = parse_puzzle(text)
    assert sorted(read.words) == sorted(words.split())
    has_joined = any(word not in text.upper() for word in read.words if word.isascii())
    assert ("joined" in notes_of(read)) == has_joined


@pytest.mark.parametrize(
    ("frame", "listed", "words"),
    [
        (".../.#./...", "cat,cow\nten,won", RING_WORDS),
        (".../.#./...", "ANIMALS\n\ncat\ncow\nten\nwon", RING_WORDS),
        ("......./.######/.######/.######", "NEW YORK\nNUTS", ("NUTS", "NEWYORK")),
        (".../.#./...", "cat cow\nten\nwon", RING_WORDS),
        (".../.#./...", "Cat\nCOW\nTEN\nWON", RING_WORDS),
        (".../.#./...", "cat,gato\ncow,vaca\nten,diez\nwon,gano", RING_WORDS),
        (".../.#./...", "AB1;123\nAB2;223", ("123", "223", "AB1", "AB2")),
    ],
)
def test_the_frame_decides(frame, listed, words):
    assert read_puzzle(frame, listed) == (tuple(frame.split("/")), words)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("apple,fruit\nlemon,sour\nmelon,big and sweet", "`big and sweet` on line 3 a clue or a word"),
        *(
            (f"otter{gap}nutria\nvole{gap}topillo\nnewt{gap}triton", "`topillo` on line 2 a clue or a word")
            for gap in ("\t", ",", ";", "   ", "/")
        ),
    ],
)
def test_two_readings_are_not_guessed(text, question):
    with pytest.raises(Ambiguous, match=question):
        parse_puzzle(text)


@pytest.mark.parametrize("between", ["\n", "\r\n", "\n\n", "/", " "])
def test_a_frame_of_plus_and_minus(between):
    rows = ["+-+++", "+---+", "+-+-+", "+++-+", "+++++"]
    frame = ("#.###", "#...#", "#.#.#", "###.#", "#####")
    assert read_puzzle(between.join([*rows, "OAK;ART;TOE"]).replace("/OAK", " OAK")) == (
        frame,
        ("ART", "OAK", "TOE"),
    )


def test_a_frame_of_plus_and_minus_in_a_box():
    assert read_puzzle("+---+\n|---|\n|-+-|\n|---|\n+---+\nCAT COW TEN WON") == (RING, RING_WORDS)


@pytest.mark.parametrize("words", ["CAT COW TEN WON", "CAT COW TEN WONT", "123 145 367 587"])
@pytest.mark.parametrize("size", ["3 3", "3x3", "3,3", "11 11"])
def test_counts_are_neither_rows_nor_words(size, words):
    read = parse_puzzle("\n".join([size, *RING, "4", *words.split()]))
    assert (read.frame, read.words) == (RING, tuple(words.split()))
    assert notes_of(read) == {"number": [size, "4"]}


@pytest.mark.parametrize(
    "text",
    [
        *(f"CAT\nO{block}E\nWON" for block in "#.*-_■ "),
        *(between.join(SOLVED) for between in ("/", " ", "\n\n")),
        "Cat\no#e\nwon",
        "C A T\nO # E\nW O N",
        "C,A,T\nO,,E\nW,O,N",
        "My puzzle\n3 3\nCAT\nO#E\nWON",
    ],
)
def test_a_solved_grid_gives_its_frame_and_words(text):
    read = parse_puzzle(text)
    assert (read.frame, read.words, read.solved) == (RING, RING_WORDS, SOLVED)
    assert "solved" in notes_of(read)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_spaces_are_the_blocks_of_a_full_grid(gap):
    read = parse_puzzle(f"CAT\nO E\nWON{gap}CAT COW TEN WON")
    assert (read.frame, read.words, read.solved) == (SOLVED, RING_WORDS, SOLVED)


def test_a_list_is_not_taken_for_a_solved_grid():
    assert read_puzzle("APPLE\nX-RAY\nLEMON") == ((), ("XRAY", "APPLE", "LEMON"))
    assert read_puzzle("CAT\nCOW\nTEN\nWON\nDOG\nC..\n...")[0] == ("C..", "...")
    assert read_puzzle("Ab Cd Ef\n\n..XX\nXXX.\n..X.") == (("..##", "###.", "..#."), ("AB", "CD", "EF"))
    for text, cause in (("APPLE\nX\nPEAR", "Line 2"), ("CA.\n...\n...", "no words")):
        with pytest.raises(Unreadable, match=cause):
            parse_puzzle(text)


async def upload(player, command, text, **options):
    return await dispatch.slashed(
        player.host, player.request(), command, {"file": [text.encode()], **options}
    )


@pytest.mark.both_databases
async def test_the_first_board_says_what_was_left_out(ann):
    reply = await ann(f"/skeleton {FARM}")
    assert "`50`, `45`, `60`, `30` and 2 more" in reply.text
    assert "`50`" in (await ann("/board")).text
    assert "`50`" not in (await ann.win(reply)).text


async def test_the_notes_are_in_the_players_language(ann):
    assert "番号として除きました：`50`" in (await ann(f"/skeleton {FARM}", locale="ja")).text


async def test_a_note_is_short_and_shows_no_markup_or_blocked_word(host, ann):
    host.settings.puzzles.blocked_words = ("darn",)
    text = f"Word,Clue\napple,@everyone [x](y) <@1>\nlemon,darn sour\nmelon,{'very ' * 50}big"
    reply = await upload(ann, "skeleton", text)
    assert "`@everyone [x](y) <@1>`, `…`, `very very very very very…`" in reply.text.replace("\u200b", "")
    assert "blocked `DARN`" in refusal(await ann("/skeleton apple, darn it, lemon, melon"))


async def test_a_refusal_says_how_the_text_was_read(ann):
    assert "scores or numbering: `50`" in refusal(
        await ann("/skeleton .../.#./... CAT;50 COW;50 TEN;50 WAX;50")
    )


async def test_an_author_is_told(ann):
    assert "scores or numbering: `50`" in (await ann(f"/author submit skeleton title:Farm paste:{FARM}")).text


async def test_an_admin_is_told_what_a_theme_lost(admin):
    animals = [word for word in themes.words_of("animals", "en") if len(word) <= 6][:60]
    entries = [*animals, "sea cat", "ox", animals[0]]
    text = "Word,Clue\n" + "\n".join(f"{entry},an animal" for entry in entries)
    said = plain((await upload(admin, "setup theme", text, name="zoo")).text)
    assert "61 words" in said
    for remark in (
        "headings: Word,Clue",
        "columns: an animal",
        "each: sea cat",
        "long: OX",
        f"once: {animals[0]}",
    ):
        assert remark in said


def test_solve_gives_the_notes_as_text_and_as_json():
    text = "3 3\n.A.\n.#.\n...\n4\nCAT\nCOW\nTEN\nWON\n"
    [solved] = objects("solve", "skeleton", "-", lines=text)
    assert (solved["solutions"], solved["notes"]) == (1, [{"kind": "number", "items": ["3 3", "4"]}])
    assert "numbering: 3 3, 4." in puzzlehost("solve", "skeleton", "-", lines=text).stdout
