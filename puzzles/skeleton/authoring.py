"""A skeleton that a member sets: a frame with its words, or only words."""

from random import Random

from puzzles.authoring import Guide, Proved
from puzzles.contract import Options
from puzzles.errors import Illegal
from puzzles.i18n import N_, _
from puzzles.skeleton import bn, sources
from puzzles.skeleton.generator import Sheet, level_of
from puzzles.skeleton.problem import Problem, WordIndex
from puzzles.skeleton.reasoning import verdict
from puzzles.tables.notes import sentences
from puzzles.text import quote

FEWEST_WORDS = 4
_LONGEST_LIST_QUOTED = 200

GUIDE = Guide(
    N_(
        "Give only words, and I lay them out. Or give the rows first, with `.` for a cell and `#` for a block."
    ),
    example="OTTER TIGER HORSE SHEEP GOAT HARE STOAT",
)


def prove(options: Options, rng: Random) -> Proved[Sheet]:
    sheet, unused, notes = sources.own_puzzle(options, rng)
    findings = [verdict(sheet.grade), *sentences(notes)]
    if unused:
        left_out = quote(" ".join(unused), _LONGEST_LIST_QUOTED)
        findings.append(_("These words found no place, and are left out: {words}.", words=left_out))
    if fault := _why_trivial(sheet):
        raise Illegal(" ".join([fault, *findings[1:]]))
    return Proved(sheet, _level(sheet), " ".join(findings))


def _why_trivial(sheet: Sheet) -> str:
    if len(sheet.words) < FEWEST_WORDS:
        return _("That is too easy, with so few words. Give at least {n} that cross.", n=FEWEST_WORDS)
    choices = Problem(sheet.frame, WordIndex(sheet.words)).options
    if all(words.bit_count() == 1 for words in choices):
        return _(
            "That is too easy: each slot fits only one word, so no crossing is needed. "
            "Add words of the same length, or give fewer letters."
        )
    return ""


def _level(sheet: Sheet) -> str:
    """The generator's own measure. What it would throw away lies just above easy, or needs trials."""
    if sheet.grade != "logic" or bn.is_square(sheet.frame, sheet.words):
        return "hard"
    return level_of(sheet.frame, sheet.words) or "medium"
