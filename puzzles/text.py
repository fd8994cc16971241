"""Cleaning what people type, and quoting it back safely."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from puzzles.i18n import _, space

_PUNCTUATION = str.maketrans(
    dict.fromkeys("‐‑‒–—―−〜", "-")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0f\xad", "")
    | {"、": ",", "’": "'", "‘": "'"}
)
_JOINERS = "\u200c\u200d"
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_ENLARGED = str.maketrans("ァィゥェォッャュョヮヵヶ", "アイウエオツヤユヨワカケ")


def tidy(text: str) -> str:
    """Fold full-width forms, phone punctuation and invisible characters into their plain forms."""
    return unicodedata.normalize("NFKC", text).translate(_PUNCTUATION).strip()


def fold(text: str) -> str:
    """Upper case, and full-size katakana for any kana, as Japanese crosswords write it."""
    return tidy(text).upper().translate(_KATAKANA).translate(_ENLARGED)


def _printable(text: str) -> str:
    """The joiners are invisible, but are part of Persian words and of emoji."""
    return "".join(c for c in text if c.isprintable() or c in _JOINERS + "\u3000").strip(_JOINERS)


def one_line(text: str) -> str:
    """Someone's text with single spaces, and nothing that cannot be printed."""
    return _printable(" ".join(text.split()))


def isolated(text: str) -> str:
    """Right-to-left text would reorder the numbers beside it, unless it stands between these two marks."""
    is_right_to_left = not text.isascii() and any(
        unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text
    )
    return f"\u2068{text}\u2069" if is_right_to_left else text


def quote(text: str, limit: int = 40) -> str:
    """Someone's text as a short code span, inside which nothing is markup."""
    shown = one_line(text).replace("`", "'")
    return isolated(f"`{shown[:limit]}…`" if len(shown) > limit else f"`{shown or ' '}`")


def literal(name: str) -> str:
    """A name escaped so that it shows as written: no markup, link, emoji code or mention."""
    return isolated(re.sub(r"([\\*_~`|<>#\[\]:@-])", r"\\\1", _printable(name)).replace("@", "@\u200b"))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that names the nearest known word; empty if none is near."""
    near = get_close_matches(word[:50], list(known), n=1)
    return space() + _("Did you mean {word}?", word=quote(near[0])) if near else ""


MARKUP = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)\u200b?|```\n(?P<block>.*?)\n```|`(?P<code>[^`\n]+)`|\*\*(?P<bold>(?:\\.|[^\\\n])+?)\*\*"
    r"|~~(?P<struck>\w+)~~|^-# (?P<small>[^\n]*)",
    re.MULTILINE | re.DOTALL,
)
"""The part of Discord's Markdown that replies use."""


def plain(text: str) -> str:
    """A reply without its markup. Struck-out words go in brackets."""

    def unmarked(found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        inner = found[kind]
        return f"({inner})" if kind == "struck" else plain(inner) if kind in ("bold", "small") else inner

    return MARKUP.sub(unmarked, text)
