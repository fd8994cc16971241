"""Making instances that are not, by chance or design, a copy or a near copy of one in ranked play."""

import hashlib
from contextlib import suppress
from functools import partial
from typing import Any

from bot.host import Host
from bot.host.games import near_copies, stock
from bot.host.games.hosted import puzzle_called
from bot.host.games.near_copies import Guard, in_ranked_play
from bot.host.reply import Refused
from bot.host.spans import Markup, Quoted, say
from bot.runtime.line import Kind
from bot.runtime.workers import TIME_LIMIT
from bot.store.records import Instance, new_id
from puzzles.authoring import Proved
from puzzles.contract import Options, Puzzle, View, dump, load
from puzzles.text import tidy

_TRIES = 8
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U.
_CODE_LENGTH = 8
_LOOKALIKES = str.maketrans("ILO", "110", " -`")


def options_for(name: str, level: str, words: str = "") -> Options:
    """What to make a puzzle with. One that does not have that word list is not told of it."""
    declared = puzzle_called(name).options
    has_list = any(option.name == "words" and words in option.choices for option in declared)
    return {"level": level, "words": words} if has_list else {"level": level}


async def fresh(
    host: Host, owner: object, name: str, options: Options, sealed_until: int = 0, ranked: bool = False
) -> Instance:
    """A new instance of the named puzzle. It is not stored yet.

    `owner` is who the workers work for. If it is a request's, its player and space say which seals apply.
    """
    puzzle = puzzle_called(name)
    guard = await near_copies.guard_for(host, owner, name)
    if _is_members_own(puzzle, options):
        await _check_supplied(host, owner, puzzle, options, guard)
    seen: set[str] = set()
    for _try in range(_TRIES):
        made = await _make(host, owner, puzzle, options, ranked)
        fingerprint = _fingerprint(puzzle, made)
        if not await _is_copy(host, guard, puzzle, made):
            return Instance(
                id=new_id(host.now()),
                puzzle=name,
                body=dump(made),
                fingerprint=fingerprint,
                sealed_until=sealed_until,
                code=new_code(host),
            )
        if fingerprint in seen:
            break  # It does not depend on the seed.
        seen.add(fingerprint)
    raise in_ranked_play()


async def authored(host: Host, owner: object, name: str, options: Options) -> Proved[Instance]:
    """A puzzle that a member sets for others, proved and graded. It is not stored yet, and has no code."""
    puzzle = puzzle_called(name)
    guard = await near_copies.guard_for(host, owner, name)
    await _check_supplied(host, owner, puzzle, options, guard)
    options = {**options, "avoid": host.settings.puzzles.blocked_words}
    seed = host.random.getrandbits(128)
    proved = await host.workers.run(owner, puzzle.authored, options, seed, kind=Kind.LONG)
    made = proved.instance
    if await _is_copy(host, guard, puzzle, made):
        raise in_ranked_play()
    instance = Instance(new_id(host.now()), name, dump(made), _fingerprint(puzzle, made))
    return Proved(instance, proved.level, proved.verdict)


def new_code(host: Host) -> str:
    return "".join(host.random.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))


async def _is_copy(host: Host, guard: Guard, puzzle: Puzzle[Any, Any], made: Any) -> bool:
    """Whether it is a near copy of a puzzle that the guard covers, or the very same as any that is sealed."""
    if await guard.forbids(puzzle.traits(made)):
        return True
    return await host.store.instances.is_sealed(_fingerprint(puzzle, made), host.now())


async def _check_supplied(
    host: Host, owner: object, puzzle: Puzzle[Any, Any], options: Options, guard: Guard
) -> None:
    """Refuse a member's near copy before it is solved. "No solution" would tell them that a guess was wrong."""
    if guard.sealed:
        traits = await host.workers.run(owner, puzzle.supplied_traits, options, kind=Kind.LONG)
        if await guard.forbids(traits):
            raise in_ranked_play()


def _is_members_own(puzzle: Puzzle[Any, Any], options: Options) -> bool:
    return "file" in options or puzzle.rest in options


async def _make(host: Host, owner: object, puzzle: Puzzle[Any, Any], options: Options, ranked: bool) -> Any:
    """The seed is not kept, so nothing can be worked out from it."""
    shelf = puzzle.shelf(options)
    if shelf and (body := await stock.take(host, shelf)):
        return load(puzzle.instance_type, body)
    make = partial(_ranked, puzzle) if ranked else puzzle.make
    options = {**options, "avoid": host.settings.puzzles.blocked_words}
    seconds = stock.TIME_LIMIT if shelf else TIME_LIMIT
    # Proving a member's own puzzle can take any time.
    kind = Kind.LONG if shelf or _is_members_own(puzzle, options) else Kind.ORDINARY
    return await host.workers.run(
        owner, make, options, host.random.getrandbits(128), seconds=seconds, kind=kind
    )


def _ranked(puzzle: Puzzle[Any, Any], options: Options, seed: int) -> Any:
    """Runs in a worker. The `recent` instances come as stored, because reading many would hold up the event loop."""
    recent = []
    for days, body in options.get("recent", ()):
        with suppress(ValueError):  # A damaged one must not stop all that follow.
            recent.append((days, load(puzzle.instance_type, body)))
    return puzzle.ranked({**options, "recent": recent} if recent else options, seed)


def _fingerprint(puzzle: Puzzle[Any, Any], instance: Any) -> str:
    text = f"{puzzle.name} {puzzle.fingerprint(instance)}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


async def with_code(host: Host, owner: object, puzzle: str, text: str) -> Instance:
    instance = await host.store.instances.with_code(tidy(text).upper().translate(_LOOKALIKES))
    if instance is None:
        raise Refused(
            say(
                "No puzzle has the code {code}. A code is 8 letters and digits, shown under a board.",
                code=Quoted(text),
            )
        )
    if await host.store.instances.is_sealed(instance.fingerprint, host.now(), instance.submission):
        raise in_ranked_play()
    if instance.puzzle != puzzle:
        raise Refused(
            say(
                "That code is for another puzzle: `/{name} code:{code}`.",
                name=instance.puzzle,
                code=instance.code,
            )
        )
    if await near_copies.is_forbidden(host, owner, instance):
        raise in_ranked_play()
    return instance


def opening_view(instance: Instance, reveal: bool = False) -> View:
    puzzle = puzzle_called(instance.puzzle)
    loaded = load(puzzle.instance_type, instance.body)
    return puzzle.view(loaded, puzzle.start(loaded), {}, reveal)


def goal_and_rule(instance: Instance) -> list[Markup]:
    """Two lines for an announcement. An unreadable instance gives none, so that it holds up no other."""
    try:
        *lines, _how_to_move = opening_view(instance).rules().splitlines()
    except (ValueError, Refused):
        return []
    return [Markup(line) for line in lines]
