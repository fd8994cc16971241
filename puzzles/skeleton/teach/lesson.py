"""The rules, then logic, search, luck and hidden keys."""

from math import comb
from random import Random

from puzzles.controls import Rows
from puzzles.i18n import _
from puzzles.lessons import Lesson, Page, quiz
from puzzles.skeleton.generator.bn_squares import make_square
from puzzles.skeleton.rules.frame import Frame, in_list_order, slots_of
from puzzles.skeleton.rules.points import HINT_COST, MISTAKE_COST
from puzzles.skeleton.solver.deductions import Knowledge
from puzzles.skeleton.solver.search import fills
from puzzles.skeleton.view import picture

_EASY_GRID = "skeleton level:easy"
_RING = ("...", ".#.", "...")
_WORDS = in_list_order(["CAT", "COW", "TEN", "WON"])


def _page(text: str, frame: Frame, words: tuple[str, ...], slot: str, question: tuple[str, Rows]) -> Page:
    """A page that shows a small puzzle with one slot highlighted, and asks about it."""
    asked, buttons = question
    image = picture.draw(frame, frame, chosen=slots_of(frame)[slot].cells).png()
    diagram = picture.diagram(frame, frame)
    return Page(f"{text}\n`{' '.join(words)}`\n{asked}", buttons, image, diagram, practice=_EASY_GRID)


def _rules_and_logic(answer: str) -> Page:
    frame = (".A.", *_RING[1:])
    step = next(Knowledge(frame, _WORDS).steps())
    rules = _(
        "**The rules:** fit every word of the list into the grid, once each. A run of cells is a slot, "
        "and words share a letter where their slots cross. 1a is the slot going across from 1, "
        "and 1d is the one going down."
    )
    logic = _(
        "**Logic** places a word only when nothing else is possible: a slot with one word, "
        "a word with one slot, or a crossing with one letter."
    )
    why = _("Its letters then force the next word, and so on to the end.")
    question = quiz(_("Which word must go in {slot}?", slot=step.slot), answer, step.text, _WORDS, why)
    return _page(f"{rules}\n{logic}", frame, _WORDS, slot=step.slot, question=question)


def _search(answer: str) -> Page:
    frame = ("...", "##.", "...")
    words = in_list_order(["HAT", "SON", "TEN"])
    [solution] = fills(frame, words)
    text = _(
        "When logic stalls, **search**: try a word in your head, and follow it. "
        "If it leads to a slot where nothing fits, you have proved it wrong."
    )
    right = slots_of(frame)["2d"].read(solution)
    why = _("Either other word leaves a slot that nothing fits.")
    question = quiz(_("Which word must go in {slot}?", slot="2d"), answer, right, words, why)
    return _page(text, frame, words, slot="2d", question=question)


def _luck(answer: str) -> Page:
    text = _(
        "A right word that was not yet the only one possible is **luck**. Here no reasoning can choose the word for 1a."
    )
    why = _(
        "So the bot proves that each of its grids has one solution, and `/review` shows where you guessed. "
        "A guess does not pay: a mistake costs {mistake} points, and a hint {hint}.",
        mistake=MISTAKE_COST,
        hint=HINT_COST,
    )
    count = len(fills(_RING, _WORDS, most=10))
    question = quiz(_("How many ways are there to fill this grid?"), answer, count, (1, 2, 4), why)
    return _page(text, _RING, _WORDS, slot="1a", question=question)


def _key(answer: str) -> Page:
    _frame, words, _solution = make_square(12, Random(0))
    text = _(
        "Some grids defeat search. A BN square has {words} words such as `{word}`, and {ways:,} ways just to choose "
        "which go across. Its setter hid a **key**, and whoever finds it can split them at once.",
        words=len(words),
        word=words[0],
        ways=comb(len(words), len(words) // 2),
    )
    right = int("BNBN".translate(str.maketrans("BN", "01")), 2)
    why = _("B and N stand for Binary Number. The square's hints take it from there.")
    question, rows = quiz(
        _("If `BBBN` is 1 and `BBNB` is 2, what is `BNBN`?"), answer, right, (3, 5, 10), why
    )
    way_in = _("-# For a BN square, ask for the hottest level: `/skeleton level:habanero`.")
    return Page(f"{text}\n{question}\n{way_in}", rows, practice=_EASY_GRID)


LESSON: Lesson = (_rules_and_logic, _search, _luck, _key)
