"""Slow, plain solvers that share no code with the product."""

import re
from collections import Counter, deque
from functools import cache
from itertools import combinations, product


def hanoi_moves(position, pegs, rule):
    for a, b in product(range(pegs), repeat=2):
        if a == b or (rule == "adjacent" and abs(a - b) > 1) or (rule == "cyclic" and b != (a + 1) % pegs):
            continue
        for disk, peg in enumerate(position):
            if peg == "ABCDE"[a]:
                yield peg + "ABCDE"[b], position[:disk] + "ABCDE"[b] + position[disk + 1 :]
            if peg in ("ABCDE"[a], "ABCDE"[b]):
                break


def hanoi_paths(start, pegs=3, rule="classic", goal=None):
    """A shortest list of moves to every position, or to those no further than `goal`."""
    paths, queue = {start: []}, deque([start])
    while queue and goal not in paths:
        position = queue.popleft()
        for move, following in hanoi_moves(position, pegs, rule):
            if following not in paths:
                paths[following] = [*paths[position], move]
                queue.append(following)
    return paths


def runs(frame):
    across = [
        [(r, c) for c in range(*m.span())]
        for r, row in enumerate(frame)
        for m in re.finditer("[^#]{2,}", row)
    ]
    columns = enumerate(map("".join, zip(*frame)))
    return across + [
        [(r, c) for r in range(*m.span())] for c, line in columns for m in re.finditer("[^#]{2,}", line)
    ]


def skeleton_fills(frame, words):
    """Every different grid, by plain backtracking."""
    found = set()

    def extend(letters, slots, left):
        if not slots:
            found.add(tuple("".join(letters[r, c] for c in range(len(row))) for r, row in enumerate(frame)))
            return
        fitting = [
            [
                w
                for w in left
                if len(w) == len(slot) and all(letters[cell] in (".", x) for cell, x in zip(slot, w))
            ]
            for slot in slots
        ]
        i = min(range(len(slots)), key=lambda i: len(fitting[i]))
        for word in fitting[i]:
            extend(letters | dict(zip(slots[i], word)), slots[:i] + slots[i + 1 :], left - Counter([word]))

    if len(runs(frame)) == len(words):
        extend(
            {(r, c): x for r, row in enumerate(frame) for c, x in enumerate(row)}, runs(frame), Counter(words)
        )
    return found


def logic_finishes(frame, words):
    """With only: a slot with one word, a word with one slot, and a crossing with one letter."""
    letters, slots, left = (
        {(r, c): x for r, row in enumerate(frame) for c, x in enumerate(row)},
        runs(frame),
        list(words),
    )
    while slots:
        fit = [
            [w for w in left if len(w) == len(s) and all(letters[c] in (".", x) for c, x in zip(s, w))]
            for s in slots
        ]
        homes = Counter(word for words in fit for word in words)
        if sure := [
            (s, w) for s, words in zip(slots, fit) for w in words if len(words) == 1 or homes[w] == 1
        ]:
            slots.remove(sure[0][0])
            left.remove(sure[0][1])
            letters |= zip(*sure[0])
            continue
        seen = {}
        for slot, words in zip(slots, fit):
            for i, cell in enumerate(slot):
                seen[cell] = seen.get(cell, {w[i] for w in words}) & {w[i] for w in words}
        if not (new := {cell: min(xs) for cell, xs in seen.items() if len(xs) == 1 and letters[cell] == "."}):
            return False
        letters |= new
    return True


def placements(view):
    """The right word for each slot of a skeleton view."""
    [grid] = skeleton_fills(view["frame"], view["words"])
    return {
        name: "".join(
            grid[s["row"] + i * name.endswith("d")][s["column"] + i * name.endswith("a")]
            for i in range(s["length"])
        )
        for name, s in view["slots"].items()
    }


def coin_worlds(kind, coins, majority=False):
    """Each world is a set of fakes, and +1 if they are heavy or -1 if light."""
    signs = [1, -1] if kind in ("either", "odd", "mystery") else [-1] if kind == "light" else [1]
    sizes = {"two": [2], "many": range(1, coins + 1), "mystery": range(1, coins + 1)}.get(kind, [1])
    fakes = [
        set_
        for size in sizes
        if 2 * size < coins or not majority
        for set_ in combinations(range(1, coins + 1), size)
    ]
    return frozenset((frozenset(set_), sign) for set_ in fakes for sign in signs)


def tilt(world, left, right):
    fakes, sign = world
    difference = sign * (len(fakes & set(left)) - len(fakes & set(right)))
    return ">" if difference > 0 else "<" if difference < 0 else "="


def consistent(worlds, weighings):
    return frozenset(
        w for w in worlds if all(tilt(w, x["left"], x["right"]) == x["result"] for x in weighings)
    )


@cache
def all_weighings(coins):
    everyone = range(1, coins + 1)
    return [
        (left, right)
        for size in range(1, coins // 2 + 1)
        for left in combinations(everyone, size)
        for right in combinations([c for c in everyone if c not in left and c > left[0]], size)
    ]


def outcomes(worlds, left, right):
    parts = {}
    for world in worlds:
        parts.setdefault(tilt(world, left, right), set()).add(world)
    return {result: frozenset(part) for result, part in parts.items()}


@cache
def can_prove(worlds, coins, budget, coins_only=False):
    """Minimax over every weighing of actual coins."""
    answers = len({fakes for fakes, _sign in worlds} if coins_only else worlds)
    if answers <= 1 or answers > 3**budget:
        return answers <= 1
    return any(
        all(can_prove(part, coins, budget - 1, coins_only) for part in outcomes(worlds, *pans).values())
        for pans in all_weighings(coins)
    )


def best_line(game):
    """A command that a perfect player could type next. Coins borrows the product's plan."""
    view = game["view"]
    if game["puzzle"] == "hanoi":
        return "/move " + " ".join(
            hanoi_paths(view["state"], view["pegs"], view["rule"], view["goal"])[view["goal"]]
        )
    if game["puzzle"] == "skeleton":
        return "/submit " + "/".join(*skeleton_fills(view["frame"], view["words"]))
    from puzzles.coins import advice, judge
    from puzzles.coins.scale import Setup, Weighing

    setup = Setup(view["kind"], view["coins"], bool(view["spare"]), view["majority"])
    known = judge.knowledge(
        setup, tuple(Weighing(tuple(w["left"]), tuple(w["right"]), w["result"]) for w in view["weighings"])
    )
    return "/" + advice.find_hint(known, known.needed()).partition(";")[0]
