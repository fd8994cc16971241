"""How a line-up is announced, by the post and by `/daily`."""

from collections.abc import Collection

from bot.features.calendar.days import GRACE, Day
from bot.features.daily.lineup import Lineup
from bot.host import Host, members_puzzles
from bot.host.games import instances
from bot.host.replies.blocks import Block, Note, Text
from bot.host.replies.spans import Bold, Time, joined, say
from bot.host.replies.wording import day_name, level_name, puzzle_name
from bot.host.times import MINUTE
from puzzles.controls import Action, Button
from puzzles.i18n import _
from puzzles.registry import PUZZLES


def title(lineup: Lineup) -> str:
    return f"📅 {day_name(lineup.day)} · {level_name(lineup.level)}"


async def rules(host: Host, lineup: Lineup) -> list[Block]:
    """They can be read ahead, so that nobody reads them on the clock."""
    blocks: list[Block] = []
    for name, instance in lineup.puzzles.items():
        blocks.append(Text(Bold(puzzle_name(name))))
        if own := await members_puzzles.with_id(host, instance.submission):
            blocks.append(Text(joined(" · ", [members_puzzles.credit_for(own), level_name(own.level)])))
        blocks += map(Note, instances.goal_and_rule(instance))
    clock = _(
        "Play is private, and your clock starts at Play. You may finish up to {n} minutes after the day ends.",
        n=GRACE // MINUTE,
    )
    return [*blocks, Note(clock)]


def rules_button(lineup: Lineup) -> Button:
    return Button(_("Rules"), Action("daily", {"date": lineup.day, "rules": True}))


async def credits(host: Host, lineup: Lineup) -> list[Block]:
    """A line for each member's puzzle."""
    found = [await members_puzzles.with_id(host, instance.submission) for instance in lineup.puzzles.values()]
    return [
        Text(joined(" · ", [puzzle_name(own.puzzle), members_puzzles.credit_for(own), level_name(own.level)]))
        for own in filter(None, found)
    ]


def deadline(today: Day) -> Note:
    end = Time(today.ends_at, "relative")
    return Note(say("One timed try each. Ends {end}.", end=end))


def play_buttons(lineup: Lineup, finished: Collection[str] = ()) -> list[Button]:
    """A finished puzzle's button shows its result."""
    buttons = []
    for name in lineup.puzzles:
        title = _(PUZZLES[name].title)
        action = Action("daily", {"puzzle": name, "date": lineup.day})
        if name in finished:
            buttons.append(Button(f"✓ {title}", action))
        else:
            buttons.append(Button(_("Play {puzzle}", puzzle=title), action, "primary"))
    return buttons
