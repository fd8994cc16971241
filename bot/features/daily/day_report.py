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
from bot.features.standings.field import Figures
from bot.features.standings.results import solvers
from bot.features.standings.rows import Standing
from bot.features.standings.wording import short_name, some_of
from bot.host import Host, members_puzzles
from bot.host.replies.blocks import Block, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, Time, joined, say
from bot.host.replies.wording import duration, puzzle_emoji, puzzle_name
from puzzles.i18n import _, ngettext

MOST_NAMED = 20
"""With up to so many players, everyone is named."""

_PODIUM_RANKS = 3
_MOST_ON_PODIUM = 6  # Ranks can be shared.
_MOST_LOOKED_AT = 100  # For feats.
_MOST_WITH_A_FEAT = 6
_RECENT_DAYS = 7


async def blocks(host: Host, server: Server, day: Day, today: Day) -> list[Block]:
    read = host.store.read
    await rescoring.make_exact(host, day.space, day.day, day.day)
    leaderboard = leaderboards.daily("today", day.day, await rules.of_space(read, day.space))
    ranked = await rows.page(read, day.space, leaderboard, most=_MOST_LOOKED_AT)
    podium = [row for row in ranked[:_MOST_ON_PODIUM] if row.score and row.rank <= _PODIUM_RANKS]

    report: list[Block] = [
        Heading(_("Results for {day}", day=day.day), [_state_of(day, host.now())]),
        wording.table(podium, leaderboard),
        *await _who_else_played(host, day, podium),
        *await _each_puzzle(host, server, day),
    ]
    totals = [ngettext("{n} solver", "{n} solvers", len(await solvers(read, day.space, day.day)))]
    # Feats and the streak take the whole history, which is too much for each old post that a ruling corrects.
    if not await posted_days.first_after(read, today.space, shifted(today.day, _RECENT_DAYS)):
        report += await _feats(host, day, ranked, time_counts=leaderboard.against_field)
        streak = await streaks.of_server(read, today)
        totals.append(ngettext("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", streak.current))
    return [*report, Text(" · ".join(totals))]


def _state_of(day: Day, now: int) -> Rich:
    if now >= day.closes_at:
        return _("final")
    return say("open until {time}", time=Time(day.closes_at, "clock"))


async def _who_else_played(host: Host, day: Day, podium: list[Standing]) -> list[Block]:
    """They are not in order of their scores, so that nobody is shown to be last."""
    everyone = await field.players(host.store.read, day.space, day.day, most=MOST_NAMED + 1)
    others = [name for player, name in everyone.items() if all(player != row.player for row in podium)]
    if not others or len(everyone) > MOST_NAMED:
        return []
    return [Text(say("Also played: {names}", names=joined(", ", map(short_name, others))))]


async def _each_puzzle(host: Host, server: Server, day: Day) -> list[Block]:
    read = host.store.read
    chosen = await rules.of_space(read, day.space)
    lines: list[Block] = []
    for puzzle, instance in (await lineup.stored(host, server, day.day)).puzzles.items():
        figures = await field.figures(read, day.space, day.day, puzzle)
        if figures.players:
            won = await champions.leaders(
                host, day.space, [leaderboards.daily("today", day.day, chosen, puzzle)]
            )
            winners = some_of([Bold(short_name(name)) for title in won for name in title.holders.values()])
            credit = await members_puzzles.credit(host, instance)
            lines.append(Note(joined(" · ", [puzzle_name(puzzle), winners, credit, _how_it_went(figures)])))
    return lines


def _how_it_went(figures: Figures) -> str:
    rate = _(
        "{solvers} of {players} solved ({share:.0%})",
        solvers=figures.solvers,
        players=figures.players,
        share=figures.solvers / figures.players,
    )
    if figures.median_millis is None:
        return rate
    return f"{rate} · {_('median time {time}', time=duration(figures.median_millis))}"


async def _feats(host: Host, day: Day, ranked: list[Standing], time_counts: bool) -> list[Block]:
    """Where there is no room for all, those who were placed lowest come first. The others have the podium."""
    done = await feats.on_day(
        host.store.read, day.space, day.day, (row.player for row in ranked), time_counts
    )
    members = [(short_name(row.name), done[row.player]) for row in reversed(ranked) if row.player in done]
    firsts = [(name, " ", _emoji(own.first_solves)) for name, own in members if own.first_solves]
    bests = [(name, " ", _emoji(own.personal_bests)) for name, own in members if own.personal_bests]
    milestones = [
        say("{name} has solved {n}", name=name, n=own.milestone) for name, own in members if own.milestone
    ]
    lines = [
        say("🌱 First solves: {names}", names=some_of(firsts, _MOST_WITH_A_FEAT)) if firsts else "",
        say("⭐ Personal bests: {names}", names=some_of(bests, _MOST_WITH_A_FEAT)) if bests else "",
        ("🎉 ", some_of(milestones, _MOST_WITH_A_FEAT)) if milestones else "",
    ]
    return [Text(line) for line in lines if line]


def _emoji(puzzles: list[str]) -> str:
    return "".join(map(puzzle_emoji, puzzles))
