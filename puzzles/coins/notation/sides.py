"""Finding where the left pan ends and the right pan begins in a typed weighing."""

import re
from itertools import accumulate, groupby

from puzzles.errors import Ambiguous, Unreadable
from puzzles.i18n import _
from puzzles.tokens import NUMBER, Token

Sides = tuple[list[Token], list[Token]]

_LABELS = ("left", "right")
_WITHIN_A_PAN = ("", ",", "・", "+", "&", "AND", "ト")
_LIST_MARKS = (",", "・", "+", "&")
# What can separate two coins. Other filler between them, such as `番` or `the`, is ignored.
_SEPARATORS = re.compile(r"[][(){}「」【】;\n,・+&ト]|AND|WITH")


def split_sides(tokens: list[Token]) -> Sides:
    """The pans are parted by `vs`, by the words `left` and `right`, or by one gap that is unlike the others."""
    kinds = [token.kind for token in tokens]
    if "versus" in kinds:
        sides = _either_side_of_versus(tokens, kinds)
    elif set(kinds) & set(_LABELS):
        sides = _by_labels(tokens, kinds)
    else:
        sides = _at_the_middle_gap(tokens)
    if sides:
        return sides
    refusal = Ambiguous if kinds.count("versus") > 1 or kinds.count(NUMBER) > 1 else Unreadable
    raise refusal(_("Name the left pan and the right pan with one `vs` between."))


def _either_side_of_versus(tokens: list[Token], kinds: list[str]) -> Sides | None:
    if kinds.count("versus") > 1:
        return None
    middle = kinds.index("versus")
    before, after = set(kinds[:middle]), set(kinds[middle + 1 :])
    is_in_order = "left" in before or "right" in after
    is_reversed = "right" in before or "left" in after
    if is_in_order and is_reversed:
        return None
    first, second = _unlabelled(tokens[:middle]), _unlabelled(tokens[middle + 1 :])
    return (second, first) if is_reversed else (first, second)


def _by_labels(tokens: list[Token], kinds: list[str]) -> Sides | None:
    """Each label may come before its coins or after them."""
    labels = [kind for kind in kinds if kind in _LABELS]
    runs = [
        list(run) for is_label, run in groupby(tokens, lambda token: token.kind in _LABELS) if not is_label
    ]
    if sorted(labels) != list(_LABELS) or len(runs) != 2:
        return None
    named = dict(zip(labels, runs))
    return named["left"], named["right"]


def _unlabelled(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in _LABELS]


def _at_the_middle_gap(tokens: list[Token]) -> Sides | None:
    """The gap halfway, if it alone differs from the rest, as in `1,2 3,4`, `1 2 and 3 4` or `[1 2] [3 4]`."""
    counts = list(accumulate(len(token.numbers) for token in tokens))
    if len(tokens) < 2 or counts[-1] / 2 not in counts[:-1]:
        return None
    middle = counts.index(counts[-1] // 2)
    gaps = ["".join(_SEPARATORS.findall(token.gap)) for token in tokens[1:]]
    parting = gaps.pop(middle)
    others = set(gaps)
    is_one_list = counts[-1] == 2 and parting in _LIST_MARKS  # `1,2` may be one pan with the other left out.
    if is_one_list or parting in others or len(others) > 1 or not others <= set(_WITHIN_A_PAN):
        return None
    return tokens[: middle + 1], tokens[middle + 1 :]
