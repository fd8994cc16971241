"""Streak freezes."""

import pytest

from tests.club import finish_in_order, scores

pytestmark = pytest.mark.both_databases

DAY = 86400


async def live(player, clock, days):
    """`#` is a day played, and `.` a day missed. The clock ends on the day after the last."""
    for day in days:
        if day == "#":
            await finish_in_order(player)
        clock.advance(DAY)


@pytest.mark.parametrize(
    ("days", "streak", "freezes"),
    [
        ("######.", 0, 0),
        ("#######", 7, 1),
        ("#######.", 7, 0),
        ("#######.#", 8, 0),
        ("#######..", 0, 0),
        ("#######..#", 1, 0),
        ("###.####.#", 5, 0),
        ("#" * 21, 21, 2),
        ("#" * 21 + "..#", 22, 0),
        ("#" * 21 + "...", 0, 0),
    ],
)
async def test_a_freeze_is_earned_in_seven_days_and_covers_one(ann, clock, days, streak, freezes):
    await live(ann, clock, days)
    assert await scores(ann, "streak") == ({"Ann": streak} if streak else {})
    stats = (await ann("/stats")).text
    assert f"streak: {streak} " in stats
    assert f"🧊 {freezes} freeze" in stats if freezes else "🧊" not in stats


async def test_a_day_off_spends_none(admin, ann, wait):
    await admin("/setup daily 6:00 puzzles:coins level:easy days:weekdays")
    for day in range(14):
        await wait(DAY if day else 0)
        if day % 7 < 5:
            await finish_in_order(ann)
    await wait(DAY)
    assert "Streak: 10 days · 🧊 1 freeze" in (await ann("/play")).text


async def test_a_void_takes_back_the_freeze_that_it_earned(admin, ann, clock):
    await live(ann, clock, "#######.#")
    await admin(f"/setup void <@{ann.id}> coins date:2027-03-01 sure:yes")
    assert await scores(ann, "streak") == {"Ann": 1}


async def test_no_reminder_goes_while_a_freeze_will_cover_the_day(host, ann, clock, wait):
    await live(ann, clock, "#######")
    await ann("/remind on")
    await wait(10 * 3600)
    assert host.notifier.dms == []
    await wait(DAY)
    assert "streak of 7 days" in host.notifier.dms[0].reply.text
