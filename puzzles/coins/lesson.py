"""One heavy coin in 80, and what changes when less is known."""

from puzzles import chart
from puzzles.coins import judge, picture, strategies
from puzzles.coins.notation import ranges, write_pans
from puzzles.coins.scale import Setup, Weighing, World
from puzzles.i18n import _
from puzzles.lessons import Lesson, Page, quiz

COINS = 80


def _needed(kind: str) -> int:
    return judge.knowledge(Setup(kind, COINS)).needed() or 0


def _charted(text: str, bars: chart.Bars, practice: str = "") -> Page:
    top = max(value for _label, value in bars)
    return Page(text, (), chart.draw(bars, top), chart.diagram(bars, top), practice)


def _four_ways(answer: str) -> Page:
    ways = (strategies.one_against_each, strategies.pairs, strategies.halves, strategies.thirds)
    bars = [(name, strategies.worst_case(way, COINS)) for name, way in zip("ABCD", ways)]
    text = _(
        "One of {n} coins is heavy. Four ways to find it:\n**A** Weigh one coin against each other coin.\n"
        "**B** Weigh them in pairs.\n**C** Weigh half against half, and keep the heavy half.\n"
        "**D** Weigh a third against a third, and leave a third aside.",
        n=COINS,
    )
    best = min(bars, key=lambda bar: bar[1])[0]
    why = _(
        "I ran each against all {n} possible fakes. The chart shows the most weighings that each took.",
        n=COINS,
    )
    question, rows = quiz(_("Which needs the fewest weighings, at worst?"), answer, best, "ABCD", why)
    return Page(f"{text}\n{question}", rows) if rows else _charted(f"{text}\n{question}", bars)


def _thirds(answer: str) -> Page:
    text = _(
        "A balance has three answers: left, right or level. "
        "So each weighing can cut the suspects to a third, and no further."
    )
    known, shrinking = judge.knowledge(Setup("heavy", COINS)), [COINS]
    while pans := known.best(COINS):
        known = known.after(pans, judge.devious(known, pans, COINS))
        shrinking.append(known.count() or 0)
    most = max(n for n in range(1, 300) if judge.knowledge(Setup("heavy", n)).can_finish(5))
    why = _(
        "k weighings tell at most 3ᵏ cases apart. For {n} coins: {steps}.",
        n=COINS,
        steps=" → ".join(map(str, shrinking)),
    )
    question, rows = quiz(
        _("Up to how many coins can five weighings handle?"), answer, most, (2**5, 5**3, most), why
    )
    return Page(f"{text}\n{question}", rows, practice="coins kind:heavy coins:27")


def _less_known(answer: str) -> Page:
    cases = {kind: judge.knowledge(Setup(kind, COINS)).count() for kind in ("heavy", "either", "two")}
    text = _(
        "Know less, and there are more cases to tell apart.\n**A** One heavy fake: {heavy} cases.\n"
        "**B** One fake, heavy or light: {either}.\n**C** Two heavy fakes: {two:,}.\n"
        "**D** Any number of heavy fakes: {many:,}.",
        **cases,
        many=2**COINS - 1,
    )
    bars = [(name, _needed(kind)) for name, kind in zip("ABCD", (*cases, "many"))]
    why = _("The chart shows what the bot needs for each. Tripling the cases adds just one weighing.")
    question, rows = quiz(
        _("A takes {n} weighings. How many does B take?", n=bars[0][1]),
        answer,
        bars[1][1],
        range(bars[0][1], 9),
        why,
    )
    return (
        Page(f"{text}\n{question}", rows)
        if rows
        else _charted(f"{text}\n{question}", bars, "coins kind:either coins:12")
    )


def _no_answer(answer: str) -> Page:
    setup, world, pans = Setup("mystery", 5), World((1, 2), "heavy"), ((1, 3), (4, 5))
    twin, weighing = judge.twin(setup, world), Weighing(*pans, world.tilt(*pans))
    text = _(
        "Now any number of coins are fake, and you are not told if they are heavy or light. "
        "If {fakes} are heavy, this weighing gives `{weighing}`.",
        fakes=ranges(world.fakes),
        weighing=write_pans(pans, weighing.result),
    )
    why = _(
        "The same is true of every weighing, so this question has no answer. "
        "Promise that most coins are genuine, and {n} coins take {needed} weighings.",
        n=COINS,
        needed=judge.knowledge(Setup("mystery", COINS, majority=True)).needed(),
    )
    question, rows = quiz(
        _("And if instead {others} are light?", others=ranges(twin.fakes)),
        answer,
        twin.tilt(*pans),
        ">=<",
        why,
    )
    image = picture.draw(
        setup.coins, pans, weighing.result, (weighing,), 1, dict.fromkeys(world.fakes, "heavy")
    )
    return Page(
        f"{text}\n{question}",
        rows,
        image,
        write_pans(pans, weighing.result),
        "coins kind:mystery coins:7 majority:yes",
    )


LESSON: Lesson = (_four_ways, _thirds, _less_known, _no_answer)
