"""What the daily post says: what has happened since the last post, and then today's line-up and who has played."""

from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import monday_of
from bot.features.daily import announcement, day_report, lineup, posted_days, week_report
from bot.features.roles import ping
from bot.features.servers.settings import Server
from bot.features.standings import champions, field, rules, wording
from bot.features.standings.champions import Title
from bot.features.standings.wording import leaderboard_button
from bot.host import Host
from bot.host.messages import Reply
from bot.host.replies.blocks import Block, Controls, Gap, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, Role, joined, say
from bot.store.database import Sql
from puzzles.controls import Action, Button
from puzzles.i18n import _, comma

_MOST_TITLES = 4


async def compose(host: Host, server: Server, today: Day, role: int) -> Reply:
    """`role` is the one that the post pings, if any. The post is not a card, so that its notification has text."""
    read = host.store.read
    puzzles = await lineup.stored(host, server, today.day)
    before = await posted_days.last_held_before(read, today)
    news_from = await _last_told(read, today)
    titles = await champions.decided(host, today.space, news_from, today.day)

    title = announcement.title(puzzles)
    blocks: list[Block] = [Text((Role(role), " ", Bold(title))) if role else Heading(title)]
    if before:
        blocks += await day_report.blocks(host, server, before, today)
    blocks += map(Text, _crownings(titles))
    if week := await week_reported(read, today):
        blocks += await week_report.blocks(host, today, week)
    return Reply.of(
        *blocks,
        *([Gap()] if blocks[1:] else []),
        *await _change_of_rule(host, today, news_from),
        *await announcement.credits(host, puzzles),
        *await _who_has_played(read, today),
        announcement.deadline(today),
        Controls([announcement.play_buttons(puzzles)]),
        Controls([[*_looking_back(before, host.now()), announcement.rules_button(puzzles)]]),
        Controls([await ping.buttons(host, server)]),
    )


def _crownings(titles: list[Title]) -> list[Rich]:
    """They need their dates only if several weeks or seasons have ended since the last post."""
    if len({title.leaderboard.period for title in titles}) < len(titles):
        return [wording.title_line(title) for title in titles[:_MOST_TITLES]]
    return [
        say("🏆 Season champion: {names}", names=wording.holders(title))
        if title.leaderboard.period == "season"
        else say("🏅 Week's champion: {names}", names=wording.holders(title))
        for title in titles
    ]


def _looking_back(before: Day | None, now: int) -> list[Button]:
    """The solutions are offered once the day has closed, when the post is edited to say so."""
    if before is None:
        return []
    standings = leaderboard_button(_("Standings"), "daily", day=before.day)
    solutions = Button(_("Solutions"), Action(f"solutions {before.day}"))
    return [standings, solutions] if now >= before.closes_at else [standings]


async def _last_told(sql: Sql, today: Day) -> str:
    """The day of the post before this one. What has ended since then is news to this post, and so to exactly one."""
    if posted := await posted_days.last_before(sql, today):
        return posted
    return (await posted_days.last_held_before(sql, today) or today).day


async def week_reported(sql: Sql, today: Day) -> str | None:
    """The week that this day's post looks back on. Only the first post of a week has one."""
    week = monday_of(await _last_told(sql, today))
    return week if week < monday_of(today.day) else None


async def _who_has_played(sql: Sql, today: Day) -> list[Block]:
    """It has no scores. Past a small club's size it stops changing, so a large server needs no more edits."""
    names = list((await field.players(sql, today.space, today.day, most=day_report.MOST_NAMED + 1)).values())
    shown = joined(comma(), map(wording.short_name, names[: day_report.MOST_NAMED]))
    if len(names) > day_report.MOST_NAMED:
        shown = say("{names} and more", names=shown)
    return [Note(say("✅ Played today: {names}", names=shown))] if names else []


async def _change_of_rule(host: Host, today: Day, last_told: str) -> list[Block]:
    chosen = await rules.of_space(host.store.read, today.space)
    rule = chosen.on(today.day)
    if rule == chosen.on(last_told):
        return []
    return [Text(say("📣 **Scoring changes this month.** {meaning}", meaning=_(wording.RULES[rule])))]
