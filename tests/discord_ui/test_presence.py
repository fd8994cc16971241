"""Keeping track of which servers the bot is in."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from bot.features.servers import presence


async def members(host):
    return {space for (space,) in await host.store.read("SELECT space FROM servers WHERE left_at = 0")}


async def until_members_are(host, guilds):
    async with asyncio.timeout(15):
        while await members(host) != {guild.id for guild in guilds}:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("shards", [1, 2])
async def test_a_fresh_session_catches_up_with_joins_and_removals(discord, host, connect, shards):
    discord.remove_guild(discord.guild)
    last = (shards - 1, shards)
    bystander = discord.add_guild(shard=(0, shards))
    leaver, unavailable = discord.add_guild(shard=last), discord.add_guild(shard=last)
    await connect(shards)
    await until_members_are(host, [bystander, leaver, unavailable])

    discord.gateway.invalidate(shard=shards - 1)
    discord.remove_guild(leaver)
    unavailable.available = False
    joiner = discord.add_guild(shard=last)
    await until_members_are(host, [bystander, unavailable, joiner])
    assert await host.store.read("SELECT space FROM jobs WHERE kind = 'purge'") == [(leaver.id,)]


@pytest.mark.both_databases
async def test_a_roll_call_writes_only_changes_and_in_small_commits(host, monkeypatch):
    commits = []  # The lock that each took.
    statements = Counter()  # By commit.
    transaction = host.store.transaction

    @asynccontextmanager
    async def counted(within=None):
        commits.append(within)
        async with transaction(within) as sql:

            async def counting(*arguments):
                statements[len(commits)] += 1
                return await sql(*arguments)

            yield counting

    monkeypatch.setattr(host.store, "transaction", counted)
    servers = set(range(1, 161))
    for present in (servers, servers - {1}, servers):
        await presence.roll_call(host, present)
        assert await members(host) == present
    assert None not in commits and max(statements.values()) <= 50

    commits.clear()
    await presence.roll_call(host, servers)
    assert commits == []
