"""Scores against the day's field, and the choice of scoring rule."""

from collections import defaultdict
from fractions import Fraction

import pytest

from puzzles.text import plain
from tests.players import Player, guess, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


async def scores(player, options):
    return {row["name"]: row["score"] for row in (await player(f"/leaderboard {options}")).standings}


def by_definition(results):
    """Each player's score on one puzzle, from their points and seconds."""
    order = {name: (points, -seconds) for name, (points, seconds) in results.items()}
    share = {name: Fraction(sum(o <= order[name] for o in order.values()), len(order)) for name in order}
    return {name: results[name][0] * (1 + share[name]) / 2 for name in results}


async def test_a_day_ranks_by_points_and_then_time(host, ann, bob):
    cy, di = Player(host, "Cy"), Player(host, "Di")
    await solve(ann, seconds=40)
    assert await scores(ann, "today") == {"Ann": 100}
    await solve(bob, seconds=20)
    points = (await solve(cy, seconds=5, hints=1)).game["points"]
    assert "2nd of 4 so far" in (await solve(di, seconds=40)).text
    assert (await ann("/leaderboard")).standings == [
        {"rank": 1, "name": "Bob", "score": 100.0},
        *({"rank": 2, "name": name, "score": 87.5} for name in sorted(["Ann", "Di"], key=id_of(host))),
        {"rank": 4, "name": "Cy", "score": points * 0.625},
    ]
    explained = plain((await ann.tap(await ann("/leaderboard"), "Explain my score")).text)
    assert "100 × (1 + 3/4) ÷ 2 = 87.5" in explained and "2nd" in explained


def id_of(host):
    return lambda name: Player(host, name).id


async def test_weeks_and_seasons_add_up_the_best_days(host, ann, clock, random):
    players = [Player(host, name) for name in ("Ann", "Bob", "Cy")]
    days = defaultdict(dict)
    for day in range(1, 19):
        clock.set(f"2027-03-{day:02} 12:00")
        results = {}
        for player in players:
            if player.name == "Ann" or random.random() < 0.8:
                seconds = random.choice([10, 20, 30])
                end = await solve(player, "coins", seconds, hints=random.random() < 0.3)
                results[player.name] = (end.game["points"], seconds)
        for name, score in by_definition(results).items():
            days[name][day] = score

    def best(count, first, last):
        within = {name: [s for day, s in own.items() if first <= day <= last] for name, own in days.items()}
        return {name: float(sum(sorted(own)[-count:])) for name, own in within.items() if own}

    assert await scores(ann, "period:season") == pytest.approx(best(15, 1, 31), abs=0.001)
    assert await scores(ann, "week 2027-03-10") == pytest.approx(best(5, 8, 14), abs=0.001)
    assert (await ann("/score period:season")).text.count(" ✗\n") == 3


async def test_levels_weigh_only_on_the_all_time_board(ann, clock):
    clock.set("2027-03-06 12:00")
    await solve(ann, "coins")
    assert [await scores(ann, f"period:{period}") for period in ("today", "season", "all")] == [
        {"Ann": 100},
        {"Ann": 100},
        {"Ann": 300},
    ]


async def test_a_ruling_or_an_erasure_changes_the_others_scores(admin, ann, bob):
    await solve(ann, seconds=10)
    await solve(bob, seconds=20)
    who = f"<@{ann.id}>"
    for line, expected in (
        (f"/setup void {who} hanoi sure:yes", {"Bob": 100}),
        (f"/setup restore {who} hanoi", {"Ann": 100, "Bob": 75}),
        (f"/setup bar {who} sure:yes", {"Bob": 100}),
        (f"/setup unbar {who}", {"Ann": 100, "Bob": 75}),
    ):
        assert (await admin(line)).ok
        for period in ("today", "week", "season"):
            assert await scores(bob, f"period:{period}") == expected, line
    await ann("/mydata erase sure:yes")
    assert await scores(bob, "period:season") == {"Bob": 100}


async def test_a_big_servers_season_follows_within_a_minute(monkeypatch, ann, bob, wait):
    monkeypatch.setattr("bot.features.standings.rescoring._FEW_RESULTS", 0)
    await solve(ann, seconds=20)
    await wait(60)
    await solve(bob, seconds=1)
    assert await scores(ann, "today") == {"Bob": 100, "Ann": 75}
    assert await scores(ann, "period:season") == {"Ann": 100}
    await wait(20)
    assert await scores(ann, "period:season") == {"Bob": 100, "Ann": 75}


async def test_a_season_finishes_under_its_rule_and_a_week_under_its_mondays(
    clock, admin, ann, bob, wait, host
):
    clock.set("2027-03-31 12:00")
    await admin("/setup daily 6:00 puzzles:coins")
    for day in range(2):
        await wait(day * DAY)
        await solve(ann, "coins", seconds=10)
        await solve(bob, "coins", seconds=20)
        if day == 0:
            assert "From next month it is **relaxed**" in (await admin("/setup scoring relaxed")).text
    assert await scores(ann, "date:2027-03") == {"Ann": 100, "Bob": 75}
    assert await scores(ann, "period:season") == {"Ann": 200, "Bob": 200}
    assert await scores(ann, "period:week") == {"Ann": 200, "Bob": 150}
    await wait(DAY)
    assert ["Scoring changes" in post.reply.text for post in host.notifier.sent] == [False, True, False]


async def test_a_bare_leaderboard_shows_the_season_until_someone_finishes(sent, ann, wait):
    await ann.win(await ann("/hanoi"))
    await solve(ann)
    assert "The day" in (await ann("/leaderboard")).text
    await wait(DAY)
    assert "The season" in (await ann("/leaderboard")).text
    await wait(DAY)
    under_the_podium = await ann.tap(sent[1].reply, "Standings")
    assert "2027-03-01" in under_the_podium.text and len(rows(under_the_podium)) == 1


async def test_an_accusation_with_no_weighing_keeps_no_streak(ann):
    end = await guess(ann, await ann("/daily coins"))
    assert end.game["status"] in ("lost", "lucky")
    assert rows(await ann("/leaderboard streak")) == []


async def test_a_changed_name_shows_at_once(ann, bob):
    await solve(ann)
    ann.name = "Annie"
    await ann("/stats")
    assert await scores(bob, "today") == {"Annie": 100}
