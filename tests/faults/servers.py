"""Servers that join during the run. Each posts at 0:00, which has passed, so its first post is due at once."""

import asyncio
import re
from dataclasses import dataclass, field

from bot.features.servers import settings
from tests.standin.model import Channel, Guild, Message


@dataclass
class Server:
    guild: Guild
    channel: Channel  # For the daily post. Play goes on in the guild's first channel.
    set_up: asyncio.Event = field(default_factory=asyncio.Event)
    taken_away: bool = False
    deleted: list[Message] = field(default_factory=list)  # What the channel held when it went.

    def posts(self, discord):
        messages = self.deleted + discord.history(self.channel)
        return [message for message in messages if day_of(message)]


def day_of(message):
    """The day whose puzzles its buttons open, if it is a daily post."""
    found = re.search(r"\|daily [^']*date:([\d-]+)", str(message.controls))
    return found and found[1]


def add(run):
    number = len(run.servers)
    guild = run.discord.add_guild(f"Server {number}", shard=(number % run.shard_count, run.shard_count))
    server = Server(guild, run.discord.add_channel(guild))
    run.servers.append(server)
    run.tasks.create_task(_set_up(run, server))
    return server


async def _set_up(run, server):
    """A manager who keeps trying until it has worked."""
    manager = run.discord.add_user("mod", manager=True)
    while not (run.stopping or (await settings.get(run.store.read, server.guild.id)).channel):
        await run.served(server.guild)
        asked = await run.discord.slash(
            manager, server.guild.channel, "setup daily", channel=server.channel, time="0:00", wait=False
        )
        await run.answer_to(asked)
        await asyncio.sleep(0.2)
    server.set_up.set()


async def all_posted(run):
    rows = await run.store.database.read("SELECT space FROM posts WHERE kind = 'daily' AND message > 0")
    return {server.guild.id for server in run.servers if not server.taken_away} <= {row[0] for row in rows}
