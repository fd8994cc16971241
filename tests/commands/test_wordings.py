"""Moves and options amid the formatting, punctuation and small words of chat."""

from types import SimpleNamespace

import pytest

from bot.commands import dispatch, moves
from bot.commands.catalogue import TYPED
from bot.config import DiscordSettings
from bot.discord_ui.inbound.typed_commands import command_line
from bot.host.inputs.command import Command
from bot.host.inputs.options import Option
from bot.parsing.line import parse
from puzzles.declarations import OptionSpec, Verb
from puzzles.errors import Ambiguous, Illegal, Refusal, Unreadable
from puzzles.registry import PUZZLES
from puzzles.typed_move import read_move
from tests.players import Player, refusal, rows, solve
from tests.toy import Count

GRID = ".A./.#./... CAT COW TEN WON"


def apart(*rows):
    """A frame in which each word has a row to itself."""
    return "/####/".join(row.ljust(4, "#") for row in rows)


def game(name, **options):
    puzzle = PUZZLES[name]
    instance = puzzle.make(options, 1)
    return puzzle, instance, puzzle.start(instance)


GAMES = {
    "tower": game("hanoi", disks=3),
    "twelve": game("coins", kind="either", coins=12),
    "eighty": game("coins", kind="either", coins=80),
    "mystery": game("coins", kind="mystery", coins=8),
    "grid": game("skeleton", paste=GRID),
    "small words": game("skeleton", paste=apart("A..", "O.", "D...", "T..") + " AND ON DOWN THE"),
    "particles": game("skeleton", paste=apart("ハ.", "カ.") + " ハカ カニ"),
    "kana": game(
        "skeleton", paste=apart("ネ.", ".ニ", "ヨ...", "タ.", "サ.") + " ネコ カニ ヨコハマ タテ サミ"
    ),
}


def move_in(name, line):
    command, options = parse(line, TYPED)
    return read_move(*GAMES[name], command.name, options)


def cases(table):
    return [(*key, line) for key, lines in table.items() for line in lines]


# fmt: off
MOVES = {
    ("tower", "move AC"): [
        "disk 1 to C", "left to right", "A,C", "rod A to rod C", "AをCに", "AC!", "`AC`", "||AC||", "**A** to **C**",
        "the top disk from A to C", "the small one to the right peg", "to C from A", "CにAを", "Aの円盤をCへ移動",
        "一番左の杭から右へ", "円盤1をAからCに動かしてください", "disk one onto peg three", "(A, C)", "1 from A to C",
        "1 to C", "AC 👍", "「AC」", "①から③", "AtoC", "13",
    ],
    ("tower", "move AC AB"): ["(A,C) (A,B)", "A -> C, then A -> B please", "disk 1 to C, disk 2 to B", "A,C,A,B"],
    ("twelve", "weigh 1-4 vs 5-8"): [
        "1-4 5-8", "1から4まで 対 5から8まで", "1〜4と5〜8を量ってください", "#1-#4 v #5-#8.",
    ],
    ("eighty", "weigh 1,2 vs 3,4"): [
        "1 2 and 3 4", "[1,2] [3,4]", "left 1 2 right 3 4", "right 3 4 left 1 2", "1・2 vs 3・4", "①② vs ③④",
        "❶❷ 対 ❸❹", "1️⃣2️⃣ vs 3️⃣4️⃣", "1,2 3,4", "1 2, 3 4", "1 2\n3 4", "1 2 on the left, 3 4 on the right",
        "左に1と2、右に3と4", "||1 2 | 3 4||", "`left:1,2 right:3,4`", "coins one and two against three and four",
    ],
    ("twelve", "weigh 1 vs 2"): ["1 2", "1番と2番", "1 and 2"],
    ("twelve", "accuse 7 heavy"): [
        "7 heavy!", "7 is too heavy", "7番が重い", "７ おもい", "ｵﾓｲ 7", "coin 7 is the heavy one", "7 - heavy",
        "I think it’s 7, heavy", "七番が重いです", "にせものは7番で重い", "the 7th is heavier than the others",
    ],
    ("mystery", "accuse impossible"): ["it's impossible!", "不可能です"],
    ("mystery", "accuse 7 heavy"): ["7 is a heavy one"],
    ("grid", "place CAT 1a"): [
        "across 1 cat", "cat on 1a", "ヨコの1 cat", "`CAT` 1a!", "1 across is cat", "catを1ヨコに", "横の1番はCAT",
        "the word cat in slot 1a please", "cat one across", "①ヨコ cat",
    ],
    ("grid", "submit CAT COW TEN WON"): [
        "```\nCAT\nO#E\nWON\n```", "1a CAT, 1d COW, 2d TEN and 3a WON",
        "across 1 cat down 1 cow down 2 ten across 3 won",
    ],
    ("small words", "place AND 1a"): ["and 1a", "AND in 1 across", "1a and!"],
    ("small words", "place ON 2a"): ["on 2a", "on on 2a", "ON at 2 please"],
    ("small words", "place DOWN 3a"): ["down 3", "down 3 across", "down on 3a"],
    ("kana", "place カニ 2a"): ["かにを2よこに入れて", "ヨコの2にかに", "「かに」をヨコの2に", "2ヨコはかにです"],
    ("kana", "place ヨコハマ 3a"): ["よこはま 3", "3 よこはま"],
    ("kana", "place タテ 4a"): ["たて 4"],
}

