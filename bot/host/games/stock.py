"""Keeping a few of each slow instance ready, in a worker of the lowest priority. Each kind has a shelf."""

from bot.host import Host
from bot.store.jobs import NO_SPACE, Job
from bot.store.records import new_id
from puzzles.contract import dump
from puzzles.registry import PUZZLES

TIME_LIMIT = 180


async def take(host: Host, shelf: str) -> str | None:
    """An instance as JSON, or None if the shelf is empty. Either way the shelves are then topped up."""
    body = await host.store.instances.unshelve(shelf)
    await host.store.jobs.schedule("stock", NO_SPACE, "", host.now())
    return body


async def top_up(host: Host, job: Job) -> int | None:
    """Make one instance for the emptiest shelf, and come straight back while any is short."""
    makers = {shelf: puzzle for puzzle in PUZZLES.values() for shelf in puzzle.shelves}
    held = await host.store.instances.stocked()
    short = [shelf for shelf in makers if held.get(shelf, 0) < host.settings.puzzles.stock]
    if not short:
        return None
    shelf = min(short, key=lambda name: held.get(name, 0))
    puzzle = makers[shelf]
    seed = host.random.getrandbits(128)
    made = await host.idle_workers.run("stock", puzzle.make, puzzle.shelves[shelf], seed, seconds=TIME_LIMIT)
    await host.store.instances.shelve(new_id(host.now()), shelf, dump(made))
    return host.now()
