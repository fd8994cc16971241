"""A strategy as steps: the position, where equal thirds go wrong, and then the tree, a fork at a time.

A last weighing is shown in the step of the one before it. So a tree of four weighings has at most 13 forks.
"""

from collections.abc import Iterator, Mapping
from functools import partial

from puzzles.coins import equal_thirds, picture, tree, tree_picture
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.notation import name_world, ranges, write_pans
from puzzles.coins.scale import History
from puzzles.coins.tree import Tree
from puzzles.coins.tree_picture import Column, Fork
from puzzles.explanations import Step
from puzzles.i18n import N_, _, ngettext

TALLEST = 4  # The most weighings in a tree that is shown.

_RESULTS = {">": N_("Left sinks"), "=": N_("Balance"), "<": N_("Right sinks")}


def steps(known: Knowledge, budget: int) -> list[Step]:
    """None at all if there is no strategy, or its tree is too large."""
    if known.setup.is_riddle or not 1 <= budget <= TALLEST:
        return []
    preface = [_position(known, budget)]
    if end := equal_thirds.dead_end(known, budget):
        preface.append(_dead_end(known, end, budget))
    forks = list(_forks(tree.grow(known, budget)))
    numbers = {fork: number for number, fork in enumerate(forks, len(preface) + 1)}
    return preface + [_fork_step(fork, numbers, given=len(known.history)) for fork in forks]


def _forks(node: Tree) -> Iterator[Tree]:
    """The weighings that get a step of their own. Each branch is finished before the next begins."""
    yield node
    for branch in node.branches.values():
        if branch.height > 1:
            yield from _forks(branch)


def _position(known: Knowledge, budget: int) -> Step:
    lines = [
        _(
            "{n} answers are possible. The suspects are {coins}.",
            n=known.count(),
            coins=ranges(known.undecided()),
        ),
        ngettext(
            "{n} weighing can tell at most {most} answers apart, so no result of it may leave more than {third}.",
            "{n} weighings can tell at most {most} answers apart, "
            "so no result of the first may leave more than {third}.",
            budget,
            most=3**budget,
            third=3 ** (budget - 1),
        ),
        _("-# Ticked: genuine. + may be heavy, − may be light, ! is fake."),
    ]
    return _board_step("\n".join(lines), known, budget=len(known.history) + budget)


def _dead_end(start: Knowledge, end: Knowledge, budget: int) -> Step:
    made = end.history[len(start.history) :]
    line = ", ".join(f"`{written}`" for written in _written(made))
    text = _(
        "Equal thirds of the suspects fail. The scale can answer {line}, which leaves {n} possible answers.",
        line=line,
        n=end.count(),
    )
    left = budget - len(made)
    too_few = _("No weighing is left to tell them apart.")
    if left:
        too_few = ngettext(
            "{n} more weighing cannot tell them apart.", "{n} more weighings cannot tell them apart.", left
        )
    return _board_step(f"{text}\n{too_few}", end, budget=len(start.history) + budget)


def _written(history: History) -> list[str]:
    return [write_pans(weighing.pans, weighing.result) for weighing in history]


def _board_step(text: str, known: Knowledge, budget: int) -> Step:
    """The board, with the latest weighing on the balance and each coin marked with what is known of it."""
    history = known.history
    draw = partial(
        picture.draw,
        coins=known.setup.total,
        pans=history[-1].pans if history else ((), ()),
        tilt=history[-1].result if history else "",
        history=history,
        budget=budget,
        marks=known.marks(),
    )
    all_coins = ranges(range(1, known.setup.total + 1))
    return Step(text, draw, diagram="\n".join([f"( {all_coins} )", *_written(history)]))


def _fork_step(node: Tree, numbers: Mapping[Tree, int], given: int) -> Step:
    made = node.known.history[given:]
    if made:
        heading = _("After `{last}`, weigh `{pans}`.", last=_written(made)[-1], pans=write_pans(node.pans))
    else:
        heading = _("Begin with `{pans}`.", pans=write_pans(node.pans))
    lines = [f"**#{numbers[node]}** {heading}"]
    lines += [_in_words(result, branch, numbers) for result, branch in node.branches.items()]
    if node.known.setup.asks_weight:
        lines.append(_("-# In an answer, + is heavy and − is light."))

    columns = tuple(_column(result, branch, numbers) for result, branch in node.branches.items())
    fork = Fork(path="".join(weighing.result for weighing in made), pans=node.pans, columns=columns)
    return Step("\n".join(lines), partial(tree_picture.draw, fork), tree_picture.diagram(fork))


def _in_words(result: str, branch: Tree, numbers: Mapping[Tree, int]) -> str:
    known = branch.known
    if not branch.branches:
        [world] = known.worlds(1)
        outcome = _("that proves {world}.", world=name_world(known.setup, world))
    elif branch in numbers:
        outcome = _("{n} answers are left. See #{step}.", n=known.count(), step=numbers[branch])
    else:
        outcome = _(
            "{n} answers are left, and `{pans}` tells which.", n=known.count(), pans=write_pans(branch.pans)
        )
    return f"{_(_RESULTS[result])} (`{result}`): {outcome}"


def _column(result: str, branch: Tree, numbers: Mapping[Tree, int]) -> Column:
    if not branch.branches:
        return Column(result, answer=_answer(branch))
    if branch in numbers:
        return Column(result, pans=branch.pans, step=numbers[branch])
    answers = tuple((last_result, _answer(leaf)) for last_result, leaf in branch.branches.items())
    return Column(result, pans=branch.pans, answers=answers)


def _answer(leaf: Tree) -> str:
    """The fakes, with the sign of their weight if it is asked for."""
    [world] = leaf.known.worlds(1)
    coins = ranges(world.fakes)
    return f"{coins} {picture.SIGNS[world.weight]}" if leaf.known.setup.asks_weight else coins
