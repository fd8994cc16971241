"""A club whose results are written down, for tests and benchmarks that need weeks of play.

Only the moves are left out. Each result goes through the daily mode's own record of a finish.
"""

from collections import defaultdict
from random import Random

import pytest

from bot.features.calendar import days
from bot.features.daily.modes import DAILY
from bot.store.players import remember_name
from bot.store.records import Game, Instance, new_id

_GAME = """INSERT INTO games (id, space, player, puzzle, day, mode, level, private, instance, state, status, version,
                              started_at, moved_at)
           VALUES (?, ?, ?, ?, ?, 'daily', 'easy', 1, ?, '', ?, 0, ?, ?)"""


async def record(host, results):
    """Each is a `Player`, a puzzle, points and seconds, for today. No points is a resignation."""
    now = host.now()
    for player, puzzle, points, seconds in results:
        today = await days.today(host, player.space)
        instance = Instance(new_id(now), puzzle, "", "", sealed_until=today.closes_at)
        game = Game(
            instance=instance,
            id=new_id(now),
            space=player.space,
            player=player.id,
            name=player.name,
            mode="daily",
            level="easy",
            private=True,
            day=today.day,
            status="won" if points else "abandoned",
            started_at=now - round(1000 * seconds),
            moved_at=now,
        )
        async with host.store.transaction(game.space) as sql:
            await remember_name(sql, game.space, player.id, player.name)
            query = "INSERT INTO instances (id, space, puzzle, body) VALUES (?, ?, ?, '')"
            await sql(query, instance.id, game.space, puzzle)
            row = (
                game.id,
                game.space,
                player.id,
                puzzle,
                game.day,
                instance.id,
                game.status,
                game.started_at,
                now,
            )
            await sql(_GAME, *row)
            await DAILY.record_finish(sql, game, points)


async def finish_in_order(*players, puzzle="coins"):
    """Each wins today's daily perfectly, and more slowly than the one before."""
    await record(players[0].host, [(player, puzzle, 100, 10 + place) for place, player in enumerate(players)])


async def scores(reader, board):
    return {row["name"]: row["score"] for row in (await reader(f"/leaderboard {board}")).standings}


def random_history(members, days):
    """A list of results for each day, with many ties. The first member plays everything."""
    random = Random(1)
    return [
        [
            (member, puzzle, random.choice([0, 70, 100, 100]), random.randrange(1, 4))
            for member in members
            for puzzle in ("hanoi", "coins")
            if member is members[0] or random.random() < 0.6
        ]
        for _day in range(days)
    ]


def form_by_hand(history, time_counts, puzzle=None):
    """`history` has a list of results for each day, oldest first."""
    shares = defaultdict(list)
    for results in history:
        for player, played, points, seconds in results:
            rest = [(p, s) for other, name, p, s in results if name == played and other is not player]
            if rest and puzzle in (None, played):
                timed = time_counts and points > 0
                beaten = sum(p < points or (timed and p == points and s > seconds) for p, s in rest)
                tied = sum(p == points and (not timed or s == seconds) for p, s in rest)
                shares[player.name].append((beaten + tied / 2) / len(rest))
    forms = {name: 100 * (sum(own[-30:]) + 2.5) / (len(own[-30:]) + 5) for name, own in shares.items()}
    return pytest.approx(forms, abs=0.001)