REFUSED = {
    ("tower", Ambiguous): ["/move A to B to C to A", "/move A C B, A", "/move A,B,C"],
    ("tower", Illegal): ["/move disk 2 to B", "/move disk 9 to B", "/move AにCを", "/move disk 1 from B to C"],
    ("tower", Unreadable): ["/move 2 disks to C", "/move C<-A", "/move not AC", "/move take back AB"],
    ("twelve", Ambiguous): ["/weigh 1 2 3 4", "/weigh 1,2", "/weigh 1, 2, 3 and 4", "/weigh [1] [2,3] [4]"],
    ("twelve", Unreadable): [
        "/accuse 7 is not heavy", "/accuse 7は重くない", "/accuse 7 is heavier than 8", "/weigh 1:4 vs 5:8",
        "/weigh 1 too 4 vs 5 too 8", "/accuse 7 is one heavy", "/weigh 1.5 vs 2.6",
    ],
    ("small words", Ambiguous): ["/place and the 1a"],
    ("kana", Unreadable): ["/place はさみ 5a"],
    ("grid", Ambiguous): ["/place CAT TEN"],
    ("grid", Unreadable): ["/place CAT 1a?", "/submit ~~CAT/O#E/WON~~", "/submit CAT/O#E/WON?"],
    ("particles", Ambiguous): ["/place 1よこはかにです"],
}

OPTIONS = {
    "/hanoi disks:4": [
        "/hanoi 4 disks", "/hanoi disks 4", "/hanoi with four discs please", "・ハノイ　４枚", "/ハノイ4枚",
        "･はのい 円盤は4枚で",
        "`/hanoi disks:4`", "/hanoi `disks:4`", "/hanoi (4 disks)!", "/hanoi disks:4!", "/tower of hanoi 4",
    ],
    "/hanoi disks:5 pegs:4": ["/hanoi 4 pegs 5 disks", "/hanoi pegs 4 and disks 5", "/hanoi 4本 5枚", "/hanoi 5枚 4"],
    "/hanoi level:hard": [
        "/hanoi **hard**", "/hanoi hard mode", "/hanoi a hard one", "/hanoi 難しい", "/hanoi level hard",
    ],
    "/hanoi scramble:no": ["/hanoi no scramble", "/hanoi scramble off", "/hanoi ランダムなし"],
    "/hanoi scramble:yes disks:1": ["/hanoi scramble 1"],
    "/coins coins:12 spare:yes": ["/coins 12 coins with a spare", "/coins 十二枚、予備あり"],
    "/skeleton size:9": [
        "/skeleton 9x9", "/skeleton 9 × 9", "/skeleton a 9x9 grid", "/skeleton size 9", "/skeleton size:9x9",
    ],
    "/skeleton level:hard words:ja": ["/skeleton hard in japanese", "/スケルトン 日本語でむずかしい"],
    "/leaderboard period:week": [
        "/leaderboard this week", "/leaderboard weekly", "/ランキング 今週", "/leaderboard period:this week",
    ],
    "/leaderboard period:all puzzle:hanoi": ["/leaderboard hanoi of all time", "/ランキング ハノイの通算"],
    "/setup daily time:9am days:weekdays": ["/setup daily at 9am on weekdays"],
    "/setup daily puzzles:dance hanoi": ["/setup daily puzzles:Column Dance and the Tower of Hanoi"],
    "/daily puzzle:dance": ["/daily column dance", "/daily puzzle:column dance"],
    "/coins coins:1000": ["/coins coins:1,000", "/coins 1,000 coins"],
    "/race minutes:60 puzzle:hanoi": ["/race minutes:1 hour hanoi", "/race hanoi for 60 minutes", "/race hanoi 60分"],
    "/remind state:on": ["/remind me on", "/remind on please"],
    "/contest play round:2": ["/contest play round 2"],
    "/hint": ["/hint!", "> /hint please", "ヒントください"],
}
# fmt: on


