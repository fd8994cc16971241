"""Reading coins, weighings and accusations as people type them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from puzzles.coins.notation.sides import split_sides
from puzzles.coins.notation.writer import IMPOSSIBLE, sample_accusation, write_coins
from puzzles.coins.rules.scale import Coins, Pans, Setup, Weighing, World
from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.i18n import _, ngettext
from puzzles.text import did_you_mean, quote, tidy
from puzzles.tokens import NUMBER, RANGE_SIGNS, Token, Vocabulary, with_ranges, word_at, words

_WEIGHTS = ("heavy", "light")

_VOCABULARY = Vocabulary(
    filler=words(
        "coin, coins, numbers, fake, fakes, fake one, odd one, counterfeit, from, on, in, with, pan, side, weigh, "
        "than the others, than the rest, コイン, 金貨, にせもの, にせ, 偽物, 偽, まで, 皿, 側, 天秤, "
        "量る, 量って, はかる, はかって, 比べる, 比べて, のせる, 乗せる"
    ),
    patterns={"filler": r"(?:[:=-] ?)(?=HEAVY|LIGHT|重|軽)|(?:(?<=LEFT)|(?<=RIGHT)|(?<=[左右]))[:=-]"},
    spare=words("spare, s, 予備, よび"),
    versus=words("vs, v, v/s, -vs-, versus, against, compared to, compared with, x, ×, ⚖, /, |, 対, たい"),
    through=RANGE_SIGNS,
    left=words("left, 左, ひだり"),
    right=words("right, 右, みぎ"),
    heavy=words("heavy, heavier, too heavy, heavy one, heavy ones, heavier one, h, 重, 重い, 重たい, おもい"),
    light=words("light, lighter, too light, light one, light ones, lighter one, l, 軽, 軽い, かるい"),
    impossible=words("impossible, 不可能, ふかのう"),
)


def read_coins(text: str, setup: Setup) -> Coins:
    """`1-4, 7 8` as coins. An unknown or repeated coin is refused."""
    return _coins_in(_tokens_of(text, setup), setup)


def _tokens_of(text: str, setup: Setup) -> list[Token]:
    """The words of the text, with its numbers and ranges. A coin that does not exist is refused."""
    tokens = _VOCABULARY.read(text, _not_a_coin)
    if setup.spare:
        tokens = [
            replace(each, kind=NUMBER, number=setup.total) if each.kind == "spare" else each
            for each in tokens
        ]
    tokens = with_ranges(tokens)
    for token in tokens:
        if token.kind in ("through", "spare"):
            raise _not_a_coin(word_at(token, text))
        for end in (*token.numbers[:1], *token.numbers[-1:]):
            if not 1 <= end <= setup.total:
                raise Illegal(
                    _("There is no coin {coin}. The coins are 1 to {last}.", coin=end, last=setup.total)
                )
    return tokens


def _not_a_coin(typed: str) -> Unreadable:
    complaint = _("{text} is not a coin or a range of coins.", text=quote(typed))
    return Unreadable(complaint + did_you_mean(typed.lower(), ("heavy", "light", "against", "impossible")))


def _coins_in(tokens: Iterable[Token], setup: Setup) -> Coins:
    coins: list[int] = []
    for token in tokens:
        if token.kind != NUMBER:
            raise _not_a_coin(token.text.lower())
        coins += token.numbers
        if len(coins) > setup.total:
            break  # Some coin is named twice already, so there is no need to expand more ranges.
    _check_once(coins)
    return tuple(sorted(coins))


def _check_once(coins: Iterable[int]) -> None:
    for coin, count in Counter(coins).items():
        if count > 1:
            raise Illegal(_("Coin {coin} is named twice. A coin can be in one place only.", coin=coin))


@lru_cache(maxsize=256)  # A move is read again when it is decided, and when it is applied.
def read_pans(text: str, setup: Setup) -> Pans:
    """`1-4 vs 5-8` as two pans that may be weighed against each other."""
    left, right = (_coins_in(side, setup) for side in split_sides(_tokens_of(text, setup)))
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
    parts = re.split(r"([<>＜＞]|[=＝]{1,2})", text)
    if len(parts) != 3:
        raise Unreadable(
            _("{text} needs one `>`, `<` or `=` between the pans, as in `1-4 > 5-8`.", text=quote(text))
        )
    left_text, sign, right_text = parts
    left, right = read_pans(f"{left_text} vs {right_text}", setup)
    return Weighing(left, right, result=tidy(sign)[0])  # `==` is read as `=`.


def read_world(text: str, setup: Setup) -> World | None:
    """An accusation such as `7 heavy`, or None for `impossible`. A weight that is not asked may be left out."""
    tokens = _tokens_of(text, setup)
    named_weights = [weight for weight in _WEIGHTS if any(token.kind == weight for token in tokens)]
    rest = [token for token in tokens if token.kind not in _WEIGHTS]

    if [token.kind for token in rest] == [IMPOSSIBLE]:
        if setup.kind != "mystery":
            raise Illegal(_("This kind always has an answer. Try `{example}`.", example=_example(setup)))
        return None
    fakes = _coins_in(rest, setup)
    _check_fakes(fakes, setup)
    return World(fakes, weight=_weight_meant(named_weights, fakes, setup))


def _example(setup: Setup) -> str:
    return f"/accuse {sample_accusation(setup)}"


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
                coins=write_coins(fakes),
            )
        )
    [weight] = weights
    if weight not in setup.weights:
        raise Illegal(
            _("The rules already tell the fake's weight. Try `/accuse {coins}`.", coins=write_coins(fakes))
        )
    return weight
