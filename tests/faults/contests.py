"""Each server that has players always has a contest open. A fault ends one now and then, and another follows."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from bot.store.database import StoreError

FIRST_BUTTONS = {"Enter": "announcement", "All standings": "standings", "Solutions": "podium"}


async def keep_one_open(run, server):
    """A manager who keeps trying until it has worked."""
    manager = run.discord.add_user("organiser", manager=True)
    channel = run.discord.add_channel(server.guild)
    run.contest_channels[channel.id] = channel
    query = "SELECT 1 FROM competitions WHERE kind = 'contest' AND space = ? AND state <> 'over'"
    while not run.stopping:
        if not await run.store.database.read(query, server.guild.id):
            await run.served(server.guild)
            plan = {"name": "Cup", "window": "1d", "minutes": 600, "rounds": "hanoi", "channel": channel}
            asked = await run.discord.slash(
                manager, server.guild.channel, "contest create", **plan, wait=False
            )
            await run.answer_to(asked)
        await asyncio.sleep(0.5)


async def is_unplayed(run, server, player):
    query = """SELECT 1 FROM competitions c JOIN rounds r ON r.competition = c.id
               WHERE kind = 'contest' AND space = ? AND state = 'ready'
               AND NOT EXISTS (SELECT 1 FROM games WHERE instance = r.instance AND player = ?)"""
    return bool(await run.store.database.read(query, server.guild.id, player))


async def one_with_a_result(run):
    """Waits for one. Returns its id and its channel."""
    query = """SELECT c.id, c.channel FROM competitions c JOIN rounds r ON r.competition = c.id
               JOIN games g ON g.instance = r.instance JOIN posts p ON p.subject = c.id || ' announcement'
               WHERE c.state = 'ready' AND g.status = 'won' AND p.message > 0"""
    while not (found := await run.store.database.read(query)):  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return found[0]


async def end_now(run, contest):
    """The process runs on the real clock, so the window is shortened instead."""
    while True:
        with suppress(StoreError):
            async with run.store.database.transaction() as sql:
                await sql(
                    "UPDATE competitions SET ends_at = ? WHERE id = ?", int(time.time() * 1000), contest
                )
                query = "UPDATE jobs SET due_at = 0, revision = revision + 1 WHERE kind = 'contest' AND subject = ?"
                await sql(query, str(contest))
            return
        await asyncio.sleep(0.05)


async def all_posted(run):
    query = """SELECT 1 FROM competitions c WHERE kind = 'contest' AND NOT EXISTS
                   (SELECT 1 FROM posts WHERE message > 0
                    AND subject = c.id || CASE c.state WHEN 'over' THEN ' podium' ELSE ' announcement' END)"""
    return not await run.store.database.read(query)


async def audit(run):
    """Each post went out once, and the bot knows of it. Every game is on its entrant's one clock."""
    read = run.store.database.read
    for contest, channel, state in await read(
        "SELECT id, channel, state FROM competitions WHERE kind = 'contest'"
    ):
        run.counts["contests"] += 1
        history = run.discord.history(run.contest_channels[channel])
        sent = [post for post in history if post.controls[0]["custom_id"].endswith(f"id:{contest}")]
        kinds = Counter(FIRST_BUTTONS[post.buttons[0]] for post in sent)
        run.counts["contest posts"] += len(sent)
        if (kinds["announcement"], kinds["podium"]) != (1, state == "over") or kinds["standings"] > 1:
            yield f"contest {contest}, which is {state}, had the posts {kinds}"
        recorded = await read(
            "SELECT message FROM posts WHERE subject LIKE ? AND message > 0", f"{contest} %"
        )
        if not {message for (message,) in recorded} <= {post.id for post in sent}:
            yield f"contest {contest} has the posts {[post.id for post in sent]}, and the bot recorded {recorded}"

    query = """SELECT g.id FROM rounds r JOIN games g ON g.instance = r.instance
               LEFT JOIN entrants e ON e.competition = r.competition AND e.player = g.player
               WHERE g.mode = 'contest' AND (e.deadline IS NULL OR e.deadline <> g.deadline)"""
    for (game,) in await read(query):
        yield f"game {game} is not on its entrant's clock"
    if not await read("SELECT 1 FROM entrants WHERE won_with > 0"):
        yield "no contest has a champion"
