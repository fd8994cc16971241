"""What people type around the part that matters: chat formatting, closing punctuation and small words.

Nothing here knows any puzzle. None of it is applied to pasted text, names or reasons.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from puzzles.text import fold, tidy

FILLER = (
    *["ok", "okay", "now", "let's", "do", "try", "i think", "it's", "its", "it", "that", "the", "my", "me"],
    *["is", "are", "was", "must be", "should be", "of", "answer", "number", "numbers", "no.", "#"],
    *["の", "は", "が", "で", "だ", "だけ", "して", "する", "と思う", "と思います", "はず", "やりたい"],
    *["答え", "のカギ", "番目", "目", "番", "ばん"],
)
"""Words that add nothing to a move."""

LINKS = ("and", "with", "for", "on", "in", "at", "as", "into", "onto", "を", "に", "へ", "と")
"""Words that join a move's parts. A notation may give them a meaning, as Hanoi does in `AをCに`."""

BRACKETS = "()[]{}「」『』【】"
MARKS = BRACKETS + ",;.。・&+!?\"'"

_FORMATTED = re.compile(
    r"""```(?:[a-z]+\n)?([^`]+)``` | `{1,2}([^`]+)`{1,2} | \|\|((?:[^|]|\|(?!\|))+)\|\|
      | \*{1,3}([^*]+)\*{1,3} | (?<!\w)_{1,2}([^_]+)_{1,2}(?!\w)""",
    re.VERBOSE,
)
_DEEPEST_FORMATTING = 3
_HIRAGANA = "[ぁ-ん]"
_QUOTE_BAR = re.compile(r"^\s*>+ ")
_COURTESY = re.compile(
    r"\b(?:please|pls|plz|thanks|thank you|thx)\b|ください|下さい|(?:お願い|おねがい)(?:します)?|です",
    re.IGNORECASE | re.ASCII,
)
_CLOSING_MARK = r"[\s.,!?。、，．！？…♪\u2600-\u2775\U0001f300-\U0001faff\ufe0f]"  # The ranges are emoji.
_CLOSING = re.compile(rf"(?<!{_CLOSING_MARK}){_CLOSING_MARK}+$")
_SMILE = re.compile(r"(?: [:;]-?\)| w{1,5}|笑)$")
_NOT_A_NUMBER = re.compile(
    r"(\b(?:the|an?) [a-z]+) ones?\b(?=\s*(?:$|(?:is|are|to|from|on|onto)\b))|(?:一番|いちばん)(?=[上下左右小大重軽])",
    re.IGNORECASE,
)
"""The `one` of `the heavy one`, and the `一番` of `一番左`."""


def unformatted(text: str) -> str:
    """Without the marks of code, spoilers, bold, italics and a quoted line."""
    text = _QUOTE_BAR.sub("", text)
    for _layer in range(_DEEPEST_FORMATTING):
        text = _FORMATTED.sub(lambda found: found[found.lastindex or 0], text)
    return text


def unwrapped(text: str) -> str:
    """Without formatting that encloses the whole text. What is inside stays as it is."""
    for _layer in range(_DEEPEST_FORMATTING):
        if found := _FORMATTED.fullmatch(text.strip()):
            text = found[found.lastindex or 0]
    return _QUOTE_BAR.sub("", text)


def bare(text: str) -> str:
    """Without formatting, politeness or closing punctuation. The meaning is the same in any notation."""
    text = _CLOSING.sub("", _SMILE.sub("", _COURTESY.sub(" ", unformatted(text))))
    return _NOT_A_NUMBER.sub(r"\1", text).strip()


def _whole(word: str) -> str:
    """A pattern for the word. Only Latin letters need a gap around them."""
    start = "(?<![A-Z])" if re.match("[A-Za-z]", word) else ""
    end = "(?![A-Z])" if re.search("[A-Za-z]$", word) else ""
    return start + re.escape(word) + end


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words in folded text."""
    longest_first = sorted({fold(word) for word in words}, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(_whole, longest_first))})"


SMALL_WORD = any_of([*FILLER, *LINKS, *MARKS])
"""A pattern for one piece of folded text that a notation may pass over."""


def without(words: tuple[str, ...], text: str) -> str:
    """The text, tidied, less these words. Particles are not cut out of a word in hiragana."""
    return re.sub(" +", " ", _to_drop(words).sub(" ", tidy(text))).strip()


@cache
def _to_drop(words: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(words, key=len, reverse=True)
    particles = "|".join(word for word in longest_first if re.match(_HIRAGANA, word))
    others = "|".join(_whole(word) for word in longest_first if not re.match(_HIRAGANA, word))
    after_a_word = rf"(?<=\S)(?<!{_HIRAGANA})(?:{particles})+"
    alone = rf"(?<!\S)(?:{particles})(?!\S)"
    return re.compile(f"{others}|{after_a_word}|{alone}|を", re.IGNORECASE)


@lru_cache(maxsize=16)  # Each option in turn looks for its name in the same phrase.
def folded_in_step(text: str) -> str:
    """Folded one letter for one, so that a place in the result is the same place in the text."""
    folded = [fold(letter) or " " for letter in text]
    return "".join(new if len(new) == 1 else old for old, new in zip(text, folded))


def singular_and_plural(word: str) -> set[str]:
    singular = word.removesuffix("s")
    return {singular, f"{singular}s"} if word.isascii() else {word}


def as_typed(piece: str, text: str) -> str:
    """The word of the text from which a folded piece came, so that a refusal can quote it."""
    words = re.findall(r"[^\s,、`*|]+", text)
    same = (word for word in words if fold(word) == piece)
    holding = (word for word in words if piece in fold(word))
    return next(same, None) or next(holding, None) or text
