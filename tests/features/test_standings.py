import pytest

from puzzles.text import plain
from tests.players import Player, rows

pytestmark = pytest.mark.both_databases


async def test_ties_share_a_rank_fastest_first_and_levels_weigh(host, ann, bob, clock):
    for player, level, seconds in ((ann, "easy", 50), (bob, "easy", 20), (Player(host, "Cy"), "hard", 90)):
        board = await player(f"/hanoi level:{level}")
        clock.advance(seconds)
        await player.win(board)
    dee = Player(host, "Dee")
    await dee("/hanoi")
    await dee("/resign sure:yes")
    assert rows(await ann("/leaderboard board:practice puzzle:hanoi")) == [
        "🥇 Cy · 300 · 1:30",
        "🥈 Bob · 100 · 0:20",
        "🥈 Ann · 100 · 0:50 ◀ you",
        "4 Dee · 0 · 0:00",
    ]
    assert rows(await ann("/leaderboard practice coins")) == []
    assert rows(await Player(host, "Ann", space=2000)("/leaderboard practice")) == []


async def test_only_the_last_twenty_games_at_a_named_level_count(ann):
    await ann.win(await ann("/hanoi disks:3"))
    assert rows(await ann("/leaderboard practice")) == []
    for _game in range(21):
        await ann.win(await ann("/hanoi"))
    assert "2,000" in (await ann("/leaderboard practice")).text
    await ann("/hanoi")
    await ann("/resign sure:yes")
    assert "1,900" in (await ann("/leaderboard practice")).text
    assert "22 of 23 won\n-# 22 perfect" in (await ann("/stats")).text


async def test_pages_always_show_the_readers_row(host, ann, bob, clock):
    for player in [*(Player(host, f"P{n}") for n in range(11)), bob]:
        await player.win(await player("/hanoi"))
    await ann("/hanoi")
    await ann("/resign sure:yes")
    first = await ann("/leaderboard board:practice")
    assert len(rows(first)) == 11 and rows(first)[-1].startswith("13 Ann")
    second = await ann.tap(first, "Next")
    assert second.in_place and [row.split()[0] for row in rows(second)] == ["🥇", "🥇", "13"]
    strangers = await bob.tap(first, "Next")
    assert strangers.private and not strangers.in_place


async def test_names_stay_literal(host):
    name = "**@everyone** <@1> `x` '); DROP--"
    player = Player(host, name)
    await player.win(await player("/hanoi"))
    text = (await player("/leaderboard practice")).text
    assert "@everyone" not in text and "<@1>" not in text
    assert name in plain(text)
