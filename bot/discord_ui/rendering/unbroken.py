"""Keeping dates, scores and short commands on one line. A phone would break them at any hyphen or space."""

import re

_PIECE = re.compile(
    r"""
    ```.*?```
    | (?P<command> `/[^`:\n]{1,24}` )  # One with named options is there to be copied, so it is left as it is.
    | `[^`\n]*`
    | (?P<date> \b\d{4}-\d\d-\d\d\b )
    | (?P<score> \d–\d )
    """,
    re.VERBOSE | re.DOTALL,
)


def unbroken(markdown: str) -> str:
    return _PIECE.sub(_joined, markdown)


def _joined(piece: re.Match[str]) -> str:
    if piece["command"]:
        return piece[0].replace(" ", "\N{NO-BREAK SPACE}")
    if piece["date"]:
        return piece[0].replace("-", "\N{NON-BREAKING HYPHEN}")
    if piece["score"]:
        return piece[0].replace("–", "–\N{WORD JOINER}")
    return piece[0]
