"""A day's line-up: which puzzles it has, and how hard they are.

Puzzles are made ahead, and the settings may change before their day. So a line-up follows the settings until it
is posted or played, and is then fixed. A member's puzzle that is due that day takes the place of a generated one.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.features.calendar import days
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import end_of, is_day_off, turn_number, weekday
from bot.features.daily import members_dailies, posted_days, queries
from bot.features.daily.queries import Daily
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.features.themes import word_lists
from bot.host import Host
from bot.host.games import instances
from bot.host.times import DAY
from bot.store.records import Instance
from puzzles.errors import Illegal
from puzzles.registry import BUILT_IN, PUZZLES

log = logging.getLogger(__name__)

_LEVELS_FROM_MONDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@dataclass(frozen=True)
class Lineup:
    day: str
    level: str
    puzzles: dict[str, Instance]  # By their names, in the order of the registry.


async def stored(host: Host, server: Server, day: str) -> Lineup:
    return _lineup(server, day, await queries.dailies(host.store.read, server.space, day))


def _lineup(server: Server, day: str, dailies: dict[str, Daily]) -> Lineup:
    """A day has one level, which is that of the first puzzle made for it."""
    first = next(iter(dailies.values()), None)
    level = first.level if first else server.level
    puzzles = {name: dailies[name].instance for name in PUZZLES if name in dailies}
    return Lineup(day, _level_on(day, level), puzzles)


def _level_on(day: str, fixed: str) -> str:
    return fixed or _LEVELS_FROM_MONDAY[weekday(day)]


async def _asked_for(host: Host, server: Server, day: str) -> list[str]:
    """The puzzles that the settings give a day. Where they take turns, a member's puzzle takes that day's turn."""
    chosen = server.daily_puzzles
    if not server.rotates:
        return chosen
    due = {
        submission.puzzle for submission in await members_dailies.due_on(host.store.read, server.space, day)
    }
    return [name for name in chosen if name in due] or [chosen[turn_number(server, day) % len(chosen)]]


async def still_to_make(host: Host, server: Server, lineup: Lineup) -> list[str]:
    if server.rotates and lineup.puzzles:
        return []  # It was fixed under other settings, and a second puzzle would split the club.
    return [name for name in await _asked_for(host, server, lineup.day) if name not in lineup.puzzles]


async def is_off(host: Host, server: Server, day: str) -> bool:
    """Whether it is a day off. One that was posted or played before the settings said so is not."""
    if not is_day_off(server, day):
        return False
    dailies = await queries.dailies(host.store.read, server.space, day)
    posted = await posted_days.may_be_posted(host.store.read, server.space, day)
    return not posted and not any(daily.is_played for daily in dailies.values())


async def current(host: Host, server: Server, today: Day, day: str) -> Lineup:
    """The stored line-up, without the puzzles that the settings no longer ask for."""
    dailies = await queries.dailies(host.store.read, server.space, day)
    if day < today.day or not dailies:
        return _lineup(server, day, dailies)
    from_members = await _from_members(
        host, server, day, {name: daily.instance for name, daily in dailies.items()}
    )
    outdated = _outdated(server, day, dailies, await _asked_for(host, server, day), from_members)
    if outdated and await queries.drop_unless_public(host.store, server.space, day, outdated):
        return await stored(host, server, day)
    return _lineup(server, day, dailies)


async def replaced_by(host: Host, changed: Server, today: Day) -> list[str]:
    """The names of today's dailies that these settings would take away."""
    dailies = await queries.dailies(host.store.read, today.space, today.day)
    if not dailies or await posted_days.may_be_posted(host.store.read, today.space, today.day):
        return []
    if end_of(changed, today.day) <= host.now():
        return list(dailies)
    made = {name: daily.instance for name, daily in dailies.items()}
    from_members = await _from_members(host, changed, today.day, made)
    outdated = _outdated(
        changed, today.day, dailies, await _asked_for(host, changed, today.day), from_members
    )
    return [instance.puzzle for instance in outdated]


async def follow_plan(host: Host, space: int, day: str) -> None:
    """Drop at once a member's puzzle that is no longer due, so that it is not kept sealed."""
    await current(host, await settings.get(host.store.read, space), await days.today(host, space), day)


async def _from_members(
    host: Host, server: Server, day: str, made: dict[str, Instance]
) -> dict[str, Instance]:
    """The members' puzzles that a day should have, by name. Those that are not `made` yet are not sealed either."""
    found: dict[str, Instance] = {}
    for due in await members_dailies.due_on(host.store.read, server.space, day):
        if due.puzzle in found:
            continue
        if due.puzzle in made and made[due.puzzle].submission == due.id:
            found[due.puzzle] = made[due.puzzle]
        elif instance := await instances.of_members_puzzle(host, server.space, due.id, sealed_until=0):
            found[due.puzzle] = instance
    return found


def _outdated(
    server: Server,
    day: str,
    dailies: dict[str, Daily],
    asked_for: list[str],
    from_members: dict[str, Instance],
) -> list[Instance]:
    is_begun = any(daily.is_played for daily in dailies.values())
    outdated = []
    for name, daily in dailies.items():
        same_level = _level_on(day, daily.level) == _level_on(day, server.level)
        as_chosen = same_level and (daily.words, daily.theme) == (server.words, server.theme)
        due = from_members[name].submission if name in from_members else 0
        is_wanted = name in asked_for and daily.instance.submission == due and (as_chosen or is_begun)
        if not daily.is_played and not is_wanted:
            outdated.append(daily.instance)
    return outdated


async def make(host: Host, owner: object, server: Server, today: Day, day: str, only: str = "") -> Lineup:
    """A day's line-up, once each chosen puzzle is in it, or `only` that one."""
    lineup = await current(host, server, today, day)
    missing = [name for name in await still_to_make(host, server, lineup) if only in ("", name)]
    # Long enough for a day that has not begun. The exact time is set when it does.
    sealed_until = today.ends_at + 8 * DAY if day >= today.day else 0
    from_members = await _from_members(host, server, day, lineup.puzzles) if missing and sealed_until else {}
    for name in missing:
        try:
            made = from_members.get(name) or await _generated(host, owner, server, lineup, name)
        except Exception as error:
            if name == only or name in BUILT_IN:
                raise
            # A plug-in must not hold up the other dailies. It is tried again when its daily is next wanted.
            log.warning("The puzzle %s cannot make a daily: %r", name, error)
            continue
        daily = Daily(replace(made, sealed_until=sealed_until), lineup.level, server.words, server.theme)
        await queries.add_daily(host.store, server.space, day, daily)
    return await stored(host, server, day) if missing else lineup


async def _generated(host: Host, owner: object, server: Server, lineup: Lineup, name: str) -> Instance:
    """It is unlike the days around it. If the day's theme gives no puzzle, it has none."""
    read = host.store.read
    recent = await queries.around(read, server.space, lineup.day, name, PUZZLES[name].memory)
    options = {**instances.options_for(name, lineup.level, server.words), "recent": recent}
    theme = await word_lists.on_day(read, server.space, server.theme, lineup.day)
    if themed := await word_lists.options_for(read, server.space, name, theme):
        with suppress(Illegal):
            return await instances.fresh(host, owner, name, {**options, **themed}, ranked=True)
    return await instances.fresh(host, owner, name, options, ranked=True)
