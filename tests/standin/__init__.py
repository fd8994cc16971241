"""A stand-in for Discord on 127.0.0.1, against which a real discord.py bot runs.

    async with Discord() as discord, BotProcess(discord, tmp_path) as bot:
        guild, ada = discord.add_guild(), discord.add_user("ada")
        await bot.start()
        answer = await discord.slash(ada, guild.channel, "help")
        assert answer.message.text and not discord.problems

Start reading at `stage`, which is what tests hold. `gateway` carries events to the bot; `server` receives
its requests and passes them to `rest` and `webhooks`; `checks`, `layouts` and `schema` judge what it sent.
"""

from .permissions import Permission
from .process import BotProcess
from .stage import Discord

__all__ = ["BotProcess", "Discord", "Permission"]
