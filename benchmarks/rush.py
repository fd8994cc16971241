"""Many players on the real process, over the loopback stand-in."""

import asyncio
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

_STARTS: list[tuple[str, dict[str, Any]]] = [
    ("hanoi", {"disks": 7, "pegs": 4}),
    ("skeleton", {"level": "medium", "pencil": True}),
    ("coins", {"kind": "many", "coins": 80}),
]


@dataclass
class Player:
    """Has a game that can take move after move, each with a commit and a new picture."""

    discord: Any
    user: Any
    channel: Any
    moves: Iterator[tuple[str, dict[str, str]]]

    async def move(self) -> Any:
        name, options = next(self.moves)
        return await self.discord.slash(self.user, self.channel, name, **options)


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)  # Until each first response.
    played: int = 0
    busy: int = 0

    def count(self, answer: Any) -> None:
        self.waits.append(answer.latency)
        self.played += bool(answer.message.files)
        self.busy += not answer.message.files


async def seat(discord: Any, channels: list[Any], count: int) -> list[Player]:
    """A third of the players each at Hanoi, skeleton and coins."""
    players: list[Player] = []

    async def sit(number: int) -> None:
        user, channel, (name, options) = (
            discord.add_user(f"p{number}"),
            channels[number % len(channels)],
            _STARTS[number % 3],
        )
        board = (await discord.slash(user, channel, name, **options)).message
        moves: list[tuple[str, dict[str, str]]] = [("move", {"moves": step}) for step in ("AB", "BC", "CA")]
        if name == "skeleton":
            slot, length = re.findall(r"(\d+a) ·+ \((\d+)\)", str(board.alt_texts))[0]
            listed = (await discord.click(user, board, "Words")).message.text
            word = re.findall(rf"\*\*{length}\*\* · (\w+)", listed)[0]
            moves = [("place", {"word": word, "slot": slot}), ("erase", {"slot": slot})]
        elif name == "coins":
            moves = [("weigh", {"left": f"{n}-{n + 2}", "right": f"{n + 3}-{n + 5}"}) for n in range(1, 75)]
        players.append(Player(discord, user, channel, cycle(moves)))

    for first in range(0, count, 8):
        await asyncio.gather(*map(sit, range(first, min(count, first + 8))))
    return players


async def flat_out(players: list[Player], seconds: float, at_once: int = 64) -> float:
    """Replies a second, with the players taking turns so that none meets the limit on one player."""
    tally, start = Tally(), time.monotonic()

    async def drive(some: list[Player]) -> None:
        for player in cycle(some):
            if time.monotonic() > start + seconds:
                return
            tally.count(await player.move())

    await asyncio.gather(*(drive(players[n::at_once]) for n in range(at_once)))
    assert not tally.busy, f"{tally.busy} moves were refused"
    return tally.played / (time.monotonic() - start)


async def steady(players: list[Player], seconds: int) -> Tally:
    """Each player moves once a second, at their own moment, whether or not the last answer has come."""
    tally, rng = Tally(), Random(0)

    async def move_at(player: Player, moment: float) -> None:
        await asyncio.sleep(moment)
        tally.count(await player.move())

    phases = [(player, rng.random()) for player in players]
    await asyncio.gather(
        *(move_at(player, phase + second) for player, phase in phases for second in range(seconds))
    )
    return tally


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
