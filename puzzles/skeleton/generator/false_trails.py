"""False trails, which keep a hard puzzle from being finished by elimination.

Elimination strikes out a word only if nothing at some crossing agrees with it. So a trail is a path of crossing
slots, each with a decoy: another slot's word, which fits as well as its own and agrees with the decoys next to
it on the path. The two ends have the same decoy. Every crossing looks sound, but no word can be used twice.

The slot that lends a decoy can take the words that it would displace, so no word is left with only one home.
"""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from puzzles.skeleton.solver.problem import Problem

Spot = tuple[int, int]  # A slot, and a position in its word.
Tie = tuple[Spot, Spot]

Crossed = list[dict[int, int]]  # For each slot: the slots that cross it, each with the position in this one.

TRAIL_IDEAS = frozenset({"dead-crossing", "contested-word", "domino"})
_MOST_TIES = 9


@dataclass(frozen=True)
class Trail:
    """What the words of a fill must do for the trail to be there."""

    slots: frozenset[int]
    alike: tuple[Tie, ...]  # Spots that have the same letter.
    unlike: tuple[Tie, ...]
    idea: str  # The idea that it usually gives a puzzle. Only `idea_of` can say for sure.


def trails_in(problem: Problem, rng: Random) -> list[Trail]:
    """The trails of two or three slots that words are likely to be found for."""
    crossed = [{other: position for position, other, _mine, _theirs in each} for each in problem.crossings]
    pairs = [[slot, other] for slot, others in enumerate(crossed) for other in others]
    triples = [[*pair, other] for pair in pairs for other in crossed[pair[-1]]]
    paths = [path for path in pairs + triples if path[0] < path[-1] and path[-1] in problem.peers[path[0]]]
    trails = [_trail_along(path, crossed, problem.peers, rng) for path in paths]
    return [trail for trail in trails if trail and len(trail.alike) <= _MOST_TIES]


def _trail_along(path: list[int], crossed: Crossed, peers: list[list[int]], rng: Random) -> Trail | None:
    forks: dict[int, set[int]] = {slot: set() for slot in path}  # Where a decoy differs from the true word.
    for slot, other in pairwise(path):
        forks[slot].add(crossed[slot][other])
        forks[other].add(crossed[other][slot])

    lenders: dict[int, int] = {}
    for borrowers in [(path[0], path[-1]), *((slot,) for slot in path[1:-1])]:
        differing = {position for slot in borrowers for position in forks[slot]}
        taken = {*path, *lenders.values()}
        able = [peer for peer in peers[borrowers[0]] if differing.isdisjoint(crossed[peer].values())]
        free = [peer for peer in able if peer not in taken]
        if not free:
            return None
        lenders |= dict.fromkeys(borrowers, rng.choice(free))

    unlike = [((slot, position), (lenders[slot], position)) for slot in path for position in forks[slot]]
    alike = []
    for slot, lender in lenders.items():  # A word and its decoy agree at every crossing off the path.
        for position in {*crossed[slot].values(), *crossed[lender].values()} - forks[slot]:
            alike.append(((slot, position), (lender, position)))
    for slot, other in pairwise(path):  # On the path, decoys agree with each other.
        alike.append(((lenders[slot], crossed[slot][other]), (lenders[other], crossed[other][slot])))

    first, last = ({at for (slot, at), _other in alike if slot == end} for end in (path[0], path[-1]))
    ends_look_alike = first == last
    if len(path) > 2:
        idea = "contested-word" if ends_look_alike else "domino"
    elif ends_look_alike:  # They could exchange their words, which would be a second fill.
        return None
    else:
        idea = "dead-crossing"
    return Trail(frozenset([*path, *lenders.values()]), tuple(alike), tuple(unlike), idea)
