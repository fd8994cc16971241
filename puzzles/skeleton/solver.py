"""Exhaustive search for fills. Repeated words share one bit, so different results are different grids."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush

from puzzles.skeleton.frame import Frame, is_full
from puzzles.skeleton.problem import Problem, WordIndex, members


class OutOfPatience(Exception):
    """The search needed more guesses than it was allowed, so it proves nothing."""


def fills(frame: Frame, words: Sequence[str], most: int = 2, patience: int | None = None) -> list[Frame]:
    """Up to `most` grids that use every word exactly once. One result is a proof of uniqueness.

    With `patience`, raises OutOfPatience rather than try more guesses than that.
    """
    problem = Problem(frame, WordIndex(words))
    if Counter(map(len, words)) != Counter(len(slot.cells) for slot in problem.slots):
        return []
    found: list[Frame] = []
    slots = range(len(problem.slots))
    stack = [(list(problem.options), set(slots))]
    guesses = 0
    while stack and len(found) < most:
        if patience is not None and guesses > patience:
            raise OutOfPatience
        guesses += 1
        options, changed = stack.pop()
        if not narrow(problem, options, changed):
            continue
        undecided = [slot for slot in slots if options[slot] & (options[slot] - 1)]
        if not undecided:
            found.append(problem.grid(options))
            continue
        slot = min(undecided, key=lambda slot: options[slot].bit_count() / (1 + len(problem.crossings[slot])))
        for word in members(options[slot]):
            stack.append(([*options[:slot], 1 << word, *options[slot + 1 :]], {slot}))
    return [grid for grid in found if is_full(grid)]  # A stray cell outside every slot is never filled.


def narrow(problem: Problem, options: list[int], changed: set[int]) -> bool:
    """Strike out words that cannot be part of any fill. False when that shows there is none."""
    words, copies = problem.index.words, problem.index.copies
    queue = sorted((options[slot].bit_count(), slot) for slot in changed)
    while changed:  # The tightest slot goes first, since it strikes out most.
        slot = heappop(queue)[1]
        if slot not in changed:
            continue
        changed.remove(slot)
        bits = options[slot]
        if not bits:
            return False
        if bits & (bits - 1):
            limits = [
                (other, sum([theirs.get(letter, 0) for letter, ours in mine.items() if ours & bits]))
                for _position, other, mine, theirs in problem.crossings[slot]
                if options[other] & (options[other] - 1)
            ]
        else:
            word = bits.bit_length() - 1
            limits = [
                (other, theirs.get(words[word][position], 0))
                for position, other, _mine, theirs in problem.crossings[slot]
            ]
            holders = [peer for peer in problem.peers[slot] if options[peer] & bits]
            rivals = [peer for peer in holders if options[peer] != bits]
            spare = copies[word] - (len(holders) - len(rivals))
            if spare < 0:
                return False
            if spare == 0:
                limits += [(peer, ~bits) for peer in rivals]
        for other, allowed in limits:
            if options[other] & ~allowed:
                options[other] &= allowed
                changed.add(other)
                heappush(queue, (options[other].bit_count(), other))
        if not changed:
            if not _house_every_word(problem, options, changed):
                return False
            queue = sorted((options[slot].bit_count(), slot) for slot in changed)
    return True


def _house_every_word(problem: Problem, options: list[int], changed: set[int]) -> bool:
    """Put each word that has only one possible slot there. False if a word has none."""
    for length, slots in problem.by_length.items():
        once = twice = 0
        for slot in slots:
            twice |= once & options[slot]
            once |= options[slot]
        if once != problem.index.of_length[length]:
            return False
        for slot in slots:
            if (only := options[slot] & ~twice) and only != options[slot]:
                options[slot] = only
                changed.add(slot)
    return True
