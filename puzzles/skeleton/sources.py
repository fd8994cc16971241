"""Where a game's sheet comes from: the generator, a BN square, or a member's own text."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from puzzles.authoring import ThemeList, texts_of
from puzzles.contract import Options
from puzzles.declarations import LEVELS
from puzzles.errors import Ambiguous, Confidential, Illegal, Unreadable
from puzzles.i18n import N_, _
from puzzles.skeleton import bn, freshness, supplied, themes
from puzzles.skeleton.builder import build
from puzzles.skeleton.examine import examine
from puzzles.skeleton.frame import Frame, is_full, slots_of
from puzzles.skeleton.generator import OutOfTime, Sheet, Wishes, generate
from puzzles.skeleton.letters import fold
from puzzles.skeleton.reader.result import EXAMPLE, Understood
from puzzles.tables.notes import Notes, fit_to_show, items_of, told_on_refusal
from puzzles.text import did_you_mean, quote

HABANERO = N_("habanero")
DEFAULT_SQUARE = 12

# How many words the search for a themed grid may try. The ranked limit is about a second's work, which leaves
# time to make a grid with no theme instead.
_PRACTICE_EFFORT = 120_000
_RANKED_EFFORT = 40_000


def is_own(options: Options) -> bool:
    return "file" in options or "paste" in options


def square_size(options: Options) -> int:
    size: int = options.get("size", DEFAULT_SQUARE)
    if size not in bn.SIZES:
        raise Illegal(_("A BN square's size can be {sizes}.", sizes=", ".join(map(str, bn.SIZES))))
    return size


def has_theme(options: Options) -> bool:
    return bool(options.get("theme") or options.get("theme_words"))


def fresh_sheet(options: Options, rng: Random) -> Sheet:
    if options.get("level") != HABANERO:
        return _generated(options, rng, Wishes(), theme_effort=_PRACTICE_EFFORT)
    if has_theme(options):
        raise Illegal(_("A BN square cannot have a theme."))
    frame, words, solution = bn.make_square(square_size(options), rng)
    return Sheet(frame, words, solution, grade=examine(frame, words).grade or "search")


def ranked_sheet(options: Options, rng: Random, recent: freshness.Recent) -> Sheet:
    wishes = Wishes(stale_words=freshness.stale_words(recent), stale_ideas=freshness.stale_ideas(recent))
    return _generated(options, rng, wishes, theme_effort=_RANKED_EFFORT)


def _generated(options: Options, rng: Random, wishes: Wishes, theme_effort: int) -> Sheet:
    alphabet = options.get("words", "en")
    if own_words := tuple(options.get("theme_words", ())):
        alphabet = themes.alphabet_of(own_words[0]) or alphabet  # The other words have to cross these.
        wishes = replace(wishes, theme=own_words, effort=theme_effort)
    elif has_theme(options):
        wishes = replace(wishes, theme=themes.words_of(options["theme"], alphabet), effort=theme_effort)
    level = options.get("level", "easy")
    try:
        return generate(level, alphabet, options.get("size"), rng, _blocked_words(options), wishes)
    except OutOfTime:
        raise Illegal(
            _(
                "I could not fit enough words of the theme {theme} into a grid in time. "
                "Try again, or choose an easier level.",
                theme=themes.title(options.get("theme", "")),
            )
        ) from None


def theme_words(options: Options) -> ThemeList:
    """A server's list, once a grid of each level has been made from it."""
    avoid = _blocked_words(options)
    texts = texts_of(options)
    words = themes.read(texts, avoid)
    alphabet = themes.alphabet_of(words[0]) or "en"
    for level in LEVELS:
        try:
            generate(level, alphabet, None, Random(0), avoid, Wishes(theme=words, effort=_RANKED_EFFORT))
        except OutOfTime:
            raise Illegal(
                _(
                    "I could not make a grid at the level {level} with those {n} words. "
                    "Add more, above all of 4 to 6 letters.",
                    level=_(level),
                    n=len(words),
                )
            ) from None
    return ThemeList(words, themes.remarks_on(texts, avoid))


class Own(NamedTuple):
    """A member's puzzle, proved and graded."""

    sheet: Sheet
    unused: tuple[str, ...]  # The words that found no place in it.
    notes: Notes  # What was left out or changed in reading it.


def own_puzzle(options: Options, rng: Random) -> Own:
    read = _read_own(options)
    avoid = _blocked_words(options)
    phrases = items_of(read.notes, "joined")
    blocked = avoid.intersection([*read.words, *fold(" ".join(phrases)).split()])
    if blocked:
        raise Illegal(_("The bot's owner has blocked {word}. Leave it out.", word=quote(min(blocked))))
    read = supplied.playable(read)
    notes = fit_to_show(read.notes, avoid)
    with told_on_refusal(notes):
        if read.frame:
            return Own(_proved(read.frame, read.words), (), notes)
        built = build(read.words, rng)
        return Own(_proved(built.frame, built.words), built.unused, notes)


def words_to_prove(options: Options) -> tuple[str, ...]:
    """A member's words, if they come with a slot for each. The verdict on any other list gives no answer away."""
    read = _read_own(options)
    has_a_slot_for_each = bool(read.frame) and len(slots_of(read.frame)) == len(read.words)
    return read.words if has_a_slot_for_each else ()


def _read_own(options: Options) -> Understood:
    _refuse_generator_options(options)
    _refuse_lone_word(options)
    return supplied.read_supplied(options)


def _blocked_words(options: Options) -> frozenset[str]:
    return frozenset(fold(word) for word in options.get("avoid", ()))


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
