"""What holds for every game: where moves go, and that each counts once."""

import asyncio
from dataclasses import replace
from functools import partial

import pytest

from bot.features.authoring.games import TRIAL
from bot.host.games import instances, start
from bot.host.games.loaded import LoadedGame
from bot.host.messages import TERMINAL
from bot.store import open_store
from bot.store.events import Conflict
from tests.players import Player, labels, refusal, rows

pytestmark = pytest.mark.both_databases

PUZZLES = ["hanoi", "skeleton", "coins"]


async def test_a_bare_command_reopens_and_options_start_afresh(ann):
    first = await ann("/hanoi")
    await ann("/move AC")
    assert (await ann("/hanoi")).game["moves"] == 1
    fresh = await ann.tap(await ann("/hanoi disks:4"), "Abandon it")
    assert fresh.game["moves"] == 0 and "abandoned" in fresh.text
    assert (await ann.tap(first, "A→B")).game["status"] == "abandoned"


async def test_refused_options_leave_the_open_game_alone(ann):
    await ann("/hanoi")
    await ann("/move AC")
    assert "10" in refusal(await ann("/hanoi disks:99"))
    assert (await ann("/board")).game["moves"] == 1


async def test_a_line_long_enough_for_a_worker_reads_like_a_short_one(ann):
    await ann("/hanoi")
    there_and_back = "AB BA " * 200
    assert refusal(await ann(f"/move {there_and_back} banana")) == refusal(await ann("/move AB banana"))
    assert (await ann(f"/move {there_and_back}")).game["moves"] == 400


async def test_moves_go_to_their_puzzle_and_the_rest_to_the_last_touched(ann):
    assert "no such game" in refusal(await ann("/board"))
    await ann("/hanoi")
    await ann("/coins")
    assert (await ann("/board")).game["puzzle"] == "coins"
    await ann("/move AC")
    assert (await ann("/resign sure:yes")).game["puzzle"] == "hanoi"
    assert "game is over" in refusal(await ann("/resign sure:yes"))
    assert (await ann("/coins")).game["status"] == "open"


async def test_players_and_spaces_are_separate(host, ann, bob):
    board = await ann("/hanoi")
    assert "no such game" in refusal(await bob("/move AC"))
    assert "no such game" in refusal(await Player(host, "Ann", space=2000)("/move AC"))
    refused = await bob.tap(board, "A→C")
    assert "another player's" in refusal(refused) and refused.private and not refused.in_place
    assert (await ann("/board")).game["moves"] == 0


@pytest.mark.parametrize("line", ["/move AB", "/hint", "/undo", "/resign", "/hanoi disks:5", "/move BC AB"])
async def test_a_repeated_request_shows_the_board_and_changes_nothing(host, ann, line):
    await ann("/hanoi")
    await ann("/move AB" if line != "/move AB" else "/board")
    first = await ann(line, id="once")
    again = await ann(line, id="once")
    assert first.ok and again.ok
    assert (again.game, again.pin) == (first.game, first.pin)


async def test_of_two_clicks_in_two_processes_one_counts(host, ann, location):
    board = await ann("/hanoi")
    async with open_store(location) as store:
        twin = Player(replace(host, store=store), "Ann")
        replies = await asyncio.gather(*(who.tap(board, to) for who in (ann, twin) for to in ("A→B", "A→C")))
    assert sorted(reply.ok for reply in replies) == [False, False, False, True]
    assert all("did not count" in reply.aside for reply in replies if not reply.ok)
    assert (await ann("/board")).game["moves"] == 1


async def test_a_tap_on_resign_asks_first(ann):
    asked = await ann.tap(await ann("/hanoi"), "Resign")
    assert labels(asked) == ["Keep playing", "Yes, resign"] and asked.game["status"] == "open"
    assert (await ann.tap(asked, "Yes")).game["status"] == "abandoned"


async def test_public_text_never_drives_or_shows_a_private_game(ann):
    assert "cannot be private" in refusal(await ann("/hanoi private:yes", exposed=True))
    assert (await ann("/hanoi private:yes")).private
    for line in ("/move AC", "/board", "/hanoi", "/resign sure:yes"):
        reply = await ann(line, exposed=True)
        assert "That game is private" in refusal(reply) and (reply.picture, reply.game) == (None, None)
    assert (await ann("/board")).game["moves"] == 0


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_replaying_the_log_gives_the_snapshot(host, ann, puzzle):
    await ann(f"/{puzzle} level:medium")
    end = await ann.win(await ann("/hint"))
    game = await host.store.games.get(end.pin.game)
    loaded = LoadedGame.of(replace(game, state="", version=0))
    for event in await host.store.games.log(game.id):
        loaded = loaded.after(event, game.moved_at)
    assert loaded.game == game and game.status == "won"


