"""What the daily post says: today's line-up, the results of the day before, and any new champions."""

from bot.features.calendar.days import Day
from bot.features.daily import announcement, lineup, posted_days
from bot.features.roles import ping
from bot.features.servers.settings import Server
from bot.features.standings import champions, field, leaderboards, rescoring, rows, rules, streaks, wording
from bot.features.standings.field import Figures
from bot.features.standings.results import solvers
from bot.features.standings.wording import leaderboard_button
from bot.host import Host, members_puzzles
from bot.host.messages import Reply
from bot.host.replies.blocks import Block, Controls, Gap, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, Role, Time, joined, say
from bot.host.replies.wording import duration, puzzle_name
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext

_PODIUM_RANKS = 3
_MOST_ON_PODIUM = 6  # Ranks can be shared.
_MOST_TITLES = 4  # More can fall due only after weeks with no post.


async def compose(host: Host, server: Server, today: Day, role: int) -> Reply:
    """`role` is the one that the post pings, if any. The post is not a card, so that its notification has text."""
    read = host.store.read
    puzzles = await lineup.stored(host, server, today.day)
    before = await posted_days.last_held_before(read, today)
    # A period's end is news to the first post after it, and so to exactly one.
    news_from = await posted_days.last_before(read, today) or (before.day if before else today.day)
    titles = await champions.decided(host, today.space, news_from, today.day)

    title = announcement.title(puzzles)
    blocks: list[Block] = [
        Text((Role(role), " ", Bold(title))) if role else Heading(title),
        *await announcement.rules(host, puzzles),
        announcement.deadline(today),
        *await _change_of_rule(host, today, news_from),
        Controls([announcement.play_buttons(puzzles)]),
    ]
    buttons = []
    if before:
        blocks += [Gap(), *await _results(host, server, before, today)]
        buttons.append(Button(_("Solutions"), Action(f"solutions {before.day}")))
        buttons.append(leaderboard_button(_("Leaderboard"), "daily", day=before.day))
    if titles:
        blocks += [Gap(), *(Text(wording.title_line(title)) for title in titles[:_MOST_TITLES])]
        if before and host.now() < before.closes_at:
            blocks.append(
                Note(
                    say(
                        "Games in progress can change this until {time}.",
                        time=Time(before.closes_at, "clock"),
                    )
                )
            )
        buttons.append(leaderboard_button(_("Hall of fame"), "champions"))
    buttons += await ping.buttons(host, server)
    return Reply.of(*blocks, Controls([buttons] if buttons else []))


async def _change_of_rule(host: Host, today: Day, last_told: str) -> list[Block]:
    chosen = await rules.of_space(host.store.read, today.space)
    rule = chosen.on(today.day)
    if rule == chosen.on(last_told):
        return []
    return [Text(say("📣 **Scoring changes this month.** {meaning}", meaning=_(wording.RULES[rule])))]


async def _results(host: Host, server: Server, day: Day, today: Day) -> list[Block]:
    read = host.store.read
    await rescoring.make_exact(host, day.space, day.day, day.day)
    leaderboard = leaderboards.daily("today", day.day, await rules.of_space(read, day.space))
    top = await rows.page(read, day.space, leaderboard, most=_MOST_ON_PODIUM)
    podium = [standing for standing in top if standing.score and standing.rank <= _PODIUM_RANKS]

    blocks: list[Block] = [
        Heading(_("Results for {day}", day=day.day), [_state_of(day, host.now())]),
        wording.table(podium, leaderboard),
    ]
    for puzzle, instance in (await lineup.stored(host, server, day.day)).puzzles.items():
        figures = await field.figures(read, day.space, day.day, puzzle)
        if figures.players:
            credit = await members_puzzles.credit(host, instance)
            blocks.append(Note(joined(" · ", [puzzle_name(puzzle), credit, _how_it_went(figures)])))
    totals = [ngettext("{n} solver", "{n} solvers", len(await solvers(read, day.space, day.day)))]
    # Counting the streak takes the whole history, which is too much for each old post that a ruling corrects.
    if not await posted_days.first_after(read, today.space, today.day):
        streak = await streaks.of_server(read, today)
        totals.append(ngettext("🔥 Server streak: {n} day", "🔥 Server streak: {n} days", streak.current))
    return [*blocks, Text(" · ".join(totals))]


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


def _state_of(day: Day, now: int) -> Rich:
    if now >= day.closes_at:
        return _("final")
    return say("open until {time}", time=Time(day.closes_at, "clock"))
