"""When daily posts go out, on an injected clock."""

from datetime import date, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from bot.features.servers import settings
from bot.host.jobs import Runner
from bot.host.notifier import Gone, Undeliverable
from tests.players import Player, day_of

HOUR = 3600


@pytest.fixture
def sent(host):
    return host.notifier.sent


def days(sent):
    return [day_of(post.reply) for post in sent]


def consecutive(days):
    return all(date.fromisoformat(b) - date.fromisoformat(a) == timedelta(1) for a, b in pairwise(days))


async def run_until(host, wait, seconds):
    """Wake exactly when each post is due, and a second before, when nothing should happen."""
    end = host.clock() + seconds
    while (due := await host.store.jobs.due_at("post", 1000) / 1000) <= end:
        count = len(host.notifier.sent)
        if due - 1 > host.clock():
            await wait(due - 1 - host.clock())
            assert len(host.notifier.sent) == count
        await wait(max(0, due - host.clock()))
    await wait(end - host.clock())


NEW_YORK = "America/New_York"
LORD_HOWE = "Australia/Lord_Howe"  # Its clocks change by half an hour.


@pytest.mark.parametrize(
    ("zone", "time", "first", "count", "in_utc"),
    [
        (NEW_YORK, "09:00", "2027-03-10", 9, {"03-13": "14:00", "03-14": "13:00"}),
        (NEW_YORK, "09:00", "2027-11-03", 9, {"11-06": "13:00", "11-07": "14:00"}),
        (NEW_YORK, "02:30", "2027-03-10", 9, {"03-13": "07:30", "03-14": "07:30", "03-15": "06:30"}),
        (NEW_YORK, "02:30", "2027-11-03", 9, {"11-06": "06:30", "11-07": "07:30"}),
        (NEW_YORK, "01:30", "2027-03-10", 9, {"03-14": "06:30", "03-15": "05:30"}),
        (NEW_YORK, "01:30", "2027-11-03", 9, {"11-07": "05:30", "11-08": "06:30"}),
        ("Asia/Tokyo", "00:00", "2027-12-27", 9, {"01-01": "15:00"}),
        (LORD_HOWE, "02:15", "2027-03-31", 9, {"04-03": "15:15", "04-04": "15:45"}),
        (LORD_HOWE, "02:15", "2027-09-29", 9, {"10-02": "15:45", "10-03": "15:45", "10-04": "15:15"}),
    ],
)
async def test_one_post_a_day_as_clocks_change(
    host, clock, admin, wait, sent, zone, time, first, count, in_utc
):
    clock.set(f"{first} {time}", ZoneInfo(zone))
    await admin(f"/setup daily time:{time} zone:{zone} puzzles:coins level:easy")
    await run_until(host, wait, (count - 0.5) * 24 * HOUR)
    assert days(sent) == [str(date.fromisoformat(first) + timedelta(n)) for n in range(count)]
    assert days(sent) == [str(post.time.astimezone(ZoneInfo(zone)).date()) for post in sent]
    assert in_utc.items() <= {day[5:]: f"{post.time:%H:%M}" for day, post in zip(days(sent), sent)}.items()


@pytest.mark.parametrize(
    "change",
    [
        "time:06:00",
        "time:13:00",
        "time:23:59",
        "zone:Pacific/Kiritimati time:0:00",
        "zone:Pacific/Pago_Pago time:23:00",
    ],
)
@pytest.mark.parametrize("zone", ["UTC", "Pacific/Pago_Pago", "Pacific/Kiritimati"])
@pytest.mark.parametrize("hours", [1, 22])
async def test_a_change_in_mid_day_neither_repeats_nor_skips(
    host, clock, admin, wait, sent, zone, change, hours
):
    clock.set("2027-03-01 09:00", ZoneInfo(zone))
    await admin(f"/setup daily 9am {zone} puzzles:coins level:easy")
    await run_until(host, wait, hours * HOUR)
    assert (await admin(f"/setup daily {change}")).ok
    await run_until(host, wait, 5 * 24 * HOUR)
    assert days(sent)[0] == "2027-03-01" and consecutive(days(sent)) and len(sent) >= 4
    server = await settings.get(host.store.read, 1000)
    assert (
        f"{sent[-1].time.astimezone(ZoneInfo(server.zone)):%F %H:%M}"
        == f"{days(sent)[-1]} {server.post_time}"
    )


@pytest.mark.both_databases
async def test_todays_post_goes_at_once_only_if_its_time_has_passed(host, admin, wait, sent):
    assert "Next post: <t:1803906000:f>" in (await admin("/setup daily 1pm")).text
    await wait()
    assert sent == []
    await admin("/setup daily 11am")
    await wait()
    await admin("/setup off")
    await admin("/setup daily 10am")
    await wait()
    assert days(sent) == ["2027-03-01"]
    await admin("/setup off")
    await wait(48 * HOUR)
    assert len(sent) == 1


