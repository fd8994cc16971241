"""Making instances that are not, by chance or design, the twin of one in ranked play."""

import hashlib
import secrets
from collections.abc import Callable
from typing import Any

from bot.host import Host
from bot.store.records import Instance, new_id
from puzzles.contract import View, dump, load
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES

_TRIES = 8


def in_ranked_play() -> Illegal:
    return Illegal(_("That puzzle is in ranked play just now. It opens for practice when that is over."))


async def fresh(
    host: Host, owner: object, puzzle: str, make: Callable[[int], Any], sealed_until: int = 0
) -> Instance:
    """Each seed comes from the system's secure source and is not kept, so no instance can be worked out ahead."""
    seen: set[str] = set()
    while len(seen) < _TRIES:
        made = await host.workers.run(owner, make, secrets.randbits(128))
        fingerprint = hashlib.sha256(f"{puzzle} {PUZZLES[puzzle].fingerprint(made)}".encode()).hexdigest()[
            :32
        ]
        if not await host.store.instances.is_sealed(fingerprint, host.now()):
            return Instance(new_id(host.now()), puzzle, dump(made), fingerprint, sealed_until)
        if fingerprint in seen:
            break  # It does not depend on the seed.
        seen.add(fingerprint)
    raise in_ranked_play()


def opening_view(instance: Instance, reveal: bool = False) -> View:
    puzzle = PUZZLES[instance.puzzle]
    loaded = load(puzzle.instance_type, instance.body)
    return puzzle.view(loaded, puzzle.start(loaded), {}, reveal)
