"""What rulings, exports and the hall of fame need to know of contests."""

from bot.features.contest import finding, queries, ranking
from bot.features.contest.mode import CONTEST
from bot.features.contest.records import OVER
from bot.features.servers.calendar import local_date
from bot.features.standings.champions import Title
from bot.features.standings.competitions import Competition
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.rulings import Ruling
from bot.host import Host
from bot.store.database import Sql


async def as_competition(host: Host, space: int, name: str) -> Competition:
    contest = await finding.latest_begun(host, space, name)
    rounds = await queries.rounds(host.store.read, contest)
    standings = await ranking.standings(host.store.read, contest)
    instances = {number: instance.id for number, instance in rounds.items()}
    return Competition(contest.name, CONTEST.name, instances, standings)


async def follow_ruling(sql: Sql, ruling: Ruling) -> None:
    query = "SELECT contest FROM contest_entries JOIN contests ON id = contest WHERE player = ? AND space = ?"
    for (contest,) in await sql(query, ruling.player, ruling.space):
        await queries.wake(sql, ruling.space, contest, ruling.made_at)


async def titles(host: Host, space: int) -> list[Title]:
    await finding.unfinished(host, space)  # So that one whose time is up has its champion.
    query = f"""SELECT c.id, c.name, c.zone, c.ends_at, e.won_with, e.player, COALESCE(p.name, '')
                FROM contests c JOIN contest_entries e ON e.contest = c.id AND e.won_with > 0
                LEFT JOIN players p ON p.space = c.space AND p.player = e.player
                WHERE c.space = ? AND c.state = '{OVER}' ORDER BY e.player"""
    found: dict[int, Title] = {}
    for id, contest_name, zone, ends_at, points, player, name in await host.store.read(query, space):
        day = local_date(zone, ends_at)
        leaderboard = Leaderboard(f"contest:{id}", CONTEST.name, first_day=day, last_day=day)
        found.setdefault(id, Title(leaderboard, points, holders={}, name=contest_name)).holders[player] = name
    return list(found.values())
