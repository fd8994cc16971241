"""Plain brute-force solvers to check the product against. Only `best_line`, for coins, uses its code."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, permutations


@cache
def _peg_pairs(pegs, rule, backwards):
    """The pegs that a disk may move from and to."""
    if backwards:
        return [(target, source) for source, target in _peg_pairs(pegs, rule, False)]
    pairs = list(permutations(range(pegs), 2))
    if rule == "adjacent":
        pairs = [(source, target) for source, target in pairs if abs(source - target) == 1]
    if rule == "cyclic":
        pairs = [(source, target) for source, target in pairs if target == (source + 1) % pegs]
    if rule == "hub":
        pairs = [pair for pair in pairs if 1 in pair]
    if rule in ("forbidden", "oneway"):
        pairs.remove((pegs - 1, 0))
    if rule == "forbidden":
        pairs.remove((0, pegs - 1))
    return [("ABCDE"[source], "ABCDE"[target]) for source, target in pairs]


@lru_cache(maxsize=256)  # Small towers are searched again from every position.
def hanoi_moves(position, pegs, rule, backwards=False):
    """Each legal move, with the position that it leads to."""
    moves = []
    for source, target in _peg_pairs(pegs, rule, backwards):
        smaller, found, larger = position.partition(source)
        if found and target not in smaller:
            moves.append((source + target, smaller + target + larger))
    return tuple(moves)


def _spread(paths, frontier, pegs, rule, backwards=False):
    """One round of breadth-first search: add the positions that are one move further, and return them."""
    reached = []
    for position in frontier:
        for move, following in hanoi_moves(position, pegs, rule, backwards):
            if following not in paths:
                paths[following] = [*paths[position], move]
                reached.append(following)
    return reached


def hanoi_paths(start, pegs=3, rule="classic", goal=None):
    """A shortest list of moves to every position. Given a `goal`, to that and only some of the others."""
    paths = {start: []}
    frontier = [start]
    if goal is None:
        while frontier:
            frontier = _spread(paths, frontier, pegs, rule)
        return paths

    # Searching from both ends, until they meet, visits far fewer positions.
    paths_back = {goal: []}
    frontier_back = [goal]
    while frontier and frontier_back:
        meetings = set(frontier).intersection(frontier_back)
        if meetings:
            middle = min(meetings)
            second_half = [move[::-1] for move in reversed(paths_back[middle])]
            paths[goal] = paths[middle] + second_half
            break
        if len(frontier) <= len(frontier_back):
            frontier = _spread(paths, frontier, pegs, rule)
        else:
            frontier_back = _spread(paths_back, frontier_back, pegs, rule, backwards=True)
    return paths


@cache
def hanoi_greedy(start, goal, pegs, rule):
    """The least that it costs to bring each disk home as soon as can be, largest first, trying every tie."""
    costs = {start: 0}
    for index in reversed(range(len(goal))):
        following = {}
        for position, cost in costs.items():
            for arrival, moves in hanoi_soonest(position, index + 1, goal[index], pegs, rule).items():
                following[arrival] = min(cost + moves, following.get(arrival, cost + moves))
        costs = following
    return costs[goal]


@cache
def hanoi_soonest(position, disk, peg, pegs, rule):
    """The nearest positions that have this disk on this peg, with their distance. No larger disk moves."""
    smaller, larger = position[:disk], position[disk:]
    paths = {smaller: []}
    frontier = [smaller]
    while not any(reached.endswith(peg) for reached in frontier):
        frontier = _spread(paths, frontier, pegs, rule)
    return {reached + larger: len(paths[reached]) for reached in frontier if reached.endswith(peg)}


@cache
def hanoi_recursion(start, goal, pegs, rule):
    """What the textbook recursion costs: before each step of the largest disk, pile the rest on the best spare peg."""
    if not start:
        return 0
    smaller, here = start[:-1], start[-1]
    if here == goal[-1]:
        return hanoi_recursion(smaller, goal[:-1], pegs, rule)
    steps_left = {peg: len(hanoi_paths(peg, pegs, rule)[goal[-1]]) for peg in "ABCDE"[:pegs]}
    costs = []
    for _move, there in hanoi_moves(here, pegs, rule):
        if steps_left[there] < steps_left[here]:
            for spare in steps_left.keys() - {here, there}:
                pile = spare * len(smaller)
                aside = hanoi_recursion(smaller, pile, pegs, rule)
                costs.append(aside + 1 + hanoi_recursion(pile + there, goal, pegs, rule))
    return min(costs)


def runs(frame):
    """The cells of each slot, as (row, column): first the slots across, then those down."""
    found = []
    for row, line in enumerate(frame):
        for run in re.finditer("[^#]{2,}", line):
            found.append([(row, column) for column in range(*run.span())])
    for column, cells in enumerate(zip(*frame)):
        for run in re.finditer("[^#]{2,}", "".join(cells)):
            found.append([(row, column) for row in range(*run.span())])
    return found


def _letters(frame):
    return {(row, column): letter for row, line in enumerate(frame) for column, letter in enumerate(line)}


def _fitting(words, slot, letters):
    """The words that have the slot's length, and agree with the letters that are in it."""
    words = [word for word in words if len(word) == len(slot)]
    for index, cell in enumerate(slot):
        if letters[cell] != ".":
            words = [word for word in words if word[index] == letters[cell]]
    return words


