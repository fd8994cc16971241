"""Reading and writing lists of coins, weighings and accusations."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from puzzles.coins.scale import Coins, Pans, Setup, Weighing, World
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext
from puzzles.text import did_you_mean, quote, tidy

IMPOSSIBLE = "impossible"

# What people type between the pans, between the ends of a range, around the coins, and for each weight.
_VERSUS = r"versus|against|vs\.?|v\.?|対|たい|/|\|"
_THROUGH = r"\s*(?:[-ー]+|~|\.{2,}|to|through|から)\s*"
_FILLER = r"\b(?:coins?|and|is|are)\b|[#+&;()\[\]{}。と番]|\.(?!\d)"
_WEIGHTS = {"heavy": r"heavy|heavier|(?<![a-z])h\b|重い?", "light": r"lighter|light|(?<![a-z])l\b|軽い?"}


def ranges(coins: Iterable[int]) -> str:
    """`1-4,7,8`: runs of three or more become ranges."""
    runs: list[list[int]] = []
    for coin in sorted(coins):
        if runs and coin == runs[-1][-1] + 1:
            runs[-1].append(coin)
        else:
            runs.append([coin])
    parts = []
    for run in runs:
        if len(run) >= 3:
            parts.append(f"{run[0]}-{run[-1]}")
        else:
            parts.extend(map(str, run))
    return ",".join(parts)


@lru_cache(maxsize=4096)  # A board writes its whole history again after every weighing.
def write_pans(pans: Pans, between: str = "vs") -> str:
    return f"{ranges(pans[0])} {between} {ranges(pans[1])}"


def read_coins(text: str, setup: Setup) -> Coins:
    """`1-4, 7 8` as coins. An unknown or repeated coin is refused."""
    plain = re.sub(_THROUGH, "-", tidy(text).lower())
    plain = re.sub(_FILLER, " ", plain)
    if setup.spare:
        plain = re.sub(r"\b(?:spare|s|予備)\b", str(setup.total), plain)

    coins: list[int] = []
    for part in plain.replace(",", " ").split():
        coins += _read_range(part, setup)
        if len(coins) > setup.total:
            break  # Some coin is named twice already, so there is no need to expand more ranges.
    _check_once(coins)
    return tuple(sorted(coins))


def _read_range(part: str, setup: Setup) -> range:
    """One coin such as `7`, or a range such as `1-4`, with its ends in either order."""
    found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
    if not found:
        complaint = _(
            "{text} is not a coin or a range of coins. Write them like `1-4` or `1,2,7`.", text=quote(part)
        )
        raise Unreadable(complaint + did_you_mean(part, ("heavy", "light", "against", IMPOSSIBLE)))
    ends = sorted(int(end) for end in found.groups() if end)
    for end in ends:
        if not 1 <= end <= setup.total:
            raise Illegal(
                _("There is no coin {coin}. The coins are 1 to {last}.", coin=end, last=setup.total)
            )
    return range(ends[0], ends[-1] + 1)


def _check_once(coins: Iterable[int]) -> None:
    for coin, count in Counter(coins).items():
        if count > 1:
            raise Illegal(_("Coin {coin} is named twice. A coin can be in one place only.", coin=coin))


def read_pans(text: str, setup: Setup) -> Pans:
    """`1-4 vs 5-8` as two pans that may be weighed against each other."""
    sides = re.split(_VERSUS, tidy(text).lower())
    if len(sides) != 2:
        names_several_coins = re.search(r"\d\D+\d", text)
        refusal = Ambiguous if len(sides) > 2 or names_several_coins else Unreadable
        raise refusal(
            _("Name the left pan and the right pan with one `vs` between, as in `/weigh 1,2 vs 3,4`.")
        )
    left = read_coins(sides[0], setup)
    right = read_coins(sides[1], setup)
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
    left_text, sign, right_text = parts
    left, right = read_pans(f"{left_text} vs {right_text}", setup)
    return Weighing(left, right, result=sign[0])  # `==` is read as `=`.


def write_world(setup: Setup, world: World) -> str:
    coins = ranges(world.fakes)
    return coins if setup.kind == "odd" else f"{coins} {world.weight}"


def name_world(setup: Setup, world: World) -> str:
    """A world in words, such as `coin 7, heavy`."""
    coins = ngettext("coin {coins}", "coins {coins}", len(world.fakes), coins=ranges(world.fakes))
    if setup.kind == "odd":
        return coins
    if world.weight == "heavy":
        return _("{coins}, heavy", coins=coins)
    return _("{coins}, light", coins=coins)


def read_world(text: str, setup: Setup) -> World | None:
    """An accusation such as `7 heavy`, or None for `impossible`. A weight that is not asked may be left out."""
    text = tidy(text).lower()
    named_weights = [weight for weight, words in _WEIGHTS.items() if re.search(words, text)]
    rest = re.sub("|".join(_WEIGHTS.values()), " ", text)

    if rest.strip(" .!,。") in (IMPOSSIBLE, "不可能"):
        if setup.kind != "mystery":
            raise Illegal(_("This kind always has an answer. Try `{example}`.", example=_example(setup)))
        return None
    fakes = read_coins(rest, setup)
    _check_fakes(fakes, setup)
    return World(fakes, weight=_weight_meant(named_weights, fakes, setup))


def _example(setup: Setup) -> str:
    """An accusation of the right form, to show in a refusal."""
    coins = ranges(range(1, setup.fewest_fakes + 1))
    return f"/accuse {coins} heavy" if setup.asks_weight else f"/accuse {coins}"


def _check_fakes(fakes: Coins, setup: Setup) -> None:
    if setup.spare and setup.total in fakes:
        raise Illegal(_("Coin {coin} is a spare, known to be genuine.", coin=setup.total))
    if len(fakes) not in setup.fakes:
        if setup.fewest_fakes == setup.most_fakes:
            count = ngettext("one coin", "{n} coins", setup.most_fakes)
        else:
            count = _("1 to {n} coins", n=setup.most_fakes)
        raise Illegal(_("Name {count}, as in `{example}`.", count=count, example=_example(setup)))


def _weight_meant(named: list[str], fakes: Coins, setup: Setup) -> str:
    """The weight that the player named, or else the only one that the rules allow."""
    if setup.kind == "odd":
        return setup.weights[0]  # The weight is not judged, so either will do.
    weights = named or setup.weights
    if len(weights) > 1:
        raise Ambiguous(
            _(
                "Say whether it is heavy or light: `/accuse {coins} heavy` or `/accuse {coins} light`.",
                coins=ranges(fakes),
            )
        )
    [weight] = weights
    if weight not in setup.weights:
        raise Illegal(
            _("The rules already tell the fake's weight. Try `/accuse {coins}`.", coins=ranges(fakes))
        )
    return weight
