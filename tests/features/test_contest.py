"""Contests, from creation to podium."""

import asyncio
import json
from unittest.mock import AsyncMock
from zoneinfo import ZoneInfo

import pytest

from bot.commands import dispatch
from bot.host.jobs import Runner
from bot.host.messages import TERMINAL
from bot.host.notifier import Gone, Undeliverable
from puzzles.text import plain
from tests.players import Player, labels, refusal, rows

pytestmark = pytest.mark.both_databases

MINUTE, HOUR, DAY = 60, 3600, 86400
CUP = "/contest create name:Cup start:now window:2d minutes:30 rounds:hanoi easy, coins hard"


@pytest.fixture
async def sent(host, admin, wait):
    assert (await admin(CUP)).ok
    await wait()
    return host.notifier.sent


async def play(player, *rounds, seconds=0):
    for number in rounds:
        board = await player(f"/contest play round:{number}")
        player.host.clock.advance(seconds)
        board = await player.win(board)
    return board


async def standings(player):
    return [tuple(row.values()) for row in (await player("/contest standings")).standings]


def kinds(sent):
    return [labels(post.reply)[0] for post in sent]


async def test_from_the_announcement_to_the_podium_by_taps(sent, ann, bob, wait):
    invitation = await ann.tap(sent[0].reply, "Enter")
    assert invitation.private and "on a smaller one" in (await ann.tap(invitation, "How to play")).text
    await wait(DAY)  # Looking starts no clock.
    card = await ann.tap(invitation, "Start my clock")
    end = await ann.win(await ann.tap(card, "2 🪙 Coins"))
    assert end.private and end.game["ranked"] and end.game["code"] is None and "1 of 2" in end.text
    await wait(100)
    await ann.win(await ann.tap(end, "Next round"))
    await play(bob, 1, 2, seconds=20)
    await wait(MINUTE)
    assert rows(sent[1].reply) == ["🥇 Bob · 200 · 0:40", "🥈 Ann · 200 · 1:40"]
    assert "still playing" in refusal(await ann("/review"))
    assert "open at" in refusal(await ann("/contest solutions"))

    await wait(DAY)
    await wait(DAY)
    assert kinds(sent) == ["Enter", "All standings", "Solutions"]
    assert rows(sent[2].reply) == rows(sent[1].reply) and sent[0].reply.controls[0][0].disabled
    solutions = await ann.tap(sent[2].reply, "Solutions")
    assert "shortest solution" in solutions.text
    assert "Coins" in (await ann.tap(solutions, "Which round", "round:2")).text
    assert "Champion of Cup, 2027-03-03: Bob · 200" in plain(
        (await ann.tap(sent[2].reply, "Hall of fame")).text
    )


async def test_points_come_before_time_and_ties_share_a_rank(host, sent, ann, bob):
    await play(ann, 1, 2, seconds=300)
    await play(bob, 1, seconds=5)
    await play(Player(host, "Cy"), 2, seconds=5)
    found = await standings(ann)
    assert found[0] == (1, "Ann", 200) and sorted(found[1:]) == [(2, "Bob", 100), (2, "Cy", 100)]


async def test_each_entrant_has_a_clock_of_their_own(sent, ann, bob, clock):
    board = await ann("/contest play")
    clock.advance(30 * MINUTE + 1)
    assert "earns no rank" in (await ann.win(board)).text
    assert "clock has stopped" in refusal(await ann("/contest play round:2"))
    assert "clock has stopped" in (await ann("/contest enter")).text
    await play(bob, 1, seconds=30 * MINUTE)
    assert await standings(ann) == [(1, "Bob", 100), (2, "Ann", 0)]


async def test_a_late_starter_is_warned_and_stops_with_the_window(sent, ann, clock):
    clock.advance(2 * DAY - 10 * MINUTE)
    warning = await ann("/contest play")
    assert warning.game is None and "only **10:00**" in warning.text
    board = await ann.tap(await ann.tap(warning, "Start my clock"), "1 🗼 Hanoi")
    clock.advance(10 * MINUTE + 1)
    assert "earns no rank" in (await ann.win(board)).text


