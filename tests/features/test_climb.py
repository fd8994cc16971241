"""`/climb` and its leaderboard."""

import asyncio

import pytest

from bot.features.training import ladder
from tests.club import scores
from tests.players import Player, labels, read, refusal

pytestmark = pytest.mark.both_databases


async def climb(player, steps, puzzle="hanoi"):
    """Clear so many, and resign the next."""
    for _step in range(steps):
        await player.win(await player(f"/climb {puzzle}"))
    await player(f"/climb {puzzle}")
    return await player("/resign sure:yes")


async def test_the_best_climb_is_on_its_puzzles_board(ann, bob):
    assert "over: 2 steps" in read(await climb(ann, 2))
    await climb(ann, 1)
    await climb(bob, 1)
    await climb(bob, 0, "coins")
    assert await scores(ann, "board:climb puzzle:hanoi") == await scores(ann, "climb") == {"Ann": 2, "Bob": 1}
    assert await scores(ann, "board:climb puzzle:coins") == {}
    assert (await ann("/climb")).game["step"] == 1
    assert "Hanoi · no games yet" in read(await ann("/stats"))


async def test_a_step_cannot_be_rerolled(host, ann):
    await ann.win(await ann("/climb hanoi"))
    boards = await asyncio.gather(*(ann("/climb hanoi") for _request in range(3)))
    await ann("/hanoi hard")
    await ann("/train hanoi step:2")
    again = await ann("/climb hanoi")
    assert {board.pin.game for board in boards if board.ok} == {again.pin.game} and again.game["step"] == 2


async def test_nothing_gives_an_open_step_away(host, ann):
    board = await ann("/climb dance")
    assert not any("Hint" in label for label in labels(board)) and "no hints" in refusal(await ann("/hint"))
    assert board.game["code"] is None and "code:" not in board.text
    elsewhere = Player(host, "Ann", space=2000)
    assert "Finish your ranked" in refusal(await elsewhere("/dance paste:o.o/.oo/o.."))
    await ann.win(board)
    assert (await elsewhere("/dance paste:o.o/.oo/o..")).ok


async def test_a_win_with_few_points_ends_the_climb(ann):
    board = await ann("/climb hanoi")
    for _waste in range(2 * board.game["par"]):
        playable = next(button for button in board.controls[0] if not button.disabled)
        moved = await ann.tap(board, playable.label)
        board = await ann("/undo") if moved.game["status"] == "open" else moved
    assert "A step needs 50 points" in read(await ann.win(board))
    assert await scores(ann, "climb") == {} and (await ann("/climb")).game["step"] == 1


async def test_the_summit_ends_it(ann):
    top = len(ladder.of("hanoi"))
    for _step in range(top):
        won = await ann.win(await ann("/climb hanoi"))
    assert "The summit" in won.text and await scores(ann, "climb") == {"Ann": top}
    assert (await ann.tap(won, "Climb again")).game["step"] == 1


async def test_void_bar_and_erase(admin, ann, bob):
    await climb(ann, 2)
    await climb(ann, 1)
    await climb(bob, 1)
    await admin(f"/setup void <@{ann.id}> hanoi board:climb sure:yes")
    assert await scores(bob, "climb hanoi") == {"Ann": 1, "Bob": 1}
    await admin(f"/setup restore <@{ann.id}> hanoi board:climb")
    assert await scores(bob, "climb hanoi") == {"Ann": 2, "Bob": 1}
    await admin(f"/setup bar <@{ann.id}> sure:yes")
    assert await scores(bob, "climb") == {"Bob": 1} and "barred" in refusal(await ann("/climb"))
    await admin(f"/setup unbar <@{ann.id}>")
    await bob("/mydata erase sure:yes")
    assert await scores(ann, "climb") == {"Ann": 2}
