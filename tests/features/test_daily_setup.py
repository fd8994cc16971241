"""The options of `/setup daily`, and changing them while a day is in progress."""

from zoneinfo import ZoneInfo

import pytest

from tests.players import labels, refusal, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


async def test_a_japanese_daily_at_one_level(admin, ann, wait):
    await admin("/setup daily 6:00 level:medium words:ja")
    await wait()
    game = (await ann("/daily skeleton")).game
    assert game["level"] == "medium" and not any(word.isascii() for word in game["view"]["words"])
    await admin("/setup daily level:rising words:en")
    await wait(DAY)
    game = (await ann("/daily skeleton")).game
    assert game["level"] == "easy" and all(word.isascii() for word in game["view"]["words"])


@pytest.mark.parametrize("days", ["mon wed fri", "Monday, Wednesday and Friday", "月水金", "月・水・金"])
async def test_days_off_get_no_post_and_break_no_streak(host, admin, ann, wait, days):
    assert (await admin(f"/setup daily 6:00 puzzles:coins days:{days}")).ok
    for day in range(5):
        await wait(DAY if day else 0)
        if day % 2:
            assert "day off" in (await ann("/daily coins")).text
        else:
            await solve(ann, "coins")
    assert [post.time.day for post in host.notifier.sent] == [1, 3, 5]
    assert rows(await ann("/leaderboard streak")) == ["🥇 Ann · 3 ◀ you"]


async def test_days_that_cannot_be_read_are_refused(admin):
    assert "not a list of days" in refusal(await admin("/setup daily days:someday"))


async def test_a_dropped_puzzle_does_not_rank_the_next_day(sent, admin, ann, wait):
    await wait(17 * HOUR)  # Tomorrow's puzzles are made by now.
    await admin("/setup daily puzzles:coins")
    await wait(HOUR)
    assert [label for label in labels(sent[1].reply) if "Play" in label] == ["Play Coins"]
    assert (await ann("/daily hanoi")).game is None


async def test_a_first_set_up_on_a_us_evening_posts_the_next_morning(host, clock, admin, ann, wait):
    new_york = ZoneInfo("America/New_York")
    clock.set("2027-03-01 21:00", new_york)
    await solve(ann)
    await admin("/setup daily 9am America/New_York")
    for _hour in range(37):
        await wait(HOUR)
    posted = [f"{post.time.astimezone(new_york):%d %H}" for post in host.notifier.sent]
    assert posted == ["02 09", "03 09"]


async def test_turning_posts_off_and_on_keeps_their_channel(sent, admin, wait):
    await admin("/setup off")
    await admin("/setup daily", channel=77)
    await wait(DAY)
    assert [post.channel for post in sent] == [10, 10]


async def test_a_change_of_time_never_ends_the_day_unannounced(sent, clock, admin, ann, wait):
    assert "The day in progress now ends at" in (await admin("/setup daily 3:00")).text
    clock.set("2027-03-02 02:00")
    await admin("/setup daily 1:00")
    await wait()
    assert len(sent) == 1 and "2027-03-01" in (await ann("/daily hanoi")).text


async def test_a_deleted_ping_role_is_dropped(host, sent, admin, wait):
    host.notifier.has_role = lambda space, role: False
    await wait(DAY)
    assert (sent[1].ping, "<@&" in sent[1].reply.text) == (0, False)
    assert "has been deleted" in (await admin("/setup status")).text
    assert (await admin("/setup daily 7:00")).ok
