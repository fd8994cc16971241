"""Keeping a few of each slow instance ready, in a worker of the lowest priority."""

from bot.host import Host
from bot.store.jobs import Job
from bot.store.records import new_id
from puzzles.contract import dump
from puzzles.registry import PUZZLES

TIME_LIMIT = 180


async def top_up(host: Host, job: Job) -> int | None:
    """Make one instance for the emptiest shelf, and come straight back while any is short."""
    shelves = {
        name: (puzzle, options) for puzzle in PUZZLES.values() for name, options in puzzle.shelves.items()
    }
    held = await host.store.instances.stocked()
    name = min(shelves, key=lambda name: held.get(name, 0))
    if held.get(name, 0) >= host.settings.puzzles.stock:
        return None
    puzzle, options = shelves[name]
    made = await host.idle_workers.run(
        "stock", puzzle.make, options, host.random.getrandbits(128), seconds=TIME_LIMIT
    )
    await host.store.instances.shelve(new_id(host.now()), name, dump(made))
    return host.now()
