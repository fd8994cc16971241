"""Exporting, erasing, purging and pruning."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.commands import dispatch
from bot.features.privacy import purges
from bot.features.servers import presence
from bot.store.database import StoreError
from bot.store.jobs import NO_SPACE
from tests.players import SERVER, Player, everything, labels, refusal, rows
from tests.store.plans import planned

both_databases = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


async def solve(player):
    return await player.win(await player("/daily hanoi"))


async def use_every_feature(admin, ann, bob):
    await admin("/setup daily 6:00 puzzles:hanoi")
    await admin("/setup roles ping:no")
    await solve(ann)
    await ann("/skeleton .A./.#./... CAT COW TEN WON")
    await dispatch.clicked(ann.host, ann.request(), "|pick slot 1a")
    await ann("/temple AB")
    await ann("/together hanoi easy", channel=11)
    await bob("/move AC", channel=11)
    await ann("/move AB", channel=11)
    for player, line in ((ann, "/race hanoi"), (bob, "/race join"), (ann, "/race start")):
        await player(line)
    for player in (ann, bob):
        await player.win(await player("/race play"))
    await ann("/race")
    await admin("/contest create name:Cup rounds:coins")
    await ann.win(await ann("/contest play"))
    await dispatch.clicked(ann.host, ann.request(), "|contest create", fields={"name": "Refused"})
    await admin(f"/setup void <@{ann.id}> hanoi sure:yes")
    await ann(f"/setup bar <@{bob.id}> sure:yes", manager=True)


async def exported(player, line="/mydata export"):
    [(name, content)] = (await player(line)).files.items()
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)


async def days_pass(wait, days):
    for _day in range(days):
        await wait(DAY)


@both_databases
async def test_erasing_leaves_nothing_and_buys_no_second_attempt(host, admin, ann, bob, wait):
    in_dm = Player(host, "Ann", space=ann.id)
    await use_every_feature(admin, ann, bob)
    await solve(in_dm)
    export = await exported(ann)
    assert len(export["games"]) == 6 and "Bob" not in str(export) and "solution" not in str(export)
    await ann.tap(await ann("/mydata erase"), "Erase everything")
    for player in (ann, in_dm):
        assert "already had" in refusal(await player("/daily hanoi"))
    assert (await bob("/together", channel=11)).game["moves"] == 2
    await wait(DAY)
    stored = str(await everything(host))
    assert str(ann.id) not in stored and "'Ann'" not in stored and "'Bob'" in stored


def files_that_hold(text):
    return [path.name for path in Path().glob("games.db*") if text.encode() in path.read_bytes()]


async def test_an_erased_name_is_in_no_file_even_after_a_backup_was_in_the_way(host, wait, location):
    for name, backing_up in (("Zebedee", False), ("Quintus", True)):
        player = Player(host, name)
        await player("/hanoi")
        assert files_that_hold(name)
        with closing(sqlite3.connect(location)) as backup:
            if backing_up:
                backup.execute("BEGIN").execute("SELECT * FROM players").fetchall()
            await player("/mydata erase sure:yes")
        if backing_up:
            assert files_that_hold(name)
            await wait()
        assert files_that_hold(name) == []


@both_databases
async def test_an_erasure_that_was_cut_short_is_finished(host, ann, wait, monkeypatch):
    async def fail(*arguments):
        raise StoreError("gone")

    await ann.win(await ann("/hanoi"))
    with monkeypatch.context() as patch:
        patch.setattr("bot.store.personal.erase_games", fail)
        assert "try again" in refusal(await ann("/mydata erase sure:yes"))
    await wait(HOUR)
    assert str(ann.id) not in str(await everything(host))


@both_databases
async def test_a_long_export_comes_in_parts_that_add_up(ann, bob, monkeypatch):
    await bob("/together hanoi easy", channel=11)
    await ann("/move AC", channel=11)
    await ann("/hanoi")
    for step in ("AB", "BC", "CA", "AB", "BC"):
        await ann(f"/move {step}")
    whole = (await exported(ann))["moves"]
    assert [move["move"] for move in whole[:3]] == ["move AC", "start", "move AB"] and len(whole) == 7

    monkeypatch.setattr("bot.features.privacy.exports.MOST_MOVES", 3)
    monkeypatch.setattr("bot.store.exports._MOVES_AT_ONCE", 2)
    replies = [await ann("/mydata export")]
    while "Next" in labels(replies[-1]):
        replies.append(await ann.tap(replies[-1], "Next"))
    parts = [json.loads(reply.files["mydata.json"])["moves"] for reply in replies]
    assert parts == [whole[:3], whole[3:6], whole[6:]]
    assert (await exported(ann, replies[0].text.split("`")[1]))["moves"] == parts[1]
    assert "last part" in refusal(await ann("/mydata export after:soon"))


@both_databases
async def test_a_servers_data_goes_thirty_days_after_the_bot(host, admin, ann, bob, wait, monkeypatch):
    monkeypatch.setattr("bot.store.sweeps.ROWS_AT_ONCE", 2)
    monkeypatch.setattr("bot.store.personal._SHORT_LOG", 1)
    await use_every_feature(admin, ann, bob)
    await presence.roll_call(host, set())
    await days_pass(wait, 29)
    await presence.roll_call(host, {SERVER})
    await days_pass(wait, 2)
    assert "Ann" in (await ann("/leaderboard rating")).text
    await presence.leave(host, SERVER)
    await days_pass(wait, 29)
    assert (await everything(host))["games"]
    await days_pass(wait, 1)
    assert {table for table, stored in (await everything(host)).items() if stored} == {
        "schema_version",
        "notes",
    }


@both_databases
@pytest.mark.parametrize("use", ["/move AB", "/leaderboard"])
@pytest.mark.parametrize("history", ["has settings", "has none", "had the bot"])
async def test_a_server_with_the_app_but_not_the_bot_is_kept_for_a_year_after_its_last_use(
    host, admin, ann, wait, use, history
):
    if history == "has settings":
        await admin("/setup language ja")
    if history == "had the bot":
        await presence.roll_call(host, {SERVER})
    await ann("/hanoi")
    await presence.roll_call(host, set())
    await days_pass(wait, 20)
    assert (await ann(use)).ok
    await days_pass(wait, 365)
    assert (await everything(host))["games"]
    await days_pass(wait, 2)
    assert not (await everything(host))["games"]


@both_databases
async def test_a_quiet_month_is_no_evidence_of_removal(host, admin, wait):
    await admin("/setup language en")
    await admin("/contest create name:Spring start:2027-05-01 rounds:coins")
    await presence.roll_call(host, set())
    await days_pass(wait, 40)
    assert "Spring" in (await admin("/contest list")).text


@both_databases
async def test_unplayed_dailies_go_once_they_are_out_of_reach(host, ann, clock, wait):
    await solve(ann)
    await ann("/daily")
    clock.advance(5 * DAY)
    await ann("/daily")
    clock.advance(366 * DAY)
    await host.store.jobs.schedule("prune", NO_SPACE, "", 0)
    await wait()
    kept = await host.store.read("SELECT day, COUNT(*) FROM dailies GROUP BY day ORDER BY day")
    assert kept == [("2027-03-01", 1), ("2027-03-06", 4)]
    assert len((await everything(host))["instances"]) == 5
    assert (await ann("/solutions 2027-03-06 coins")).ok and rows(await ann("/leaderboard period:all"))


async def test_exporting_erasing_and_purging_read_no_table_whole(
    host, admin, ann, bob, wait, location, monkeypatch
):
    await use_every_feature(admin, ann, bob)
    await ann("/remind on")
    await presence.leave(host, SERVER)
    monkeypatch.setattr(purges, "KEPT_AFTER_REMOVAL", 0)
    await host.store.jobs.schedule("purge", SERVER, "", 0)
    async with planned(host, location) as steps:
        await ann("/mydata export")
        await ann("/mydata erase sure:yes")
        await wait(2 * HOUR)
    assert not (await host.store.read("SELECT 1 FROM games WHERE id > 0"))

    def is_table(name):
        """The others are subqueries, whose own steps are checked too."""
        return name not in ("CONSTANT", "found", "scored", "played") and not name.startswith("(subquery")

    scans = [(step, query) for step, query in steps if step.startswith("SCAN") and is_table(step.split()[1])]
    assert len({query for _step, query in steps}) > 50 and scans == []
