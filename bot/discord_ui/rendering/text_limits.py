"""Making a message's text fit its limit, and saying where the rest is."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.discord_ui.rendering.unbroken import unbroken
from puzzles.i18n import _
from puzzles.text import plain

MOST_BYTES = 10_000
"""Whatever its length in characters, Discord is reported to refuse a message with a little more text than this."""

_DIAGRAM = re.compile(r"\n?```.*?```", re.DOTALL)


def fenced(diagram: str) -> str:
    return f"```\n{diagram}\n```" if diagram else ""


def fit(
    texts: list[str], files: Mapping[str, bytes], limit: int, may_attach: bool
) -> tuple[list[str], Mapping[str, bytes]]:
    """As many texts, now within `limit` characters together, and the files to upload with them."""
    whole = "\n".join(texts)
    texts = list(map(unbroken, texts))
    is_too_long = not _fits(texts, limit)
    if not may_attach and (files or is_too_long):
        return _shortened(texts, limit, _("-# I need the Attach Files permission here to show the rest.")), {}
    if is_too_long:
        shortened = _shortened(texts, limit, _("-# The full text is in the attached file."))
        return shortened, {**files, "message.txt": plain(whole).encode()}
    return texts, files


def _fits(texts: list[str], limit: int) -> bool:
    return _size("\n".join(texts)).is_within(limit)


class _Size(NamedTuple):
    characters: int
    bytes: int

    def is_within(self, limit: int) -> bool:
        return self.characters <= limit and self.bytes <= MOST_BYTES


def _size(text: str) -> _Size:
    """Characters are counted in the strictest way, as UTF-16 does."""
    return _Size(len(text.encode("utf-16-le")) // 2, len(text.encode()))


def _shortened(texts: list[str], limit: int, note: str) -> list[str]:
    """Drop diagrams and then the longest lines, such as word lists, until the rest fits with the note."""
    if not _fits([*texts, note], limit):
        texts = [_DIAGRAM.sub("", text) for text in texts]
    size = _size("\n".join([*texts, note]))
    passages = [text.split("\n") for text in texts]
    candidates = [(line, passage) for passage in passages for line in passage]
    for line, passage in sorted(candidates, key=lambda candidate: -len(candidate[0])):
        if size.is_within(limit):
            break
        passage.remove(line)
        dropped = _size(line + "\n")
        size = _Size(size.characters - dropped.characters, size.bytes - dropped.bytes)
    passages[-1].append(note)
    return ["\n".join(passage) for passage in passages]
