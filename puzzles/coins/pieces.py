"""The pieces of a typed weighing or accusation: coins, ranges of coins, and the words that mean something."""

from dataclasses import dataclass, replace

from puzzles.coins.scale import Setup
from puzzles.errors import Illegal, Unreadable
from puzzles.i18n import _
from puzzles.text import did_you_mean, quote
from puzzles.tokens import STRANGER, Token, Vocabulary, words

_OWN_FILLER = words(
    "a an fake fakes counterfeit odd from pan side weigh "
    "コイン 金貨 にせもの にせ物 にせ 偽物 偽 まで 皿 側 量る 量って はかる はかって 比べる 比べて "
    "のせる 乗せる 天秤 天びん かける よ ね"
)
_AROUND_A_WORD = (
    r"(?<![0-9 ]):|(?:(?<=LEFT)|(?<=RIGHT)) ?-|(?:[:=-]|TOO) ?(?=HEAVY|LIGHT|重|軽)|THAN THE (?:OTHERS|REST)"
)

_VOCABULARY = Vocabulary(
    ignored=f"COINS?|{_OWN_FILLER}|{_AROUND_A_WORD}",
    number=r"[0-9]{1,9}(?![0-9]|\.[0-9])",
    spare=words("s 予備 よび") + "|SPARE",
    versus=words("versus against vs v/s v x 対 たい × ⚖ <>")
    + r"|VS?(?=COIN|SPARE)|COMPARED (?:TO|WITH)|-VS-|/|\|+",
    through=words("to through thru から") + r"|[-ー]+|~|[.・]{2,}",
    left=words("left 左 ひだり"),
    right=words("right 右 みぎ"),
    heavy=words("heavy heavier heaviest h 重 重い 重たい おもい おもたい"),
    light=words("light lighter lightest l 軽 軽い かるい"),
    impossible=words("impossible 不可能 ふかのう"),
)


@dataclass(frozen=True)
class Piece(Token):
    coins: range = range(0)  # For the kind `coins`.


def pieces_of(text: str, setup: Setup) -> list[Piece]:
    tokens = _VOCABULARY.tokens(text)
    if tokens and tokens[-1].kind == STRANGER:
        raise not_a_coin(tokens[-1].text)

    pieces: list[Piece] = []
    while tokens:
        match tokens[:3]:
            case [first, Token("through"), last] if _is_coin(first, setup) and _is_coin(last, setup):
                taken, coins = 3, _range(first, last, setup)
            case [first, *_rest] if _is_coin(first, setup):
                taken, coins = 1, _range(first, first, setup)
            case [Token("through" | "spare"), *_rest]:
                raise not_a_coin(text)
            case _:
                taken, coins = 1, range(0)
        piece = Piece(tokens[0].kind, tokens[0].text.lower(), tokens[0].gap)
        pieces.append(replace(piece, kind="coins", coins=coins) if coins else piece)
        del tokens[:taken]
    return pieces


def _is_coin(token: Token, setup: Setup) -> bool:
    return token.kind == "number" or (token.kind == "spare" and setup.spare)


def _range(one: Token, other: Token, setup: Setup) -> range:
    """Its ends may come in either order."""
    ends = sorted(setup.total if end.kind == "spare" else int(end.text) for end in (one, other))
    for end in ends:
        if not 1 <= end <= setup.total:
            raise Illegal(
                _("There is no coin {coin}. The coins are 1 to {last}.", coin=end, last=setup.total)
            )
    return range(ends[0], ends[1] + 1)


def not_a_coin(typed: str) -> Unreadable:
    complaint = _("{text} is not a coin or a range of coins.", text=quote(typed))
    return Unreadable(complaint + did_you_mean(typed.lower(), ("heavy", "light", "against", "impossible")))
