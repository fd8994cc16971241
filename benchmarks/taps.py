"""The taps and round trips that games take, when the real bot is played through the stand-in by tapping alone."""

import argparse
import asyncio
import tempfile
from dataclasses import dataclass, field
from statistics import mean
from typing import Any

from benchmarks.thumb import Touch, next_touch
from bot.discord_ui.inbound.gate import PER_SECOND
from bot.host.games.loaded import LoadedGame
from bot.host.replies import control_ids
from bot.store import Store, open_store
from puzzles.declarations import LEVELS
from tests.standin import BotProcess, Discord

Move = list[Touch]
"""The touches that lead up to a move, and last the one that makes it."""

_GAMES: list[tuple[str, dict[str, str]]] = [
    *(("skeleton", {"level": level, "words": words}) for words in ("en", "ja") for level in LEVELS),
    *(("coins", {"level": level}) for level in LEVELS),
    *(("hanoi", {"level": level}) for level in LEVELS),
    *(("dance", {"level": level}) for level in LEVELS),
]


@dataclass
class Record:
    moves: list[Move] = field(default_factory=list)
    most_components: int = 0


async def play(discord: Any, store: Store, channel: Any, puzzle: str, options: Any, record: Record) -> None:
    user = discord.add_user("player")
    board = (await discord.slash(user, channel, puzzle, **options)).message
    while not board.controls:  # A progress note.
        await asyncio.sleep(0.1)
        board = discord.messages[board.id]
    pin = control_ids.read(board.controls[0]["custom_id"]).pin
    game = await store.games.get(pin.game)
    move: Move = []
    while game.is_open:
        record.most_components = max(record.most_components, len(board.parts))
        move.append(await asyncio.to_thread(next_touch, board.controls, LoadedGame.of(game)))
        await asyncio.sleep(1 / PER_SECOND)
        board = await _use(discord, user, board, move[-1])
        before, game = game, await store.games.get(pin.game)
        if game.version > before.version:
            record.moves.append(move)
            move = []
    assert game.status == "won", board.text


async def _use(discord: Any, user: Any, board: Any, touch: Touch) -> Any:
    if touch.values:
        answer = await discord.select(user, board, touch.custom_id, touch.values)
    else:
        answer = await discord.click(user, board, custom_id=touch.custom_id)
    assert answer.message.id == board.id, answer.message.text
    return answer.message


def _taps(moves: list[Move]) -> str:
    counts = [sum(touch.taps for touch in move) for move in moves]
    return f"{mean(counts):.2f} taps (at most {max(counts)})" if counts else "none"


def _cost(moves: list[Move]) -> str:
    return f"{_taps(moves)} and {mean(map(len, moves)):.2f} round trips"


def summary(puzzle: str, moves: list[Move]) -> str:
    if puzzle == "skeleton":
        at_cursor = [move for move in moves if move[0].line.startswith("place")]
        elsewhere = [move for move in moves if not move[0].line.startswith("place")]
        return (
            f"{len(at_cursor)} words at the cursor, {_taps(at_cursor)}; "
            f"{len(elsewhere)} elsewhere, {_taps(elsewhere)}; {mean(map(len, moves)):.2f} round trips a word"
        )
    if puzzle == "coins":
        weighings = [move for move in moves if move[-1].line.startswith("weigh")]
        return f"{len(weighings)} weighings, each {_cost(weighings)}"
    return f"{len(moves)} moves, each {_cost(moves)}"


async def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(check=False, timeout=120) as discord, BotProcess(discord, folder) as bot:
            channel = discord.add_guild().channel
            await bot.start()
            async with open_store(str(bot.database)) as store:
                for puzzle, options in _GAMES:
                    record = Record()
                    await asyncio.gather(
                        *(play(discord, store, channel, puzzle, options, record) for _game in range(games))
                    )
                    title = " ".join([puzzle, *options.values()])
                    cost = summary(puzzle, record.moves)
                    print(f"{title}: {cost}; at most {record.most_components} components", flush=True)
            assert not discord.problems, discord.problems


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind and level")
    asyncio.run(main(parser.parse_args().games))
