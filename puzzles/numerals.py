"""Numbers that are not written in plain figures: `①`, `seven`, `7th` and `十二`."""

import re
import unicodedata

_ENGLISH = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_KANJI = "一二三四五六七八九"


def _names() -> dict[str, int]:
    """The numbers from 1 to 99, in English and in kanji."""
    small = _ENGLISH.split()
    names = {name: number for number, name in enumerate(small, 1)}
    for tens, tens_name in enumerate(_ENGLISH_TENS.split(), 2):
        names[tens_name] = 10 * tens
        for units, units_name in enumerate(small[:9], 1):
            names[f"{tens_name} {units_name}"] = names[f"{tens_name}-{units_name}"] = 10 * tens + units
    for tens, tens_name in enumerate(["", "十", *(f"{kanji}十" for kanji in _KANJI[1:])]):
        for units, units_name in enumerate(["", *_KANJI]):
            names[tens_name + units_name] = 10 * tens + units
    del names[""]
    return names


_NUMBERS = _names()
ENGLISH_NUMBERS = {name: number for name, number in _NUMBERS.items() if name.isascii()}
_NAME = re.compile(
    rf"\b(?:{'|'.join(sorted(ENGLISH_NUMBERS, key=len, reverse=True))})\b|[{_KANJI}十]+",
    re.IGNORECASE | re.ASCII,
)
_ORDINAL_ENDING = re.compile(r"(?<=[0-9])(?:st|nd|rd|th)\b", re.IGNORECASE)
_ENCLOSED = re.compile(r"[①-⒛⓪-⓾❶-➓㉑-㉟㊱-㊿]|[0-9]\ufe0f?\u20e3")  # The last is a keycap emoji.
_FIGURE = re.compile(rf"{_ENCLOSED.pattern}|\d")


def kept_apart(text: str) -> str:
    """`①②` as `1 2`. An enclosed number is complete in itself, so it must not run into its neighbour."""

    def opened(found: re.Match[str]) -> str:
        before = " " if text[: found.start()][-1:].isdecimal() else ""
        after = " " if _FIGURE.match(text, found.end()) else ""
        return f"{before}{unicodedata.numeric(found[0][0]):.0f}{after}"

    return _ENCLOSED.sub(opened, text)


def in_figures(text: str) -> str:
    """The text with its numbers in plain figures. Beside figures, a word such as `one` is more likely no number."""
    text = _ORDINAL_ENDING.sub("", kept_apart(text))
    if _FIGURE.search(text):
        return text

    def figures(found: re.Match[str]) -> str:
        number = _NUMBERS.get(found[0].lower())
        return f" {number} " if number else found[0]

    return _NAME.sub(figures, text).strip()