def skeleton_fills(frame, words):
    """Every different grid, by plain backtracking."""
    grids = set()

    def extend(letters, candidates, unused):
        """`candidates` holds, for each open slot, the words that fit it."""
        if not candidates:
            rows = (
                "".join(letters[row, column] for column in range(len(line))) for row, line in enumerate(frame)
            )
            grids.add(tuple(rows))
            return
        slot = min(candidates, key=lambda slot: len(candidates[slot]))
        cells = set(slot)
        for word in candidates[slot]:
            filled = letters | dict(zip(slot, word))
            left = unused | {word: unused[word] - 1}
            narrowed = {}
            for other, fitting in candidates.items():
                if other == slot:
                    continue
                if not cells.isdisjoint(other):
                    fitting = _fitting(fitting, other, filled)
                narrowed[other] = [candidate for candidate in fitting if left[candidate]]
            extend(filled, narrowed, left)

    slots = [tuple(slot) for slot in runs(frame)]
    if len(slots) == len(words):
        given = _letters(frame)
        copies = dict(Counter(words))
        extend(given, {slot: _fitting(copies, slot, given) for slot in slots}, copies)
    return grids


def logic_finishes(frame, words):
    """With only: a slot with one word, a word with one slot, and a crossing with one letter."""
    letters = _letters(frame)
    slots = runs(frame)
    unused = list(words)
    while slots:
        candidates = [(slot, _fitting(unused, slot, letters)) for slot in slots]
        homes = Counter(word for _slot, fitting in candidates for word in fitting)
        forced = [
            (slot, word)
            for slot, fitting in candidates
            for word in fitting
            if len(fitting) == 1 or homes[word] == 1
        ]
        if forced:
            slot, word = forced[0]
            slots.remove(slot)
            unused.remove(word)
            letters.update(zip(slot, word))
            continue

        possible = {}
        for slot, fitting in candidates:
            for index, cell in enumerate(slot):
                here = {word[index] for word in fitting}
                possible[cell] = possible.get(cell, here) & here
        new_letters = {
            cell: min(options)
            for cell, options in possible.items()
            if len(options) == 1 and letters[cell] == "."
        }
        if not new_letters:
            return False
        letters.update(new_letters)
    return True


def obvious_plan_finishes(frame, words):
    """By placing a word only where no other fits."""
    letters = _letters(frame)
    slots = runs(frame)
    unused = list(words)
    while forced := [slot for slot in slots if len(_fitting(unused, slot, letters)) == 1]:
        slot = forced[0]
        [word] = _fitting(unused, slot, letters)
        slots.remove(slot)
        unused.remove(word)
        letters.update(zip(slot, word))
    return not slots


def elimination_finishes(frame, words):
    """By keeping a full list of candidates for each slot, with no trial. The words must all differ."""
    lists = {tuple(slot): set(_fitting(words, slot, _letters(frame))) for slot in runs(frame)}
    while True:
        shorter = {slot: _still_possible(slot, lists) for slot in lists}
        if shorter == lists:
            return all(len(candidates) == 1 for candidates in lists.values())
        lists = shorter


def _still_possible(slot, lists):
    """A word with no other home, or else the unused words that every crossing slot can agree with."""
    others = {other: candidates for other, candidates in lists.items() if other != slot}
    possible = lists[slot].difference(*others.values()) or lists[slot]
    for other, candidates in others.items():
        if len(candidates) == 1:
            possible = possible - candidates
        for cell in set(slot) & set(other):
            letters = {word[other.index(cell)] for word in candidates}
            possible = {word for word in possible if word[slot.index(cell)] in letters}
    return possible


