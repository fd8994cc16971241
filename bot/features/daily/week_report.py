"""What a week's first post adds: each puzzle's champion, the most improved member, and the duels."""

from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import monday_of
from bot.features.duels import wording as duels
from bot.features.standings import champions, feats, leaderboards, rows, rules
from bot.features.standings.wording import by_puzzle, rise, short_name
from bot.host import Host
from bot.host.replies.blocks import Block, Note
from bot.host.replies.spans import Bold, say
from puzzles.registry import PUZZLES

_MOST_LOOKED_AT = 100  # For the most improved. Those who played most are chosen.


async def blocks(host: Host, today: Day, week: str) -> list[Block]:
    """The week must have been rescored."""
    return [
        *await _puzzle_champions(host, today.space, week),
        *await _most_improved(host, today.space, week),
        *await duels.for_the_post(host.store.read, today.space, week, monday_of(today.day)),
    ]


async def _puzzle_champions(host: Host, space: int, week: str) -> list[Block]:
    chosen = await rules.of_space(host.store.read, space)
    titles = await champions.leaders(
        host, space, [leaderboards.daily("week", week, chosen, name) for name in PUZZLES]
    )
    if len(titles) < 2:
        return []  # The champion of the only puzzle is the champion of the week.
    return [Note(say("🏅 By puzzle: {champions}", champions=by_puzzle(titles)))]


async def _most_improved(host: Host, space: int, week: str) -> list[Block]:
    read = host.store.read
    everyone = await rows.everyone(
        read, space, leaderboards.daily("week", week, await rules.of_space(read, space))
    )
    regulars = sorted(everyone, key=lambda row: row.games, reverse=True)[:_MOST_LOOKED_AT]
    name_of = {row.player: row.name for row in regulars}
    found = await feats.most_improved(read, space, week, name_of)
    if found is None:
        return []
    player, change = found
    name = Bold(short_name(name_of[player]))
    return [Note(say("📈 Most improved: {name}, form {rise}", name=name, rise=rise(change)))]
