"""After the clock jumps, nothing is purged early, no time is negative, and posts resume within a day."""

import json

import pytest

from bot.features.servers import presence
from bot.store.jobs import NO_SPACE
from tests.players import Player, day_of, labels, refusal, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


def posted(host):
    return [day_of(post.reply).removeprefix("2027-") for post in host.notifier.sent]


@pytest.mark.parametrize("days_ahead", [2, 30])
async def test_posts_resume_after_a_jump_ahead_and_back(host, admin, ann, wait, days_ahead):
    await admin("/setup daily 6:00 puzzles:hanoi")
    await wait()
    await ann.win(await ann("/daily hanoi"))
    await wait(days_ahead * DAY + HOUR)
    await wait(-days_ahead * DAY)
    assert day_of(await ann("/daily")) == "2027-03-01"
    early = f"03-{1 + days_ahead:02}"
    for _day in range(3):
        await wait(DAY)
        await ann.win(await ann("/daily hanoi"))
    assert posted(host) == ["03-01", early, "03-02", "03-03", "03-04"]
    assert "streak: 4" in (await ann("/stats")).text


async def test_a_jump_back_and_ahead_again_repeats_no_post(host, admin, wait):
    await admin("/setup daily 6:00 puzzles:hanoi")
    for seconds in (0, DAY, DAY, -2 * DAY, HOUR, 2 * DAY, DAY):
        await wait(seconds)
    assert posted(host) == ["03-01", "03-02", "03-03", "03-04"]


async def test_a_small_step_back_does_not_take_back_the_day(host, admin, ann, clock, wait):
    await admin("/setup daily 12:00 puzzles:hanoi")
    for seconds in (0, DAY, -600):
        await wait(seconds)
    assert day_of(await ann("/daily")) == "2027-03-02" and posted(host) == ["03-01", "03-02"]


@pytest.mark.parametrize("comes_back", [True, False])
async def test_nothing_is_deleted_early(host, ann, wait, comes_back):
    in_use = Player(host, "Ann", space=2000)
    await in_use("/daily")
    await ann("/hanoi")
    await presence.leave(host, ann.space)
    await wait()
    await host.store.jobs.schedule("prune", NO_SPACE, "", 0)
    await wait(400 * DAY)
    await wait(-400 * DAY if comes_back else 0)
    for _day in range(29):
        await wait(DAY)
    assert await host.store.read("SELECT COUNT(*) FROM games") == [(1,)]
    assert await host.store.read("SELECT COUNT(*) FROM dailies") == [(4,)]
    await wait(DAY)
    assert await host.store.read("SELECT COUNT(*) FROM games") == [(0,)]


@pytest.mark.parametrize("noticed_by", ["a job", "a request"])
@pytest.mark.parametrize("days_ahead", [3, 400])
async def test_what_was_sealed_stays_sealed_while_the_date_is_in_doubt(
    host, ann, bob, clock, wait, days_ahead, noticed_by
):
    await wait()
    end = await solve(ann, "dance")
    rows = end.game["view"]["rows"]
    code = (await host.store.games.get(end.pin.game)).instance.code
    clock.advance(days_ahead * DAY)
    if noticed_by == "a job":
        await wait()
    for line in (
        "/solutions 2027-03-01 dance",
        f"/dance code:{code}",
        f"/dance paste:{'/'.join(rows[::-1])}",
    ):
        refusal(await bob(line))
    refusal(await bob("/daily dance 2027-03-01"))
    assert "opens by" in refusal(await ann.tap(end, "Review"))
    assert (await ann("/board")).game["code"] is None
    assert json.loads((await ann("/mydata export")).files["mydata.json"])["moves"] == []

    for _day in range(min(days_ahead, 30)):
        refusal(await bob("/solutions 2027-03-01 dance"))
        await wait(DAY)
    assert (await bob("/solutions 2027-03-01 dance")).ok


async def test_a_clock_that_is_put_right_ends_the_seal_on_time(ann, wait):
    await wait()
    end = await solve(ann)
    for seconds in (5 * DAY, -5 * DAY):
        await wait(seconds)
        refusal(await ann.tap(end, "Review"))
    await wait(DAY)
    assert (await ann.tap(end, "Review")).ok


async def test_a_day_that_was_opened_as_missed_gets_new_puzzles_when_it_comes(admin, ann, bob, wait):
    await admin("/setup daily 6:00 puzzles:hanoi")
    for seconds in (0, DAY / 2, 5 * DAY):
        await wait(seconds)
    practised = await ann("/daily hanoi date:2027-03-02")
    await wait(-5 * DAY)
    await wait(DAY / 2)
    ranked = await bob("/daily hanoi")
    assert ranked.game["day"] == practised.game["day"] and await bob.stored(ranked) != await ann.stored(
        practised
    )


async def test_no_time_is_negative(host, ann, clock):
    board = await ann("/hanoi")
    clock.advance(-600)
    await ann.win(board)
    assert await host.store.read("SELECT millis FROM results") == [(0,)]
    assert rows(await ann("/leaderboard practice")) == ["🥇 Ann · 100 · 0:00 ◀ you"]


async def test_a_monk_rests_five_minutes_at_most(ann, clock):
    await ann("/temple AB")
    clock.advance(-600)
    assert (await ann("/temple AC")).ok
    assert "rests" in refusal(await ann("/temple BC"))


@pytest.mark.parametrize("started", [False, True])
async def test_a_race_from_the_future_does_not_block_its_channel(ann, bob, wait, started):
    await wait(30 * DAY)
    await ann("/race")
    await bob("/race join")
    if started:
        await ann("/race start")
    await wait(-30 * DAY)
    lobby = await ann("/race coins")
    assert "Join" in labels(lobby) and "1/25" in lobby.text
