"""What the daily post says: today's line-up, and the podium of the day before."""

from bot.features.daily import lineup, queries
from bot.features.daily.queries import closes_at
from bot.features.servers import days
from bot.features.servers.days import Day
from bot.features.servers.settings import Server
from bot.features.standings import leaderboards, pages, rows, streaks
from bot.host import Host
from bot.host.blocks import Block, Controls, Gap, Heading, Text
from bot.host.reply import Reply
from bot.host.spans import Bold, Rich, Role, Time, say
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext

_PODIUM_RANKS = 3
_MOST_ON_PODIUM = 6  # Ranks can be shared.


async def compose(host: Host, server: Server, today: Day) -> Reply:
    stored = await lineup.stored(host, today.space, today.day)
    chosen = {name: stored[name] for name in lineup.chosen_by(server) if name in stored}
    puzzles = chosen or stored  # The choice may have changed since the post went out.

    title = lineup.title(today.day)
    blocks: list[Block] = [
        Text((Role(server.role), " ", Bold(title))) if server.role else Heading(title),
        *lineup.rules(puzzles),
        lineup.deadline(today),
        Controls([lineup.play_buttons(today.day, puzzles)]),
    ]
    before = await days.before(host.store.read, today)
    if before and await queries.puzzles(host.store.read, before.space, before.day):
        blocks += [Gap(), *await _results(host, before)]
    return Reply.of(*blocks)


async def _results(host: Host, day: Day) -> list[Block]:
    read = host.store.read
    leaderboard = leaderboards.daily("today", day.day)
    top = await rows.page(read, day.space, leaderboard, most=_MOST_ON_PODIUM)
    podium = [standing for standing in top if standing.points and standing.rank <= _PODIUM_RANKS]
    solvers = await queries.solvers(read, day)
    streak = await streaks.of_server(read, day.space, host.now())
    figures = [
        ngettext("{n} solver", "{n} solvers", solvers),
        ngettext("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", streak.current),
    ]
    buttons = [
        Button(_("Solutions"), Action(f"solutions {day.day}")),
        pages.leaderboard_button(_("Leaderboard"), "daily"),
    ]
    return [
        Heading(_("Results for {day}", day=day.day), [_state_of(day, host.now())]),
        pages.table(podium, leaderboard),
        Text(" · ".join(figures)),
        Controls([buttons]),
    ]


def _state_of(day: Day, now: int) -> Rich:
    if now >= closes_at(day):
        return _("final")
    return say("open until {time}", time=Time(closes_at(day), "clock"))
