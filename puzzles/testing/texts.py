"""Text that tends to trip a reader."""

from collections.abc import Sequence
from random import Random

_AWKWARD = (
    *("", " ", "\n", "0", "-1", "1.5", "1e9", "99", "9" * 5000, "1-", "9-1", "1-999999999999", ",", "1,,2"),
    *(
        "²",
        "①",
        "½",
        "٣",
        "１２",
        "あ",
        "ß",
        "İ",
        "😀",
        "\0",
        "\u200b",
        "{}",
        "%s",
        "`",
        "@everyone",
        "a" * 5000,
    ),
)
_MISTYPINGS = 60


def awkward_texts(real: Sequence[str]) -> list[str]:
    """Odd texts, and real moves with something odd in place of a part of them."""
    rng = Random(0)
    mistyped = []
    for _each in range(_MISTYPINGS):
        move = rng.choice(real)
        start, end = sorted(rng.randint(0, len(move)) for _end in range(2))
        mistyped.append(move[:start] + rng.choice(_AWKWARD) + move[end:])
    return [*_AWKWARD, *mistyped]
