"""How long the event loop is held by the costliest lines: every command, with each filling, up to the limit.

A line's cost is the longest stretch of processor time for which no other task could run, at the best of three.
"""

import asyncio
import tempfile
import time
import unicodedata
from collections.abc import Awaitable, Callable
from functools import partial

from bot.commands import dispatch
from bot.commands.catalogue import TYPED
from bot.config import Settings, StorageSettings
from bot.host import Host, open_host
from bot.host.games.play import LONG_MOVE_CHARACTERS
from bot.parsing.line import MAX_LENGTH
from tests.players import Channels, Player

FILLINGS = (
    *("\ufdfa", "\u3300", "\u0301", "a\u0301\u0323", "ｶﾞ", "①", "十", "あ", "の", "😀"),
    *(
        "a",
        "a ",
        "the ",
        "1",
        "1 ",
        "1,",
        "1-",
        "AB ",
        "one ",
        "hard ",
        "hanoi,",
        "mon ",
        "x:",
        "level:easy ",
    ),
    *("*", "`", "_a", "||", "(", "> ", "<@1> ", ".", " ", "\n", "a\n", "o./"),
)
OPENINGS = ("/hanoi disks:8", "/skeleton hard", "/coins many 100", "/dance hard")


def filled(start: str, filling: str, length: int) -> str:
    width = max(len(filling), len(unicodedata.normalize("NFKC", filling)))
    return start + filling * ((length - len(start)) // width)


async def longest_hold(ask: Callable[[], Awaitable[object]]) -> float:
    answering = asyncio.ensure_future(ask())
    longest = 0.0
    while not answering.done():
        before = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - before)
    return longest


def ways_to_send(host: Host, player: Player, filling: str) -> dict[str, Callable[[], Awaitable[object]]]:
    """Typed, and in each text box of a slash command. Moves are also tried just short of going to a worker."""
    ways = {"no command": partial(player, filled("", filling, MAX_LENGTH))}
    ways["past the limit"] = partial(player, "/help " + filling * (MAX_LENGTH - 6))
    for name, command in TYPED.items():
        for length in (MAX_LENGTH, LONG_MOVE_CHARACTERS, 200, 100):
            ways[f"/{name}, {length}"] = partial(player, filled(f"/{name} ", filling, length))
            for option in command.offered:
                if option.kind in ("text", "long text"):
                    given = {option.name: filled("", filling, length)}
                    ways[f"/{name} {option.name}:, {length}"] = lambda name=name, given=given: (
                        dispatch.slashed(host, player.request(), name, given)
                    )
    return {way: ask for way, ask in ways.items() if way.split(",")[0].split()[0] not in ("/resign", "/hint")}


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_host(Settings(storage=StorageSettings(database=f"{folder}/games.db"))) as host:
            host.notifier = Channels(host.clock)
            await host.warm_up()
            holds = {}
            for filling in FILLINGS:
                player = Player(host, f"Ann {filling}", manager=True)
                for opening in OPENINGS:
                    await player(opening)
                for way, ask in ways_to_send(host, player, filling).items():
                    hold = await longest_hold(ask)
                    if hold > 0.005:  # A first use may fill a cache, and a collection may strike anywhere.
                        hold = min(hold, await longest_hold(ask), await longest_hold(ask))
                    holds[f"{way} of {filling!a}"] = hold
    print(f"{len(holds):,} lines. Those that held the loop longest:")
    for way in sorted(holds, key=holds.__getitem__, reverse=True)[:12]:
        print(f"{holds[way] * 1000:6.1f} ms  {way}")


if __name__ == "__main__":
    asyncio.run(main())