@pytest.mark.both_databases
async def test_a_glance_at_the_utc_day_does_not_shift_the_first_post(clock, admin, wait, sent):
    clock.set("2027-03-01 21:00", ZoneInfo("America/New_York"))
    await admin("/leaderboard")
    await admin("/setup daily 9am New York")
    await wait()
    assert days(sent) == ["2027-03-01"]


@pytest.mark.both_databases
async def test_after_an_outage_only_the_current_day_is_posted(admin, wait, sent):
    await admin("/setup daily 9am")
    await wait()
    await wait(4 * 24 * HOUR)
    assert days(sent) == ["2027-03-01", "2027-03-05"]


@pytest.mark.parametrize("delivered", [True, False])
@pytest.mark.both_databases
async def test_a_send_whose_fate_is_unknown_still_posts_once(host, admin, wait, sent, delivered):
    host.notifier.trouble += [(ConnectionError("503"), delivered)]
    await admin("/setup daily 9am")
    await wait()
    assert "being retried" in (await admin("/setup status")).text
    for _hour in range(3):
        await wait(HOUR)
    assert days(sent) == ["2027-03-01"]


@pytest.mark.both_databases
async def test_a_deleted_channel_stops_its_own_server_only(host, admin, wait, sent):
    host.notifier.trouble += [(Gone("The channel was deleted."), False)]
    others = Player(host, "Other", space=2000, manager=True, channel=20)
    await admin("/setup daily 9am")
    await others("/setup daily 9am")
    await wait()
    await wait(24 * HOUR)
    statuses = [(await who("/setup status")).text for who in (admin, others)]
    [stopped] = [status for status in statuses if "posts are off" in status]
    assert len(sent) == 2 and "deleted" in stopped


async def test_the_first_posts_puzzles_are_made_at_set_up(host, admin, wait, sent, monkeypatch):
    await admin("/setup daily 1pm")
    monkeypatch.setattr(host, "workers", None)
    await Runner(host, ["post"]).catch_up()
    host.clock.advance(HOUR)
    await Runner(host, ["post"]).catch_up()
    assert days(sent) == ["2027-03-01"]


async def test_a_mended_permission_brings_the_post_within_the_hour(host, admin, wait, sent):
    host.notifier.trouble += [(Undeliverable("Missing: Send Messages."), False)]
    await admin("/setup daily 9am")
    await wait()
    assert "Send Messages" in (await admin("/setup status")).text
    await wait(HOUR)
    assert days(sent) == ["2027-03-01"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("9 am tokyo", "09:00, `Asia/Tokyo`"),
        ("time: 9:30 P.M. zone: america/new york", "21:30, `America/New_York`"),
        ("12am EST", "00:00, `America/New_York`"),
        ("noon utc+5:30", "12:00, `UTC+05:30`"),
        ("0730 Lord Howe", "07:30, `Australia/Lord_Howe`"),
        ("<#55> 21h30", "<#55> at 21:30"),
        ("午後９時半 東京", "21:30, `Asia/Tokyo`"),
        ("time:25:00", "not a time of day"),
        ("zone:Europe/Lundon", "Did you mean `Europe/London`"),
    ],
)
async def test_times_and_zones_as_people_write_them(admin, typed, read):
    assert read in (await admin(f"/setup daily {typed}")).text


async def test_set_up_needs_manage_server_and_names_missing_permissions(host, ann, admin):
    assert "Manage Server" in (await ann("/setup daily 9am", exposed=True)).text
    host.notifier.lacking = ["Attach Files"]
    assert "Missing: Attach Files" in (await admin("/setup daily 9am")).text
    assert "posts are off" in (await admin("/setup status")).text


async def test_play_turns_private_outside_the_named_channels(ann, admin):
    await admin("/setup channels <#77>, <#78>")
    assert (await ann("/hanoi")).private
    assert not (await ann("/board", channel=5, parent=78)).private
    assert "<#77>" in (await ann("/move AC", exposed=True)).text
    await admin("/setup channels all")
    reply = await ann("/board")
    assert not reply.private and reply.game["moves"] == 0


@pytest.mark.parametrize("error", [ConnectionError("500"), Undeliverable("No history.")])
async def test_a_history_that_cannot_be_read_holds_a_post_up_only_for_a_while(host, admin, wait, error):
    async def unreadable(*_arguments):
        raise error

    host.notifier.find = unreadable
    host.notifier.trouble = [(OSError("lost"), False)]
    await admin("/setup daily time:9am")
    await wait()
    await wait(600)
    assert host.notifier.sent == []
    for _hour in range(2):
        await wait(3600)
    assert len(host.notifier.sent) == 1
