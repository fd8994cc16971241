"""Lists of choices in one option, such as `hanoi easy, column dance hard`."""

from collections.abc import Callable
from functools import cache

from bot.host.inputs.options import by_any_word
from bot.parsing.values import MOST_CHARACTERS
from puzzles.errors import Refusal, Unreadable
from puzzles.i18n import _
from puzzles.text import fold
from puzzles.tokens import Vocabulary, words


def choices_in(text: str, choices: tuple[str, ...], refusal: Callable[[str], Refusal]) -> list[str]:
    """Each goes by any of its names. At any other word but filler, it raises the refusal for that word."""
    if len(fold(text)) > MOST_CHARACTERS:
        raise Unreadable(_("A list of choices can be at most {n} characters long.", n=MOST_CHARACTERS))
    spellings = by_any_word(choices)
    found = []
    for token in _vocabulary(choices).read(text, refusal):
        if token.text not in spellings:
            raise refusal(text[token.start : token.end])
        found.append(spellings[token.text])
    return found


@cache
def _vocabulary(choices: tuple[str, ...]) -> Vocabulary:
    return Vocabulary(words("in, /"), choice=by_any_word(choices))
