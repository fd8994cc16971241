"""Duels in words: a member's own, and a whole club's for the week's first post. Nobody is pinged."""

from bot.features.calendar.local_dates import monday_of
from bot.features.duels import outcomes, pairing
from bot.features.duels.outcomes import Duel
from bot.features.standings.wording import short_name
from bot.host import Host
from bot.host.replies.blocks import Block, Note
from bot.host.replies.spans import Bold, Rich, joined, say, unbroken
from bot.store.database import Sql
from puzzles.i18n import _

MOST_LISTED = 10


async def own_duel(host: Host, space: int, today: str, player: int) -> Duel | None:
    """This week's, which is made now if need be."""
    week = monday_of(today)
    await pairing.rival_for(host, space, week, player)
    return next(iter(await outcomes.of_week(host.store.read, space, week, player)), None)


def own_line(duel: Duel) -> Rich:
    score = Bold(f"{duel.taken}–{duel.given}")
    return say("⚔️ Duel: you {score} {rival}", score=score, rival=short_name(duel.rivals_name))


async def for_the_post(sql: Sql, space: int, last_week: str, this_week: str) -> list[Block]:
    """The results of one week, and the pairs of another."""
    if (
        max(await outcomes.count(sql, space, last_week), await outcomes.count(sql, space, this_week))
        > MOST_LISTED
    ):
        return [Note(say("⚔️ A new week of duels has begun. `/duel` names your rival."))]
    blocks: list[Block] = []
    if results := [_result(duel) for duel in await _each_once(sql, space, last_week) if duel.has_begun]:
        blocks.append(Note(say("⚔️ **Duel results:** {results}", results=joined(" · ", results))))
    if pairs := [_pair(duel) for duel in await _each_once(sql, space, this_week)]:
        blocks.append(Note(say("⚔️ **This week's duels:** {pairs}", pairs=joined(" · ", pairs))))
    return blocks


async def _each_once(sql: Sql, space: int, week: str) -> list[Duel]:
    both_sides = await outcomes.of_week(sql, space, week)
    return [duel for duel in both_sides if duel.player < duel.rival]


def _result(duel: Duel) -> Rich:
    """The winner comes first, in bold."""
    sides = [(duel.taken, short_name(duel.name)), (duel.given, short_name(duel.rivals_name))]
    (most, first), (least, second) = sorted(sides, key=lambda side: side[0], reverse=True)
    return unbroken(Bold(first) if most > least else first, f"{most}–{least}", second)


def _pair(duel: Duel) -> Rich:
    return unbroken(short_name(duel.name), _("v"), short_name(duel.rivals_name))
