"""What the post says of the day before, and of weeks and seasons that have ended."""

import pytest

from tests.players import Player, podium, read, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


def titles(post):
    return [line for line in read(post.reply).splitlines() if "champion" in line.lower()]


@pytest.fixture
async def sent(host, clock, admin, wait):
    """It is Saturday 2027-02-27. The week and the season both end on Sunday."""
    clock.set("2027-02-27 12:00")
    await admin("/setup daily 6:00 puzzles:coins level:easy role:<@&5>")
    await wait()
    return host.notifier.sent


async def test_champions_are_named_once_and_enter_the_hall_of_fame(sent, ann, bob, wait):
    for _day in range(4):
        await solve(ann, "coins", seconds=10)
        await solve(bob, "coins", seconds=20)
        await wait(DAY)
    assert [titles(post) for post in sent] == [
        [],
        [],
        ["🏆 Season champion: Ann", "🏅 Week's champion: Ann"],
        [],
        [],
    ]
    hall = await bob.tap(await bob.tap(sent[2].reply, "Standings"), "leaderboard", "board:champions")
    assert read(hall).splitlines()[-2:] == [
        "🏆 Champion of 2027-02: Ann · 200",
        "🏅 Champion of the week from 2027-02-22: Ann · 200",
    ]
    assert rows(hall) == ["🥇 Ann · 🏆 1 · 🏅 1"]
    assert hall.standings == [{"rank": 1, "name": "Ann", "score": 2.0}]


async def test_the_hall_of_fame_is_offered_once_a_title_is_final(sent, ann, wait):
    await solve(ann, "coins")
    offered = []
    for _day in range(3):
        offered.append("Hall of fame" in str((await ann("/leaderboard")).controls))
        await wait(DAY)
    assert offered == [False, False, True]


async def test_the_first_post_after_a_gap_names_them(sent, ann, wait):
    await solve(ann, "coins")
    await wait(4 * DAY)
    await wait(DAY)
    assert [len(titles(post)) for post in sent] == [0, 2, 0]


async def test_old_posts_follow_a_later_void_and_an_erasure(sent, admin, ann, bob, wait):
    await solve(ann, "coins", seconds=10)
    await solve(bob, "coins", seconds=20)
    for _day in range(4):
        await wait(DAY)
    await admin(f"/setup void <@{ann.id}> coins sure:yes date:2027-02-27")
    await wait(60)
    assert podium(sent[1].reply) == ["🥇 Bob 100"] and "<@&5>" in sent[1].reply.text
    assert titles(sent[2]) == ["🏆 Season champion: Bob", "🏅 Week's champion: Bob"]
    await bob("/mydata erase sure:yes")
    await wait(60)
    assert not any("Bob" in post.reply.text for post in sent)


async def test_the_solutions_give_the_solve_rate_and_the_median_time(host, sent, ann, wait):
    for name, seconds in (("Bob", 10), ("Cy", 70), ("Di", 200)):
        await solve(Player(host, name), "coins", seconds)
    await ann("/daily coins")
    await ann("/resign sure:yes")
    await wait(DAY)
    assert "3 of 4 solved (75%) · median time 1:10" in (await ann.tap(sent[1].reply, "Solutions")).text


async def test_a_barred_member_does_not_keep_the_servers_streak(sent, admin, ann, wait):
    await solve(ann, "coins")
    await wait(DAY)
    assert "Server streak: 1 day" in sent[1].reply.text
    await admin(f"/setup bar <@{ann.id}> sure:yes")
    await wait(60)
    assert "Server streak" not in sent[1].reply.text
