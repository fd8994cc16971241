"""Deciding what a weighing shows, and whether an accusation is proved."""

from puzzles.coins.notation.writer import write_world
from puzzles.coins.rules.scale import RESULTS, Pans, World, same_answer
from puzzles.coins.rules.state import Instance, State, weighings_left
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.contract import Outcome

# How bad a position is for the player, from best to worst.
_SAFE, _UNDECIDED, _LOST = range(3)


def branches(known: Knowledge, pans: Pans) -> dict[str, Knowledge]:
    """What would be known after each result that a weighing can still have."""
    after = {result: known.after(pans, result) for result in RESULTS}
    return {result: branch for result, branch in after.items() if branch.is_possible()}


def devious_result(known: Knowledge, pans: Pans, budget: int) -> str:
    """The result that leaves the player worst off, with `budget` weighings to follow."""
    possible = branches(known, pans)
    return max(possible, key=lambda result: _difficulty(possible[result], budget))


def _difficulty(known: Knowledge, budget: int) -> tuple[int, int, int]:
    """Greater is worse: first by danger, then by the weighings still needed, then by the candidates left."""
    safe = known.can_finish(budget)
    candidates = known.count() or 0
    if safe:
        return _SAFE, known.needed() or 0, candidates
    danger = _UNDECIDED if safe is None else _LOST
    return danger, 0, candidates


def _rival(known: Knowledge, accused: World) -> World | None:
    """Another answer that fits the weighings, with other coins if there is one."""
    # At most two worlds, a heavy and a light one, have the accused coins. So three are enough to look at.
    rivals = [world for world in known.worlds(3) if not same_answer(known.setup, world, accused)]
    for world in rivals:
        if world.fakes != accused.fakes:
            return world
    return rivals[0] if rivals else None


def proved(known: Knowledge) -> World | None:
    """The answer, if the weighings leave only one."""
    [first] = known.worlds(1)
    return None if _rival(known, first) else first


def weigh(instance: Instance, state: State, pans: Pans) -> Outcome:
    """What the scale shows: the truth about a fixed secret, or else the result that is worst for the player."""
    if instance.secret:
        return instance.secret.tilt(*pans)
    known = knowledge_of(instance.setup, state.history)
    return devious_result(known, pans, budget=weighings_left(instance, state) - 1)


def verdict(instance: Instance, state: State, accused: World | None) -> Outcome:
    """The status that an accusation earns, and perhaps a world to show the player, as in `lucky 8 heavy`."""
    setup = instance.setup
    secret = instance.secret
    known = knowledge_of(setup, state.history)

    if accused is None:  # The player said that it is impossible.
        status = "won" if setup.is_riddle else "lost"
        example = secret or known.worlds(1)[0]
        return f"{status} {write_world(setup, example)}"
    if secret and not same_answer(setup, accused, secret):
        return "lost"
    rival = _rival(known, accused)
    if rival is None:
        return "won"
    # The accusation was a guess. The devious scale has no secret, so it is free to say that the rival is true.
    status = "lucky" if secret else "lost"
    return f"{status} {write_world(setup, rival)}"