async def test_text_typed_in_public_starts_no_clock(sent, ann):
    for line in ("/contest enter", "/contest play"):
        reply = await ann(line, exposed=True)
        assert reply.game is None and labels(reply) == ["Enter", "How to play"]
    assert await standings(ann) == []


@pytest.mark.parametrize("delivered", [True, False])
async def test_each_post_goes_out_once_whatever_happens_to_the_sending(host, admin, ann, clock, delivered):
    async def through_a_crash():
        host.notifier.trouble.append((TimeoutError(), delivered))
        for _restart in range(3):
            clock.advance(5 * MINUTE)
            await Runner(host).catch_up()

    await admin(CUP)
    await through_a_crash()
    await play(ann, 1)
    await through_a_crash()
    clock.advance(2 * DAY)
    await through_a_crash()
    assert kinds(host.notifier.sent) == ["Enter", "All standings", "Solutions"]


async def test_a_refused_post_is_tried_again_within_the_hour(host, admin, wait):
    await admin(CUP)
    host.notifier.trouble.append((Undeliverable("no"), False))
    await wait()
    await wait(MINUTE)
    assert host.notifier.sent == []
    await wait(HOUR)
    assert kinds(host.notifier.sent) == ["Enter"]


async def test_it_can_be_edited_until_it_starts(host, admin, ann, wait):
    await admin("/setup daily 9am Asia/Tokyo")
    await admin("/setup off")
    preview = await admin("/contest create name:Cup start:saturday 8pm window:45m minutes:45 rounds:coins")
    assert preview.private and "2027-03-06 20:00 Asia/Tokyo" in preview.text and "live event" in preview.text
    assert "starts at" in refusal(await ann("/contest enter"))

    form = (await admin.tap(preview, "Edit")).form
    typed = {field.name: field.text for field in form.fields} | {"name": "Vase", "rounds": "chess"}
    slip = await dispatch.clicked(host, admin.request(), form.action, fields=typed)
    assert "`chess` is not a round" in refusal(slip)
    assert {
        field.name: field.text for field in (await admin.tap(slip, "Edit what I typed")).form.fields
    } == typed
    edited = await dispatch.clicked(
        host, admin.request(), form.action, fields=typed | {"rounds": "hard hanoi"}
    )
    assert "Vase" in edited.text and "2027-03-06 20:00" in edited.text

    host.clock.set("2027-03-06 19:57", ZoneInfo("Asia/Tokyo"))
    await wait()  # Its puzzles are made by now.
    assert (await admin("/contest edit rounds:skeleton medium ja")).ok and host.notifier.sent == []
    await wait(3 * MINUTE)
    assert not (await ann("/contest play")).game["view"]["words"][0].isascii()
    assert "has started" in refusal(await admin("/contest edit minutes:5"))


async def test_one_form_is_enough(host, admin, ann):
    assert "Manage Server" in refusal(await ann("/contest create"))
    form = (await admin("/contest create")).form
    assert [field.name for field in form.fields] == ["name", "start", "window", "minutes", "rounds"]
    typed = {"name": "Cup", "start": "", "window": "", "minutes": "", "rounds": "ハノイ かんたん、コイン"}
    assert (await dispatch.clicked(host, admin.request(), form.action, fields=typed)).ok
    assert (await ann("/contest play 2")).game["puzzle"] == "coins"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("name:A", "needs rounds"),
        ("rounds:hanoi", "needs a `name`"),
        ("name:A rounds:" + "hanoi, " * 13, "at most 12 rounds"),
        ("name:A rounds:hanoi window:15d", "14 days"),
        ("name:A rounds:hanoi window:soon", "not a length of time"),
        ("name:A rounds:hanoi window:1h minutes:61", "fit inside the window"),
        ("name:A rounds:hanoi window:8d repeat:weekly", "at most 7 days"),
        ("name:A rounds:hanoi start:2027-02-01 10:00", "is past"),
        ("name:A rounds:hanoi start:2029-02-01 10:00", "within a year"),
        ("name:A rounds:hanoi start:whenever", "not a start"),
        ("name:cup rounds:hanoi", "already"),
    ],
)
async def test_a_bad_plan_is_refused_by_its_cause(sent, admin, options, cause):
    assert cause in refusal(await admin(f"/contest create {options}"))


