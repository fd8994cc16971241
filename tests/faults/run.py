"""The order of events: start, play through the faults, let things settle, stop."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from tests.faults import contests, faults, servers
from tests.faults.players import GAMES, Player

SERVERS, PLAYERS_EACH = 3, 4
SETTLING_SECONDS = 90


class Run:
    """What players, faults and the audit share. `bots` are processes on the database that `store` reads.

    With `remote`, the database is a server, whose answer to a commit can be lost.
    """

    def __init__(self, discord, bots, store, seed, clear_leases=False, remote=False):
        self.discord, self.bots, self.store, self.seed = discord, bots, store, seed
        self.clear_leases, self.remote = clear_leases, remote
        self.shard_count = bots[0].shard_count
        self.random = Random(seed)
        self.servers = []
        self.contest_channels = {}  # By their ids.
        self.moves = []
        self.counts = Counter()
        self.finished = Counter()  # Games, by puzzle and mode.
        self.mischief = []  # Ways to deliver a move badly, each for the next player who makes one.
        self.up = {bot: asyncio.Event() for bot in bots}
        self.restarts = Counter()  # By process.
        self.tasks = asyncio.TaskGroup()
        self.stopping = False

    def bot_of(self, guild):
        return next(bot for bot in self.bots if bot.serves(guild))

    async def served(self, guild):
        """Wait until the server's process is up. The others' players need not."""
        await self.up[self.bot_of(guild)].wait()

    async def start(self, bots):
        await asyncio.gather(*(bot.start() for bot in bots))
        for bot in bots:
            self.up[bot].set()

    async def play(self, kinds, kills):
        """Strike with every kind of fault, and go on until there have been that many kills."""
        await self.start(self.bots)
        async with self.tasks:
            for _server in range(SERVERS):
                server = servers.add(self)
                self.tasks.create_task(contests.keep_one_open(self, server))
                for _player in range(PLAYERS_EACH):
                    self.counts["players"] += 1
                    self.tasks.create_task(Player(self, server, self.counts["players"]).play())
            await self.discord.until(lambda: any(move.accepted for move in self.moves), "a first move")
            for fault in faults.schedule(self.random, kinds, kills):
                await fault(self)
                self.counts[f"fault: {fault.__name__}"] += 1
                assert all(bot.running for bot in self.bots), f"the bot died of {fault.__name__}"
            self.discord.faults.clear()
            await self._settle()
            self.stopping = True
        assert not any(await asyncio.gather(*(bot.terminate(timeout=30) for bot in self.bots)))

    async def _settle(self):
        """Give the bot time to catch up. Whatever is still missing after that is for the audit to name."""
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLING_SECONDS):
                while not await self._is_settled():  # noqa: ASYNC110
                    await asyncio.sleep(0.2)

    async def _is_settled(self):
        every_game_won = self.finished.keys() >= set(GAMES)
        return every_game_won and await servers.all_posted(self) and await contests.all_posted(self)

    async def answer_to(self, interaction):
        """The bot's final message, or None once it is clear that a player would have given up."""
        bot = self.bot_of(interaction.channel.guild)
        kills = self.restarts[bot]

        def given_up():
            return self.restarts[bot] > kills or not self.up[bot].is_set()

        with suppress(TimeoutError):
            await self.discord.until(lambda: interaction.kind or given_up(), timeout=3.5)
            await self.discord.until(lambda: interaction.duration is not None or given_up())
        return interaction.message if interaction.duration is not None else None
