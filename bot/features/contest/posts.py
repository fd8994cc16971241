"""A contest's three posts: the announcement, the standings and the podium. Each is sent once, and then kept true."""

import logging
from dataclasses import dataclass

from bot.features.contest import messages, queries, ranking
from bot.features.contest.records import CANCELLED, OVER, Contest
from bot.features.standings.pages import leaderboard_button
from bot.features.standings.rows import Standing
from bot.features.standings.wording import MEDALS
from bot.host import Host, control_ids, members_puzzles
from bot.host.blocks import Block, Controls, Text
from bot.host.notifier import Undeliverable
from bot.host.reply import Reply
from bot.host.times import DAY
from puzzles.controls import Button
from puzzles.i18n import _, ngettext
from puzzles.registry import PUZZLES

log = logging.getLogger(__name__)

ROWS_SHOWN = 10
TOO_LATE_TO_POST = DAY  # After the contest's end.


@dataclass(frozen=True)
class _Post:
    kind: str
    words: list[Block]
    buttons: list[Button]  # The first is on no other post, so the post can be found by it.
    is_due: bool


async def bring_up_to_date(host: Host, contest: Contest) -> bool:
    """False if Discord refused something that must be tried again.

    A contest that came and went while the bot was down gets no post.
    """
    query = "SELECT kind, tried_at, message, shown FROM contest_posts WHERE contest = ?"
    attempts = {kind: rest for kind, *rest in await host.store.read(query, contest.id)}
    standings = await ranking.standings(host.store.read, contest)
    is_open = contest.is_open(host.now())
    posts = [
        await _announcement(host, contest, is_due=is_open),
        _standings(contest, standings, host.now(), is_due=is_open and any(row.games for row in standings)),
        _podium(contest, standings, is_due=contest.state == OVER and bool(attempts or standings)),
    ]
    settled = []
    for post in posts:
        try:
            settled.append(await _publish(host, contest, post, *attempts.get(post.kind, (0, 0, ""))))
        except Undeliverable as error:
            log.warning("Cannot post a contest in server %d: %s", contest.space, error)
            settled.append(host.now() >= contest.ends_at + TOO_LATE_TO_POST)
    return all(settled)


async def _publish(
    host: Host, contest: Contest, post: _Post, tried_at: int, message: int, shown: str
) -> bool:
    """False if the post is out of date, and could not be edited."""
    reply = Reply.of(*post.words, Controls([post.buttons]))
    if tried_at and not message:  # Nobody knows whether that attempt went out, but the channel does.
        marker = control_ids.spelled(post.buttons[0].action).removeprefix("|")
        message = await host.notifier.find(contest.channel, tried_at, marker) or 0
    if message and reply.digest != shown:
        if not await host.notifier.correct(contest.channel, message, reply):
            return False
    elif not message and post.is_due:
        await _note(host, contest, post, message=0, shown="")
        message = await host.notifier.send(contest.channel, reply, f"contest {contest.id} {post.kind}")
    else:
        return True
    await _note(host, contest, post, message, reply.digest)
    return True


async def _note(host: Host, contest: Contest, post: _Post, message: int, shown: str) -> None:
    query = """INSERT INTO contest_posts VALUES (?, ?, ?, ?, ?) ON CONFLICT (contest, kind)
               DO UPDATE SET tried_at = excluded.tried_at, message = excluded.message, shown = excluded.shown"""
    async with host.store.transaction(contest.space) as sql:
        await sql(query, contest.id, post.kind, host.now(), message, shown)


async def round_lines(host: Host, contest: Contest) -> list[Block]:
    """Once its puzzles are made they decide the credits, since a member's may have been replaced."""
    made = await queries.rounds(host.store.read, contest)
    lines: list[Block] = []
    for number, planned in enumerate(contest.plan, 1):
        own = made[number].submission if number in made else planned.members_puzzle
        credit = members_puzzles.credit_for(await members_puzzles.with_id(host, own))
        is_available = planned.puzzle in PUZZLES and not planned.left_out
        lines.append(messages.round_line(number, planned, credit if is_available else _("not available")))
    return lines


async def _announcement(host: Host, contest: Contest, is_due: bool) -> _Post:
    state = messages.state_of(contest, host.now()) if contest.is_finished else _("a contest")
    words = [messages.heading(contest, state), *await round_lines(host, contest), *messages.terms(contest)]
    enter = Button(_("Enter"), messages.action("enter", contest, look=True), "primary", contest.is_finished)
    return _Post("announcement", words, [enter], is_due)


def _standings(contest: Contest, standings: list[Standing], now: int, is_due: bool) -> _Post:
    words: list[Block] = [messages.heading(contest, _("standings"), messages.state_of(contest, now))]
    if contest.state != CANCELLED:
        words += [messages.table(standings[:ROWS_SHOWN]), Text(_entrants(standings))]
    everyone = Button(_("All standings"), messages.action("standings", contest, aside=True))
    return _Post("standings", words, [everyone], is_due)


def _podium(contest: Contest, standings: list[Standing], is_due: bool) -> _Post:
    podium = [row for row in standings[:ROWS_SHOWN] if row.score and row.rank <= len(MEDALS)]
    words: list[Block] = [
        messages.heading(contest, _("final results")),
        messages.table(podium) if podium else Text(_("Nobody earned a point.")),
        Text(_entrants(standings)),
    ]
    buttons = [
        Button(_("Solutions"), messages.action("solutions", contest), "primary"),
        Button(_("All standings"), messages.action("standings", contest, aside=True, page=1)),
        leaderboard_button(_("Hall of fame"), "champions"),
    ]
    return _Post("podium", words, buttons, is_due)


def _entrants(standings: list[Standing]) -> str:
    return ngettext("{n} entrant", "{n} entrants", len(standings))
