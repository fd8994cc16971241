"""Playing dailies, their standings, moderation and presence."""

import asyncio
import json

import pytest

from puzzles.text import plain
from tests.players import Player, guess, labels, podium, read, refusal, rows, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


async def test_the_post_gives_rules_and_private_boards(host, sent, ann, bob):
    [post] = sent
    assert post.ping == 5 and labels(post.reply) == [
        "Play Hanoi",
        "Play Skeleton",
        "Play Coins",
        "Play Column Dance",
        "Rules",
    ]
    rules = (await ann.tap(post.reply, "Rules")).text
    assert "on a smaller one" in rules and "60 minutes" in rules
    for label in labels(post.reply)[:4]:
        mine, theirs = await ann.tap(post.reply, label), await bob.tap(post.reply, label)
        elsewhere = await Player(host, "Ann", space=2000)(f"/daily {mine.game['puzzle']}")
        assert mine.private and not mine.in_place and mine.game["ranked"]
        assert mine.game["view"] == theirs.game["view"] != elsewhere.game["view"]


async def test_they_get_harder_through_the_week(ann, clock):
    levels = []
    for _day in range(7):
        levels.append((await ann("/daily coins")).game["level"])
        clock.advance(DAY)
    assert levels == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


async def test_play_resumes_and_only_the_first_attempt_ranks(ann, clock):
    await ann("/daily")
    first, twin = await asyncio.gather(ann("/daily hanoi"), ann("/daily hanoi"))
    assert first.pin == twin.pin
    asked = await ann("/hint")
    assert "Hanoi · daily 2027-03-01" in asked.text.splitlines()[-1] and asked.game["hints"] == 0
    await ann.tap(asked, "Take the hint")
    clock.advance(100)
    end = await ann.win(await ann("/daily hanoi"))
    assert (end.game["hints"], end.pin.game) == (1, first.pin.game) and "1:40" in end.text
    assert (await ann("/daily hanoi")).game == end.game


async def test_public_text_gets_buttons_but_never_the_game(ann):
    reply = await ann("/daily hanoi", exposed=True)
    assert reply.game is None and "Play Hanoi" in labels(reply)
    await ann("/daily hanoi")
    for line in ("/board", "/move AB", "/hint sure:yes", "/resign sure:yes"):
        assert "That game is private" in refusal(await ann(line, exposed=True))


async def test_nothing_gives_it_away_until_the_grace_is_over(sent, ann, wait):
    start = await ann("/daily skeleton")
    resigned = await ann("/resign sure:yes")
    assert resigned.game["view"]["frame"] == start.game["view"]["frame"]
    code = (await ann.host.store.games.get(start.pin.game)).instance.code
    assert code not in resigned.text and resigned.game["code"] is None
    assert "in ranked play" in (await ann(f"/skeleton code:{code}")).text
    assert "still playing" in (await ann("/review")).text
    await wait(18 * HOUR)
    assert "Solutions" not in labels(sent[1].reply) and "open at" in (await ann("/solutions")).text
    assert "opens for unranked play" in (await ann.tap(sent[0].reply, "Play Coins")).text
    assert json.loads((await ann("/mydata export")).files["mydata.json"])["moves"] == []
    await wait(HOUR)
    solutions = await ann.tap(sent[1].reply, "Solutions")
    assert solutions.private and "A shortest solution" in solutions.text
    assert "·" not in (await ann.tap(solutions, "Skeleton")).picture.diagram()
    assert "." not in "".join((await ann("/board")).game["view"]["frame"])
    assert "has not begun" in refusal(await ann("/daily hanoi tomorrow"))


async def test_the_grace_and_the_podium(host, sent, ann, bob, wait):
    await solve(Player(host, "Cy"), "coins")
    await wait(18 * HOUR - 60)
    for player in (ann, bob):
        await player("/daily hanoi")
    await wait(120)
    assert "Yesterday, so far · 🥇 Cy 100\n" in read(sent[1].reply)
    await ann.win(await ann("/board"))
    await wait(HOUR)
    assert "earns no rank" in (await bob.win(await bob("/board"))).text
    assert "Yesterday · 🥇 Cy 100 · 🥇 Ann 100\n" in read(sent[1].reply)
    assert "streak: 1 day" in sent[1].reply.text
    assert len(rows(await ann("/leaderboard daily yesterday"))) == 2
    assert rows(await ann("/leaderboard daily")) == []


@pytest.mark.parametrize(("millis_past", "counts"), [(0, True), (1, False)])
async def test_the_board_and_the_standings_agree_on_what_is_late(ann, clock, millis_past, counts):
    board = await ann("/daily hanoi")
    clock.set("2027-03-02 01:00")  # The day's end and the grace.
    clock.advance(millis_past * 0.0015)
    end = await ann.win(board)
    assert ("earns no rank" not in end.text) == counts
    assert bool(rows(await ann("/leaderboard period:all"))) == counts


