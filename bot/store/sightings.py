"""Who has seen a member's puzzle: its author, anyone who has had a game on it, and anyone shown its solution.

All go by the puzzle's fingerprint, so they count in every server, however the puzzle was come by.
"""

from bot.store.database import UNORDERED, Database, Sql, insert
from bot.store.personal import mark

_SEEN_BY_PLAYER = """
    SELECT fingerprint FROM submissions WHERE author = ?
    UNION ALL
    SELECT fingerprint FROM solutions_read WHERE player = ?
    UNION ALL
    SELECT i.fingerprint FROM games g JOIN instances i ON i.id = g.instance WHERE g.player = ?"""


async def has_seen(sql: Sql, player: int, fingerprint: str) -> bool:
    query = f"SELECT 1 FROM ({_SEEN_BY_PLAYER}) seen WHERE fingerprint = ? LIMIT 1"
    if await sql(query, player, player, player, fingerprint):
        return True
    query = "SELECT id, mark FROM submissions JOIN sightings ON submission = id WHERE fingerprint = ?"
    return any(stored == mark(submission, player) for submission, stored in await sql(query, fingerprint))


async def note_solution_read(sql: Sql, space: int, player: int, fingerprint: str) -> None:
    await insert(sql, "solutions_read", {"player": player, "fingerprint": fingerprint, "space": space})


async def outlast_erasure(database: Database, player: int) -> None:
    """Leave a hash with each member's puzzle that the player knows. Otherwise erasing would buy a rank on it."""
    query = f"SELECT id FROM submissions WHERE fingerprint IN ({_SEEN_BY_PLAYER})"
    seen = await database.read(query, player, player, player)
    note = """INSERT INTO sightings SELECT id, CAST(? AS TEXT) FROM submissions WHERE id = ?
              ON CONFLICT DO NOTHING"""
    async with database.transaction(UNORDERED) as sql:
        await sql.many(note, [(mark(submission, player), submission) for (submission,) in seen])