@pytest.mark.parametrize(("name", "move", "text"), cases(MOVES))
def test_a_move_is_found_amid_filler(name, move, text):
    assert move_in(name, f"/{move.split()[0]} {text}") == move


@pytest.mark.parametrize(("name", "kind", "line"), cases(REFUSED))
def test_no_word_that_matters_is_passed_over(name, kind, line):
    with pytest.raises(kind):
        move_in(name, line)


@pytest.mark.parametrize(("plain", "line"), [(plain, line) for plain in OPTIONS for line in OPTIONS[plain]])
def test_options_in_other_words(plain, line):
    assert parse(line, TYPED) == parse(plain, TYPED)


@pytest.mark.parametrize(
    "line",
    ["/hanoi 5 pegs 4", "/coins ①②", "/hanoi disks", "/undo 2", "/ギブアップしない", "/leaderboard next week",
     "/coins coins:1,2", "/coins coins:1 2", "/coins 1,2", "/coins 1²", "/hanoi disks:3,4", "/coins spare no majority",
     "/hanoi scramble not hard", "/skeleton not hard", "/skeleton hard or easy", "/skeleton hard?", "~~/resign~~",
     "/leaderboard this week last week", "/skeleton pencil paper eraser ruler", "/skeleton Private Public Secret"],
)  # fmt: skip
def test_options_with_two_readings_or_none_are_refused(line):
    with pytest.raises(Refusal):
        parse(line, TYPED)


@pytest.mark.parametrize(
    ("start", "option", "text"),
    [
        ("/skeleton", "paste", "the and for with cat dog"),
        ("/skeleton", "paste", "normal please thanks one cat dog"),
        ("/skeleton", "paste", "123 456 789"),
        ("/contest create", "name", "Weekly Cup"),
        ("/skeleton", "paste", "*..\n_#_\n*..  (size:9) **cat** です!"),
        ("/skeleton pencil", "paste", "CAT COW TEN"),
        ("/skeleton pencil", "paste", GRID.lower()),
        ("/contest create", "name", "The **Big** One!"),
        ("/setup void <@1> hanoi reason:", "reason", "in a minute, please!"),
        ("/setup void <@1> reason:", "reason", "3 accounts"),
        ("/race title:", "title", "`Friday` fun!"),
    ],
)
def test_a_members_own_text_stays_as_it_is(start, option, text):
    _command, options = parse(f"{start} {text}", TYPED)
    assert options[option] == text


def test_a_phrase_reaches_an_options_reader_longest_first_and_its_question_is_passed_on():
    def read(text):
        if text == "Georgia":
            raise Ambiguous("Which Georgia?")
        if text not in ("Rio", "Rio Grande do Sul"):
            raise Unreadable("No such place.")
        return text

    commands = {"go": Command("go", "", None, (Option("place", "", read=read), Option("days", "", "number")))}
    assert parse("/go Rio Grande do Sul for 3 days", commands)[1] == {"place": "Rio Grande do Sul", "days": 3}
    with pytest.raises(Ambiguous, match="Which Georgia"):
        parse("/go Georgia 3", commands)


async def test_a_number_that_may_be_a_disk_or_a_peg_is_asked_about(ann):
    await ann("/hanoi disks:3")
    await ann("/move AC")
    question = await ann("/move 1 to B")
    assert "`/move disk 1 to B` or `/move A to B`" in refusal(question)
    assert question.game["view"]["state"] == "CAA"
    assert (await ann("/move disk 1 to B")).game["view"]["state"] == "BAA"


@pytest.mark.parametrize(
    ("start", "line", "typed"),
    [
        (["/hanoi", "/move AB"], "/move Banana", "Banana"),
        (["/hanoi adjacent"], "/move ばなな", "ばなな"),
        (["/coins heavy 3"], "/weigh two Tomatoes", "Tomatoes"),
        (["/coins two 8"], "/accuse 7 too", "too"),
        ([f"/skeleton pencil {GRID}", "/place WON 3a"], "/erase Ｗon", "Ｗon"),
    ],
)
async def test_a_refusal_quotes_what_was_typed_and_shows_a_move_that_can_be_played(ann, start, line, typed):
    for step in start:
        await ann(step)
    said = refusal(await ann(line))
    assert f"`{typed}`" in said and said.count("`/") == 1
    assert (await ann(said.split("`")[-2])).ok


async def test_an_example_is_neither_a_known_mistake_nor_a_free_hint(ann):
    await ann(f"/skeleton {GRID}")
    assert "`/place CAT 1d`" in refusal(await ann("/place it"))
    await ann("/place CAT 1d")
    assert "`/place CAT 1d`" not in refusal(await ann("/place it"))
    await ann("/place CAT 1a")
    await ann("/place WON 3a")
    assert "`/place WORD 1d`" in refusal(await ann("/place it"))
    assert "`きゃべつ` is not in the list" in refusal(await ann("/place きゃべつ 1d"))


