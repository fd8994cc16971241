"""The job that follows a contest, and its three posts: the announcement, the standings and the podium."""

from dataclasses import replace

from bot.features.competitions import announcements, queries
from bot.features.competitions.announcements import Announcement
from bot.features.competitions.contest import progress, standings, wording
from bot.features.competitions.contest.records import CONTESTS, Contest
from bot.features.competitions.records import CANCELLED, OVER
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.features.standings.rows import Standing
from bot.features.standings.wording import MEDALS, leaderboard_button
from bot.host import Host
from bot.host.messages import TERMINAL, Reply
from bot.host.replies.blocks import Block, Controls, Text
from bot.store.database import Sql
from bot.store.jobs import Job
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext

ROWS_SHOWN = 10


async def follow(host: Host, job: Job) -> int | None:
    """Returns when there will next be something to do."""
    contest = await CONTESTS.get(host.store.read, job.space, int(job.subject))
    if contest is None or (await settings.get(host.store.read, job.space)).left_at:
        return None
    contest = await progress.current(host, contest)
    if contest.state == OVER:
        async with host.store.transaction(contest.space) as sql:
            await standings.crown(
                sql, contest
            )  # Again, since a ruling or an erasure may have woken this job.

    now = host.now()
    coming = [contest.starts_at - progress.PREPARED_AHEAD, contest.starts_at, contest.ends_at + 1]
    next_step = None if contest.is_finished else min((time for time in coming if time > now), default=now)
    if contest.space == TERMINAL or now < contest.starts_at:
        return next_step
    retry_at = await announcements.publish(host, contest, await _announcements(host, contest))
    return min(filter(None, [next_step, retry_at]), default=None)


async def resume(sql: Sql, server: Server, now: int) -> None:
    """The bot is back in a server."""
    for contest in await CONTESTS.unfinished(sql, server.space):
        await queries.wake(sql, contest, now)


async def _announcements(host: Host, contest: Contest) -> list[Announcement]:
    """A contest that nobody entered gets no podium."""
    ranked = await standings.ranked(host.store.read, contest)
    is_open = contest.is_open(host.now())
    has_results = any(row.games for row in ranked)
    has_podium = contest.state == OVER and bool(ranked)
    return [
        Announcement("announcement", await _invitation(host, contest), is_due=is_open),
        Announcement("standings", _standings(contest, ranked, host.now()), is_due=is_open and has_results),
        Announcement("podium", _podium(contest, ranked), is_due=has_podium),
    ]


async def _invitation(host: Host, contest: Contest) -> Reply:
    state = wording.state_of(contest, host.now()) if contest.is_finished else _("a contest is open")
    enter = replace(wording.enter_button(contest), disabled=contest.is_finished)
    return Reply.of(
        wording.heading(contest, state),
        *await wording.round_lines(host, contest),
        *([] if contest.is_finished else wording.terms(contest, host.now())),
        Controls([[enter] if contest.is_finished else [enter, wording.rules_button(contest)]]),
    )


def _standings(contest: Contest, ranked: list[Standing], now: int) -> Reply:
    words: list[Block] = [wording.heading(contest, _("standings"), wording.state_of(contest, now))]
    if contest.state != CANCELLED:
        words += [wording.table(ranked[:ROWS_SHOWN]), _head_count(ranked)]
    everyone = wording.action("standings", contest, aside=True)
    buttons = [Button(_("All standings"), everyone, disabled=contest.state == CANCELLED)]
    if contest.is_open(now):
        # The options are in another order than on the announcement, so that each post has a button of its own.
        enter = Action("contest enter", {"id": contest.id, "look": True})
        buttons.append(Button(_("Enter"), enter, "primary"))
    return Reply.of(*words, Controls([buttons]))


def _podium(contest: Contest, ranked: list[Standing]) -> Reply:
    podium = [row for row in ranked[:ROWS_SHOWN] if row.score and row.rank <= len(MEDALS)]
    buttons = [Button(_("Solutions"), wording.action("solutions", contest), "primary")]
    if podium:
        buttons.append(Button(_("All standings"), wording.action("standings", contest, aside=True, page=1)))
        buttons.append(leaderboard_button(_("Hall of fame"), "champions"))
    return Reply.of(
        wording.heading(contest, _("final results")),
        wording.table(podium) if podium else Text(_("Nobody earned a point.")),
        _head_count(ranked),
        Controls([buttons]),
    )


def _head_count(ranked: list[Standing]) -> Text:
    return Text(ngettext("{n} entrant", "{n} entrants", len(ranked)))
