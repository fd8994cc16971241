"""Hints, reviews and solutions. Where the search cannot decide, they say so and claim nothing."""

from puzzles.coins import judge
from puzzles.coins.knowledge import Knowledge
from puzzles.coins.notation import ranges, write_pans, write_world
from puzzles.coins.scale import History, Setup
from puzzles.i18n import _, ngettext


def find_hint(known: Knowledge, budget: int) -> str:
    """`lost`, `unknown`, `riddle`, or a move; after `;`, the candidates that each result would leave."""
    if known.setup.is_riddle:
        return "riddle"
    if world := judge.proved(known):
        return f"accuse {write_world(known.setup, world)}"
    safe = known.can_finish(budget)
    if not safe or not (pans := known.best(budget)):
        return "lost" if safe is False else "unknown"
    counts = (
        []
        if known.setup.is_marathon
        else [branch.count() or 0 for branch in judge.branches(known, pans).values()]
    )
    return f"weigh {write_pans(pans)};{len(pans[0])};{ranges(pans[0] + pans[1])};{' '.join(map(str, sorted(counts)))}"


def explain_hint(hint: str, in_full: bool) -> str:
    move, *idea = hint.split(";")
    if move == "lost":
        return _("No weighing can still guarantee a proof within the budget.")
    if move == "unknown":
        return _("I could not decide this position in time, so I have no hint. That cost you nothing.")
    if move == "riddle":
        text = _(
            "Say the fakes are heavy. Would the scale behave differently if all the others were light instead?"
        )
        return text + " " + _("It would not: `/accuse impossible`.") if in_full else text
    if not idea:
        return (
            _("The weighings already prove the answer: `/{move}`.", move=move)
            if in_full
            else _("You need no more weighings.")
        )
    size, coins, counts = idea
    text = _("Sort a few coins at a time, and compare whole blocks later. Look at {coins} next.", coins=coins)
    if counts:
        text = _(
            "{total} answers are still possible. With {size} a pan, you can split them {split}.",
            total=sum(map(int, counts.split())),
            size=size,
            split=counts.replace(" ", " / "),
        )
    return text + " " + _("This keeps the guarantee: `/{move}`.", move=move) if in_full else text


def review(setup: Setup, history: History, given: int, budget: int) -> str:
    """The first `given` weighings were on the board at the start."""
    known, verdict = judge.knowledge(setup, history[:given]), ""
    lines = [_("At the start: {left}", left=_left(known))]
    for number, weighing in enumerate(history[given:], given + 1):
        pans, spare = (weighing.left, weighing.right), budget - number
        if not verdict and not setup.is_riddle:
            safe = [branch.can_finish(spare) for branch in judge.branches(known, pans).values()]
            if False in safe:
                verdict = _("Weighing {number} gave up the guarantee.", number=number)
            elif None in safe:
                verdict = _(
                    "I could not decide in time whether weighing {number} kept the guarantee.", number=number
                )
            if verdict and (better := known.best(spare + 1)):
                verdict += " " + _("`{pans}` would have kept it.", pans=write_pans(better))
        known = known.after(pans, weighing.result)
        lines.append(f"`{number}. {write_pans(pans, weighing.result)}` · {_left(known)}")
    if setup.is_riddle:
        verdict = _("No weighing could have helped: each answer always had a twin.")
    return "\n".join([f"**{verdict or _('No weighing gave up the guarantee.')}**", *lines])


def _left(known: Knowledge) -> str:
    count = known.count()
    return _("too many to count") if count is None else ngettext("{n:,} candidate", "{n:,} candidates", count)


def strategy(known: Knowledge, budget: int) -> str:
    """The first two levels of a plan that always works."""

    def step(known: Knowledge, budget: int) -> str:
        return "`/" + find_hint(known, budget).partition(";")[0] + "`"

    lines = [_("Start with {move}.", move=step(known, budget))]
    for result, branch in judge.branches(known, known.best(budget) or ((), ())).items():
        lines.append(_("After `{result}`: {move}", result=result, move=step(branch, budget - 1)))
    return "\n".join(lines)
