"""A strategy as steps: the position, where equal thirds go wrong, and then the tree, a fork at a time.

A step shows up to two levels of the tree, so a tree of four weighings takes at most ten. A taller one is followed
along its hardest line only.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice

from puzzles.coins.notation.writer import name_world, write_coins, write_history, write_pans
from puzzles.coins.rules.scale import History, Setup, World, twin
from puzzles.coins.solver import equal_thirds, ideas
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.solver.strategy_tree import StrategyTree
from puzzles.coins.solver.two_fakes.graph import bits
from puzzles.coins.solver.two_fakes.knowledge import TwoFakes
from puzzles.coins.teach.ideas import SENTENCES
from puzzles.coins.view import picture, tree_picture
from puzzles.coins.view.marks import SIGNS, legend
from puzzles.coins.view.tree_picture import Column, Fork
from puzzles.explanations import Explanation, Step
from puzzles.i18n import N_, _, comma, ngettext

TALLEST = 4  # The most weighings in a tree that is shown whole.
_LONGEST_LINE = 10  # The most weighings that are shown of a taller one.
_MOST_FAMILIES = 6  # More families of pairs than this are not worth listing.

_RESULTS = {">": N_("Left sinks"), "=": N_("Balance"), "<": N_("Right sinks")}


def explain(known: Knowledge) -> Explanation:
    return Explanation(_(SENTENCES[ideas.of(known)]), _steps(known))


def _steps(known: Knowledge) -> list[Step]:
    budget = known.needed()
    if budget is None:
        return _riddle_steps(known.setup)
    root = StrategyTree(known, budget)
    is_whole = budget <= TALLEST
    shown = [_position_step(known, budget)]
    if is_whole and (end := equal_thirds.dead_end(known, budget)):
        shown.append(_dead_end_step(known, end, budget))
    forks = list(_forks(root) if is_whole else islice(root.hardest_line(), _LONGEST_LINE))
    numbers = {fork: number for number, fork in enumerate(forks, len(shown) + 1)}
    layout = _Layout(numbers, given=len(known.history), is_whole=is_whole)
    return shown + [layout.step(fork) for fork in forks]


def _forks(node: StrategyTree) -> Iterator[StrategyTree]:
    """The weighings that begin a step. A step holds two levels, counted from the leaves so that it is full."""
    if node.answer:
        return
    yield node
    for branch in node.branches.values():
        shares_the_step = branch.height % 2 == 1
        for later in branch.branches.values() if shares_the_step else [branch]:
            yield from _forks(later)


def _riddle_steps(setup: Setup) -> list[Step]:
    """Why the riddle has no answer: two worlds that every weighing treats alike."""
    world = World((1,), "heavy")
    other = twin(setup, world)
    suppose = _("Suppose the answer is {world}.", world=name_world(setup, world))
    compare = _(
        "Now suppose it is {world}. Coin 1 still outweighs each of the others by the same amount, "
        "so every weighing has the same result. The winning answer is `/accuse impossible`.",
        world=name_world(setup, other),
    )
    return [
        _board_step(text, setup, (), marks=dict.fromkeys(supposed.fakes, supposed.weight))
        for text, supposed in ((suppose, world), (compare, other))
    ]


def _position_step(known: Knowledge, budget: int) -> Step:
    marks = known.marks()
    lines = []
    if not known.setup.is_marathon:  # Its answers cannot always be counted.
        suspects = write_coins(known.undecided())
        lines.append(_("Possible answers: {n:,}. Suspects: {coins}.", n=known.count(), coins=suspects))
    if isinstance(known, TwoFakes):
        lines += _families(known)
    if budget > TALLEST:
        lines.append(
            _(
                "{n} weighings make too large a tree. These steps follow the hardest results, for up to {most}.",
                n=budget,
                most=_LONGEST_LINE,
            )
        )
    elif budget > 1:
        lines.append(
            _(
                "{n} weighings tell at most {most} answers apart, so the first may leave at most {third}.",
                n=budget,
                most=3**budget,
                third=3 ** (budget - 1),
            )
        )
    if marks:
        lines.append(legend(marks))
    return _board_step("\n".join(lines), known.setup, known.history, marks)


def _families(known: TwoFakes) -> list[str]:
    """The possible pairs, by the groups of interchangeable suspects that they come from."""
    graph, coins = known.position
    groups = graph.twins()
    lines = []
    for index, group in enumerate(groups):
        partners = set(bits(graph.partners[group[0]]))
        these = write_coins(sorted(coins[suspect] for suspect in group))
        if partners.intersection(group):
            lines.append(_("- Two of {coins}", coins=these))
        later = [coins[suspect] for other in groups[index + 1 :] for suspect in other if suspect in partners]
        if later:
            lines.append(
                _("- One of {coins} and one of {others}", coins=these, others=write_coins(sorted(later)))
            )
    return lines if len(lines) <= _MOST_FAMILIES else []


def _dead_end_step(start: Knowledge, end: Knowledge, budget: int) -> Step:
    """How weighing equal thirds of the suspects goes wrong."""
    made = end.history[len(start.history) :]
    text = _(
        "Equal thirds of the suspects fail. The scale can answer {line}, which leaves {n} possible answers.",
        line=_quoted(made),
        n=end.count(),
    )
    left = budget - len(made)
    too_few = _("No weighing is left to tell them apart.")
    if left:
        too_few = ngettext(
            "{n} more weighing cannot tell them apart.", "{n} more weighings cannot tell them apart.", left
        )
    return _board_step(f"{text}\n{too_few}", end.setup, end.history, end.marks())


def _quoted(history: History) -> str:
    return comma().join(f"`{written}`" for written in write_history(history))


def _board_step(text: str, setup: Setup, history: History, marks: Mapping[int, str]) -> Step:
    draw = partial(picture.draw, setup.total, history, marks, pans=None if history else ((), ()))
    lines = write_history(history)
    for mark in ("", *SIGNS):
        coins = [coin for coin in range(1, setup.total + 1) if marks.get(coin, "") == mark]
        if coins:
            lines.append(f"({SIGNS.get(mark, ' ')}) {write_coins(coins)}")
    return Step(text, draw, diagram="\n".join(lines))


@dataclass(frozen=True)
class _Layout:
    """How a tree is cut into steps."""

    numbers: Mapping[StrategyTree, int]  # The step of each weighing that has its own.
    given: int  # The weighings that were on the board at the start.
    is_whole: bool

    def step(self, node: StrategyTree) -> Step:
        made = node.known.history[self.given :]
        if made:
            last = _quoted(made if self.is_whole else made[-1:])
            heading = _("After {last}, weigh `{pans}`.", last=last, pans=write_pans(node.pans))
        else:
            heading = _("Begin with `{pans}`.", pans=write_pans(node.pans))
        lines = [f"**#{self.numbers[node]}** {heading}"]
        columns = self._columns(node)
        for column in columns:
            lines.append(f"{_(_RESULTS[column.result])} (`{column.result}`): " + _in_words(node, column))
        ends = [end for column in columns for end in (column, *column.rows)]
        if node.known.setup.asks_weight and any(end.answer for end in ends):
            lines.append(_("-# In an answer, + is heavy and − is light."))

        path = "".join(weighing.result for weighing in made[-TALLEST:])
        fork = Fork(path, node.pans, columns)
        return Step("\n".join(lines), partial(tree_picture.draw, fork), tree_picture.diagram(fork))

    def _columns(self, node: StrategyTree) -> tuple[Column, ...]:
        return tuple(self._column(result, branch) for result, branch in node.branches.items())

    def _column(self, result: str, branch: StrategyTree) -> Column:
        if branch.answer:
            return Column(result, answer=_in_short(branch.known.setup, branch.answer))
        if branch in self.numbers:
            return Column(result, pans=branch.pans, step=self.numbers[branch])
        return Column(result, pans=branch.pans, rows=self._columns(branch) if self.is_whole else ())


def _in_words(node: StrategyTree, column: Column) -> str:
    branch = node.branches[column.result]
    if branch.answer:
        return _("that proves {world}.", world=name_world(branch.known.setup, branch.answer))
    if column.step:
        what_next = _("See #{step}.", step=column.step)
    else:
        what_next = _("Weigh `{pans}`.", pans=write_pans(branch.pans))
    if branch.known.setup.is_marathon:
        return what_next
    return _("{n:,} answers are left. {what_next}", n=branch.known.count(), what_next=what_next)


def _in_short(setup: Setup, world: World) -> str:
    """The fakes, with the sign of their weight if it is asked for."""
    coins = write_coins(world.fakes)
    return f"{coins} {SIGNS[world.weight]}" if setup.asks_weight else coins