async def test_a_bug_gives_a_reference_and_loses_nothing(ann, monkeypatch, caplog):
    await ann("/hanoi")
    with monkeypatch.context() as patch:
        patch.setattr("bot.features.standings.results.recount", lambda *_: 1 / 0)
        reply = await ann("/move AC AB CB AC BA BC AC")
    assert not reply.ok and reply.text.split("`")[1] in caplog.text
    caplog.clear()
    assert (await ann("/board")).game["moves"] == 0  # The last move and its points are one commit.


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_a_code_opens_the_same_puzzle_unranked(host, ann, puzzle):
    mine = await ann(f"/{puzzle} level:medium")
    code, friend = mine.game["code"], Player(host, "Bob", space=2000)
    theirs = await friend(f"/{puzzle} code: {code[:4].lower()}-{code[4:]}")
    assert await friend.stored(theirs) == await ann.stored(mine)
    assert "earns no rank" in (await friend.win(theirs)).text
    assert "earns no rank" not in (await ann.win(mine)).text
    other = PUZZLES[PUZZLES.index(puzzle) - 1]
    assert f"/{puzzle} code:{code}" in (await friend(f"/{other} code:{code}")).text
    assert "No puzzle has" in (await friend(f"/{puzzle} code:nonsense")).text


async def test_discord_shows_the_code_of_a_game_that_ranks_only_when_it_is_over(ann):
    board = await ann("/hanoi")
    code = board.game["code"]
    for reply in (board, await ann("/move AB"), await ann("/board"), await ann.tap(board, "Resign")):
        assert code not in reply.text
    assert f"code:{code}" in (await ann("/resign sure:yes")).text


async def test_a_custom_game_and_the_terminal_show_the_code_at_once(host, ann):
    for board in (await ann("/hanoi disks:4"), await Player(host, "Ann", space=TERMINAL)("/hanoi")):
        assert f"code:{board.game['code']}" in board.text


async def test_peeking_through_ones_own_code_forfeits_the_rank(host, ann):
    mine = await ann("/skeleton")
    await Player(host, "Ann", space=ann.id)(f"/skeleton code:{mine.game['code']}")
    assert "earns no rank" in (await ann.win(mine)).text


async def test_ones_own_code_is_no_way_to_escape_a_loss(ann):
    mine = await ann("/hanoi")
    await ann("/move AB")
    await ann.tap(await ann(f"/hanoi code:{mine.game['code']}"), "Abandon it")
    assert rows(await ann("/leaderboard practice")) == ["1 Ann · 0 · 0:00 ◀ you"]


async def test_starts_that_share_a_commit_each_count_once(host, ann, bob):
    """Ann's request comes twice, as it does while two processes overlap."""
    instance = await instances.fresh(host, "test", "hanoi", {})
    requests = [ann.request(id="once"), ann.request(id="once"), bob.request()]
    games = [
        start.new_game(host, request, replace(instance, id=number, code=""), TRIAL, "easy")
        for number, request in enumerate(requests, 1)
    ]
    begun = await asyncio.gather(*map(partial(start.begin, host), requests, games), return_exceptions=True)
    counted = [(number,) for number, each in enumerate(begun, 1) if not isinstance(each, Conflict)]
    assert counted in ([(1,), (3,)], [(2,), (3,)])
    assert await host.store.read("SELECT instance FROM games ORDER BY 1") == counted
    assert await host.store.read("SELECT id FROM instances ORDER BY 1") == counted


@pytest.mark.parametrize("way_out", ["/resign sure:yes", "/hanoi level:easy"])
async def test_one_unreadable_game_takes_down_no_other(host, ann, way_out):
    await ann("/coins")
    broken = await ann("/hanoi")
    async with host.store.database.transaction() as sql:
        await sql("UPDATE games SET state = '{oops' WHERE id = ?", broken.pin.game)
    assert "damaged" in (await ann("/move AC")).text
    assert (await ann("/weigh 1 vs 2")).ok and (await ann("/stats")).ok and (await ann("/mydata export")).ok
    await ann("/hanoi")
    assert (await ann(way_out)).ok
    assert (await ann.win(await ann("/hanoi"))).game["points"] == 100
