"""How the entries of a list are spelt. An entry stands on a line, or between commas or the like."""

import re

from puzzles.tables.lines import LENGTH
from puzzles.text import fold

CAPITALISED = re.compile(r"\W*[A-Z][a-z]")
# A count, a score, a price, a date or a time.
NUMBER = re.compile(r"(?<![^\s,;|/\"])[-+$£€¥]?\d+(?:[-.,/:x×]\d+)*%?(?![^\s,;|/\"])")
PART_OF_A_PUZZLE = (
    r"(?:the |my )?(?:words?|word ?list|numbers|grid|frame|puzzle|across|down|単語|リスト|盤面)"
)
# The start of `3 letters: COW TEN`, `Across: CAT` or `4: CATS`.
LABEL = re.compile(rf"^(?:{LENGTH}|{PART_OF_A_PUZZLE}|(?:length )?\d\d?)(?: ?\(\d+\))? ?:", re.IGNORECASE)
NUMBERING = re.compile(r"(?<![^\s,;])\(?\d{1,4}[.)](?=\s|[^\W\d])")
BULLET = re.compile(r"^[-*+•・·](?=\s|[^\W\d]{2})")
IN_BRACKETS = re.compile(r"\([^()]*\)")
# The hyphen of `X-RAY`, the apostrophe of `DON'T` or the stop of `St. Louis`.
JOINER = re.compile(r"(?<=\w)[-'](?=\w\w|[sStT]\b)|(?<=\b[A-Z][a-z])\.(?= [A-Z])")

_BETWEEN_ENTRIES = re.compile(r"""[,;|/"・。「」\t]""")
_LAST_STOP = re.compile(r"(?<=\w\w)\.$")
# A word in quotes or chat formatting, as in `'cat'` or `**cat**`.
_WRAPPED = re.compile(r"(?<![^\s,;])(\*\*?|__?|')([^\W_][\w '-]{0,64}?)\1(?![^\s,;:])")


def unwrapped(text: str) -> str:
    return _WRAPPED.sub(r"\2", text)


def entries_in(text: str) -> list[str]:
    """The entries on a line, without the full stop that may end it."""
    if " " in text:
        text = _LAST_STOP.sub("", text)
    return [entry.strip() for entry in _BETWEEN_ENTRIES.split(text) if entry.strip()]


def words_in(text: str) -> list[str]:
    """The words in capitals or katakana, or none if the text holds anything but words."""
    words = fold(" ".join(entries_in(JOINER.sub("", text)))).split()
    return words if all(map(str.isalnum, words)) else []
