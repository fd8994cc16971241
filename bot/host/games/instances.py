"""Making instances that are not, by chance or design, a copy or a near copy of one in ranked play."""

import hashlib
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.host import Host, seals
from bot.host.games import stock
from bot.host.installed_puzzles import puzzle_called
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Markup, Quoted, say
from bot.runtime.task_queue import Kind, Owner
from bot.runtime.workers import TIME_LIMIT
from bot.store import submissions
from bot.store.records import Instance, new_id
from puzzles.authoring import Proved
from puzzles.contract import Options, Puzzle, View, dump, load
from puzzles.text import tidy

log = logging.getLogger(__name__)

_Maker = Callable[[Options, int], Any]  # From options and a seed.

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
    maker = partial(_ranked, puzzle) if ranked else puzzle.make
    return replace(await _unsealed(host, owner, puzzle, maker, options), sealed_until=sealed_until)


async def to_practise(host: Host, request: Request, name: str, options: Options) -> Instance:
    """Like `fresh`, at a `level`. The puzzle is told if this is the member's first practice at that level."""
    if not await host.store.games.has_practised(request.player, name, options["level"]):
        options = {**options, "first": True}
    return await fresh(host, request.owner, name, options)


async def at_step(
    host: Host, owner: object, name: str, options: Options, unlike: Collection[str]
) -> Instance:
    """Like `fresh`, for training. Unless its step has too few, it has none of the fingerprints in `unlike`."""
    puzzle = puzzle_called(name)
    for _try in range(_TRIES):
        instance = await _unsealed(host, owner, puzzle, puzzle.at_step, options)
        if instance.fingerprint not in unlike:
            break
    return instance


async def _unsealed(
    host: Host, owner: object, puzzle: Puzzle[Any, Any], maker: _Maker, options: Options
) -> Instance:
    seen: set[str] = set()
    for _try in range(_TRIES):
        made = await _make(host, owner, puzzle, maker, options)
        instance = _instance_of(host, puzzle, made)
        if not await seals.is_copy(host, owner, instance):
            return replace(instance, code=new_code(host))
        if instance.fingerprint in seen:
            break  # It does not depend on the seed.
        seen.add(instance.fingerprint)
    raise seals.in_ranked_play()


async def supplied(host: Host, owner: object, name: str, options: Options) -> Instance:
    """Like `fresh`, for options that choose the position, such as a paste."""
    await seals.check_may_supply(host, owner, puzzle_called(name), options)
    return await fresh(host, owner, name, options)


async def authored(host: Host, owner: object, name: str, options: Options) -> Proved[Instance]:
    """A puzzle that a member sets for others, proved and graded. It is not stored yet, and has no code."""
    puzzle = puzzle_called(name)
    await seals.check_may_supply(host, owner, puzzle, options)
    options = {**options, "avoid": host.settings.puzzles.blocked_words}
    seed = host.random.getrandbits(128)
    proved = await host.workers.run(owner, puzzle.authored, options, seed, kind=Kind.LONG)
    instance = _instance_of(host, puzzle, proved.instance)
    if await seals.is_copy(host, owner, instance):
        raise seals.in_ranked_play()
    return Proved(instance, proved.level, proved.verdict)


def new_code(host: Host) -> str:
    return "".join(host.random.choice(_CODE_LETTERS) for _letter in range(_CODE_LENGTH))


def _instance_of(host: Host, puzzle: Puzzle[Any, Any], made: Any) -> Instance:
    return Instance(new_id(host.now()), puzzle.name, dump(made), _fingerprint(puzzle, made))


def _is_members_own(puzzle: Puzzle[Any, Any], options: Options) -> bool:
    return "file" in options or puzzle.rest in options


async def _make(host: Host, owner: object, puzzle: Puzzle[Any, Any], maker: _Maker, options: Options) -> Any:
    """The seed is not kept, so nothing can be worked out from it."""
    shelf = puzzle.shelf(options)
    if shelf and (body := await stock.take(host, shelf)):
        return load(puzzle.instance_type, body)
    options = {**options, "avoid": host.settings.puzzles.blocked_words}
    seconds = stock.TIME_LIMIT if shelf else TIME_LIMIT
    # Proving a member's own puzzle can take any time.
    kind = Kind.LONG if shelf or _is_members_own(puzzle, options) else Kind.ORDINARY
    return await host.workers.run(
        owner, maker, options, host.random.getrandbits(128), seconds=seconds, kind=kind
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


async def with_code(host: Host, request: Request, puzzle: str, text: str) -> Instance:
    instance = await host.store.instances.with_code(tidy(text).upper().translate(_LOOKALIKES))
    if instance is None:
        raise Refused(
            say(
                "No puzzle has the code {code}. A code is 8 letters and digits, shown under a board.",
                code=Quoted(text),
            )
        )
    if instance.puzzle != puzzle:
        raise Refused(
            say(
                "That code is for another puzzle: `/{name} code:{code}`.",
                name=instance.puzzle,
                code=instance.code,
            )
        )
    await seals.check_code(host, request, instance)
    return instance


def opening_view(instance: Instance, reveal: bool = False) -> View:
    puzzle = puzzle_called(instance.puzzle)
    loaded = load(puzzle.instance_type, instance.body)
    return puzzle.view(loaded, puzzle.start(loaded), {}, reveal)


def goal_and_rule(instance: Instance) -> list[Markup]:
    """Two lines for an announcement. One that cannot be shown gives none, so that it holds up no other."""
    try:
        *lines, _how_to_move = opening_view(instance).rules().splitlines()
    except Exception as error:  # A plug-in can fail in any way.
        log.warning("The rules of %s cannot be shown: %r", instance.puzzle, error)
        return []
    return [Markup(line) for line in lines]


async def of_members_puzzle(host: Host, space: int, id: int, sealed_until: int) -> Instance | None:
    """A new instance of a member's puzzle, for ranked play. The caller stores it.

    None if it has been withdrawn, or if it or a near copy is sealed here: of two ranked games on one puzzle,
    the first to end would give the other away.
    """
    submission = await submissions.get(host.store.read, id)
    if submission is None or submission.space != space or submission.state != submissions.ACCEPTED:
        return None
    instance = await submissions.new_instance(host.store.read, submission, host.now())
    if instance is None or await seals.is_near_copy_for(host, Owner("background", space), instance):
        return None
    return replace(instance, sealed_until=sealed_until, code=new_code(host))
