"""The process that `installing.session` starts. It plays some lines on a host, and prints what happened."""

import asyncio
import json
import pickle
import sys

from bot.config import load_settings
from bot.host import open_host
from bot.host.jobs import Runner
from puzzles.registry import PUZZLES
from tests.players import Channels, Clock, Player

AND_WIN = " (and win)"


async def run_here(owner, function, *arguments, **limits):
    """Stands in for the worker processes, which are slow to start. What goes to one must still pickle."""
    function, arguments = pickle.loads(pickle.dumps((function, arguments)))
    return pickle.loads(pickle.dumps(function(*arguments)))


async def win(player, reply):
    """Press the answer's lamps on a board of Lights Out, whose buttons are in the order of their numbers."""
    for lamp in (await player.stored(reply))["answer"]:
        buttons = [button for row in reply.controls for button in row]
        reply = await player.tap(reply, buttons[lamp - 1].label)
    return reply


async def main(moment, *lines):
    async with open_host(load_settings()) as host:
        host.clock = Clock(moment)
        host.notifier = Channels(host.clock)
        host.notifier.edit = lambda *message: asyncio.sleep(0)
        if not any(hasattr(puzzle, "kills_its_process") for puzzle in PUZZLES.values()):
            host.workers.run = host.idle_workers.run = run_here
        for line in lines:
            name, typed = line.removesuffix(AND_WIN).split(" ", 1)
            player = Player(host, name, manager=True, locale="" if name.isascii() else "ja")
            reply = await player(typed)
            if line.endswith(AND_WIN):
                reply = await win(player, reply)
            await Runner(host).catch_up()
            files = b"".join(reply.files.values()).decode()
            diagram = reply.picture.diagram() if reply.picture else ""
            print(
                json.dumps(
                    {"ok": reply.ok, "text": reply.text + files, "diagram": diagram, "game": reply.game}
                )
            )
        print(json.dumps([f"{sent.reply.text} {sent.reply.controls}" for sent in host.notifier.sent]))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
