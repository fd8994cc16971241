"""Weekly duels. The clock starts on Monday 2027-03-01."""

import asyncio
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from bot.discord_ui.rendering.mentions import pings
from bot.features.duels import matching
from bot.host.messages import TERMINAL
from bot.store import open_store
from puzzles.text import plain
from tests.club import finish_in_order, record, scores
from tests.players import Player, everything, read, refusal, rows, solve

pytestmark = pytest.mark.both_databases

DAY, WEEK = 86400, 7 * 86400


def club(host, size):
    return [Player(host, name) for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo")[:size]]


async def duel(player):
    """Such as `2–1 Bob`, or None."""
    found = re.search(r"you (\d+–\d+ \w+)", plain((await player("/duel")).text))
    return found and found[1]


async def rivals(members):
    return {member.name: (await duel(member) or " ").split(" ")[1] for member in members}


async def test_a_week_from_mondays_post_to_the_next(host, admin, wait):
    await admin("/setup daily 6:00 puzzles:coins hanoi level:easy")
    await wait()
    ann, bob, cy, dee = members = club(host, 4)
    await finish_in_order(*members)
    await wait(WEEK)
    monday = host.notifier.sent[-1].reply
    pairs = read(monday).partition("This week's duels: ")[2].splitlines()[0]
    assert {frozenset(pair.split(" v ")) for pair in pairs.split(" · ")} == {
        frozenset({"Ann", "Bob"}),
        frozenset({"Cy", "Dee"}),
    }
    await solve(dee, "coins", seconds=10)
    await solve(cy, "coins", seconds=20)
    await solve(cy, "hanoi")  # Dee does not finish this one, so it goes to neither.
    await finish_in_order(ann, bob)
    await finish_in_order(bob, ann, puzzle="hanoi")
    assert [await duel(member) for member in members] == ["1–1 Bob", "1–1 Ann", "0–1 Dee", "1–0 Cy"]
    assert "you **1–0** Cy" in (await dee("/play")).text
    assert await scores(ann, "duels") == {}

    await wait(WEEK)
    monday = host.notifier.sent[-1].reply
    assert "Dee 1–0 Cy" in read(monday) and re.search("Ann 1–1 Bob|Bob 1–1 Ann", read(monday))
    assert pings(monday, 0).to_dict() == {"parse": []} and host.notifier.dms == []
    assert rows(await dee("/leaderboard duels"))[0] == "🥇 Dee · 1 of 1 ◀ you"
    assert await scores(ann, "duels") == {"Dee": 1, "Ann": 0, "Bob": 0, "Cy": 0}
    await wait(DAY)
    assert "⚔️" not in host.notifier.sent[-1].reply.text


async def test_an_odd_member_sits_out_in_turn_and_nobody_meets_twice_in_three_weeks(host, clock):
    members = club(host, 5)
    weeks = []
    for _week in range(5):
        await finish_in_order(*members)
        weeks.append(await rivals(members))
        clock.advance(WEEK)
    assert Counter(name for week in weeks for name in week if not week[name]) == Counter(weeks[0].keys())
    for member in members:
        met = [week[member.name] for week in weeks]
        assert all(len(set(met[first : first + 3])) == 3 for first in range(3))


@pytest.mark.parametrize("size", [4, 6])
def test_a_repeat_is_never_forced_however_form_moves(size):
    met = set()
    for _week in range(2):
        met |= {each for pair in matching.pairs(range(size), met) for each in (pair, pair[::-1])}
    for by_form in permutations(range(size)):
        made = matching.pairs(by_form, met)
        assert sorted(sum(made, ())) == list(range(size)) and met.isdisjoint(made)


async def test_two_members_meet_every_week_in_the_terminal_too(host, clock):
    ann, bob = (Player(host, name, space=TERMINAL) for name in ("Ann", "Bob"))
    assert "Finish a `/daily`" in (await ann("/duel")).text
    for _week in range(2):
        await finish_in_order(ann, bob)
        assert await duel(bob) == "0–1 Ann"
        clock.advance(WEEK)
    assert await scores(bob, "duels") == {"Ann": 2, "Bob": 0}
    clock.advance(2 * WEEK)
    assert await duel(ann) is None


async def test_a_newcomer_in_midweek_gets_the_member_who_sat_out(host, clock):
    *members, dee = club(host, 4)
    await finish_in_order(*members)
    assert await rivals(members) == {"Ann": "", "Bob": "Cy", "Cy": "Bob"}
    assert "no rival just now" in (await members[0]("/duel")).text
    clock.advance(2 * DAY)
    await finish_in_order(dee, *members)
    assert await rivals([*members, dee]) == {"Ann": "Dee", "Bob": "Cy", "Cy": "Bob", "Dee": "Ann"}


async def test_with_monday_off_the_weeks_first_post_has_the_duels(host, admin, ann, bob, wait):
    await admin("/setup daily 6:00 puzzles:coins level:easy days:wed fri")
    for pause in (2 * DAY, 5 * DAY, 2 * DAY):
        await wait(pause)
        if len(host.notifier.sent) == 1 and pause < 5 * DAY:
            await finish_in_order(ann, bob)
    assert ["This week's duels" in sent.reply.text for sent in host.notifier.sent] == [False, True]


async def test_leaving_ends_a_duel_only_if_it_has_not_begun(host, clock):
    ann, bob, cy = members = club(host, 3)
    await finish_in_order(*members)
    assert "left the duels" in (await bob.tap(await bob("/duel"), "Leave")).text
    assert await duel(cy) == "0–1 Bob"
    clock.advance(WEEK)
    assert await rivals(members) == {"Ann": "Cy", "Bob": "", "Cy": "Ann"}
    await ann("/duel join:no")
    await bob("/duel join:yes")
    assert await rivals(members) == {"Ann": "", "Bob": "Cy", "Cy": "Bob"}


@pytest.mark.parametrize(("rule", "score"), [("speed", "1–0 Bob"), ("relaxed", "0–0 Bob")])
async def test_time_decides_only_under_speed_scoring_and_never_between_losses(
    host, admin, ann, bob, rule, score
):
    await admin(f"/setup scoring {rule}")
    await finish_in_order(ann, bob)
    await record(host, [(ann, "hanoi", 0, 5), (bob, "hanoi", 0, 50)])
    assert await duel(ann) == score


async def test_a_past_duel_follows_a_void_a_bar_and_an_erasure(host, admin, ann, bob, wait):
    await admin("/setup daily 6:00 puzzles:coins level:easy")
    await wait()
    await finish_in_order(ann, bob)
    await finish_in_order(bob, ann, puzzle="hanoi")
    await finish_in_order(ann, bob, puzzle="dance")
    assert await duel(ann) == "2–1 Bob"
    await wait(WEEK)
    await wait(WEEK)
    assert await scores(ann, "duels") == {"Ann": 1, "Bob": 0}
    for puzzle in ("coins", "dance"):
        await admin(f"/setup void <@{ann.id}> {puzzle} date:2027-03-01 sure:yes")
    assert await scores(ann, "duels") == {"Bob": 1, "Ann": 0}
    await wait(60)
    assert "Bob 1–0 Ann" in read(host.notifier.sent[1].reply)

    await admin(f"/setup bar <@{bob.id}> sure:yes")
    assert await scores(ann, "duels") == {} and await duel(ann) is None
    assert "barred" in refusal(await bob("/duel"))
    await admin(f"/setup unbar <@{bob.id}>")
    assert await scores(ann, "duels") == {"Bob": 1, "Ann": 0}

    await bob("/duel join:no")
    [export] = (await bob("/mydata export")).files.values()
    duels = json.loads(export)["duels"]
    assert [each["week"] for each in duels] == sorted(each["week"] for each in duels)
    assert duels[0]["taken"] == 1 and json.loads(export)["duel_opt_outs"]
    await bob("/mydata erase sure:yes")
    await wait(60)
    assert await scores(ann, "duels") == {}
    assert not any("Bob" in sent.reply.text for sent in host.notifier.sent)
    assert str(bob.id) not in str(await everything(host))


async def test_members_who_ask_at_once_of_two_processes_get_one_rival_each(host, location):
    await finish_in_order(*club(host, 6))
    async with open_store(location) as store:
        members = [*club(host, 6)[:3], *club(replace(host, store=store), 6)[3:]]
        await asyncio.gather(*map(duel, members))
        found = await rivals(members)
    assert all(found[rival] == name for name, rival in found.items())
