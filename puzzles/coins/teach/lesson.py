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
    rules = _(
        "**The rules.** The coins look alike, but a fake has a different weight. "
        "Put equally many coins on each pan of a balance, and the heavier pan sinks. "
        "You have only a few weighings, and win by naming the fake once no other answer fits the results."
    )
    ways_in_words = _(
        "One of {n} coins is heavy. Four ways to find it:\n**A** Weigh one coin against each other coin.\n"
        "**B** Weigh them in pairs.\n**C** Weigh half against half, and keep the heavy half.\n"
        "**D** Weigh a third against a third, and leave a third aside.",
        n=COINS,
    )
    text = f"{rules}\n\n{ways_in_words}"
    best = min(worst_cases, key=lambda name: worst_cases[name])
    why = _(
        "I ran each against all {n} possible fakes. The chart shows the most weighings that each took.",
        n=COINS,
    )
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
    text = _(
        "A balance has three answers: left, right or level. "
        "So each weighing can cut the coins that may be fake to a third, and no further."
    )
    most = max(coins for coins in range(1, 300) if knowledge_of(Setup("heavy", coins)).can_finish(5))
    why = _(
        "k weighings tell at most 3ᵏ cases apart. For {n} coins: {steps}.",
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
        "Know less, and there are more cases to tell apart.\n**A** One heavy fake: {heavy} cases.\n"
        "**B** One fake, heavy or light: {either}.\n**C** Two heavy fakes: {two:,}.\n"
        "**D** Any number of heavy fakes: {many:,}.",
        heavy=_cases("heavy"),
        either=_cases("either"),
        two=_cases("two"),
        many=2**COINS - 1,
    )
    needed = {"A": _needed("heavy"), "B": _needed("either"), "C": _needed("two"), "D": _needed("many")}
    why = _("The chart shows what the bot needs for each. Tripling the cases adds just one weighing.")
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
        "Now any number of coins are fake, and you are not told if they are heavy or light. "
        "If {fakes} are heavy, this weighing gives `{weighing}`, where `>` means that the left pan sinks.",
        fakes=write_coins(world.fakes),
        weighing=written,
    )
    why = _(
        "The same is true of every weighing, so this question has no answer. "
        "Promise that most coins are genuine, and {n} coins take {needed} weighings.",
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
    image = picture.draw(
        coins=setup.coins,
        pans=weighing.pans,
        tilt=weighing.result,
        history=(weighing,),
        budget=1,
        marks=dict.fromkeys(world.fakes, "heavy"),
    )
    return Page(
        f"{text}\n{question}",
        controls=buttons,
        picture=image,
        diagram=written,
        practice="coins kind:mystery coins:7 majority:yes",
    )


LESSON: Lesson = (_four_strategies_page, _thirds_page, _other_kinds_page, _riddle_page)
