"""Roles for the champion and the solvers, and the button that joins the ping role."""

import json

import pytest

from bot.features.privacy import purges
from bot.features.servers import presence
from bot.host.jobs import Runner
from bot.host.notifier import RoleCheck
from tests.players import SERVER, Player, everything, labels, refusal

pytestmark = pytest.mark.both_databases

MOMENT, HOUR, DAY = 5, 3600, 86400
CHAMPION, SOLVER, PINGED, SPARE = 1, 2, 3, 4
PINGS = "🔔 Pings on/off"


@pytest.fixture
def admin(host):
    return Player(host, "Admin", manager=True, gives=(CHAMPION, SOLVER, PINGED, SPARE))


@pytest.fixture
def holders(host):
    return host.notifier.holders


@pytest.fixture
async def prizes(admin, wait):
    """Days turn at midnight UTC. It is noon on Monday 2027-03-01."""
    assert (await admin(f"/setup roles champion:<@&{CHAMPION}> solver:<@&{SOLVER}>")).ok
    await wait()


@pytest.fixture
def first_post(host, wait):
    async def first_post(manager):
        assert (await manager(f"/setup daily 6:00 puzzles:coins role:<@&{PINGED}>")).ok
        await wait()
        return host.notifier.sent[0].reply

    return first_post


async def solve(player):
    return await player.win(await player("/daily coins"))


async def grants(host):
    return (await everything(host))["role_grants"]


async def test_solvers_hold_their_role_until_the_day_ends(prizes, ann, bob, holders, wait):
    await solve(ann)
    await bob.win(await bob("/hanoi easy"))
    await bob("/daily coins")
    await bob("/resign sure:yes")
    await wait(MOMENT)
    assert holders[SOLVER] == {ann.id}
    await wait(12 * HOUR - 2 * MOMENT)
    assert holders[SOLVER] == {ann.id}
    await wait(MOMENT)
    assert holders[SOLVER] == set()


async def test_the_champion_is_the_weeks_until_a_season_has_ended(prizes, ann, bob, holders, clock, wait):
    async def holders_at(moment):
        clock.set(moment)
        await wait()
        return holders[CHAMPION]

    await solve(ann)
    assert await holders_at("2027-03-07 12:00") == set()
    assert await holders_at("2027-03-08 00:30") == set()  # Sunday's games still count.
    assert await holders_at("2027-03-08 01:00") == {ann.id}
    for _day in range(3):
        await solve(bob)
        await wait(DAY)
    assert await holders_at("2027-03-15 01:00") == {bob.id}
    await holders_at("2027-03-29 12:00")
    await solve(ann)
    assert await holders_at("2027-04-05 01:00") == {bob.id}


async def test_roles_follow_rulings(prizes, admin, ann, holders, wait):
    await solve(ann)
    for ruling, expected in (
        (f"void <@{ann.id}> coins sure:yes", set()),
        (f"restore <@{ann.id}> coins", {ann.id}),
        (f"bar <@{ann.id}> sure:yes", set()),
        (f"unbar <@{ann.id}>", {ann.id}),
    ):
        assert (await admin(f"/setup {ruling}")).ok
        await wait(MOMENT)
        assert holders[SOLVER] == expected


async def test_a_changed_role_is_taken_back_but_not_from_those_given_it_by_hand(
    host, prizes, admin, ann, bob, holders, wait
):
    holders[SOLVER].add(bob.id)
    await solve(ann)
    await wait(MOMENT)
    await admin(f"/setup roles solver:<@&{SPARE}>")
    await wait()
    assert (holders[SOLVER], holders[SPARE]) == ({bob.id}, {ann.id})
    assert "no roles" in (await admin("/setup roles off:all")).text
    await wait()
    assert holders[SPARE] == set() and await grants(host) == []
    assert await host.store.jobs.due_at("roles", SERVER) is None


