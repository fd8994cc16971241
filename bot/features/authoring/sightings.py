"""Who has seen a member's puzzle: its author, anyone who has had a game on it, and anyone shown its solution.

All go by the puzzle's fingerprint, so they count in every server, however the puzzle was come by.
"""

from bot.host import Host
from bot.host.request import Request
from bot.store.database import UNORDERED, insert
from bot.store.personal import mark
from bot.store.records import Instance

_SEEN_BY_PLAYER = """
    SELECT fingerprint FROM submissions WHERE author = ?
    UNION ALL
    SELECT fingerprint FROM solutions_read WHERE player = ?
    UNION ALL
    SELECT i.fingerprint FROM games g JOIN instances i ON i.id = g.instance WHERE g.player = ?"""


async def has_seen(host: Host, instance: Instance, player: int) -> bool:
    query = f"SELECT 1 FROM ({_SEEN_BY_PLAYER}) seen WHERE fingerprint = ? LIMIT 1"
    if await host.store.read(query, player, player, player, instance.fingerprint):
        return True
    query = "SELECT id, mark FROM submissions JOIN sightings ON submission = id WHERE fingerprint = ?"
    sightings = await host.store.read(query, instance.fingerprint)
    return any(stored == mark(submission, player) for submission, stored in sightings)


async def note_shown(host: Host, request: Request, instance: Instance) -> None:
    row = {"player": request.player, "fingerprint": instance.fingerprint, "space": request.space}
    async with host.store.transaction(UNORDERED) as sql:
        await insert(sql, "solutions_read", row)


async def outlast_erasure(host: Host, player: int) -> None:
    """Leave a hash with each member's puzzle that the player knows. Otherwise erasing would buy a rank on it."""
    query = f"SELECT id FROM submissions WHERE fingerprint IN ({_SEEN_BY_PLAYER})"
    seen = await host.store.read(query, player, player, player)
    note = """INSERT INTO sightings SELECT id, CAST(? AS TEXT) FROM submissions WHERE id = ?
              ON CONFLICT DO NOTHING"""
    async with host.store.transaction(UNORDERED) as sql:
        await sql.many(note, [(mark(submission, player), submission) for (submission,) in seen])
