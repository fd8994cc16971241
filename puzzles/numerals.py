"""The names of the numbers from 1 to 99, such as `seven` and `十二`."""

_ENGLISH = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_ENGLISH_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_KANJI = "一二三四五六七八九"


def _names() -> dict[str, int]:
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


ENGLISH_NUMBERS = {name: number for name, number in _names().items() if name.isascii()}

NUMBERS = {name.upper(): number for name, number in _names().items()}
"""By their folded names."""