@pytest.mark.parametrize(
    ("start", "meant"),
    [
        ("9am", "03-02 09:00"),
        ("tomorrow at 8 pm", "03-02 20:00"),
        ("mon 11:00", "03-08 11:00"),
        ("2027-03-14T20:00", "03-14 20:00"),
        ("in 1 day 2 hours", "03-02 14:00"),
        ("土曜日 20時", "03-06 20:00"),
        ("2027年3月14日20時半", "03-14 20:30"),
    ],
)
async def test_starts_as_people_write_them(admin, start, meant):
    assert f"2027-{meant} UTC" in (await admin(f"/contest create name:A rounds:coins start:{start}")).text


@pytest.mark.parametrize(
    ("repeat", "first", "starts"),
    [("weekly", "03-07", ["03-07", "03-14", "03-21"]), ("monthly", "03-31", ["03-31", "04-30", "05-31"])],
)
async def test_repeats_keep_the_zones_time(host, admin, clock, wait, repeat, first, starts):
    zone = ZoneInfo("America/New_York")
    await admin(
        f"/contest create name:A rounds:coins window:1h start:2027-{first} 8pm zone:{zone} repeat:{repeat}"
    )
    while len(host.notifier.sent) < 3:  # Nobody enters, so there are no results.
        await wait(max(0, await host.store.jobs.due_at("contest", admin.space) / 1000 - clock()) + 0.001)
    announced = [f"{post.time.astimezone(zone):%m-%d %H:%M}" for post in host.notifier.sent]
    assert announced == [f"{day} 20:00" for day in starts]
    await admin("/contest cancel")
    await wait(40 * DAY)
    assert len(host.notifier.sent) == 3


async def test_cancelling_asks_first_and_crowns_nobody(sent, admin, ann, wait):
    await play(ann, 1)
    await admin.tap(await admin("/contest cancel"), "Yes")
    await wait(3 * DAY)
    assert len(sent) == 1 and "cancelled" in sent[0].reply.text
    assert rows(await ann("/leaderboard champions")) == [] and (await ann("/review")).ok


async def test_with_several_a_name_is_needed(sent, admin, ann):
    await admin("/contest create name:**Vase** @everyone rounds:skeleton")
    assert "several contests" in refusal(await ann("/contest play"))
    assert (await ann("/contest play cup")).game["puzzle"] == "hanoi"
    assert "\\*\\*Vase" in (await ann("/contest list")).text
    assert "Cup" in (await ann.tap(await ann("/play"), "Contest")).text


async def test_moderation_covers_contests(sent, admin, ann, bob, wait):
    await play(ann, 1, 2, seconds=1)
    await play(bob, 1, 2, seconds=60)
    await wait(1.5 * DAY)
    await wait(1.5 * DAY)
    flags = await admin("/setup flags")
    assert f"<@{ann.id}> · 🪙 Coins · contest, round 2" in flags.text
    review = await admin.tap(flags, "Review")
    assert "round 2" in review.text and "+1.0s" in review.text
    assert "Void `Cup #2`" in (await admin.tap(flags, "Void")).text

    assert (await admin(f"/setup void <@{ann.id}> sure:yes contest:Cup round:1")).ok
    await wait()
    assert rows(sent[-1].reply) == ["🥇 Bob · 200 · 2:00", "🥈 Ann · 100 · 0:02"]
    hall = await ann("/leaderboard champions")
    assert "voided your result for Cup" in hall.aside and [row["name"] for row in hall.standings] == ["Bob"]
    await admin(f"/setup restore <@{ann.id}> board:contest")
    await admin(f"/setup bar <@{bob.id}> sure:yes")
    [table] = (await admin("/setup export contest:cup")).files.values()
    assert table.decode("utf-8-sig").splitlines()[1:] == [f"1,Ann,<@{ann.id}>,200,2.0,2"]