async def test_a_refusal_changes_nothing(host, admin, ann):
    host.notifier.role_checks[SPARE] = RoleCheck(danger="It can ban.")
    fit = f"champion:<@&{CHAMPION}>"
    assert "It can ban." in refusal(await admin(f"/setup roles {fit} solver:<@&{SPARE}>"))
    assert "by hand" in refusal(await admin(f"/setup roles {fit} solver:<@&99>"))
    assert "twice" in refusal(await admin(f"/setup roles {fit} off:champion"))
    assert "pings no role" in refusal(await admin(f"/setup roles {fit} ping:yes"))
    assert "Manage Server" in refusal(await ann(f"/setup roles {fit}"))
    assert refusal(await admin("/setup roles champion:banana"))
    assert "no roles" in (await admin("/setup roles")).text


async def test_a_role_that_gains_moderation_rights_is_taken_back(
    host, prizes, admin, ann, bob, holders, wait
):
    await solve(ann)
    await wait(MOMENT)
    host.notifier.role_checks[SOLVER] = RoleCheck(danger="It can ban.")
    await solve(bob)
    await wait(MOMENT)
    assert holders[SOLVER] == set() and "It can ban." in (await admin("/setup status")).text


async def test_roles_wait_while_the_bot_lacks_the_permission(host, prizes, admin, ann, holders, wait):
    host.notifier.role_checks[SOLVER] = RoleCheck(obstacle="No Manage Roles.")
    await solve(ann)
    await wait(MOMENT)
    assert host.notifier.role_calls == 0 and "No Manage Roles." in (await admin("/setup status")).text
    host.notifier.role_checks.clear()
    await wait(HOUR)
    assert holders[SOLVER] == {ann.id}


async def test_a_deleted_role_and_a_departed_member_are_not_asked_about_again(host, prizes, ann, bob, wait):
    host.notifier.departed.add(ann.id)
    for player in (ann, bob):
        await solve(player)
        await wait(MOMENT)
    assert host.notifier.role_calls == 2
    host.notifier.deleted_roles.add(SOLVER)
    await wait(DAY)
    assert host.notifier.role_calls == 2 and await grants(host) == []


async def test_a_role_whose_giving_was_cut_short_is_taken_back_after_a_restart(
    host, prizes, ann, holders, clock, wait
):
    host.notifier.trouble.append((ConnectionError("lost"), True))
    await solve(ann)
    await wait(MOMENT)
    assert holders[SOLVER] == {ann.id}
    clock.advance(DAY)
    await Runner(host).catch_up()
    assert holders[SOLVER] == set()


async def test_many_solvers_are_served_in_turns(host, prizes, holders, wait, monkeypatch):
    monkeypatch.setattr("bot.features.roles.prizes.CHANGES_AT_ONCE", 2)
    for number in range(5):
        await solve(Player(host, f"Player {number}"))
    await wait(MOMENT)
    assert len(holders[SOLVER]) == host.notifier.role_calls == 5


async def test_the_button_joins_and_leaves_the_ping_role(admin, ann, first_post, holders, wait):
    post = await first_post(admin)
    joined = await ann.tap(post, PINGS)
    assert joined.private and not joined.in_place
    await wait(DAY)
    assert holders[PINGED] == {ann.id}
    left = await ann.tap(joined, "Stop pinging me")
    assert left.in_place and holders[PINGED] == set()
    await ann.tap(left, "Ping me")
    assert "no longer" in (await ann.tap(post, PINGS)).text and holders[PINGED] == set()


async def test_a_button_already_posted_stops_when_it_must(host, admin, ann, first_post, holders):
    post = await first_post(admin)
    host.notifier.trouble.append((ConnectionError("lost"), False))
    assert "Try again" in refusal(await ann.tap(post, PINGS))

    host.notifier.role_checks[PINGED] = RoleCheck(danger="It can ban.")
    assert "cannot change" in refusal(await ann.tap(post, PINGS))
    host.notifier.role_checks.clear()

    await admin("/setup roles ping:no")
    await admin(f"/setup daily role:<@&{PINGED}>")
    assert "cannot change" in refusal(await ann.tap(post, PINGS))
    assert holders[PINGED] == set()


