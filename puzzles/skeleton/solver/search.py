"""Exhaustive search for fills: strike out what cannot be, guess a word, and repeat.

`options` holds the words that each slot may still take, as bit sets (`problem` explains the idioms).
Copies of a repeated word share one bit, so different results are always different grids.
"""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from puzzles.skeleton.rules.frame import Frame, is_full
from puzzles.skeleton.solver.problem import Problem, WordIndex

_FORKS_REMEMBERED = 32
"""How many forks keep their options. On the largest grids each set of options takes about a megabyte."""

Branch = tuple[list[int], set[int]]
"""Options to explore, and the slots that have just changed in them."""


class SearchLimitReached(Exception):
    """The search needed more guesses than it was allowed, so it proves nothing."""


def fills(
    frame: Frame,
    words: Sequence[str],
    most: int = 2,
    most_guesses: int | None = None,
    before_guess: Callable[[], None] | None = None,
) -> list[Frame]:
    """Up to `most` grids that use every word exactly once. One result is a proof of uniqueness.

    With `most_guesses`, raises SearchLimitReached rather than try more than that. `before_guess` may raise it
    too, to share one limit among several searches.
    """
    problem = Problem(frame, WordIndex(words))
    word_lengths = Counter(map(len, words))
    slot_lengths = Counter(len(slot.cells) for slot in problem.slots)
    if word_lengths != slot_lengths:
        return []

    found: list[Frame] = []
    slots = range(len(problem.slots))
    guesses_made = _Guesses(problem)
    branch: Branch | None = guesses_made.root()
    guess_count = 0
    while branch and len(found) < most:
        if most_guesses is not None and guess_count > most_guesses:
            raise SearchLimitReached
        if before_guess:
            before_guess()
        guess_count += 1
        options, changed = branch
        if narrow(problem, options, changed):
            undecided = [slot for slot in slots if options[slot] & (options[slot] - 1)]
            if undecided:
                guesses_made.fork(options, _best_to_guess(problem, options, undecided))
            else:
                found.append(problem.grid(options))
        branch = guesses_made.next_branch()
    return [grid for grid in found if is_full(grid)]  # A stray cell outside every slot is never filled.


def _best_to_guess(problem: Problem, options: list[int], undecided: list[int]) -> int:
    """Guess where there are few words to try, and many crossings to expose a wrong one."""
    return min(undecided, key=lambda slot: options[slot].bit_count() / (1 + len(problem.crossings[slot])))


@dataclass
class _Fork:
    """A slot whose words are being tried in turn."""

    slot: int
    untried: int
    trying: int = 0  # A set of one word.

    def branch_from(self, options: list[int]) -> Branch:
        guessed = options.copy()
        guessed[self.slot] = self.trying
        return guessed, {self.slot}


class _Guesses:
    """The guesses that lead to the branch being explored.

    Its memory is bounded in two ways. A branch is made only when its turn comes. And only the deepest forks
    keep their options: if the search backs out of all those, it works the earlier ones out again.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._forks: list[_Fork] = []
        self._options: deque[list[int]] = deque(maxlen=_FORKS_REMEMBERED)  # At each of the last forks.

    def root(self) -> Branch:
        options = list(self._problem.options)
        return options, set(range(len(options)))

    def fork(self, options: list[int], slot: int) -> None:
        self._forks.append(_Fork(slot, untried=options[slot]))
        self._options.append(options)

    def next_branch(self) -> Branch | None:
        """Try the last untried word of the deepest fork that has one. None when the search is complete."""
        while self._forks and not self._forks[-1].untried:
            self._forks.pop()
            if self._options:
                self._options.pop()
        if not self._forks:
            return None
        if not self._options:
            self._retrace()
        fork = self._forks[-1]
        fork.trying = 1 << (fork.untried.bit_length() - 1)
        fork.untried &= ~fork.trying
        return fork.branch_from(self._options[-1])

    def _retrace(self) -> None:
        """Make the same guesses again from the root, to recover the options at the deepest forks."""
        options, changed = self.root()
        for fork in self._forks:
            narrow(self._problem, options, changed)
            self._options.append(options)
            options, changed = fork.branch_from(options)


def narrow(problem: Problem, options: list[int], changed: set[int]) -> bool:
    """Strike out words that cannot be part of any fill. False when that shows there is none.

    Each changed slot limits other slots, which may change in turn, until nothing more follows. Both
    `options` and `changed` are updated in place. This is the solver's inner loop, so it is kept in one piece.
    """
    words = problem.index.words
    copies = problem.index.copies
    queue = _tightest_first(options, changed)
    while changed:
        _count, slot = heappop(queue)
        if slot not in changed:  # It was queued twice, and has been dealt with.
            continue
        changed.remove(slot)
        bits = options[slot]
        if not bits:
            return False

        # Work out the limits: other slots, each with the words that this slot still allows it.
        if bits & (bits - 1):
            # Several words are left. An undecided crossing slot must share a letter with one of them.
            # The sets for different letters never overlap, so their sum is their union.
            limits = [
                (other, sum([theirs.get(letter, 0) for letter, ours in mine.items() if ours & bits]))
                for _position, other, mine, theirs in problem.crossings[slot]
                if options[other] & (options[other] - 1)
            ]
        else:
            # One word is left. Every crossing slot must agree with its letters.
            word = bits.bit_length() - 1
            limits = [
                (other, theirs.get(words[word][position], 0))
                for position, other, _mine, theirs in problem.crossings[slot]
            ]
            # Once every copy of the word is placed, the slots that merely could take it lose it.
            holders = [peer for peer in problem.peers[slot] if options[peer] & bits]
            rivals = [peer for peer in holders if options[peer] != bits]
            copies_placed = len(holders) - len(rivals)
            if copies_placed > copies[word]:
                return False
            if copies_placed == copies[word]:
                limits += [(peer, ~bits) for peer in rivals]

        for other, allowed in limits:
            if options[other] & ~allowed:
                options[other] &= allowed
                changed.add(other)
                heappush(queue, (options[other].bit_count(), other))

        if not changed:  # The slots have nothing more to tell, so look from the words' side.
            if not _place_words_with_one_slot(problem, options, changed):
                return False
            queue = _tightest_first(options, changed)
    return True


def _tightest_first(options: list[int], slots: set[int]) -> list[tuple[int, int]]:
    """A heap of (number of words, slot). The slot with the fewest words strikes out most elsewhere."""
    return sorted([(options[slot].bit_count(), slot) for slot in slots])


def _place_words_with_one_slot(problem: Problem, options: list[int], changed: set[int]) -> bool:
    """Put each word that has only one possible slot there. False if a word has none."""
    for length, slots in problem.by_length.items():
        once = 0  # The words that fit at least one slot.
        twice = 0  # The words that fit at least two.
        for slot in slots:
            twice |= once & options[slot]
            once |= options[slot]
        if once != problem.index.of_length[length]:
            return False
        for slot in slots:
            only_here = options[slot] & ~twice
            if only_here and only_here != options[slot]:
                options[slot] = only_here
                changed.add(slot)
    return True
