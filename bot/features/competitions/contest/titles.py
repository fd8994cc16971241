"""The contests that have been won, for the hall of fame."""

from bot.features.calendar.local_dates import local_date
from bot.features.competitions.contest import lookup
from bot.features.competitions.contest.mode import CONTEST
from bot.features.competitions.records import OVER
from bot.features.standings.champions import Title
from bot.features.standings.leaderboards import Leaderboard
from bot.host import Host


async def so_far(host: Host, space: int) -> list[Title]:
    await lookup.unfinished(host, space)  # So that one whose time is up has its champion.
    query = f"""SELECT c.id, c.name, c.zone, c.ends_at, e.won_with, e.player, COALESCE(p.name, '')
                FROM competitions c JOIN entrants e ON e.competition = c.id AND e.won_with > 0
                LEFT JOIN players p ON p.space = c.space AND p.player = e.player
                WHERE c.space = ? AND c.state = '{OVER}' ORDER BY e.player"""
    found: dict[int, Title] = {}
    for id, contest_name, zone, ends_at, points, player, name in await host.store.read(query, space):
        day = local_date(zone, ends_at)
        leaderboard = Leaderboard(f"contest:{id}", CONTEST.name, first_day=day, last_day=day)
        found.setdefault(id, Title(leaderboard, points, holders={}, name=contest_name)).holders[player] = name
    return list(found.values())
