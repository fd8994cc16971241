"""Where a game's sheet comes from: the generator, a BN square, or a member's own text."""

from random import Random

from puzzles.contract import LEVELS, Options
from puzzles.decoding import decode
from puzzles.errors import Ambiguous, Confidential, Illegal, Unreadable
from puzzles.i18n import N_, _
from puzzles.skeleton import bn
from puzzles.skeleton.builder import build
from puzzles.skeleton.examine import examine
from puzzles.skeleton.frame import is_full
from puzzles.skeleton.generator import Sheet, generate
from puzzles.skeleton.letters import fold
from puzzles.skeleton.reader import EXAMPLE, read_puzzle
from puzzles.text import did_you_mean, quote

HABANERO = N_("habanero")
DEFAULT_SQUARE = 12


def is_own(options: Options) -> bool:
    return "file" in options or "paste" in options


def square_size(options: Options) -> int:
    size: int = options.get("size", DEFAULT_SQUARE)
    if size not in bn.SIZES:
        raise Illegal(_("A BN square's size can be {sizes}.", sizes=", ".join(map(str, bn.SIZES))))
    return size


def fresh_sheet(options: Options, rng: Random) -> Sheet:
    level = options.get("level", "easy")
    if level != HABANERO:
        avoid = frozenset(map(fold, options.get("avoid", ())))
        return generate(level, options.get("words", "en"), options.get("size"), rng, avoid)
    frame, words, solution = bn.make_square(square_size(options), rng)
    return Sheet(frame, words, solution, examine(frame, words).grade or "search")


def own_sheet(options: Options, rng: Random) -> tuple[Sheet, tuple[str, ...]]:
    """A member's puzzle, proved and graded, and the words that could not be used in it."""
    if clash := [name for name in ("level", "words", "size") if name in options]:
        raise Ambiguous(
            _(
                "Your own puzzle has no `{name}`. If that is one of your words, start them with `paste:`.",
                name=clash[0],
            )
        )
    paste = options.get("paste", "")
    if "file" not in options and paste.strip().isalnum():
        advice = did_you_mean(paste.strip().lower(), [*LEVELS, HABANERO]) or " " + _(
            "Try `{example}`.", example=f"/skeleton {EXAMPLE.strip('`')}"
        )
        raise Unreadable(
            _("I do not know what {word} means for `/{command}`.", word=quote(paste), command="skeleton")
            + advice
        )
    frame, words = read_puzzle(*map(decode, options.get("file", ())), *filter(None, [paste]))
    if blocked := set(words) & set(map(fold, options.get("avoid", ()))):
        raise Illegal(_("The bot's owner has blocked {word}. Leave it out.", word=quote(min(blocked))))
    unused: tuple[str, ...] = ()
    if not frame:
        built = build(words, rng)
        frame, words, unused = built.frame, built.words, tuple(built.unused)
    if is_full(frame):
        raise Illegal(_("That grid is filled in already. Draw its open cells as `.`."))
    finding = examine(frame, words)
    if len(finding.fills) > 1:
        raise Confidential(
            finding.verdict,
            _("That puzzle has several fills. Send it by slash command or DM, and I will show you where."),
        )
    if not finding.fills:
        raise Illegal(finding.verdict)
    return Sheet(frame, words, finding.fills[0], finding.grade or "search"), unused
