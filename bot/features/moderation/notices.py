"""Telling a member, at their next command, that a result of theirs was voided or restored."""

from bot.features.standings import bars
from bot.host import Host
from bot.host.cache import Recent
from bot.host.feature import News
from bot.host.messages import Request
from bot.store.database import Sql
from puzzles.i18n import N_, _, local_name
from puzzles.text import literal

_MOST_TOLD = 5
_NEWS = {
    "void": N_("A moderator voided your result for {subject}, so it no longer counts."),
    "restore": N_("A moderator restored your result for {subject}, so it counts again."),
}
_NEWS_WHILE_BARRED = _NEWS | {
    "restore": N_("A moderator restored your result for {subject}, but it cannot count while you are barred.")
}


async def _players_to_tell(sql: Sql, space: int) -> set[int]:
    return {
        player for (player,) in await sql("SELECT player FROM rulings WHERE space = ? AND untold = 1", space)
    }


UNTOLD = Recent(_players_to_tell)


async def news_for(host: Host, request: Request) -> News:
    # In public, the news waits for a command that can be answered in private.
    if request.exposed or not request.in_server:
        return News()
    if request.player not in await UNTOLD.get(host.store, request.space, host.now()):
        return News()
    query = """UPDATE rulings SET untold = 0 WHERE space = ? AND player = ? AND untold = 1
               RETURNING id, action, subject"""
    async with host.store.transaction(request.space) as sql:
        rulings = await sql(query, request.space, request.player)
        wording = _NEWS_WHILE_BARRED if await bars.is_barred(sql, request.space, request.player) else _NEWS
    UNTOLD.forget(host.store)

    news: dict[str, str] = {}
    for _id, action, subject in sorted(rulings):
        is_undone = news.pop(subject, action) != action  # They need not hear of a void that was taken back.
        if not is_undone:
            news[subject] = action
    lines = [_(wording[action], subject=literal(subject_name(subject))) for subject, action in news.items()]
    return News("\n".join(lines[-_MOST_TOLD:]))


def subject_name(subject: str) -> str:
    return " ".join(map(local_name, subject.split()))
