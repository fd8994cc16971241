"""`/remind`, and the DM before a streak lapses."""

import json
from itertools import pairwise

import pytest

from bot.features.servers import presence
from bot.host.jobs import Runner
from bot.host.messages import TERMINAL
from bot.host.notifier import Undeliverable
from tests.players import SERVER, Player, everything, labels, refusal

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


@pytest.fixture
def dms(host):
    return host.notifier.dms


@pytest.fixture
def hours_pass(wait):
    async def hours_pass(hours):
        for _hour in range(hours):
            await wait(HOUR)

    return hours_pass


@pytest.fixture
async def streak(ann):
    """Ann has played on Monday 2027-03-01, where it is noon. Her reminder is due in 33 hours."""
    await solve(ann)
    assert "Reminders are on" in (await ann("/remind on")).text


async def solve(player):
    return await player.win(await player("/daily coins"))


def times(dms):
    return [f"{dm.time:%a %H:%M}" for dm in dms]


async def test_one_dm_goes_only_to_one_who_asked(streak, ann, bob, dms, hours_pass):
    await solve(bob)
    assert "Reminders are off" in (await bob("/remind")).text
    await hours_pass(72)
    assert times(dms) == ["Tue 21:00"] and dms[0].channel == ann.id
    assert "streak of 1 day" in dms[0].reply.text and "the server where" in dms[0].reply.text


async def test_none_goes_to_one_who_has_played_today(streak, ann, dms, hours_pass):
    await hours_pass(32)
    await solve(ann)
    await hours_pass(26)
    assert times(dms) == ["Wed 21:00"] and "2 days" in dms[0].reply.text


async def test_the_button_in_the_dm_stops_them(host, streak, ann, dms, hours_pass):
    await hours_pass(33)
    in_dm = Player(host, "Ann", space=ann.id)
    assert "Reminders are off" in (await in_dm.tap(dms[0].reply, "Stop reminders")).text
    await solve(ann)
    await hours_pass(27)
    assert len(dms) == 1


async def test_turning_them_off_and_on_brings_no_second_dm(streak, ann, dms, hours_pass):
    await hours_pass(33)
    stopped = await ann("/remind off")
    assert "Reminders are on" in (await ann.tap(stopped, "Turn reminders on")).text
    await hours_pass(3)
    assert len(dms) == 1


async def test_one_dm_a_day_covers_every_streak(host, streak, ann, dms, hours_pass):
    await Player(host, "Admin", space=2000, manager=True, channel=20)("/setup daily 6:00 puzzles:coins")
    places = [ann, Player(host, "Ann", space=2000), Player(host, "Ann", space=ann.id)]
    for place in places[1:]:
        await solve(place)
    await hours_pass(34)
    for place in places[:2]:
        await solve(place)
    await hours_pass(40)
    first = dms[0].reply
    assert all(where in first.text for where in ("the server where", "<#20>", "this DM"))
    assert labels(first) == ["Today's puzzles", "Stop reminders"]
    assert [(later.time - earlier.time).total_seconds() for earlier, later in pairwise(dms)] == [DAY]


async def test_a_day_off_brings_none(admin, ann, dms, wait, hours_pass):
    await admin("/setup daily 6:00 puzzles:coins days:mon,wed")
    await wait()
    await solve(ann)
    await ann("/remind on")
    await hours_pass(72)
    assert times(dms) == ["Thu 03:00"]


@pytest.mark.parametrize("reason", ["barred", "bot removed"])
async def test_none_goes_for_a_streak_that_cannot_be_kept(host, streak, admin, ann, dms, hours_pass, reason):
    if reason == "barred":
        await admin(f"/setup bar <@{ann.id}> sure:yes")
    else:
        await presence.leave(host, SERVER)
    await hours_pass(36)
    assert dms == []


async def test_closed_dms_turn_them_off(host, streak, ann, dms, hours_pass):
    host.notifier.closed_dms.add(ann.id)
    await hours_pass(33)
    host.notifier.closed_dms.clear()
    await hours_pass(1)
    assert dms == [] and "could not DM you" in (await ann("/remind")).text
    await ann("/remind on")
    await hours_pass(1)
    assert len(dms) == 1


@pytest.mark.parametrize(
    ("trouble", "sent"),
    [((ConnectionError("lost"), True), "Tue 21:00"), ((Undeliverable("refused"), False), "Tue 22:00")],
    ids=["answer lost", "not sent"],
)
async def test_a_dm_is_tried_again_only_if_it_cannot_have_gone(host, streak, dms, hours_pass, trouble, sent):
    host.notifier.trouble.append(trouble)
    await hours_pass(36)
    assert times(dms) == [sent]


@pytest.mark.parametrize(("back_at", "sent"), [("23:00", ["Tue 23:00"]), ("23:55", [])])
async def test_after_a_restart_it_goes_while_there_is_time(host, streak, clock, dms, back_at, sent):
    clock.set(f"2027-03-02 {back_at}")
    await Runner(host).catch_up()
    assert times(dms) == sent


async def test_it_is_in_the_members_language(ann, dms, hours_pass):
    await solve(ann)
    assert "オンです" in (await ann("/リマインダー オン", locale="ja")).text
    await hours_pass(33)
    assert "1日の連続記録" in dms[0].reply.text


async def test_the_terminal_has_none(host):
    assert "need Discord" in refusal(await Player(host, "Ann", space=TERMINAL)("/remind on"))


async def test_the_choice_is_exported_and_erased(host, streak, ann, dms, hours_pass):
    export = json.loads((await ann("/mydata export")).files["mydata.json"])
    assert [row["state"] for row in export["reminders"]] == ["on"]
    await ann("/mydata erase sure:yes")
    await hours_pass(36)
    assert dms == [] and str(ann.id) not in str(await everything(host))
