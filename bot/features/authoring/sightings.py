"""Who has seen a member's puzzle: its author, anyone who has had a game on it, and anyone shown its solution."""

from collections.abc import Iterable

from bot.host import Host
from bot.store.database import UNORDERED
from bot.store.personal import mark
from bot.store.records import Instance

# By fingerprint, so that a game on the same puzzle counts however it was come by, as with a friend's code.
_HAS_SEEN = """
    SELECT 1 FROM submissions WHERE author = ? AND fingerprint = ?
    UNION ALL
    SELECT 1 FROM sightings WHERE submission = ? AND mark = ?
    UNION ALL
    SELECT 1 FROM games g JOIN instances i ON i.id = g.instance WHERE g.player = ? AND i.fingerprint = ?
    LIMIT 1"""


async def has_seen(host: Host, instance: Instance, player: int) -> bool:
    by_fingerprint = (player, instance.fingerprint)
    by_mark = (instance.submission, mark(instance.submission, player))
    return bool(await host.store.read(_HAS_SEEN, *by_fingerprint, *by_mark, *by_fingerprint))


async def note_shown(host: Host, instance: Instance, player: int) -> None:
    await _note(host, [instance.submission], player)


async def outlast_erasure(host: Host, player: int) -> None:
    """Otherwise erasing would buy a rank on a puzzle that the player knows."""
    query = """SELECT id FROM submissions WHERE author = ?
               UNION
               SELECT i.submission FROM games g JOIN instances i ON i.id = g.instance
               WHERE g.player = ? AND i.submission <> 0"""
    await _note(host, [id for (id,) in await host.store.read(query, player, player)], player)


async def _note(host: Host, seen: Iterable[int], player: int) -> None:
    query = """INSERT INTO sightings SELECT id, CAST(? AS TEXT) FROM submissions WHERE id = ?
               ON CONFLICT DO NOTHING"""
    if rows := [(mark(id, player), id) for id in seen]:
        async with host.store.transaction(UNORDERED) as sql:
            await sql.many(query, rows)
