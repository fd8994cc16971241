"""The SQL for practice games."""

from dataclasses import replace

from bot.host import Host
from bot.host.messages import Request
from bot.store.database import UNORDERED
from bot.store.records import Game, Instance

_OPEN = "space = ? AND player = ? AND status = 'open'"
_OPEN_GAMES = "WHERE g.space = ? AND g.player = ? AND g.status = 'open' AND g.puzzle = ?"


async def open_game(host: Host, request: Request, puzzle: str) -> Game | None:
    clauses = f"{_OPEN_GAMES} AND g.mode = 'practice'"
    return await host.store.games.first(clauses, request.space, request.player, puzzle)


async def untouched_game(host: Host, request: Request, puzzle: str, level: str, choices: str) -> Game | None:
    """One that was asked for in the same way before, whether it is the open game or was put aside."""
    clauses = f"""{_OPEN_GAMES} AND g.level = ? AND g.choices = ?
                  AND (g.mode = 'aside' OR (g.mode = 'practice' AND g.version = 1)) ORDER BY g.id"""
    return await host.store.games.first(clauses, request.space, request.player, puzzle, level, choices)


async def put_aside(host: Host, game: Game) -> None:
    """Nothing happens if it has had a move since it was read."""
    query = "UPDATE games SET mode = 'aside' WHERE id = ? AND version = ? RETURNING id"
    async with host.store.transaction(game.space) as sql:
        if await sql(query, game.id, game.version):
            await sql(
                "DELETE FROM seats WHERE space = ? AND player = ? AND game = ?",
                game.space,
                game.player,
                game.id,
            )


async def bring_back(host: Host, game: Game) -> Game | None:
    """Its clock starts afresh. Returns None if another game is open."""
    now = host.now()
    query = f"""UPDATE games SET mode = 'practice', started_at = ?, moved_at = ?
                WHERE id = ? AND mode = 'aside'
                      AND NOT EXISTS (SELECT 1 FROM games WHERE {_OPEN} AND puzzle = ? AND mode = 'practice')
                RETURNING id"""
    async with host.store.transaction(game.space) as sql:
        is_back = await sql(query, now, now, game.id, game.space, game.player, game.puzzle)
    return replace(game, mode="practice", started_at=now, moved_at=now) if is_back else None


async def set_privacy(host: Host, game: Game, private: bool) -> Game:
    async with host.store.transaction(game.space) as sql:
        await sql("UPDATE games SET private = ? WHERE id = ?", int(private), game.id)
        await sql(
            "DELETE FROM seats WHERE space = ? AND player = ? AND game = ?", game.space, game.player, game.id
        )
    return replace(game, private=private)


async def forfeit_rank(host: Host, request: Request, instance: Instance) -> None:
    """Opening the code of one's own unfinished game could show its answer, so that game loses its rank.

    The open one in this space is about to be abandoned instead, and that must count.
    """
    query = """UPDATE games SET level = '' WHERE instance = ? AND player = ? AND status = 'open'
                      AND (mode = 'aside' OR (mode = 'practice' AND space <> ?))"""
    async with host.store.transaction(UNORDERED) as sql:
        await sql(query, instance.id, request.player, request.space)
