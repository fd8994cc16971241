"""How a line-up is announced, by the post and by `/daily`."""

from bot.features.calendar.days import GRACE, Day
from bot.features.daily.lineup import Lineup
from bot.host import Host, members_puzzles
from bot.host.games import instances
from bot.host.replies.blocks import Block, Note, Text
from bot.host.replies.spans import Bold, Time, joined, say
from bot.host.replies.wording import level_name, puzzle_name
from bot.host.times import MINUTE
from puzzles.controls import Action, Button
from puzzles.i18n import _
from puzzles.registry import PUZZLES


def title(lineup: Lineup) -> str:
    return _("Daily puzzles · {day} · {level}", day=lineup.day, level=level_name(lineup.level))


async def rules(host: Host, lineup: Lineup) -> list[Block]:
    """They are given ahead, so that nobody reads them on the clock."""
    blocks: list[Block] = []
    for name, instance in lineup.puzzles.items():
        blocks.append(Text(Bold(puzzle_name(name))))
        if own := await members_puzzles.with_id(host, instance.submission):
            blocks.append(Text(joined(" · ", [members_puzzles.credit_for(own), level_name(own.level)])))
        blocks += map(Text, instances.goal_and_rule(instance))
    return blocks


async def credits(host: Host, lineup: Lineup) -> list[Block]:
    """A line for each member's puzzle."""
    found = [await members_puzzles.with_id(host, instance.submission) for instance in lineup.puzzles.values()]
    return [
        Text(joined(" · ", [puzzle_name(own.puzzle), members_puzzles.credit_for(own), level_name(own.level)]))
        for own in filter(None, found)
    ]


def deadline(today: Day) -> Note:
    return Note(
        say(
            "Play is private. Your clock starts at Play, and only your first attempt ranks. "
            "Start by {end}; you then have {minutes} minutes more to finish.",
            end=Time(today.ends_at),
            minutes=GRACE // MINUTE,
        )
    )


def play_buttons(lineup: Lineup) -> list[Button]:
    return [
        Button(
            _("Play {puzzle}", puzzle=_(PUZZLES[name].title)),
            Action("daily", {"puzzle": name, "date": lineup.day}),
            "primary",
        )
        for name in lineup.puzzles
    ]
