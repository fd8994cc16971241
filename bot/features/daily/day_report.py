"""What a post says of the day before: its podium, who else played, each puzzle's winner, and members' feats."""

from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import shifted
from bot.features.daily import lineup, posted_days
from bot.features.servers.settings import Server
from bot.features.standings import (
    champions,
    feats,
    field,
    leaderboards,
    rescoring,
    rows,
    rules,
    streaks,
    wording,
)
from bot.features.standings.rows import Standing
from bot.features.standings.wording import MEDALS, figure, short_name, some_of
from bot.host import Host
from bot.host.replies.blocks import Block, Note, Text
from bot.host.replies.spans import Bold, Rich, joined, say, unbroken
from bot.host.replies.wording import puzzle_emoji, short_day_name
from puzzles.i18n import _, comma, ngettext

MOST_NAMED = 20
"""With up to so many players, everyone is named."""

_PODIUM_RANKS = 3
_MOST_ON_PODIUM = 6  # Ranks can be shared.
_MOST_LOOKED_AT = 100  # For feats.
_MOST_WITH_A_FEAT = 3
_RECENT_DAYS = 7


async def blocks(host: Host, server: Server, day: Day, today: Day) -> list[Block]:
    read = host.store.read
    await rescoring.make_exact(host, day.space, day.day, day.day)
    leaderboard = leaderboards.daily("today", day.day, await rules.of_space(read, day.space))
    ranked = await rows.page(read, day.space, leaderboard, most=_MOST_LOOKED_AT)
    podium = [row for row in ranked[:_MOST_ON_PODIUM] if row.score and row.rank <= _PODIUM_RANKS]

    report: list[Block] = [
        Text(joined(" · ", [_heading(day, today, host.now()), *map(_on_the_podium, podium)])),
        *await _winners(host, server, day),
        *await _who_else_played(host, day, podium),
    ]
    # Feats and the streak take the whole history, which is too much for each old post that a ruling corrects.
    if not await posted_days.first_after(read, today.space, shifted(today.day, _RECENT_DAYS)):
        news = await _feats(host, day, ranked, time_counts=leaderboard.against_field)
        if streak := (await streaks.of_server(read, today)).current:
            news.append(ngettext("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", streak))
        report += [Note(joined(" · ", news))] if news else []
    return report if ranked or len(report) > 1 else []


def _heading(day: Day, today: Day, now: int) -> Rich:
    name = _("Yesterday") if shifted(day.day, 1) == today.day else short_day_name(day.day)
    return Bold(name if now >= day.closes_at else _("{day}, so far", day=name))


def _on_the_podium(row: Standing) -> Rich:
    return unbroken(MEDALS[row.rank], short_name(row.name), figure(row.score))


async def _who_else_played(host: Host, day: Day, podium: list[Standing]) -> list[Block]:
    """They are not in order of their scores, so that nobody is shown to be last."""
    everyone = await field.players(host.store.read, day.space, day.day, most=MOST_NAMED + 1)
    others = [name for player, name in everyone.items() if all(player != row.player for row in podium)]
    if not others or len(everyone) > MOST_NAMED:
        return []
    return [Note(say("Also played: {names}", names=joined(comma(), map(short_name, others))))]


async def _winners(host: Host, server: Server, day: Day) -> list[Block]:
    """Of each puzzle. The winner of a day's only puzzle is on its podium already."""
    puzzles = (await lineup.stored(host, server, day.day)).puzzles
    if len(puzzles) < 2:
        return []
    chosen = await rules.of_space(host.store.read, day.space)
    boards = [leaderboards.daily("today", day.day, chosen, puzzle) for puzzle in puzzles]
    won = await champions.leaders(host, day.space, boards)
    return [Note(wording.by_puzzle(won))] if won else []


async def _feats(host: Host, day: Day, ranked: list[Standing], time_counts: bool) -> list[Rich]:
    """Where there is no room for all, those who were placed lowest come first. The others have the podium."""
    done = await feats.on_day(
        host.store.read, day.space, day.day, (row.player for row in ranked), time_counts
    )
    members = [(short_name(row.name), done[row.player]) for row in reversed(ranked) if row.player in done]
    firsts = [unbroken(name, _emoji(own.first_solves)) for name, own in members if own.first_solves]
    bests = [unbroken(name, _emoji(own.personal_bests)) for name, own in members if own.personal_bests]
    milestones = [
        say("{name} has solved {n}", name=name, n=own.milestone) for name, own in members if own.milestone
    ]
    lines = [
        say("🌱 First solves: {names}", names=some_of(firsts, _MOST_WITH_A_FEAT)) if firsts else "",
        say("⭐ Personal bests: {names}", names=some_of(bests, _MOST_WITH_A_FEAT)) if bests else "",
        ("🎉 ", some_of(milestones, _MOST_WITH_A_FEAT)) if milestones else "",
    ]
    return [line for line in lines if line]


def _emoji(puzzles: list[str]) -> str:
    return "".join(map(puzzle_emoji, puzzles))
