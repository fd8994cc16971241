"""What goes wrong, whatever the database. Each fault waits for a sign that it struck, and then ends."""

import asyncio
import os
import signal
from contextlib import suppress

from bot.store.database import StoreError
from tests.faults import contests, servers
from tests.standin import Permission

POSTS, ANSWERS = r"/channels/\d+/messages$", "/callback$"
PATIENCE = 60


def schedule(random, kinds, kills):
    """Rounds that end in a kill. The first has every kind of fault, and the others have two."""
    for number in range(kills):
        yield from random.sample(kinds, 2 if number else len(kinds))
        yield kill if number % 4 else kill_while_posting


async def kill(run):
    servers.add(run)
    await asyncio.sleep(run.random.uniform(0, 2))
    await _restart(run, [run.random.choice(run.bots)])


async def kill_each(run):
    """One process after another, while the rest play on."""
    for bot in run.random.sample(run.bots, len(run.bots)):
        servers.add(run)
        await asyncio.sleep(run.random.uniform(0, 0.5))
        await _restart(run, [bot])


async def kill_while_posting(run):
    """The worst moment: Discord has the post, and the bot has not heard so. Any process may be the sender."""
    held = run.discord.hold("POST", POSTS)
    servers.add(run)
    await held.reached(PATIENCE)
    await _restart(run, run.bots)


async def kill_at_a_contests_end(run):
    """Discord has the podium, and the bot has not heard so."""
    contest, channel = await run.discord.within(
        contests.one_with_a_result(run), "a contest's result", PATIENCE
    )
    held = run.discord.hold("POST", rf"/channels/{channel}/messages$")
    await contests.end_now(run, contest)
    await held.reached(PATIENCE)
    await _restart(run, run.bots)


async def _restart(run, bots):
    for bot in bots:
        run.up[bot].clear()
    await asyncio.gather(*(bot.kill() for bot in bots))
    run.restarts.update(bots)
    run.counts["restarts"] += len(bots)
    # As after a long outage, so that Discord will not catch a second post. No time passes for the living.
    for nonce, message in list(run.discord.nonces.items()):
        if (
            message not in run.discord.messages
            or run.bot_of(run.discord.messages[message].channel.guild) in bots
        ):
            del run.discord.nonces[nonce]
    if run.clear_leases and not any(bot.running for bot in run.bots):
        await _clear_leases(run)
    await run.start(bots)


async def _clear_leases(run):
    """Spares a short run the wait for a dead process's jobs."""
    while True:
        with suppress(StoreError):  # The run's own connection may have died in an earlier fault.
            async with run.store.database.transaction() as sql:
                await sql("UPDATE jobs SET leased_until = 0")
            return
        await asyncio.sleep(0.05)


async def drop_gateway(run):
    gateway = run.discord.gateway
    expected = gateway.resumes + len(gateway.connections)
    await run.discord.drop_gateway()
    await run.discord.until(lambda: gateway.resumes >= expected, "the bot to resume", PATIENCE)


async def rate_limit(run):
    await _fail(run, 429, after=False)


async def error_before_effect(run):
    await _fail(run, run.random.choice((500, 502, 503)), after=False)


async def error_after_effect(run):
    await _fail(run, run.random.choice((500, 502, 503)), after=True)


async def _fail(run, status, after):
    """The next post and the next few answers. The post is left to strike later, among other faults."""
    run.discord.fail("POST", POSTS, status, after=after)
    servers.add(run)
    run.discord.fail("PATCH", "/@original$", status, after=after)
    await run.discord.fail("POST", ANSWERS, status, times=2, after=after).reached(PATIENCE)


async def repeat_at_once(run):
    async def twice(discord, action):
        interaction = await action(wait=False)
        await discord.repeat(interaction, wait=False)
        return [interaction]

    await _deliver(run, twice)


async def repeat_later(run):
    """The memory of these may have died with an earlier process."""
    accepted = [move for move in run.moves[-100:] if move.accepted]
    for move in run.random.sample(accepted, min(4, len(accepted))):
        await run.discord.repeat(move.interaction, wait=False)


async def reorder(run):
    async def double_tap_backwards(discord, action):
        with discord.reordered():
            return [await action(wait=False), await action(wait=False)]

    await _deliver(run, double_tap_backwards)


async def _deliver(run, mischief):
    run.mischief += [mischief] * 4
    await run.discord.until(lambda: not run.mischief, "players to move", PATIENCE)


async def delete_channel(run):
    server = await _about_to_post(run)
    server.deleted = run.discord.history(server.channel)
    run.discord.delete_channel(server.channel)


async def withdraw_permissions(run):
    """For good where a post is due, and for a moment where people are playing."""
    busy = run.servers[0].guild.channel
    run.discord.set_permissions(busy, Permission.VIEW)
    server = await _about_to_post(run)
    left = run.random.choice((0, Permission.VIEW, Permission.VIEW | Permission.SEND))
    run.discord.set_permissions(server.channel, left)
    run.discord.set_permissions(busy, Permission.DEFAULT)


async def _about_to_post(run):
    server = servers.add(run)
    await run.discord.within(server.set_up.wait(), "a server to be set up", PATIENCE)
    await asyncio.sleep(run.random.uniform(0, 0.5))
    server.taken_away = True
    return server


async def get_busy(run):
    servers.add(run)
    await asyncio.sleep(run.random.uniform(0, 0.5))


async def database_missed(run):
    def complaints():
        return sum(bot.output.count("The database is unavailable") for bot in run.bots)

    before = complaints()
    await run.discord.until(lambda: complaints() > before, "the bot to miss its database", PATIENCE)


async def kill_worker(run):
    servers.add(run)  # Its puzzles give the workers something to do.
    await run.discord.until(lambda: _workers(run.bots), "a worker to start", PATIENCE)
    await asyncio.sleep(run.random.uniform(0, 0.3))
    for worker in _workers(run.bots):  # All of them, since most are idle at any moment.
        with suppress(ProcessLookupError):
            os.kill(worker, signal.SIGKILL)


def _workers(bots):
    return [worker for bot in bots for worker in bot.workers()]


KINDS = [
    drop_gateway,
    rate_limit,
    error_before_effect,
    error_after_effect,
    repeat_at_once,
    repeat_later,
    reorder,
    delete_channel,
    withdraw_permissions,
    kill_worker,
    kill_at_a_contests_end,
]
