"""Reading and writing lists of coins, weighings and accusations."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from puzzles.coins.scale import Coins, Pans, Setup, Weighing, World
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext
from puzzles.text import did_you_mean, quote, tidy

IMPOSSIBLE = "impossible"
_VERSUS = r"versus|against|vs\.?|v\.?|対|たい|/|\|"
_THROUGH = r"\s*(?:[-ー]+|~|\.{2,}|to|through|から)\s*"
_FILLER = r"\b(?:coins?|and|is|are)\b|[#+&;()\[\]{}。と番]|\.(?!\d)"
_WEIGHTS = {"heavy": r"heavy|heavier|(?<![a-z])h\b|重い?", "light": r"lighter|light|(?<![a-z])l\b|軽い?"}


def ranges(coins: Iterable[int]) -> str:
    """`1-4,7,8`: runs of three or more become ranges."""
    parts = []
    for _offset, group in groupby(enumerate(sorted(coins)), lambda pair: pair[1] - pair[0]):
        run = [str(coin) for _index, coin in group]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return ",".join(parts)


@lru_cache(maxsize=4096)  # A board writes its whole history again after every weighing.
def write_pans(pans: Pans, between: str = "vs") -> str:
    return f"{ranges(pans[0])} {between} {ranges(pans[1])}"


def read_coins(text: str, setup: Setup) -> Coins:
    """`1-4, 7 8` as coins. An unknown or repeated coin is refused."""
    coins: list[int] = []
    plain = re.sub(_FILLER, " ", re.sub(_THROUGH, "-", tidy(text).lower()))
    if setup.spare:
        plain = re.sub(r"\b(?:spare|s|予備)\b", str(setup.total), plain)
    for part in plain.replace(",", " ").split():
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not found:
            raise Unreadable(
                _(
                    "{text} is not a coin or a range of coins. Write them like `1-4` or `1,2,7`.",
                    text=quote(part),
                )
                + did_you_mean(part, ("heavy", "light", "against", IMPOSSIBLE))
            )
        ends = sorted(int(end) for end in found.groups() if end)
        for end in ends:
            if not 1 <= end <= setup.total:
                raise Illegal(
                    _("There is no coin {coin}. The coins are 1 to {last}.", coin=end, last=setup.total)
                )
        coins += range(ends[0], ends[-1] + 1)
        if len(coins) > setup.total:
            break  # Something is repeated already.
    _check_once(coins)
    return tuple(sorted(coins))


def _check_once(coins: Iterable[int]) -> None:
    if repeated := [coin for coin, count in Counter(coins).items() if count > 1]:
        raise Illegal(_("Coin {coin} is named twice. A coin can be in one place only.", coin=repeated[0]))


def read_pans(text: str, setup: Setup) -> Pans:
    sides = re.split(_VERSUS, tidy(text).lower())
    if len(sides) != 2:
        kind = Ambiguous if len(sides) > 2 or re.search(r"\d\D+\d", text) else Unreadable
        raise kind(_("Name the left pan and the right pan with one `vs` between, as in `/weigh 1,2 vs 3,4`."))
    left, right = (read_coins(side, setup) for side in sides)
    if not left or not right:
        raise Illegal(_("Both pans need coins, as in `/weigh 1 vs 2`."))
    _check_once(left + right)
    if len(left) != len(right):
        raise Illegal(
            _(
                "The pans must hold equally many coins, as in `/weigh 1 vs 2`; "
                "these hold {left} and {right}.",
                left=len(left),
                right=len(right),
            )
        )
    if len(left) > setup.pan_limit:
        raise Illegal(_("In this game a pan holds at most {most} coins.", most=setup.pan_limit))
    return left, right


def read_weighing(text: str, setup: Setup) -> Weighing:
    """A weighing with its result, such as `1-4 > 5-8`."""
    parts = re.split(r"([<>]|==?)", tidy(text))
    if len(parts) != 3:
        raise Unreadable(
            _("{text} needs one `>`, `<` or `=` between the pans, as in `1-4 > 5-8`.", text=quote(text))
        )
    return Weighing(*read_pans(f"{parts[0]} vs {parts[2]}", setup), parts[1][0])


def write_world(setup: Setup, world: World) -> str:
    return ranges(world.fakes) if setup.kind == "odd" else f"{ranges(world.fakes)} {world.weight}"


def read_world(text: str, setup: Setup) -> World | None:
    """An accusation such as `7 heavy`, or None for `impossible`. A weight that is not asked may be left out."""
    text = tidy(text).lower()
    named = [weight for weight, words in _WEIGHTS.items() if re.search(words, text)]
    text = re.sub("|".join(_WEIGHTS.values()), " ", text)
    example = f"/accuse {ranges(range(1, setup.fakes.start + 1))}" + " heavy" * (
        setup.kind in ("either", "mystery")
    )
    if text.strip(" .!,。") in (IMPOSSIBLE, "不可能"):
        if setup.kind != "mystery":
            raise Illegal(_("This kind always has an answer. Try `{example}`.", example=example))
        return None
    fakes = read_coins(text, setup)
    if setup.total > setup.coins and setup.total in fakes:
        raise Illegal(_("Coin {coin} is a spare, known to be genuine.", coin=setup.total))
    if len(fakes) not in setup.fakes:
        least, most = setup.fakes[0], setup.fakes[-1]
        count = ngettext("one coin", "{n} coins", least) if least == most else _("1 to {n} coins", n=most)
        raise Illegal(_("Name {count}, as in `{example}`.", count=count, example=example))
    weights = setup.weights[:1] if setup.kind == "odd" else named or setup.weights
    if len(weights) > 1:
        raise Ambiguous(
            _(
                "Say whether it is heavy or light: `/accuse {coins} heavy` or `/accuse {coins} light`.",
                coins=ranges(fakes),
            )
        )
    if weights[0] not in setup.weights:
        raise Illegal(
            _("The rules already tell the fake's weight. Try `/accuse {coins}`.", coins=ranges(fakes))
        )
    return World(fakes, weights[0])
