"""`/leaderboard board:form`, against the definition worked out by hand."""

import pytest

from tests.club import finish_in_order, form_by_hand, random_history, record, scores
from tests.players import Player, rows, solve

pytestmark = pytest.mark.both_databases

DAY = 86400


@pytest.mark.parametrize("rule", ["speed", "relaxed"])
async def test_form_follows_its_definition_through_a_void_a_bar_and_an_erasure(host, admin, clock, rule):
    await admin(f"/setup scoring {rule}")
    ann, bob, cy, _dee = members = [Player(host, name) for name in ("Ann", "Bob", "Cy", "Dee")]
    history = random_history(members, days=20)
    for results in history:
        clock.advance(DAY)
        await record(host, results)

    async def check(without=None):
        counted = [[result for result in results if result[0] is not without] for results in history]
        clock.advance(60)
        assert await scores(ann, "form") == form_by_hand(counted, rule == "speed")
        assert await scores(ann, "form coins") == form_by_hand(counted, rule == "speed", "coins")

    await check()
    await admin(f"/setup void <@{ann.id}> coins sure:yes")
    history[-1] = [result for result in history[-1] if result[:2] != (ann, "coins")]
    await check()
    await admin(f"/setup bar <@{bob.id}> sure:yes")
    await check(without=bob)
    await admin(f"/setup unbar <@{bob.id}>")
    await cy("/mydata erase sure:yes")
    await check(without=cy)


async def test_a_field_of_one_gives_no_form_and_a_real_game_does(ann, bob):
    await solve(ann, "coins", seconds=10)
    assert await scores(ann, "form") == {}
    await solve(bob, "coins", seconds=20)
    assert rows(await ann("/leaderboard form")) == ["🥇 Ann · 58.3 · new ◀ you", "🥈 Bob · 41.7 · new"]
    assert "latest first: 100" in (await ann.tap(await ann("/leaderboard form"), "Explain")).text


async def test_the_board_shows_each_rise_or_fall_since_monday(host, ann, bob, clock):
    await finish_in_order(ann, bob, Player(host, "Cy"))
    clock.advance(7 * DAY)
    await finish_in_order(bob, ann)
    assert rows(await bob("/leaderboard form")) == [
        "🥇 Bob · 57.1 · ▲7.1 ◀ you",
        "🥈 Ann · 50 · ▼8.3",
        "🥉 Cy · 41.7 · ±0",
    ]


async def test_a_player_of_one_puzzle_can_lead(host, ann, bob, clock):
    cy = Player(host, "Cy")
    for _day in range(5):
        await finish_in_order(cy, ann, bob, puzzle="skeleton")
        for puzzle, order in (("hanoi", (ann, bob)), ("coins", (bob, ann)), ("dance", (ann, bob))):
            await finish_in_order(*order, puzzle=puzzle)
        clock.advance(DAY)
    assert list(await scores(ann, "form")) == ["Cy", "Ann", "Bob"]
    assert list(await scores(ann, "season")) == ["Ann", "Bob", "Cy"]