async def test_mydata_covers_contests_and_buys_no_second_attempt(sent, ann, bob, wait):
    await play(ann, 1)
    await play(bob, 1, seconds=9)
    await wait(MINUTE)
    assert json.loads((await ann("/mydata export")).files["mydata.json"])["contests"][0]["name"] == "Cup"
    await ann("/mydata erase sure:yes")
    await wait()
    assert rows(sent[1].reply) == ["🥇 Bob · 100 · 0:09"]
    for line in ("/contest enter", "/contest play round:1", "/contest play round:2"):
        assert "each member enters once" in refusal(await ann(line))


async def test_in_the_terminal_in_japanese_with_no_jobs_running(host, clock):
    ann = Player(host, "Ann", space=TERMINAL, locale="ja")
    assert (await ann("/大会 作成 名前:杯 期間:2時間 ラウンド:ハノイ 繰り返し:毎週")).ok
    assert "時計" in (await ann("/contest enter")).text
    await play(ann, 1)
    clock.advance(3 * HOUR)
    assert await standings(ann) == [(1, "Ann", 100)]
    assert (await ann("/contest list")).text.count("杯") == 2
    assert (await ann("/leaderboard champions")).standings[0]["name"] == "Ann"


@pytest.mark.parametrize("start", ["now", "tomorrow"])
@pytest.mark.parametrize("edit", ["repeat:weekly", "minutes:45"])
async def test_a_cancel_and_an_edit_at_the_same_moment_both_tell_the_truth(host, admin, start, edit):
    for head_start in range(-40, 41, 8):
        await admin(CUP.replace("start:now", f"start:{start}"))

        async def after(steps, line):
            for _step in range(steps // 8):
                await host.store.read("SELECT 1")
            return await admin(line)

        cancelled, edited = await asyncio.gather(
            after(head_start, "/contest cancel sure:yes"), after(-head_start, f"/contest edit {edit}")
        )
        assert "is cancelled" in cancelled.text and cancelled.ok and "went wrong" not in edited.text
        assert "no contest here" in (await admin("/contest list")).text


async def test_two_edits_at_the_same_moment_both_count(admin):
    await admin(CUP.replace("start:now", "start:tomorrow"))
    changes = ("minutes:45", "rounds:dance", "repeat:weekly")
    assert all(
        reply.ok for reply in await asyncio.gather(*(admin(f"/contest edit {each}") for each in changes))
    )
    text = (await admin("/contest edit window:2d")).text
    assert "45 min" in text and "Column Dance" in text and "every week" in text


@pytest.mark.parametrize("error", [Undeliverable, Gone])
async def test_an_edit_that_discord_refuses_is_tried_again_unless_the_post_is_gone(
    host, sent, ann, bob, wait, monkeypatch, error
):
    await play(ann, 1)
    await wait(MINUTE)
    await play(bob, 1, seconds=9)
    with monkeypatch.context() as patch:
        patch.setattr(host.notifier, "edit", AsyncMock(side_effect=error("refused")))
        await wait(MINUTE)
    await wait(HOUR)
    assert ("Bob" in sent[1].reply.text) == (error is Undeliverable)


@pytest.mark.parametrize("first", ["2027-03-07", "2027-03-14"])
async def test_a_weekly_contest_keeps_a_time_that_one_clock_change_skips(admin, clock, first):
    await admin(
        f"/contest create name:Owl start:{first} 2:30 zone:New York window:1h rounds:coins repeat:weekly"
    )
    for today, start in (("03-13", "03-14 03:30"), ("03-15", "03-21 02:30"), ("03-22", "03-28 02:30")):
        clock.set(f"2027-{today} 12:00")
        assert f"2027-{start} America" in (await admin("/contest edit minutes:20")).text
