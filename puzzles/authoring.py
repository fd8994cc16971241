"""What every puzzle shares when a member sets one: reading what they sent, and the proved result."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from puzzles.errors import Illegal
from puzzles.formats import text_in
from puzzles.i18n import _
from puzzles.text import fold, quote

Instance = TypeVar("Instance")


@dataclass(frozen=True)
class Guide:
    """How to write a puzzle down."""

    how: str  # A sentence or two, marked with `N_`.
    example: str  # A sound puzzle, on one line.


@dataclass(frozen=True)
class Proved(Generic[Instance]):
    """A member's puzzle that is sound, and fit for ranked play."""

    instance: Instance
    level: str  # One of the puzzle's `level_weights`.
    verdict: str  # What the proof found, for the author.


@dataclass(frozen=True)
class ThemeList:
    """A server's list of words, fit to be a theme."""

    words: tuple[str, ...]
    remarks: tuple[str, ...] = ()  # Sentences for the admin, on what was left out or changed.


def texts_of(options: Mapping[str, Any]) -> list[str]:
    """What the member sent: the attached files, then the pasted text."""
    texts = [text_in(data) for data in options.get("file", ())]
    if options.get("paste"):
        texts.append(options["paste"])
    return texts


def blocked_in(text: str, blocked: Iterable[str]) -> str:
    """The first blocked word in the text, if any.

    One in Latin letters or digits must stand alone. Japanese has no spaces, so it is found anywhere.
    """
    folded = fold(text)
    for word in filter(None, map(fold, blocked)):
        pattern = rf"(?<![A-Z0-9]){re.escape(word)}(?![A-Z0-9])" if word.isascii() else re.escape(word)
        if re.search(pattern, folded):
            return word
    return ""


def check_not_blocked(text: str, blocked: Iterable[str]) -> None:
    if word := blocked_in(text, blocked):
        raise Illegal(_("The bot's owner has blocked {word}. Leave it out.", word=quote(word)))


def standard_start() -> str:
    """A caution for a puzzle that anyone can also get in practice."""
    return _("Many know this start by heart, and practice on it closes here while it is in ranked play.")
