"""Whom the post names, the rotating line-up, and a member's own history. The clock starts on Monday 2027-03-01."""

import re

import pytest

from bot.discord_ui.rendering.render import CONTENT_LIMIT
from bot.host.messages import TERMINAL
from puzzles.registry import PUZZLES
from puzzles.text import plain
from tests.club import finish_in_order, record
from tests.players import Player, labels, read, refusal, solve

pytestmark = pytest.mark.both_databases

DAY = 86400


@pytest.fixture
async def sent(host, admin, wait):
    await admin("/setup daily 6:00 puzzles:coins hanoi level:easy")
    await wait()
    return host.notifier.sent


def line(post, start):
    """Feats share a line, and each begins with its sign."""
    lines = re.split(r"\n| · (?=[⭐🎉🔥])", read(post.reply))
    return next((line for line in lines if start in line), None)


@pytest.mark.parametrize(("size", "named"), [(20, 20), (21, 3)])
async def test_up_to_twenty_players_are_all_named(host, sent, wait, size, named):
    await finish_in_order(*(Player(host, f"Member{n:02}") for n in range(size)))
    await wait(DAY)
    results = plain(sent[1].reply.text).partition("🌱")[0]
    assert len(set(re.findall(r"Member\d\d", results))) == named


async def test_who_has_played_is_one_edit_for_a_burst_and_has_no_scores(
    host, sent, admin, ann, bob, wait, monkeypatch
):
    edits = []
    edit = host.notifier.edit
    monkeypatch.setattr(host.notifier, "edit", lambda *arguments: edits.append(1) or edit(*arguments))
    before = sent[0].reply.text.splitlines()
    await Player(host, "Cy")("/daily coins")
    for player in (bob, ann):
        await solve(player, "coins")
        await wait(10)
    assert edits == []
    await wait(30)
    assert [line for line in sent[0].reply.text.splitlines() if line not in before] == [
        "-# ✅ Played today: Bob, Ann"
    ]
    await solve(ann, "hanoi")
    await wait(60)
    assert len(edits) == 1
    await admin(f"/setup bar <@{bob.id}> sure:yes")
    await wait(60)
    assert line(sent[0], "Played") == "✅ Played today: Ann"


async def test_a_crowd_stops_changing_the_post(host, sent, wait):
    await finish_in_order(*(Player(host, f"P{n}") for n in range(21)))
    await wait(60)
    crowded = sent[0].reply
    await finish_in_order(Player(host, "Late"))
    await wait(60)
    assert sent[0].reply is crowded and line(sent[0], "Played").endswith("P19 and more")


async def test_winners_first_solves_bests_and_milestones(host, sent, ann, bob, wait):
    for bobs_seconds in (50, 60, 40, 40, 45):
        await record(
            host, [(ann, "coins", 100, 10), (bob, "coins", 100, bobs_seconds), (bob, "hanoi", 90, 5)]
        )
        await wait(DAY)
    assert line(sent[1], "🗼") == "🗼 Bob · 🪙 Ann"
    assert [line(post, "🌱") for post in sent[1:3]] == ["🌱 First solves: Ann 🪙, Bob 🪙🗼", None]
    assert [line(post, "⭐") for post in sent[1:]] == [None, None, "⭐ Personal bests: Bob 🪙", None, None]
    assert [line(post, "🎉") for post in sent[4:]] == [None, "🎉 Bob has solved 10"]


