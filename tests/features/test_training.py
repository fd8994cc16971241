"""`/train`, for any puzzle. Each puzzle's own tests cover its steps and its coach."""

import asyncio
import json

import pytest

from bot.commands import dispatch
from bot.features.training import ladder
from bot.host.messages import TERMINAL
from puzzles.registry import BUILT_IN, PUZZLES
from tests import oracles
from tests.players import Player, labels, read, refusal

pytestmark = pytest.mark.both_databases


async def step(player, puzzle="hanoi"):
    return (await player(f"/train {puzzle}")).game["step"]


@pytest.mark.parametrize("puzzle", sorted(BUILT_IN))
async def test_a_clean_win_goes_up_and_a_resignation_down(ann, puzzle):
    first = await ann(f"/train {puzzle}")
    assert (first.game["step"], first.game["mode"], first.game["ranked"]) == (1, "training", False)
    second = await ann.tap(await ann.win(first), "Next")
    assert second.game["step"] == 2 and second.private
    assert "Your step is 1" in read(await ann("/resign sure:yes"))
    assert await step(ann, puzzle) == 1
    assert (await ann("/leaderboard practice")).standings == []


async def test_a_win_with_a_hint_leaves_the_step(ann):
    await ann("/train hanoi")
    assert "still 1" in read(await ann.win(await ann("/hint")))
    assert await step(ann) == 1


async def test_a_harder_step_risks_nothing_and_an_easier_one_gains_nothing(ann):
    await ann.win(await ann("/train hanoi step:2"))
    await ann.win(await ann("/train hanoi step:1"))
    assert await step(ann) == 3
    await ann(f"/train hanoi step:{len(ladder.of('hanoi'))}")
    await ann("/resign sure:yes")
    assert await step(ann) == 3


async def test_a_loss_costs_two_steps(ann):
    await ann.win(await ann("/train hanoi step:6"))
    await ann("/train hanoi")
    await ann("/resign sure:yes")
    assert await step(ann) == 5


def slip_in(board):
    """A legal step that is on no shortest path."""
    view = board.game["view"]
    setting = view["pegs"], view["rule"]
    to_go = lambda position: len(oracles.hanoi_paths(position, *setting)[view["goal"]])  # noqa: E731
    steps = oracles.hanoi_moves(view["state"], *setting)
    return next(step for step, after in steps if to_go(after) >= to_go(view["state"]))


async def test_the_coach_stops_a_slip_and_the_retry_is_free(ann):
    board = await ann("/train hanoi step:4")
    stopped = await ann(f"/move {slip_in(board)}")
    assert "🧭 Move 1" in stopped.text and stopped.game["view"] == board.game["view"]
    won = await ann.win(stopped)
    assert won.game["points"] == 100 and "still 1" in read(won)


async def test_a_slip_that_is_repeated_is_kept_and_nobody_else_is_coached(ann):
    for start, tries in (("/train hanoi step:4", 2), ("/hanoi medium", 1)):
        slip = slip_in(await ann(start))
        assert [(await ann(f"/move {slip}")).game["moves"] for _try in range(tries)][-2:] == [0, 1][-tries:]


async def test_practice_varies_but_the_first_easy_tower_is_the_classic(ann):
    starts = []
    for _game in range(6):
        board = await ann("/hanoi easy")
        starts.append((board.game["view"]["state"], board.game["view"]["goal"]))
        await ann.win(board)
    assert starts[0] == ("AAA", "CCC") and len(set(starts)) == 6


async def test_the_top_step_is_the_last(ann):
    top = len(ladder.of("hanoi"))
    await ann.win(await ann(f"/train hanoi step:{top}"))
    assert await step(ann) == top
    for beyond in (0, top + 1):
        assert f"from 1 to {top}" in refusal(await ann(f"/train hanoi step:{beyond}"))


async def test_an_open_game_comes_back_and_one_with_moves_is_not_lost_unasked(ann):
    await ann.win(await ann("/train hanoi step:2"))
    opened = await ann("/train hanoi")
    assert (await ann("/train")).pin == opened.pin
    await ann("/hint")
    question = await ann("/train hanoi step:1")
    assert question.game is None and "counts as resigning" in question.text
    await ann.win(await ann.tap(question, "Abandon it"))
    assert await step(ann) == 2  # Down from 3 to 1, and then up again.


async def test_the_terminal_never_asks(host):
    ann = Player(host, "Ann", space=TERMINAL)
    await ann("/train hanoi")
    await ann("/hint")
    assert (await ann("/train hanoi step:2")).game["step"] == 2


async def test_requests_at_once_get_one_game(ann):
    boards = await asyncio.gather(*(ann("/train coins") for _request in range(3)))
    assert len({board.pin.game for board in boards if board.ok}) == 1


@pytest.mark.parametrize("puzzle", sorted(BUILT_IN))
async def test_a_missed_idea_is_offered_until_it_is_won(host, ann, puzzle):
    idea = PUZZLES[puzzle].ladder[4].recipes[0].idea
    button = f"Train: {PUZZLES[puzzle].idea_titles[idea]}"
    await ann(f"/train {puzzle} idea:{idea}")
    ended = await ann("/resign sure:yes")
    assert button in labels(await ann.tap(ended, "Review"))
    won = await ann.win(await ann.tap(await ann("/stats"), button))
    assert button not in labels(await ann("/stats"))
    next_game = await host.store.games.get((await ann.tap(won, "Next")).pin.game)
    assert json.loads(next_game.choices)["idea"] == idea


async def test_ideas_are_offered_while_typing_and_a_wrong_one_is_named(host, ann):
    offered = await dispatch.suggest(host, ann.request(), "train", "idea", {"puzzle": "hanoi"})
    assert [choice.value for choice in offered] == list(PUZZLES["hanoi"].idea_titles)
    assert "no idea `juggling`" in refusal(await ann("/train idea:juggling"))
    assert "belongs to 🗼 Hanoi" in refusal(await ann("/train coins idea:detour"))
    assert (await ann("/train idea:detour")).game["puzzle"] == "hanoi"


async def test_steps_are_shown_exported_and_erased(ann, bob):
    await ann.win(await ann("/train hanoi"))
    assert "🗼 2/" in read(await ann("/stats")) and "🗼 1/" in read(await bob("/stats"))
    assert (await ann.tap(await ann.tap(await ann("/play"), "Train"), "🗼 Step 2")).game["step"] == 2
    [row] = json.loads((await ann("/mydata export")).files["mydata.json"])["training"]
    assert (row["verdict"], row["step_after"]) == ("clean", 2)
    await ann("/mydata erase sure:yes")
    assert await step(ann) == 1


async def test_a_mistyped_idea_is_answered_with_its_title(ann):
    title = max(PUZZLES["coins"].idea_titles.values(), key=len)
    assert f"Did you mean `{title}`?" in refusal(await ann(f'/train idea:"{title[:-1]}"'))
