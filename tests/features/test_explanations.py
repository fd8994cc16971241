"""Stepping through a solution, from `/solutions`, `/review` and a contest."""

import pytest

from bot.host.messages import TERMINAL
from puzzles.registry import PUZZLES
from tests.players import Player, find_control, labels, refusal, solve

DAY = 86400


async def every_step(player, first):
    screens = [await player.tap(first, "Step by step")]
    while f"Step {len(screens)} of {len(screens)}\n" not in screens[-1].text:
        screens.append(await player.tap(screens[-1], "Next"))
    return screens


@pytest.mark.both_databases
@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_a_past_daily_is_stepped_through_both_ways(ann, clock, puzzle):
    await ann(f"/daily {puzzle}")
    assert "Solutions open" in refusal(await ann(f"/solutions {puzzle} today step:1"))
    clock.advance(2 * DAY)
    first = await ann(f"/solutions {puzzle} 2027-03-01")
    assert "The idea:" in first.text

    screens = await every_step(ann, first)
    assert len(screens) > 1 and all(screen.in_place and screen.private for screen in screens)
    assert all(screen.picture.draw().startswith(b"\x89PNG") and screen.picture.alt for screen in screens)
    for earlier, later in zip([first, *screens], screens):
        assert (await ann.tap(later, "Back")).text == earlier.text
    assert f"0 to {len(screens)}" in refusal(await ann(f"/solutions {puzzle} 2027-03-01 step:99"))


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_a_review_leads_to_the_steps_and_back(ann, puzzle):
    await ann.win(await ann(f"/{puzzle} medium"))
    review = await ann("/review")
    step = await ann.tap(review, "Step by step")
    assert "The idea:" in review.text and step.in_place and "Step 1 of" in step.text
    assert (await ann.tap(step, "Back")).text == review.text


async def test_a_sealed_daily_has_no_steps(ann):
    await solve(ann)
    assert "still playing" in refusal(await ann("/review step:1"))


async def test_a_contests_steps_stay_on_their_round(admin, ann, wait):
    await admin("/contest create name:Cup window:1d minutes:30 rounds:hanoi, coins")
    await ann("/contest play round:1")
    await wait(DAY + 60)
    step = await ann.tap(await ann("/contest solutions round:2"), "Step by step")
    assert "Coins" in step.text and find_control(step, "Which round") and "Next ▶" in labels(step)


async def test_the_terminal_says_what_to_type(host):
    ann = Player(host, "Ann", space=TERMINAL, locale="ja")
    await ann.win(await ann("/coins medium"))
    assert "step:1" in (await ann("/review")).text
    second = await ann("/review step:2")
    assert "ステップ 2" in second.text and second.picture.diagram()
