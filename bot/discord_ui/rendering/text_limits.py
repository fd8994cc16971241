"""Making a message's text fit its limit, and saying where the rest is."""

import re
from collections.abc import Mapping

from puzzles.i18n import _
from puzzles.text import plain

_DIAGRAM = re.compile(r"\n?```.*?```", re.DOTALL)


def fenced(diagram: str) -> str:
    return f"```\n{diagram}\n```" if diagram else ""


def fit(
    texts: list[str], files: Mapping[str, bytes], limit: int, may_attach: bool
) -> tuple[list[str], Mapping[str, bytes]]:
    """As many texts, now within `limit` together, and the files to upload with them."""
    whole = "\n".join(texts)
    is_too_long = _length(whole) > limit
    if not may_attach and (files or is_too_long):
        return _shortened(texts, limit, _("-# I need the Attach Files permission here to show the rest.")), {}
    if is_too_long:
        shortened = _shortened(texts, limit, _("-# The full text is in the attached file."))
        return shortened, {**files, "message.txt": plain(whole).encode()}
    return texts, files


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2  # The strictest way to count.


def _shortened(texts: list[str], limit: int, note: str) -> list[str]:
    """Drop diagrams and then the longest lines, such as word lists, until the rest fits with the note."""

    def excess() -> int:
        return _length("\n".join([*texts, note])) - limit

    if excess() > 0:
        texts = [_DIAGRAM.sub("", text) for text in texts]
    to_drop = excess()
    passages = [text.split("\n") for text in texts]
    candidates = [(line, passage) for passage in passages for line in passage]
    for line, passage in sorted(candidates, key=lambda candidate: -len(candidate[0])):
        if to_drop <= 0:
            break
        passage.remove(line)
        to_drop -= _length(line + "\n")
    passages[-1].append(note)
    return ["\n".join(passage) for passage in passages]
