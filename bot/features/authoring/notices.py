"""Telling an author, at their next command, what a manager decided, and later how their puzzle went."""

from bot.features.authoring import cards, reception, wording
from bot.host import Host
from bot.host.cache import Recent
from bot.host.feature import News
from bot.host.messages import Request
from bot.store import submissions
from bot.store.database import Sql
from bot.store.submissions import OPENS_AT, Submission
from puzzles.i18n import _
from puzzles.text import quote

_ALL_SPACES = -1
_MOST_TOLD = 3  # At one command. The rest wait for the next.
_LONGEST_QUOTED = 200
_HAS_NEWS = "(untold = 1 OR (state = 'accepted' AND figures_told = 0))"


async def _when_due(sql: Sql, _space: int) -> dict[tuple[int, int], int]:
    """When there is first something to tell each author, by space and player."""
    query = f"""SELECT space, author, MIN(CASE WHEN untold = 1 THEN 0 ELSE {OPENS_AT} END) FROM submissions s
                WHERE {_HAS_NEWS} AND (untold = 1 OR {OPENS_AT} > 0) GROUP BY space, author"""
    return {(space, author): due_at for space, author, due_at in await sql(query)}


DUE = Recent(_when_due)
"""One reading serves every space, so that a move costs no query."""


async def news_for(host: Host, request: Request) -> News:
    now = host.now()
    due_at = (await DUE.get(host.store, _ALL_SPACES, now)).get((request.space, request.player))
    if due_at is None or due_at > now or request.exposed:
        return News()
    own = "s.space = ? AND s.author = ?"
    lines = []
    async with host.store.transaction(request.space) as sql:
        decided = f"{own} AND s.untold = 1 ORDER BY s.number LIMIT {_MOST_TOLD}"
        for submission in await submissions.select(sql, decided, request.space, request.player):
            await sql("UPDATE submissions SET untold = 0 WHERE id = ?", submission.id)
            lines.append(_decision(submission, now))
        played = f"{own} AND s.figures_told = 0 AND {submissions.IS_PUBLISHED} ORDER BY s.number LIMIT {_MOST_TOLD}"
        for submission in await submissions.select(sql, played, request.space, request.player, now):
            await sql("UPDATE submissions SET figures_told = 1 WHERE id = ?", submission.id)
            lines.append(_about(submission, await reception.figures(sql, submission.id, now)))
    DUE.forget(host.store)
    return News("\n".join(lines), [cards.mine_button()] if lines else [])


def _decision(submission: Submission, now: int) -> str:
    news = wording.status(submission, now)
    if submission.reason:
        news += " " + _("The manager says: {reason}", reason=quote(submission.reason, _LONGEST_QUOTED))
    return _about(submission, news)


def _about(submission: Submission, news: str) -> str:
    return _("✍️ Your puzzle {title}: {news}", title=quote(submission.title, _LONGEST_QUOTED), news=news)
