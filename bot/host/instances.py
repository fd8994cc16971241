"""Making instances that are not, by chance or design, the twin of one in ranked play."""

import hashlib
from typing import Any

from bot.host import Host, stock
from bot.runtime.workers import TIME_LIMIT
from bot.store.records import Instance, new_id
from puzzles.contract import Options, Puzzle, View, dump, load
from puzzles.errors import Illegal
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.text import quote, tidy

_TRIES = 8
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U.
_LOOKALIKES = str.maketrans("ILO", "110", " -`")


def in_ranked_play() -> Illegal:
    return Illegal(_("That puzzle is in ranked play just now. It opens for practice when that is over."))


async def _made(host: Host, owner: object, puzzle: Puzzle[Any, Any], options: Options, ranked: bool) -> Any:
    """Each seed comes from the system's secure source and is not kept, so nothing can be worked out ahead."""
    if shelf := puzzle.shelf(options):
        body = await host.store.instances.unshelve(shelf)
        await host.store.jobs.schedule("stock", 0, "", host.now())
        if body:
            return load(puzzle.instance_type, body)
    options = {**options, "avoid": host.settings.puzzles.blocked_words}
    make, seconds = puzzle.ranked if ranked else puzzle.make, stock.TIME_LIMIT if shelf else TIME_LIMIT
    return await host.workers.run(owner, make, options, host.random.getrandbits(128), seconds=seconds)


async def fresh(
    host: Host, owner: object, puzzle: str, options: Options, sealed_until: int = 0, ranked: bool = False
) -> Instance:
    seen: set[str] = set()
    while len(seen) < _TRIES:
        made = await _made(host, owner, PUZZLES[puzzle], options, ranked)
        fingerprint = hashlib.sha256(f"{puzzle} {PUZZLES[puzzle].fingerprint(made)}".encode()).hexdigest()[
            :32
        ]
        if not await host.store.instances.is_sealed(fingerprint, host.now()):
            code = "".join(host.random.choice(_CODE_LETTERS) for _letter in range(8))
            return Instance(new_id(host.now()), puzzle, dump(made), fingerprint, sealed_until, code)
        if fingerprint in seen:
            break  # It does not depend on the seed.
        seen.add(fingerprint)
    raise in_ranked_play()


async def with_code(host: Host, puzzle: str, text: str) -> Instance:
    instance = await host.store.instances.with_code(tidy(text).upper().translate(_LOOKALIKES))
    if instance is None:
        raise Illegal(
            _(
                "No puzzle has the code {code}. A code is 8 letters and digits, shown under a board.",
                code=quote(text),
            )
        )
    if await host.store.instances.is_sealed(instance.fingerprint, host.now()):
        raise in_ranked_play()
    if instance.puzzle != puzzle:
        raise Illegal(
            _(
                "That code is for another puzzle: `/{name} code:{code}`.",
                name=instance.puzzle,
                code=instance.code,
            )
        )
    return instance


def opening_view(instance: Instance, reveal: bool = False) -> View:
    puzzle = PUZZLES[instance.puzzle]
    loaded = load(puzzle.instance_type, instance.body)
    return puzzle.view(loaded, puzzle.start(loaded), {}, reveal)


def rules_of(instance: Instance) -> list[str]:
    """The goal and the rule, for an announcement. One unreadable puzzle must not hold up the others."""
    try:
        return opening_view(instance).rules().splitlines()[:-1]
    except ValueError:
        return []