async def test_past_days_are_unranked(ann):
    end = await ann.win(await ann("/daily hanoi 2027-02-20"))
    assert (end.game["ranked"], end.game["status"]) == (False, "won")
    assert rows(await ann("/leaderboard period:all")) == []


async def test_a_card_is_shared_once_in_the_days_thread(sent, ann):
    end = await solve(ann)
    assert (await ann.tap(end, "Share")).private
    assert "already" in refusal(await ann.tap(end, "Share"))
    assert (len(sent), sent[1].channel, sent[1].reply.picture) == (2, 9001, None)
    card = plain(sent[1].reply.text).splitlines()[1:]
    assert card == ["🟩" * 10, "🏆 100/100 · ⏱️ 0:00 · 💡 0", "1st of 1 so far"]


async def test_periods_under_relaxed_scoring(admin, ann, clock):
    clock.set("2027-03-22 12:00")
    await admin("/setup scoring relaxed")
    for _day in range(11):  # Monday the 22nd to Thursday, April 1st.
        await solve(ann, "coins")
        clock.advance(DAY)
    clock.advance(-DAY)
    await solve(ann, "hanoi")
    expected = {
        "today": 400, "today coins": 200, "week": 800, "week 2027-03-24": 1200,
        "season": 400, "season 2027-03": 1800, "all": 2200, "all hanoi": 200,
    }  # fmt: skip
    for asked, points in expected.items():
        assert f"**{points:,}**" in (await ann(f"/leaderboard period:{asked}")).text, asked
    assert (
        "**1,800**"
        in (await ann.tap(await ann("/leaderboard 2027-03-30"), "leaderboard", "period:season")).text
    )


async def streak(player):
    return [int(row.split()[3]) for row in rows(await player("/leaderboard streak"))]


async def test_streaks_count_puzzle_days(clock, admin, ann, wait):
    clock.set("2027-03-01 06:45")
    await admin("/setup daily 6:00")
    await wait()
    await solve(ann)
    await wait(26 * HOUR)
    await ann("/daily coins")
    end = await guess(ann, await ann("/weigh 1 vs 2"))
    assert end.game["status"] in ("lost", "lucky", "won")  # Played to its end all the same.
    assert await streak(ann) == [2]
    await wait(3 * DAY)  # The bot missed two days.
    assert await streak(ann) == [2]
    await solve(ann)
    await wait(DAY)
    await ann("/daily hanoi")
    await ann("/resign sure:yes")
    assert await streak(ann) == [3]
    await wait(DAY)
    assert await streak(ann) == []
    stats = await ann("/stats")
    assert "streak: 0 (best 3)" in stats.text and stats.picture.draw().startswith(b"\x89PNG")


async def test_with_no_set_up_the_day_turns_at_midnight_utc(host, clock, wait):
    alone = Player(host, "Ann", space=Player(host, "Ann").id)
    await host.store.jobs.schedule("hourly", 0, "", 0)
    for moment, expected in (("01 23:59", 1), ("02 00:00", 2), ("05 12:00", 3)):  # Down on the 3rd and 4th.
        clock.set(f"2027-03-{moment}")
        await wait()
        await solve(alone)
        assert await streak(alone) == [expected]
    await wait(DAY)
    await wait(DAY)
    assert await streak(alone) == []


async def test_rulings_are_logged_and_the_standings_follow(sent, admin, ann, bob, wait):
    for player in (ann, bob):
        await solve(player)
    await wait(20 * HOUR)
    who = f"<@{ann.id}>"
    assert (await admin(f"/setup void {who} hanoi sure:yes date:yesterday reason:used a @everyone solver")).ok
    await wait()
    assert [row.split()[1] for row in podium(sent[1].reply)] == ["Bob"]
    await admin(f"/setup restore {who} hanoi date:yesterday")
    assert len(rows(await bob("/leaderboard all"))) == 2
    await admin(f"/setup bar {who} sure:yes")
    assert "barred" in (await ann("/daily hanoi")).text
    await ann.win(await ann("/hanoi"))
    assert [len(rows(await bob(f"/leaderboard {board}"))) for board in ("all", "streak", "practice")] == [
        1,
        1,
        0,
    ]
    await admin(f"/setup unbar {who}")
    assert [len(rows(await bob(f"/leaderboard {board}"))) for board in ("all", "streak", "practice")] == [
        2,
        2,
        1,
    ]
    log = (await admin("/setup log")).text
    assert len(log.splitlines()) == 4 and "`used a @everyone solver`" in log
