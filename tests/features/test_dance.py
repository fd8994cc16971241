"""Column Dance through the front doors: practice, codes, dailies, races, contests and members' grids."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.commands import dispatch
from bot.store import open_store
from puzzles.dance.formats.authoring import GUIDE
from puzzles.declarations import LEVELS
from puzzles.text import plain
from tests import oracles
from tests.players import Player, find_control, labels, refusal, rows, solve
from tests.puzzles.dance.test_reasoning import shuffled

pytestmark = pytest.mark.both_databases

DAY = 86400
TINY = "/dance oo../.ooo/..o./o..o"  # The solution is 1 and 3.


def offered(board, menu):
    return [choice.label for choice in find_control(board, menu).choices]


def choices(board):
    return board.game["view"]["kept"], board.game["view"]["dropped"]


@pytest.mark.parametrize("level", LEVELS)
async def test_a_grid_is_won_from_the_menu_alone(ann, level):
    board = await ann(f"/dance {level}")
    [cover] = oracles.dance_covers(board.game["view"]["rows"])
    for column in cover:
        board = await ann.tap(board, "Keep a column", str(column))
        assert board.in_place
    assert (board.game["status"], board.game["points"]) == ("won", 100)
    assert "Ann" in rows(await ann("/leaderboard practice dance"))[0]


async def test_each_choice_says_what_it_does_and_what_it_costs(ann):
    board = await ann(TINY)
    assert offered(board, "Keep a column")[:2] == ["✓ Keep 1 · A D", "✓ Keep 2 · A B"]
    assert offered(board, "Drop columns")[0] == "× Drop 1 · A D"
    board = await ann.tap(await ann.tap(board, "Drop columns", "1", "4"), "Keep a column", "2")
    board = await ann.tap(board, "Fix…")
    assert choices(board) == ([2], [1, 4]) and "Undo −15" in labels(board)
    assert offered(board, "Take back")[:2] == ["Take back 2 (−15) · A B", "Restore 1 (free) · A D"]
    board = await ann.tap(await ann.tap(await ann.tap(board, "Take back", "2"), "Fix…"), "Take back", "1")
    assert choices(board) == ([], [4])
    board = await ann.tap(await ann.tap(board, "Keep a column", "1"), "Keep a column", "3")
    assert board.game["points"] == 85


@pytest.mark.parametrize("start", ["/dance hard", "/hanoi easy"])
async def test_hints_set_the_controls_and_the_tools_keep_their_places(ann, start):
    board = await ann(start)
    layouts = set()
    while board.game["status"] == "open":
        layouts.add((len(board.controls), *(button.label.split()[0] for button in board.controls[-1])))
        hinted = any("💡" in label for label in labels(board))
        board = await ann.tap(board, "💡" if hinted else "Hint")
        assert board.ok
    assert board.game["status"] == "won" and len(layouts) == 1


async def test_a_hint_to_take_back_shows_its_price_and_can_be_passed_over(ann):
    await ann(TINY)
    board = await ann.tap(await ann("/keep 2"), "Fix…")
    board = await ann.tap(await ann.tap(board, "Hint"), "Hint")
    assert "💡 Take back 2 (−15)" in labels(board)
    assert not any("💡" in label for label in labels(await ann.tap(board, "Other…")))


async def test_a_posted_switch_between_keeping_and_dropping_shows_the_menus(ann):
    control = dispatch.control_id(await ann(TINY), "pick taps drop")
    assert offered(await dispatch.clicked(ann.host, ann.request(), control), "Drop columns")


@pytest.mark.parametrize("puzzle", ["dance", "hanoi"])
async def test_a_first_board_has_at_most_45_words(ann, puzzle):
    for line in (f"/daily {puzzle}", *(f"/{puzzle} {level}" for level in LEVELS)):
        board = await Player(ann.host, line)(line)
        assert "Match the goal" in board.text or "exactly one mark" in board.text
        assert len(re.findall(r"\w\S*", plain(board.text))) <= 45


async def test_a_slip_changes_nothing_and_a_game_outlives_a_restart(host, location, ann):
    await ann(TINY)
    await ann("/keep 3")
    assert "Columns 3 and 2 both mark row B" in refusal(await ann("/keep 2"))
    assert "Columns 1 and 2 both mark row A" in refusal(await ann("/keep 1, 2"))
    assert "no column 9" in refusal(await ann("/drop 2-9"))
    async with open_store(location) as store:
        again = Player(replace(host, store=store), "Ann")
        assert choices(await again("/board")) == ([3], [])
        assert (await again("/keep columns:1 3")).game["points"] == 100


async def test_a_code_opens_the_same_grid(ann, bob):
    end = await ann.win(await ann("/dance medium"))
    theirs = await bob(f"/dance code:{end.game['code']}")
    assert theirs.game["view"]["rows"] == end.game["view"]["rows"] and theirs.game["view"]["solution"] is None


async def test_a_daily_is_ranked_and_no_relabelled_copy_gives_it_away(ann, bob, clock):
    end = await solve(ann, "dance", seconds=30, hints=1)
    assert end.game["ranked"] and end.game["points"] == 98 and end.game["view"]["solution"] is None
    copy = "/dance " + "/".join(shuffled(end.game["view"]["rows"], Random(0)))
    assert "in ranked play" in refusal(await bob(copy))
    await solve(bob, "dance", seconds=60)
    assert [row["name"] for row in (await ann("/leaderboard daily dance")).standings] == ["Bob", "Ann"]
    clock.advance(2 * DAY)
    assert (await bob(copy)).ok and "/keep" in (await ann("/solutions dance 2027-03-01")).text


async def test_a_race(host, ann, bob, wait):
    lobby = await ann("/race dance hard")
    await bob.tap(lobby, "Join")
    race = await ann.tap(lobby, "Start")
    mine, theirs = await ann.tap(race, "Open"), await bob.tap(race, "Open")
    assert mine.private and mine.game["view"] == theirs.game["view"]
    await wait(20)
    await bob.win(theirs)
    await wait(10)
    await ann.win(mine)
    await wait(5)
    assert [row.split(" · ")[0].split()[-1] for row in rows(host.notifier.sent[0].reply)] == ["Bob", "Ann"]


async def test_a_contest_with_a_members_grid(admin, ann, bob, wait):
    card = await ann(f"/author submit dance title:Waltz paste:{GUIDE.example}")
    assert "Sound, and graded medium" in card.text
    assert (await admin("/author accept 1")).ok
    assert (await admin("/contest create name:Cup window:1d minutes:30 rounds:dance easy, Waltz")).ok
    await wait()
    await bob.win(await bob("/contest play round:1"))
    board = await bob("/contest play round:2")
    assert "Waltz by Ann" in plain(board.text) and board.game["view"]["rows"] == GUIDE.example.split("/")
    await bob.win(board)
    assert (await bob("/contest standings")).standings == [{"rank": 1, "name": "Bob", "score": 200}]


async def test_habanero_is_a_file_whose_key_shows_only_at_the_end(ann):
    board = await ann("/dance habanero")
    secret = await ann.stored(board)
    assert board.files["dance.txt"].decode().split() == board.game["view"]["rows"]
    assert board.game["view"]["key"] is None and "key" not in board.text
    form = (await ann.tap(board, "Answer…")).form
    answer = {"columns": ", ".join(map(str, secret["solution"]))}
    end = await dispatch.clicked(ann.host, ann.request(), form.action, fields=answer)
    assert end.game["points"] == 100 and "earns no rank" in end.text
    assert (
        end.game["view"]["key"] == secret["key"] and " ".join(map(str, secret["key"]["weights"])) in end.text
    )
    assert "hidden weight" in (await ann("/review")).text and len(end.text) < 2000


async def test_in_japanese(host):
    ann = Player(host, "Ann", locale="ja")
    assert "カラムダンス" in (await ann("/ダンス ○○・・/・○○○/・・○・/○・・○ 非公開:yes")).text
    assert "行Cの候補は1つだけ" in (await ann("/ヒント")).text
    assert choices(await ann("/外す ２、４")) == ([], [2, 4])
    assert offered(await ann("/残す ３"), "外す") == ["× 1を外す · A D"]
    assert (await ann("/残す 1")).game["status"] == "won"
    assert "どの列も確定していました" in (await ann("/振り返り")).text


async def test_the_lesson_leads_to_a_game(ann):
    page = await ann("/learn dance")
    assert "The rules" in page.text and "Not quite" in (await ann.tap(page, "2")).text
    assert "✅" in (await ann.tap(page, "3")).text
    board = await ann.tap(await ann("/learn dance 5"), "Try it")
    assert (board.game["puzzle"], board.game["level"]) == ("dance", "easy")
