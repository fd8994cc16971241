"""Real processes on shards: side by side, overlapping in an upgrade, and while their database is away."""

import asyncio
import json
from contextlib import AsyncExitStack
from itertools import count

import pytest

from bot.store import open_store
from bot.store.migrate import migrations
from tests.cluster import Cluster, needs_postgres
from tests.command_line import puzzlehost
from tests.standin import BotProcess

THERE_AND_BACK = "AB BA"  # It stays legal, so only the bot's own care can stop it from counting twice.


@pytest.fixture(scope="module")
def cluster():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture
def guilds(discord):
    """One on each of two shards, and no others."""
    discord.remove_guild(discord.guild)
    return [discord.add_guild(shard=(shard, 2)) for shard in range(2)]


@pytest.fixture
async def start(discord, url, tmp_path):
    """Start a process for each of these shards, all at once."""
    bots, names = [], count()
    async with AsyncExitStack() as stack:

        async def start(*shards):
            for shard in shards:
                bot = BotProcess(
                    discord, tmp_path / str(next(names)), database=url, shard_count=2, shard_ids=[shard]
                )
                bots.append(await stack.enter_async_context(bot))
            return await asyncio.gather(*(bot.start() for bot in bots[-len(shards) :]))

        yield start
        for bot in bots:
            assert "Traceback" not in bot.output and " ERROR " not in bot.output, bot.output


async def eventually(store, query, *values):
    async with asyncio.timeout(15):
        while not await store.database.read(query, *values):  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def post_daily(discord, store, guild):
    """Returns the channel, once the bot has recorded its post there."""
    channel, manager = discord.add_channel(guild), discord.add_user("mod", manager=True)
    await discord.slash(manager, guild.channel, "setup daily", channel=channel, time="0:00")
    await eventually(
        store, "SELECT 1 FROM posts WHERE kind = 'daily' AND space = ? AND message > 0", guild.id
    )
    return channel


async def doctor(bot):
    result = await asyncio.to_thread(puzzlehost, "doctor", "--json", "--config", str(bot.config))
    assert result.returncode == 0 and not result.stderr, result.stdout + result.stderr
    return {finding["check"]: finding["text"] for finding in map(json.loads, result.stdout.splitlines())}


async def logged(store):
    return [
        request
        for (request,) in await store.database.read("SELECT request FROM events ORDER BY game, version")
    ]


@needs_postgres
async def test_two_processes_migrate_once_and_keep_to_their_shards(discord, guilds, url, start):
    discord.add_guild(shard=(1, 2))
    first, second = await start(0, 1)
    async with open_store(url) as store:
        read = store.database.read
        versions = await read("SELECT version FROM schema_version ORDER BY version")
        assert versions == [(number + 1,) for number in range(len(migrations()))]

        channels = await asyncio.gather(*(post_daily(discord, store, guild) for guild in guilds))
        assert "in 1 servers" in first.output and "in 2 servers" in second.output
        # Neither thinks it was thrown out.
        assert await read("SELECT space FROM jobs WHERE kind = 'purge'") == []

        assert await second.terminate() == 0
        examined = asyncio.create_task(doctor(second))
        unheard = await discord.slash(discord.ann, guilds[1].channel, "hanoi", wait=False)
        assert (await discord.slash(discord.ann, guilds[0].channel, "hanoi")).message.files
        assert (await discord.say(discord.ann, discord.dm(discord.ann), "hanoi")).files
        async with store.database.transaction() as sql:
            await sql("UPDATE jobs SET due_at = 1 WHERE kind = 'post'")
        await eventually(
            store, "SELECT 1 FROM jobs WHERE kind = 'post' AND due_at > 1 AND space = ?", guilds[0].id
        )
        assert "all 1" in (await examined)["daily channels"]
        left = await read(
            "SELECT due_at, holder, failures FROM jobs WHERE kind = 'post' AND space = ?", guilds[1].id
        )
        assert left == [(1, "", 0)] and unheard.kind is None
        assert [len(discord.history(channel)) for channel in channels] == [1, 1]


@needs_postgres
async def test_an_old_and_a_new_process_on_one_shard_do_everything_once(discord, guilds, url, start):
    old, new = await start(1, 1)
    ann, channel = discord.ann, guilds[1].channel

    def answers(path):
        return sum(
            call.method == "POST" and path in call.path and bool(call.status) for call in discord.requests
        )

    async def by_both(action):
        interaction = await action
        await discord.until(lambda: answers(f"/{interaction.id}/") == 2, "both processes to answer")
        return interaction

    async with open_store(url) as store:
        daily = await post_daily(discord, store, guilds[1])
        began = await by_both(discord.slash(ann, channel, "hanoi"))
        moved = await by_both(discord.slash(ann, channel, "move", moves=THERE_AND_BACK))
        clicked = await by_both(discord.click(ann, moved.message, "A→C"))
        assert "3 moves" in clicked.message.text and not clicked.followups

        before = len(discord.history(channel))
        typed = await discord.say(ann, channel, f"<@{discord.bot.id}> move CB BC", wait=False)
        await discord.until(
            lambda: answers(f"/channels/{channel.id}/messages") == 2, "both processes to answer"
        )
        [answer] = discord.history(channel)[before + 1 :]
        assert "5 moves" in answer.text

        assert await old.terminate() == 0
        last = await discord.slash(ann, channel, "move", moves="CA")
        assert "6 moves" in last.message.text
        assert await logged(store) == [str(each.id) for each in (began, moved, clicked, typed, last)]
        assert await new.terminate() == 0
    assert len(discord.history(daily)) == answers(f"/channels/{daily.id}/messages") == 1


@needs_postgres
async def test_a_game_goes_on_after_the_database_comes_back(discord, guilds, cluster, url, start):
    await start(0)
    ann, channel = discord.ann, guilds[0].channel
    began = await discord.slash(ann, channel, "hanoi", disks=2)
    moves = [began, await discord.click(ann, began.message, "A→B")]
    await cluster.stop(immediate=True)
    try:
        refused = await discord.click(ann, moves[-1].message, "A→C")
    finally:
        await cluster.start()
    assert refused.ephemeral and "could not reach my database. Please try again" in refused.message.text
    for label in ("A→C", "B→C"):
        moves.append(await discord.click(ann, moves[-1].message, label))
    assert "Solved" in moves[-1].message.text and "100 points" in moves[-1].message.text
    async with open_store(url) as store:
        assert await logged(store) == [str(move.id) for move in moves]


async def test_one_process_plays_both_shards_on_sqlite(discord, guilds, tmp_path):
    async with BotProcess(discord, tmp_path / "bot", shard_count=2) as bot:
        # At the same time, since discord.py waits five seconds between shards.
        _bot, findings = await asyncio.gather(
            bot.start(), doctor(BotProcess(discord, tmp_path, shard_count=2))
        )
        assert findings.keys() >= {"token", "intents", "daily channels"}
        for channel in (*(guild.channel for guild in guilds), discord.dm(discord.ann)):
            await discord.slash(discord.ann, channel, "hanoi", disks=2)
            assert (
                "Solved" in (await discord.slash(discord.ann, channel, "move", moves="AB AC BC")).message.text
            )
        await discord.until(lambda: "in 2 servers" in bot.output, "both shards to be ready")
        assert await bot.terminate() == 0
    assert "Traceback" not in bot.output
