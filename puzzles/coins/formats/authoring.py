"""A coin puzzle that a member sets: a set-up, and any weighings that are on the board at the start."""

import re

from puzzles.authoring import Guide, Proved, standard_start
from puzzles.coins.notation.reader import read_weighing
from puzzles.coins.notation.writer import write_pans
from puzzles.coins.rules.scale import KINDS, Setup
from puzzles.coins.rules.state import Instance, budget_for
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import check_setup, knowledge_of
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import N_, _, comma, names, paragraph
from puzzles.text import quote
from puzzles.tokens import Vocabulary

MOST_COINS = 40
MOST_OPENING_WEIGHINGS = 4  # Recognising a near copy tries every order of them.
FEWEST_TO_FINISH = 2
# A puzzle is tight if it has this share of the most answers that its weighings could tell apart.
_TIGHT = 0.65

_FLAGS = ("spare", "majority")
_FILLER = ("coin", "coins", "kind", "yes", "with", "a", "枚")

GUIDE = Guide(
    N_(
        "Give the kind and the number of coins, with `spare` or `majority` if you like. "
        "Then give any opening weighings, each after a `;` and with `>`, `<` or `=` between its pans."
    ),
    example="either 14; 1-4 > 5-8",
)


def prove(text: str) -> Proved[Instance]:
    """Read a puzzle and check that it can be won. It gets the devious scale, so that luck cannot win it."""
    heading, *weighings = [part for part in re.split(r"[;；\r\n]", text) if part.strip()] or [""]
    setup = _read_setup(heading)
    _check_setup(setup)
    known = _after_opening(setup, weighings)
    needed = _needed(known)

    level = _level(known, needed)
    par = len(known.history) + needed
    instance = Instance(
        setup, par, budget=budget_for(par, level), secret=None, opening=known.history, marked=level == "easy"
    )
    findings = [_("The answer can always be proved in {n} more weighings.", n=needed)]
    if not known.history:
        findings.append(standard_start())
    return Proved(instance, level, paragraph(*findings))


def _read_setup(text: str) -> Setup:
    def unreadable(typed: str = "") -> Unreadable:
        fault = _("I do not know what {word} means here.", word=quote(typed)) if typed else _(GUIDE.how)
        listed = _("The kinds are {kinds}.", kinds=comma().join(f"`{kind}`" for kind in KINDS))
        return Unreadable(paragraph(fault, listed, _("Try `{example}`.", example=GUIDE.example)))

    own_words = {word: names(word).values() for word in (*KINDS, *_FLAGS)}
    tokens = Vocabulary(_FILLER, None, **own_words).read(text, unreadable)
    said = [token.kind for token in tokens]
    kinds = [kind for kind in said if kind in KINDS]
    counts = [count for token in tokens for count in token.numbers]
    if len(kinds) != 1 or len(counts) != 1:
        raise unreadable()
    return Setup(kinds[0], counts[0], spare="spare" in said, majority="majority" in said)


def _check_setup(setup: Setup) -> None:
    if setup.is_marathon:
        raise Illegal(_("With that kind, a puzzle for others can have at most {most} coins.", most=12))
    if setup.coins > MOST_COINS:
        raise Illegal(
            _("With that kind, a puzzle for others can have at most {most} coins.", most=MOST_COINS)
        )
    check_setup(setup, least=3)
    if setup.is_riddle:
        raise Illegal(_("No weighing tells heavy fakes from light ones among the rest. Add `majority`."))


def _after_opening(setup: Setup, weighings: list[str]) -> Knowledge:
    if len(weighings) > MOST_OPENING_WEIGHINGS:
        raise Illegal(_("There can be at most {most} opening weighings.", most=MOST_OPENING_WEIGHINGS))
    known = knowledge_of(setup)
    for number, text in enumerate(weighings, 1):
        weighing = read_weighing(text, setup)
        possible = judge.branches(known, weighing.pans)
        if weighing.result not in possible:
            mended = " / ".join(f"`{write_pans(weighing.pans, result)}`" for result in possible)
            raise Illegal(
                _(
                    "No choice of fakes fits weighing {number}. It could be {mended}.",
                    number=number,
                    mended=mended,
                )
            )
        known = possible[weighing.result]
    return known


def _needed(known: Knowledge) -> int:
    if judge.proved(known):
        raise Illegal(_("That is too easy: the opening proves the answer already. Leave out a weighing."))
    needed = known.needed()
    if needed is None:
        raise Illegal(_("I know no way to prove the answer from there. Use fewer coins, or add `spare`."))
    if needed < FEWEST_TO_FINISH:
        raise Illegal(_("That is too easy: one weighing settles it. Add coins, or leave out a weighing."))
    return needed


def _level(known: Knowledge, needed: int) -> str:
    """Where the one fake's weight is known, splitting in thirds always works, so that is never hard."""
    if needed == FEWEST_TO_FINISH:
        return "easy"
    if known.setup.kind in ("heavy", "light"):
        return "medium"
    capacity: int = 3**needed
    is_tight = len(known.worlds(capacity)) >= _TIGHT * capacity
    return "hard" if is_tight or known.setup.most_fakes > 1 else "medium"
