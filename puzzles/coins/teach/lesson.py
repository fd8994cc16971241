"""The lesson: finding one heavy coin in 80, and what changes when less is known."""

from puzzles import chart
from puzzles.coins.notation.writer import write_coins, write_pans
from puzzles.coins.rules.scale import Setup, Weighing, World, twin
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.coins.teach import textbook
from puzzles.coins.view import picture
from puzzles.i18n import _
from puzzles.lessons import Lesson, Page, quiz

COINS = 80


def _needed(kind: str) -> int:
    return knowledge_of(Setup(kind, COINS)).needed() or 0


def _cases(kind: str) -> int | None:
    return knowledge_of(Setup(kind, COINS)).count()


def _page_with_chart(text: str, bars: chart.Bars, practice: str = "") -> Page:
    top = max(value for _label, value in bars)
    return Page(text, picture=chart.draw(bars, top), diagram=chart.diagram(bars, top), practice=practice)


def _four_strategies_page(answer: str) -> Page:
    ways = {
        "A": textbook.one_against_each,
        "B": textbook.pairs,
        "C": textbook.halves,
        "D": textbook.thirds,
    }
    worst_cases = {name: textbook.worst_case(way, COINS) for name, way in ways.items()}
    text = _(
        "**The rules.** The heavier pan sinks. Prove which of {n} coins is the heavy fake.\n"
        "**A** One against each other coin\n**B** In pairs\n**C** Half against half\n**D** A third against a third",
        n=COINS,
    )
    best = min(worst_cases, key=lambda name: worst_cases[name])
    why = _("The chart shows each at its worst.")
    question, buttons = quiz(
        _("Which needs the fewest weighings, at worst?"), answer, right=best, choices=list(ways), why=why
    )
    if buttons:  # The question is still open, and the chart would give it away.
        return Page(f"{text}\n{question}", controls=buttons)
    return _page_with_chart(f"{text}\n{question}", bars=list(worst_cases.items()))


def _shrinking_suspects() -> list[int]:
    """How many suspects are left at each stage, when the best strategy meets the devious scale."""
    known = knowledge_of(Setup("heavy", COINS))
    counts = [COINS]
    while pans := known.best(budget=COINS):
        result = judge.devious_result(known, pans, budget=COINS)
        known = known.after(pans, result)
        counts.append(known.count() or 0)
    return counts


def _thirds_page(answer: str) -> Page:
    text = _("A balance has three results. The worst of them leaves at least a third of the suspects.")
    most = max(coins for coins in range(1, 300) if knowledge_of(Setup("heavy", coins)).can_finish(5))
    why = _(
        "Each weighing triples it. For {n} coins: {steps}.",
        n=COINS,
        steps=" → ".join(map(str, _shrinking_suspects())),
    )
    question, buttons = quiz(
        _("Up to how many coins can five weighings handle?"),
        answer,
        right=most,
        choices=(2**5, 5**3, most),
        why=why,
    )
    return Page(f"{text}\n{question}", controls=buttons, practice="coins kind:heavy coins:27")


def _other_kinds_page(answer: str) -> Page:
    text = _(
        "Know less, and there are more cases to tell apart.\n**A** One heavy fake: {heavy}\n"
        "**B** One, heavy or light: {either}\n**C** Two heavy: {two:,}\n**D** Any number, heavy: 2{power} − 1",
        heavy=_cases("heavy"),
        either=_cases("either"),
        two=_cases("two"),
        power=str(COINS).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")),
    )
    needed = {"A": _needed("heavy"), "B": _needed("either"), "C": _needed("two"), "D": _needed("many")}
    why = _("The chart shows the weighings for each.")
    question, buttons = quiz(
        _("A takes {n} weighings. How many does B take?", n=needed["A"]),
        answer,
        right=needed["B"],
        choices=range(needed["A"], 9),
        why=why,
    )
    if buttons:  # The question is still open, and the chart would give it away.
        return Page(f"{text}\n{question}", controls=buttons)
    return _page_with_chart(
        f"{text}\n{question}", bars=list(needed.items()), practice="coins kind:either coins:12"
    )


def _riddle_page(answer: str) -> Page:
    setup = Setup("mystery", coins=5)
    world = World(fakes=(1, 2), weight="heavy")
    other = twin(setup, world)
    left, right = (1, 3), (4, 5)
    weighing = Weighing(left, right, result=world.tilt(left, right))
    written = write_pans(weighing.pans, weighing.result)
    text = _(
        "Any number of coins are fake, all heavy or all light. If {fakes} are heavy, the left pan sinks: `{weighing}`.",
        fakes=write_coins(world.fakes),
        weighing=written,
    )
    why = _(
        "No weighing tells the two apart. If most are genuine, {n} coins take {needed} weighings.",
        n=COINS,
        needed=knowledge_of(Setup("mystery", COINS, majority=True)).needed(),
    )
    question, buttons = quiz(
        _("And if instead {others} are light?", others=write_coins(other.fakes)),
        answer,
        right=other.tilt(left, right),
        choices=">=<",
        why=why,
    )
    image = picture.draw(setup.coins, history=(weighing,), marks=dict.fromkeys(world.fakes, "heavy"))
    return Page(
        f"{text}\n{question}",
        controls=buttons,
        picture=image,
        diagram=written,
        practice="coins kind:mystery coins:7 majority:yes",
    )


LESSON: Lesson = (_four_strategies_page, _thirds_page, _other_kinds_page, _riddle_page)