async def test_slash_options_and_forms_are_read_like_typed_lines(ann, host):
    await ann("/coins either 80")
    reply = await dispatch.slashed(host, ann.request(), "weigh", {"left": "①②", "right": "`3 and 4`!"})
    [weighing] = reply.game["view"]["weighings"]
    assert (weighing["left"], weighing["right"]) == ((1, 2), (3, 4))
    reply = await dispatch.clicked(host, ann.request(), "|hanoi", fields={"disks": "four disks."})
    assert reply.game["view"]["state"] == "AAAA"


async def test_last_week_and_last_month_are_the_ones_that_have_ended(ann, clock):
    clock.set("2027-02-28 12:00")
    await solve(ann)
    clock.set("2027-03-07 12:00")
    for words in ("last week", "先週", "last month", "all time"):
        assert "Ann" in rows(await ann(f"/leaderboard {words}"))[0], words
    for words in ("this week", "今月"):
        assert rows(await ann(f"/leaderboard {words}")) == [], words
    assert not (await ann("/leaderboard last week date:yesterday")).ok


class Keep(Count):
    """A notation that knows nothing of chat, and in which a closing `!` means something."""

    verbs = (Verb("keep", "", "3 7", (OptionSpec("columns", ""),)),)

    def read(self, instance, state, verb, options):
        text = options["columns"]
        if text == "3!":
            return "keep 3 for good"
        if not (text.isascii() and all(map(str.isdecimal, text.split()))):
            raise Unreadable(f"`{text}` is not a list of columns.")
        return " ".join(["keep", *text.split()])


def keep(text):
    puzzle = Keep()
    instance = puzzle.make({}, 0)
    return read_move(puzzle, instance, puzzle.start(instance), "keep", {"columns": text})


@pytest.mark.parametrize("text", ["3 7", "**3 7**", "3 7 please", "`3 7`, thanks!", "3 7ください"])
def test_a_plug_in_need_not_know_of_formatting_or_politeness(text):
    assert keep(text) == "keep 3 7"


def test_a_plug_in_keeps_its_own_marks_and_refuses_in_the_players_words():
    assert keep("3!") == "keep 3 for good"
    with pytest.raises(Unreadable, match="`the 3 to 7!`"):
        keep("the 3 to 7!")


@pytest.mark.parametrize(
    "text", ["2 3", "row 2, column 3!", "column 3 row 2", "`2 3`", "the 2nd row and 3rd column"]
)
def test_a_plug_ins_numbers_go_to_their_options(text):
    press = moves.move("", "press", "", "", Option("row", "", "number"), Option("column", "", "number"))
    assert parse(f"/press {text}", {"press": press})[1] == {"row": 2, "column": 3}


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("・hanoi", "・hanoi"),
        ("！ハノイ 4枚", "ハノイ 4枚"),
        ("!hint!", "hint!"),
        ("・ハノイ\n・コイン", None),
        ("・牛乳", None),
    ],
)
def test_a_message_in_a_server_may_begin_as_a_japanese_keyboard_types_it(content, line):
    author = SimpleNamespace(bot=False)
    guild = SimpleNamespace(self_role=None)
    message = SimpleNamespace(content=content, author=author, guild=guild, is_system=lambda: False)
    assert command_line(message, 1, DiscordSettings(message_content=True)) == line


@pytest.mark.parametrize("counts", ["3 3", "3x3", "3"])
async def test_counts_above_a_pasted_grid_are_not_its_size(ann, counts):
    board = await ann(f"/skeleton {counts}\n.A.\n.#.\n...\n4\nCAT\nCOW\nTEN\nWON")
    assert board.game["view"]["words"] == ["CAT", "COW", "TEN", "WON"]


async def test_a_puzzle_goes_by_its_title_in_a_contests_rounds(admin):
    text = (await admin("/contest create name:Cup rounds:column dance hard, easy tower of hanoi")).text
    assert "Column Dance · hard" in text and "Hanoi · easy" in text


PERSIAN, FAMILY = "نیک\u200cنام", "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("name", "shown"), [(PERSIAN, f"\u2068{PERSIAN}\u2069"), (FAMILY, FAMILY), ("A\u202eb", "Ab")]
)
async def test_a_name_keeps_its_joiners_and_leaves_the_numbers_beside_it_in_order(host, name, shown):
    player = Player(host, name)
    await solve(player)
    assert f" {shown} · " in (await player("/leaderboard")).text
    assert f"**{shown}**" in (await player(f"/author submit hanoi title:{name} paste:ABCA to CABB")).text
