"""The words on one line of a list, without the trimmings that people put around them."""

import re
from functools import lru_cache

from puzzles.skeleton.letters import fold

FILLER = ' \t,;|"'
SEPARATOR = re.compile(r"""[\s,;|/"・。]+""")
CAPITALISED = re.compile(r"\W*[A-Z][a-z]")

# `3 letters`, `five-letter words`, `4文字`.
LENGTH = (
    r"(?:\d{1,2}|two|three|four|five|six|seven|eight|nine|ten)[ -]?(?:letter|digit|文字|もじ)s?(?: words?)?"
)
PART_NAME = (
    r"(?:the |my )?(?:words?|word ?list|list|numbers|grid|frame|puzzle|skeleton|across|down|単語|リスト|盤面)"
)
# The start of `3 letters: COW TEN`, `Across: CAT` or `4: CATS`.
LABEL = re.compile(rf"^(?:{LENGTH}|{PART_NAME}|(?:length )?\d\d?)(?: ?\(\d+\))? ?:", re.IGNORECASE)
# `1.` or `2)` before a word, or a length such as `(4)` or `(3,4)` after it.
NUMBERING = re.compile(r"(?<![^\s,;])\(?\d{1,4}[.)](?=\s|[^\W\d])|\(\d+(?:[,-]\d+)*\)")
BULLET = re.compile(r"(?<![^\s,;])[-*+•・·](?=\s|\w\w)")
# The hyphen of `X-RAY`, or the apostrophe of `DON'T`.
JOINER = re.compile(r"(?<=\w)[-'](?=\w\w|[sStT]\b)")
# A word in quotes or chat formatting, as in `'cat'` or `**cat**`.
_WRAPPED = re.compile(r"(?<![^\s,;\[{(])(\*\*?|__?|[`'])([^\W_][\w '-]{0,64}?)\1(?![^\s,;:\]})])")


def unwrapped(text: str) -> str:
    return _WRAPPED.sub(r"\2", text)


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...] | None:
    """The folded words on a line, or None if it holds anything else."""
    text = LABEL.sub("", text.strip(FILLER))
    text = NUMBERING.sub(" ", BULLET.sub(" ", text))
    words = [word for word in SEPARATOR.split(fold(JOINER.sub("", text))) if word]
    if len(words) > 1:
        words[-1] = words[-1].removesuffix(".")
    return tuple(words) if all(word.isalnum() for word in words) else None
