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


def coin_worlds(kind, coins):
    """Each world is a set of fakes, and +1 if they are heavy or -1 if light."""
    signs = {"heavy": [1], "light": [-1], "either": [1, -1]}[kind]
    return frozenset((frozenset([coin]), sign) for coin in range(1, coins + 1) for sign in signs)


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
def can_prove(worlds, coins, budget):
    """Minimax over every weighing of actual coins."""
    if len(worlds) <= 1 or len(worlds) > 3**budget:
        return len(worlds) <= 1
    return any(
        all(can_prove(part, coins, budget - 1) for part in outcomes(worlds, *pans).values())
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
    from puzzles.coins.notation import write_pans, write_world
    from puzzles.coins.scale import Setup, Weighing
    from puzzles.coins.single import Suspects

    suspects = Suspects.after(Setup(view["kind"], view["coins"]), [Weighing(**w) for w in view["weighings"]])
    return (
        f"/weigh {write_pans(suspects.best())}"
        if suspects.needed()
        else f"/accuse {write_world(*suspects.worlds())}"
    )
