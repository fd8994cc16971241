"""Handing a typed move to its puzzle. The puzzle reads it once, and a refusal shows the right form."""

import re
from typing import Any

from puzzles.contract import Move, Options, Puzzle
from puzzles.errors import Ambiguous, Refusal, Unreadable
from puzzles.i18n import _
from puzzles.text import quote
from puzzles.tokens import COURTESY, unwrapped

_CLOSING_COURTESY = re.compile(rf"(?<![^\W\d])(?:{'|'.join(COURTESY)})[.!。！]?$", re.IGNORECASE)


def read_move(puzzle: Puzzle[Any, Any], instance: Any, state: Any, verb: str, options: Options) -> Move:
    """The move in its one spelling. If the text cannot be read, the refusal shows a move that could be made now."""
    if not puzzle.reads_tokens:
        options = {
            name: _undressed(value) if isinstance(value, str) else value for name, value in options.items()
        }
    try:
        return puzzle.read(instance, state, verb, options)
    except (Unreadable, Ambiguous) as refusal:
        if not _shows_the_way(refusal, verb) and (
            example := puzzle.view(instance, state, {}, False).example(verb)
        ):
            advice = _("A move looks like {example}.", example=quote(f"/{verb} {example}", limit=100))
            refusal.args = (f"{refusal} {advice}",)
        raise


def _undressed(text: str) -> str:
    """Without formatting around it or a `please` after it, which mean nothing in any notation."""
    polite = _CLOSING_COURTESY.search(text)
    without_courtesy = text[: polite.start()].rstrip(" ,、") if polite else text
    return unwrapped(without_courtesy or text)


def _shows_the_way(refusal: Refusal, verb: str) -> bool:
    """Whether it has an example of its own, or asks which of two spellings was meant."""
    spans = str(refusal).count("`") // 2
    return f"`/{verb} " in str(refusal) or (isinstance(refusal, Ambiguous) and spans > 1)