def placements(view):
    """The right word for each slot of a skeleton view."""
    [grid] = skeleton_fills(view["frame"], view["words"])
    words = {}
    for name, slot in view["slots"].items():
        row, column, length = slot["row"], slot["column"], slot["length"]
        if name.endswith("a"):
            words[name] = grid[row][column : column + length]
        else:
            words[name] = "".join(line[column] for line in grid[row : row + length])
    return words


@cache
def coin_worlds(kind, coins, majority=False):
    """Each world is a set of fakes, and +1 if they are heavy or -1 if light."""
    everyone = range(1, coins + 1)
    signs = {"either": [1, -1], "odd": [1, -1], "mystery": [1, -1], "light": [-1]}.get(kind, [1])
    sizes = {"two": [2], "many": everyone, "mystery": everyone}.get(kind, [1])
    if majority:
        sizes = [size for size in sizes if 2 * size < coins]
    return frozenset(
        (frozenset(fakes), sign) for size in sizes for fakes in combinations(everyone, size) for sign in signs
    )


def tilt(world, left, right):
    fakes, sign = world
    difference = sign * (len(fakes.intersection(left)) - len(fakes.intersection(right)))
    if difference == 0:
        return "="
    return ">" if difference > 0 else "<"


def consistent(worlds, weighings):
    """The worlds that fit every weighing."""
    for weighing in weighings:
        parts = outcomes(worlds, weighing["left"], weighing["right"])
        worlds = parts.get(weighing["result"], ())
    return frozenset(worlds)


@cache
def all_weighings(coins):
    """Every pair of equal pans, once: the lowest coin is always on the left."""
    everyone = range(1, coins + 1)
    return [
        (left, right)
        for size in range(1, coins // 2 + 1)
        for left in combinations(everyone, size)
        for right in combinations([coin for coin in everyone if coin not in left and coin > left[0]], size)
    ]


def outcomes(worlds, left, right):
    """The worlds behind each result that a weighing can have."""
    left, right = set(left), set(right)
    parts = {}
    for world in worlds:
        parts.setdefault(tilt(world, left, right), set()).add(world)
    return {result: frozenset(part) for result, part in parts.items()}


@cache
def can_prove(worlds, coins, budget, coins_only=False):
    """Minimax over every weighing of actual coins."""
    answers = len({fakes for fakes, _sign in worlds} if coins_only else worlds)
    if answers <= 1:
        return True
    if answers > 3**budget:
        return False
    for pans in all_weighings(coins):
        largest_first = sorted(outcomes(worlds, *pans).values(), key=len, reverse=True)
        if all(can_prove(part, coins, budget - 1, coins_only) for part in largest_first):
            return True
    return False


def dance_covers(rows):
    """Every set of columns that leaves one mark in each row, by keeping or dropping each column in turn."""
    choices = [((), frozenset())]  # The kept columns, and the rows that they mark.
    for number, cells in enumerate(zip(*rows), 1):
        marks = {row for row, cell in enumerate(cells) if cell == "o"}
        choices += [((*kept, number), marked | marks) for kept, marked in choices if marks.isdisjoint(marked)]
    return sorted(kept for kept, marked in choices if len(marked) == len(rows))


def best_line(game):
    """A command that a perfect player could type next. Coins borrows the product's plan."""
    view = game["view"]
    if game["puzzle"] == "hanoi":
        paths = hanoi_paths(view["state"], view["pegs"], view["rule"], view["goal"])
        return "/move " + " ".join(paths[view["goal"]])
    if game["puzzle"] == "skeleton":
        [grid] = skeleton_fills(view["frame"], view["words"])
        return "/submit " + "/".join(grid)
    if game["puzzle"] == "dance":
        [cover] = dance_covers(view["rows"])
        return "/keep " + " ".join(map(str, cover))
    return _best_coins_line(view)


def _best_coins_line(view):
    from puzzles.coins.rules.scale import Setup, Weighing
    from puzzles.coins.solver.kinds import knowledge_of
    from puzzles.coins.teach import hints

    setup = Setup(view["kind"], view["coins"], spare=bool(view["spare"]), majority=view["majority"])
    history = tuple(
        Weighing(tuple(weighing["left"]), tuple(weighing["right"]), weighing["result"])
        for weighing in view["weighings"]
    )
    known = knowledge_of(setup, history)
    move, *_details = hints.find(known, known.needed()).split(";")
    return f"/{move}"
