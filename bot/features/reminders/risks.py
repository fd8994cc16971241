"""Which of a member's streaks will lapse unless they play today."""

from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.features.standings import bars, streaks
from bot.host import Host
from bot.host.messages import TERMINAL
from bot.store.database import Sql


@dataclass(frozen=True)
class Risk:
    space: int
    length: int  # Of the streak, in days.
    ends_at: int
    channel: int  # That of the daily post, or 0 if there is none.


async def of_player(host: Host, player: int) -> list[Risk]:
    """The most urgent comes first."""
    rows = await host.store.read(
        "SELECT space FROM players WHERE player = ? AND space <> ?", player, TERMINAL
    )
    found = [await _in_space(host, space, player) for (space,) in rows]
    return sorted(filter(None, found), key=lambda risk: risk.ends_at)


async def _in_space(host: Host, space: int, player: int) -> Risk | None:
    read = host.store.read
    if not (await streaks.of_player(read, space, player, host.now())).current:
        return None  # Asked first, so that no day is begun where the member has stopped playing.
    server = await settings.get(read, space)
    if _is_abandoned(server) or await bars.is_barred(read, space, player):
        return None
    today = await days.today(host, space)
    streak = await streaks.of_player(read, space, player, host.now())  # Beginning a day can end it.
    if not streak.current or streak.freezes or today.day in streak.played:
        return None
    if not await _counts(read, server, today):
        return None
    channel = server.channel if server.gets_posts else 0
    return Risk(space, streak.current, today.ends_at, channel)


def _is_abandoned(server: Server) -> bool:
    """The bot has left, and nobody has used the app there since."""
    return server.left_at > server.used_at


async def _counts(sql: Sql, server: Server, today: Day) -> bool:
    """In a server with posts, a day that had none breaks no streak."""
    return not server.posting or await days.was_posted(sql, today)
