"""A partner is anyone who has acted in a shared game. Their moves are counted as they are made."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.host import Host
from bot.host.feature import Keeps
from bot.host.games.loaded import LoadedGame
from bot.host.messages import Request
from bot.runtime.task_queue import Owner
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.players import remember_name
from bot.store.records import Event, Game
from bot.store.sweeps import Sweep

_IS_THIS_PLAYER = f"player = ? AND player <> {ANONYMOUS}"  # The second half lets the partial index be used.


async def add_moves(sql: Sql, game: Game, request: Request, moves: int) -> None:
    await remember_name(sql, game.space, request.player, request.name)
    query = f"""INSERT INTO partners VALUES (?, ?, ?) ON CONFLICT (player, game) WHERE player <> {ANONYMOUS}
                DO UPDATE SET moves = partners.moves + excluded.moves"""
    await sql(query, game.id, request.player, moves)


async def credits(host: Host, game: Game) -> list[tuple[str | None, int]]:
    """Names with their moves, most first. Erased players are counted together, and have no name."""
    if await host.store.read("SELECT 1 FROM partners WHERE game = ? AND moves IS NULL", game.id):
        await _count_from_log(host, game)
    query = """SELECT p.name, SUM(t.moves) FROM partners t LEFT JOIN players p ON p.space = ? AND p.player = t.player
               WHERE t.game = ? GROUP BY t.player, p.name HAVING SUM(t.moves) > 0 ORDER BY 2 DESC, p.name"""
    return await host.store.read(query, game.space, game.id)


async def _count_from_log(host: Host, game: Game) -> None:
    """Format 5 kept no counts. A game from then is replayed once, when it is first seen finished."""
    owner = Owner(("partners", game.id), game.space)
    host.workers.check_free(owner)
    moves = await host.workers.run(owner, _moves_by_player, game, await host.store.games.log(game.id))
    async with host.store.transaction(game.space) as sql:
        await sql("UPDATE partners SET moves = 0 WHERE game = ?", game.id)
        counts = [(count, game.id, player) for player, count in moves.items() if player != ANONYMOUS]
        await sql.many("UPDATE partners SET moves = ? WHERE game = ? AND player = ?", counts)
        await sql("INSERT INTO partners VALUES (?, ?, ?)", game.id, ANONYMOUS, moves[ANONYMOUS])


def _moves_by_player(game: Game, log: Iterable[Event]) -> Counter[int]:
    moves = Counter[int]()
    before = LoadedGame.of(replace(game, state=""))
    for event in log:
        after = before.after(event, now=0)
        moves[event.actor] += after.tally.moves - before.tally.moves
        before = after
    return moves


async def _export(sql: Sql, player: int) -> Export:
    return {
        "shared_games": await section(sql, "game, moves", f"FROM partners WHERE {_IS_THIS_PLAYER}", player)
    }


async def _games_joined(sql: Sql, player: int) -> list[int]:
    return [game for (game,) in await sql(f"SELECT game FROM partners WHERE {_IS_THIS_PLAYER}", player)]


KEEPS = Keeps(
    tables=("partners",),
    export=_export,
    games_joined=_games_joined,
    # A shared game is other people's too, so it stays, and the player's part in it becomes anonymous.
    erase=(
        Sweep(
            "events",
            f"actor = ? AND game IN (SELECT game FROM partners WHERE {_IS_THIS_PLAYER})",
            anonymise=f"actor = {ANONYMOUS}",
        ),
        Sweep("partners", _IS_THIS_PLAYER, anonymise=f"player = {ANONYMOUS}"),
        Sweep("games", "player = ? AND mode = 'shared'", anonymise=f"player = {ANONYMOUS}"),
    ),
    purge=(),  # They go with their games.
)
