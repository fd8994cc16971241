"""A member's own puzzle: a frame with its words, or only words.

`own_puzzle` reads it and proves that it has one fill, which is enough to play it. `prove` also gives it a level
and refuses a trivial one, so that it can be published.
"""

from random import Random
from typing import NamedTuple

from puzzles.authoring import Guide, Proved
from puzzles.contract import Options
from puzzles.declarations import LEVELS
from puzzles.errors import Ambiguous, Confidential, Illegal, Unreadable
from puzzles.i18n import N_, _, paragraph
from puzzles.skeleton.bn.square import is_bn_square
from puzzles.skeleton.formats.parsed import EXAMPLE, ParsedPuzzle
from puzzles.skeleton.formats.supplied import playable, read_supplied
from puzzles.skeleton.generator import themes
from puzzles.skeleton.generator.levels import level_of
from puzzles.skeleton.generator.options import HABANERO, blocked_words
from puzzles.skeleton.generator.word_list.builder import build
from puzzles.skeleton.rules.frame import Frame, is_full, slots_of
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.solver.problem import Problem, WordIndex
from puzzles.skeleton.solver.verdict import examine, one_fill_verdict
from puzzles.tables.notes import Notes, fit_to_show, items_of, sentences, told_on_refusal
from puzzles.text import did_you_mean, fold, quote

FEWEST_WORDS = 4
_LONGEST_LIST_QUOTED = 200

GUIDE = Guide(
    N_(
        "Give only words, and I lay them out. Or give the rows first, with `.` for a cell and `#` for a block."
    ),
    example="OTTER TIGER HORSE SHEEP GOAT HARE STOAT",
)


def prove(options: Options, rng: Random) -> Proved[Sheet]:
    sheet, unused, notes = own_puzzle(options, rng)
    findings = [one_fill_verdict(sheet.grade), *sentences(notes)]
    if unused:
        left_out = quote(" ".join(unused), _LONGEST_LIST_QUOTED)
        findings.append(_("These words found no place, and are left out: {words}.", words=left_out))
    if fault := _why_trivial(sheet):
        raise Illegal(paragraph(fault, *findings[1:]))
    return Proved(sheet, _level(sheet), paragraph(*findings))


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
    """By the generator's measure. A puzzle that falls between easy and medium counts as medium."""
    if sheet.grade != "logic" or is_bn_square(sheet.frame, sheet.words):
        return "hard"
    return level_of(sheet.frame, sheet.words) or "medium"


def is_own(options: Options) -> bool:
    return "file" in options or "paste" in options


class OwnPuzzle(NamedTuple):
    """A member's puzzle, proved and graded."""

    sheet: Sheet
    unused: tuple[str, ...]  # The words that found no place in it.
    notes: Notes  # What was left out or changed in reading it.


def own_puzzle(options: Options, rng: Random) -> OwnPuzzle:
    """Words that come with no frame are laid out in a new one."""
    parsed = _read_own(options)
    avoid = blocked_words(options)
    phrases = items_of(parsed.notes, "joined")
    blocked = avoid.intersection([*parsed.words, *fold(" ".join(phrases)).split()])
    if blocked:
        raise Illegal(_("The bot's owner has blocked {word}. Leave it out.", word=quote(min(blocked))))
    parsed = playable(parsed)
    notes = fit_to_show(parsed.notes, avoid)
    with told_on_refusal(notes):
        if parsed.frame:
            return OwnPuzzle(_proved(parsed.frame, parsed.words), (), notes)
        built = build(parsed.words, rng)
        return OwnPuzzle(_proved(built.frame, built.words), built.unused, notes)


def words_to_prove(options: Options) -> tuple[str, ...]:
    """The words to compare with those of ranked puzzles, so that nobody has one solved by sending it in.

    There are none unless each comes with a slot, because the verdict on any other list gives no answer away.
    """
    parsed = _read_own(options)
    has_a_slot_for_each = bool(parsed.frame) and len(slots_of(parsed.frame)) == len(parsed.words)
    return parsed.words if has_a_slot_for_each else ()


def _read_own(options: Options) -> ParsedPuzzle:
    _refuse_generator_options(options)
    _refuse_lone_word(options)
    return read_supplied(options)


def _refuse_generator_options(options: Options) -> None:
    for name in ("level", "words", "size", "theme"):
        if name in options:
            raise Ambiguous(
                _(
                    "Your own puzzle has no `{name}`. If that is one of your words, start them with `paste:`.",
                    name=name,
                )
            )


def _refuse_lone_word(options: Options) -> None:
    """One word is no puzzle. It is most likely a mistyped level, as in `/skeleton hrad`."""
    paste = options.get("paste", "")
    word = paste.strip()
    if "file" in options or not word.isalnum():
        return
    advice = did_you_mean(word.lower(), [*LEVELS, HABANERO])
    if not advice:
        example = f"theme:{word.lower()}" if word.lower() in themes.THEMES else EXAMPLE.strip("`")
        advice = " " + _("Try `{example}`.", example=f"/skeleton {example}")
    complaint = _("I do not know what {word} means for `/{command}`.", word=quote(paste), command="skeleton")
    raise Unreadable(complaint + advice)


def _proved(frame: Frame, words: tuple[str, ...]) -> Sheet:
    """The puzzle as a sheet, if it has exactly one fill."""
    if is_full(frame):
        raise Illegal(_("That grid is filled in already. Draw its open cells as `.`."))
    finding = examine(frame, words)
    if len(finding.fills) > 1:
        raise Confidential(
            finding.verdict,
            _(
                "That puzzle has several fills (ways to fit the words). "
                "Send it by slash command or DM, and I will show you where."
            ),
        )
    if not finding.fills:
        raise Illegal(finding.verdict)
    return Sheet(frame, words, solution=finding.fills[0], grade=finding.grade or "search")
