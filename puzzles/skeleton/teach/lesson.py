"""The rules, then logic, search, luck and hidden keys."""

from math import comb
from random import Random

from puzzles.controls import Rows
from puzzles.i18n import _
from puzzles.lessons import Lesson, Page, quiz
from puzzles.skeleton.generator.bn_squares import make_square
from puzzles.skeleton.rules.frame import Frame, in_list_order, slots_of
from puzzles.skeleton.solver.deductions import Knowledge
from puzzles.skeleton.solver.search import fills
from puzzles.skeleton.view import picture

_EASY_GRID = "skeleton level:easy"
_PICTURE_HEIGHT = 0.6  # Of its width.
_RING = ("...", ".#.", "...")
_WORDS = in_list_order(["CAT", "COW", "TEN", "WON"])


def _page(text: str, frame: Frame, words: tuple[str, ...], slot: str, question: tuple[str, Rows]) -> Page:
    """A page that shows a small puzzle with one slot highlighted, and asks about it."""
    asked, buttons = question
    image = picture.draw(frame, frame, chosen=slots_of(frame)[slot].cells, tallest=_PICTURE_HEIGHT).png()
    diagram = picture.diagram(frame, frame)
    return Page(f"{text}\n`{' '.join(words)}`\n{asked}", buttons, image, diagram, practice=_EASY_GRID)


def _rules_and_logic(answer: str) -> Page:
    frame = (".A.", *_RING[1:])
    step = next(Knowledge(frame, _WORDS).steps())
    text = _("**The rules:** fit each word into the grid once. 1a means 1 across, and 1d means 1 down.")
    why = _("That is **logic**: nothing else is possible.")
    question = quiz(_("Which word must go in {slot}?", slot=step.slot), answer, step.text, _WORDS, why)
    return _page(text, frame, _WORDS, slot=step.slot, question=question)


def _search(answer: str) -> Page:
    frame = ("...", "##.", "...")
    words = in_list_order(["HAT", "SON", "TEN"])
    [solution] = fills(frame, words)
    text = _("When logic stalls, **search**: try a word in your head. A dead end proves it wrong.")
    right = slots_of(frame)["2d"].read(solution)
    why = _("Either other word leaves a slot that nothing fits.")
    question = quiz(_("Which word must go in {slot}?", slot="2d"), answer, right, words, why)
    return _page(text, frame, words, slot="2d", question=question)


def _luck(answer: str) -> Page:
    text = _("A right guess is only **luck**. Here no reasoning can choose the word for 1a.")
    why = _("In a game there is only one, so you never need luck.")
    count = len(fills(_RING, _WORDS, most=10))
    question = quiz(_("How many ways are there to fill this grid?"), answer, count, (1, 2, 4), why)
    return _page(text, _RING, _WORDS, slot="1a", question=question)


def _key(answer: str) -> Page:
    _frame, words, _solution = make_square(12, Random(0))
    text = _(
        "A BN square's words, such as `{word}`, split into across and down in {ways:,} ways. "
        "A hidden **key** finds the right one.",
        word=words[0],
        ways=comb(len(words), len(words) // 2),
    )
    right = int("BNBN".translate(str.maketrans("BN", "01")), 2)
    why = _("BN stands for Binary Number.")
    question, rows = quiz(
        _("If `BBBN` is 1 and `BBNB` is 2, what is `BNBN`?"), answer, right, (3, 5, 10), why
    )
    way_in = _("-# Play one: `/skeleton level:habanero`")
    return Page(f"{text}\n{question}\n{way_in}", rows, practice=_EASY_GRID)


LESSON: Lesson = (_rules_and_logic, _search, _luck, _key)
