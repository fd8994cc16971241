"""A day's line-up: which puzzles it has, how hard they are, and how they are announced."""

from bot.features.daily import queries
from bot.features.daily.queries import GRACE
from bot.features.servers.calendar import weekday
from bot.features.servers.days import Day
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.blocks import Block, Note, Text
from bot.host.games import instances
from bot.host.spans import Bold, Time, say
from bot.host.times import DAY, MINUTE
from bot.host.wording import level_name, puzzle_name
from bot.store.records import Instance
from puzzles.controls import Action, Button
from puzzles.i18n import _
from puzzles.registry import PUZZLES

_LEVELS_FROM_MONDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

Lineup = dict[str, Instance]
"""Instances by their puzzles' names, in the order of the registry."""


def level_on(day: str) -> str:
    return _LEVELS_FROM_MONDAY[weekday(day)]


def chosen_by(server: Server) -> list[str]:
    if not server.puzzles:
        return list(PUZZLES)
    return [name for name in PUZZLES if name in server.puzzles.split()]


async def stored(host: Host, space: int, day: str) -> Lineup:
    found = await queries.puzzles(host.store.read, space, day)
    return {name: found[name] for name in PUZZLES if name in found}


async def make(host: Host, owner: object, today: Day, day: str, names: list[str]) -> Lineup:
    """A day's line-up, once each named puzzle is in it. Puzzles that were stored earlier stay."""
    lineup = await stored(host, today.space, day)
    missing = [name for name in names if name not in lineup]
    # Long enough for a day that has not begun. The exact time is set when it does.
    sealed_until = today.ends_at + 7 * DAY if day >= today.day else 0
    for name in missing:
        instance = await instances.fresh(
            host, owner, name, {"level": level_on(day)}, sealed_until, ranked=True
        )
        await queries.add_puzzle(host.store, today.space, day, instance)
    return await stored(host, today.space, day) if missing else lineup


def title(day: str) -> str:
    return _("Daily puzzles · {day} · {level}", day=day, level=level_name(level_on(day)))


def rules(lineup: Lineup) -> list[Block]:
    """They are given ahead, so that nobody reads them on the clock."""
    blocks: list[Block] = []
    for name, instance in lineup.items():
        blocks.append(Text(Bold(puzzle_name(name))))
        blocks += map(Text, instances.goal_and_rule(instance))
    return blocks


def deadline(today: Day) -> Note:
    return Note(
        say(
            "Play is private. Your clock starts at Play, and only your first attempt ranks. "
            "Start by {end}; you then have {minutes} minutes more to finish.",
            end=Time(today.ends_at),
            minutes=GRACE // MINUTE,
        )
    )


def play_buttons(day: str, lineup: Lineup) -> list[Button]:
    return [
        Button(
            _("Play {puzzle}", puzzle=_(PUZZLES[name].title)),
            Action("daily", {"puzzle": name, "date": day}),
            "primary",
        )
        for name in lineup
    ]