async def test_a_manager_cannot_open_a_role_that_they_could_not_give(host, admin, ann, first_post, wait):
    junior = Player(host, "Junior", manager=True)
    assert PINGS not in labels(await first_post(junior))
    assert "by hand" in refusal(await junior("/setup roles ping:yes"))
    await admin("/setup roles ping:yes")
    await wait(DAY)
    post = host.notifier.sent[-1].reply
    await junior(f"/setup daily role:<@&{SPARE}>")
    assert "cannot change" in refusal(await ann.tap(post, PINGS))


async def test_a_role_that_opens_a_channel_needs_asking_for(host, admin, first_post, wait):
    host.notifier.role_checks[PINGED] = RoleCheck(opens_channels=True)
    assert PINGS not in labels(await first_post(admin))
    await admin("/setup roles ping:yes")
    await wait(DAY)
    assert PINGS in labels(host.notifier.sent[-1].reply)


async def test_a_prize_is_never_open_to_all(prizes, admin, ann, first_post):
    post = await first_post(admin)
    assert "both a prize" in refusal(await admin(f"/setup roles solver:<@&{PINGED}>"))
    assert "both a prize" in (await admin(f"/setup daily role:<@&{CHAMPION}>")).text
    assert "cannot change" in refusal(await ann.tap(post, PINGS))


async def test_the_fullest_post_has_no_row_of_over_five_buttons(host, admin, ann, wait):
    await admin(f"/setup daily 6:00 role:<@&{PINGED}>")
    await wait(6 * DAY)
    await solve(ann)
    await wait(DAY)
    post = host.notifier.sent[-1].reply
    assert {"Standings", "Solutions", "Rules", PINGS} <= set(labels(post))
    assert max(map(len, post.controls)) <= 5


@pytest.mark.parametrize("trouble", [[], [(ConnectionError("lost"), False)]], ids=["calm", "trouble"])
async def test_erasing_takes_roles_back(host, prizes, admin, ann, first_post, holders, wait, trouble):
    await ann.tap(await first_post(admin), PINGS)
    await solve(ann)
    await wait(MOMENT)
    export = json.loads((await ann("/mydata export")).files["mydata.json"])
    assert sorted(row["state"] for row in export["roles"]) == ["earned", "joined"]

    host.notifier.trouble += trouble
    assert (await ann("/mydata erase sure:yes")).ok
    await wait(MOMENT)
    assert holders[SOLVER] == holders[PINGED] == set() and await grants(host) == []


async def test_an_erased_champions_role_goes_to_the_runner_up(prizes, ann, bob, holders, wait):
    await solve(bob)
    await solve(ann)
    await wait(DAY)
    await solve(ann)
    await wait(7 * DAY)
    assert holders[CHAMPION] == {ann.id}
    await ann("/mydata erase sure:yes")
    await wait(MOMENT)
    assert holders[CHAMPION] == {bob.id}


async def test_roles_rest_while_the_bot_is_away_and_go_with_the_purge(
    host, prizes, ann, holders, wait, monkeypatch
):
    await solve(ann)
    await wait(MOMENT)
    await presence.leave(host, SERVER)
    await wait(DAY)
    assert holders[SOLVER] == {ann.id}
    await presence.arrive(host, [SERVER])
    await wait()
    assert holders[SOLVER] == set()

    await solve(ann)
    await wait(MOMENT)
    monkeypatch.setattr(purges, "KEPT_AFTER_REMOVAL", 0)
    await presence.leave(host, SERVER)
    await wait(HOUR)
    stored = await everything(host)
    assert stored["role_choices"] == stored["role_grants"] == []


async def test_in_japanese(admin, ann, first_post):
    chosen = await admin(f"/setup roles 正解者:<@&{SOLVER}>", locale="ja")
    assert f"今日の正解者：<@&{SOLVER}>" in chosen.text
    assert "通知が届きます" in (await ann.tap(await first_post(admin), PINGS, locale="ja")).text
