"""What the bot says on joining a server."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.host.jobs import Runner
from tests.discord_ui.test_presence import until_members_are
from tests.standin import Permission


@pytest.fixture
def greet(discord, host, clock):
    """Wait until the bot has noted every server, and run the greetings that are due."""
    clock.seconds = time.time()

    async def greet(client):
        await until_members_are(host, discord.guilds.values())
        await Runner(client.host, ["greet"]).catch_up()

    return greet


@pytest.mark.both_databases
@pytest.mark.parametrize("shards", [1, 2])
async def test_only_a_new_server_is_greeted_and_only_once(discord, connect, greet, shards):
    while_away = discord.add_guild(just_joined=True, shard=(0, shards))
    client = await connect(shards)
    while_here = discord.add_guild(locale="ja", just_joined=True, shard=(0, shards))
    await greet(client)

    discord.forget_nonces()
    discord.gateway.invalidate(shard=0)
    between_sessions = discord.add_guild(just_joined=True, shard=(0, shards))
    await greet(client)

    [english], [japanese] = discord.history(while_away.channel), discord.history(while_here.channel)
    assert "`/play`" in english.text and "`/setup\xa0daily`" in english.text
    assert "Hello" in english.text and "こんにちは" in japanese.text
    assert len(discord.history(between_sessions.channel)) == 1
    assert discord.history(discord.guild.channel) == []


async def test_it_goes_to_the_system_channel_or_else_the_first_that_takes_it(discord, connect, greet):
    usual, locked, silent = (discord.add_guild(just_joined=True) for _guild in range(3))
    usual.system_channel = discord.add_channel(usual)
    locked.system_channel = locked.channel
    locked.channel.permissions = silent.channel.permissions = Permission.VIEW
    without_history = discord.add_channel(locked, permissions=Permission.VIEW | Permission.SEND)
    await greet(await connect())
    greeted = {message.channel for message in discord.messages.values()}
    assert greeted == {usual.system_channel, without_history}
    assert {call.status for call in discord.requests} == {200}


async def test_a_kill_just_after_sending_greets_once(discord, bot):
    def query(statement):
        with closing(sqlite3.connect(bot.database)) as database, database:
            return database.execute(statement).fetchall()

    held = discord.hold("POST", "/messages$")
    guild = discord.add_guild(just_joined=True)
    await held.reached()
    await bot.kill()
    discord.forget_nonces()
    query("UPDATE jobs SET leased_until = 0")  # Spares the test the lease's 15 seconds.
    await bot.start()
    await discord.until(lambda: not query("SELECT 1 FROM jobs WHERE kind = 'greet'"))
    assert len(discord.history(guild.channel)) == 1