async def test_monday_names_each_puzzles_champion_and_the_most_improved(sent, ann, bob, wait):
    await finish_in_order(ann, bob)
    await wait(7 * DAY)
    assert line(sent[1], "📈") is None and line(sent[1], "By puzzle") is None
    await finish_in_order(bob, ann)
    await finish_in_order(bob, ann, puzzle="hanoi")
    await finish_in_order(ann, puzzle="dance")
    await wait(7 * DAY)
    assert line(sent[2], "By puzzle") == "🏅 By puzzle: 🗼 Bob · 🪙 Bob · 💃 Ann"
    assert line(sent[2], "📈") == "📈 Most improved: Bob, form ▲14.6"


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_busy_monday_in_a_club_of_twenty_fits_one_message(host, admin, wait, language):
    await admin(f"/setup language {language}")
    await admin("/setup daily 6:00 level:easy")
    members = [Player(host, f"Member{n:02}") for n in range(20)]
    for pause in (0, 13 * DAY, DAY):
        await wait(pause)
        await members[0]("/duel")
        for turn, puzzle in enumerate(PUZZLES):
            await finish_in_order(*members[turn:], *members[:turn], puzzle=puzzle)
        members.reverse()
    await wait(60)
    monday = host.notifier.sent[-1].reply.text
    assert monday.count("⚔️") == 2 and len(monday) <= CONTENT_LIMIT


@pytest.mark.parametrize(
    ("options", "kinds"), [("rotating", 4), ("rotating days:mon wed thu sat", 4), ("rotating hanoi coins", 2)]
)
async def test_rotating_gives_one_puzzle_a_day_in_turn(host, admin, ann, wait, options, kinds):
    assert "One a day, in turn" in (await admin(f"/setup daily 6:00 level:easy puzzles:{options}")).text
    await wait()
    while len(host.notifier.sent) <= kinds:
        await wait(DAY)
    offered = [
        [label for label in labels(sent.reply) if label.startswith("Play")] for sent in host.notifier.sent
    ]
    assert all(len(day) == 1 for day in offered)
    assert len({day[0] for day in offered}) == kinds and offered[0] == offered[kinds]
    assert sum([(await ann(f"/daily {puzzle}")).ok for puzzle in PUZZLES]) == 1


async def test_a_members_puzzle_takes_its_days_turn(host, admin, bob, wait):
    await admin("/setup daily 6:00 level:easy puzzles:rotating")
    await wait()
    for title, day in (("ABCA to CABB", "2027-03-02"), ("BBCA to CABA", "2027-03-03")):
        number = day[-1]
        assert (await bob(f"/author submit hanoi title:Number{number} paste:{title}")).ok
        assert (await admin(f"/author accept {int(number) - 1} date:{day}")).ok
    for _day in range(2):
        await wait(DAY)
        assert labels(host.notifier.sent[-1].reply)[:2] == ["Play Hanoi", "Standings"]
        assert "by Bob" in host.notifier.sent[-1].reply.text


async def test_stats_draws_the_days_played_and_form(ann, bob, clock):
    for day in "#######.#":
        clock.advance(DAY)
        if day == "#":
            await finish_in_order(ann, bob)
    stats = await ann("/stats")
    assert "Form **80.8** · ▲3.5" in stats.text
    assert stats.picture.alt == "Days played in the last 13 weeks: 8. Form went from 58.3 to 80.8."
    monday, tuesday, wednesday = stats.picture.diagram().splitlines()[:3]
    assert (monday[-3:], tuesday[-3:], wednesday[-3:]) == (". #", "# *", "# #")
    assert stats.picture.draw().startswith(b"\x89PNG")


async def test_the_recap_is_private_until_one_tap_shares_it(admin, ann, bob, clock):
    await finish_in_order(ann, bob)
    await ann("/duel")
    recap = await ann.tap(await ann("/stats"), "My week")
    assert recap.private and read(recap).splitlines() == [
        "Ann's week from 1 Mar",
        "🟩⬜⬜⬜⬜⬜⬜ 1 day",
        "✅ 1 solved, 1 perfect",
        "🏅 1st in the week, with 100",
        "📈 Form 58.3 · new",
        "⚔️ Ann 1–0 Bob",
    ]
    clock.advance(7 * DAY)
    shared = await ann.tap(recap, "Share")
    assert not shared.private and not shared.in_place and shared.text == recap.text
    assert (await ann("/stats last week")).text == recap.text
    assert "its own member" in refusal(await admin(f"/stats week player:<@{ann.id}>"))
    await admin("/setup channels <#77>")
    assert (await ann.tap(recap, "Share")).private


async def test_the_terminal_has_the_recap(host):
    assert "0 days" in (await Player(host, "Ann", space=TERMINAL)("/stats period:week")).text
