"""The signs on the coins, which say what is known of each."""

from collections.abc import Mapping

from puzzles.coins.notation.writer import write_coins
from puzzles.i18n import N_, _

SIGNS = {"genuine": "✓", "heavy": "+", "light": "−", "fake": "!", "accused": "?"}

_MEANINGS = {
    "genuine": N_("genuine"),
    "heavy": N_("maybe heavy"),
    "light": N_("maybe light"),
    "fake": N_("fake"),
    "accused": N_("accused"),
}


def grouped(marks: Mapping[int, str]) -> dict[str, str]:
    """The coins with each mark that is in use, written out."""
    groups = {mark: [coin for coin in marks if marks[coin] == mark] for mark in SIGNS}
    return {mark: write_coins(coins) for mark, coins in groups.items() if coins}


def legend(marks: Mapping[int, str]) -> str:
    """Small print on the signs that are in use."""
    return "-# " + "\N{EM SPACE}".join(
        f"{SIGNS[mark]}\N{NO-BREAK SPACE}{_(_MEANINGS[mark])}" for mark in grouped(marks)
    )


def in_words(marks: Mapping[int, str]) -> list[str]:
    return [
        _("{coins}: {mark}.", coins=coins, mark=_(_MEANINGS[mark])) for mark, coins in grouped(marks).items()
    ]
