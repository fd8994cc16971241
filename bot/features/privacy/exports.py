"""A player's export. One with very many moves comes in parts, each small enough for Discord to take."""

import asyncio
import gzip
import json
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from bot.host import Host
from bot.host.feature import keepers
from bot.host.messages import Request
from bot.host.replies.blocks import File
from bot.store import Store, exports
from bot.store.exports import Position

MOST_MOVES = 50_000
MOST_CHARACTERS = 8_000_000
"""Of moves in one part. However random they are, it then compresses to less than Discord's 10 MiB."""

_LARGEST_PLAIN_FILE = 4 * 1024 * 1024

_reading = WeakKeyDictionary[Store, asyncio.Lock]()


@dataclass(frozen=True)
class Part:
    file: File
    more_after: Position | None  # Where the next part begins, if there is one.


async def export(host: Host, request: Request, after: Position) -> Part:
    """Every part holds everything other than moves."""
    host.workers.check_free(request.owner)
    async with _reading.setdefault(host.store, asyncio.Lock()):  # One at a time, which leaves room for moves.
        sections, more_after = await _read(host, request.player, after)
    contents = {"player": request.player, **sections}
    name, data = await host.workers.run(request.owner, _as_file, contents)
    return Part(File(name, data), more_after)


async def _read(host: Host, player: int, after: Position) -> tuple[exports.Export, Position | None]:
    read = host.store.read
    sections = await exports.names_and_games(read, player)
    games = [game["id"] for game in sections["games"]]
    for keeps in keepers():
        if keeps.export:
            sections |= await keeps.export(read, player)
        if keeps.games_joined:
            games += await keeps.games_joined(read, player)

    moves = sections["moves"] = []
    characters = 0
    last = after
    async for position, move in exports.moves(read, player, games, after, host.now()):
        if len(moves) == MOST_MOVES or characters >= MOST_CHARACTERS:
            return sections, last
        moves.append(move)
        characters += len(move["move"])
        last = position
    return sections, None


def _as_file(contents: dict[str, Any]) -> tuple[str, bytes]:
    text = json.dumps(contents, ensure_ascii=False, indent=1).encode()
    if len(text) > _LARGEST_PLAIN_FILE:
        return "mydata.json.gz", gzip.compress(text, compresslevel=1)
    return "mydata.json", text
