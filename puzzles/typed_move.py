"""Handing a typed move to its puzzle. The puzzle reads it once, and a refusal shows the right form."""

import re
from typing import Any

from puzzles.contract import Move, Options, Puzzle
from puzzles.errors import Ambiguous, Illegal, Refusal, Unreadable
from puzzles.i18n import _
from puzzles.text import quote
from puzzles.tokens import COURTESY, unwrapped
from puzzles.undo import is_default_undo

_CLOSING_COURTESY = re.compile(rf"(?<![^\W\d])(?:{'|'.join(COURTESY)})[.!。！]?$", re.IGNORECASE)


def read_move(puzzle: Puzzle[Any, Any], instance: Any, state: Any, verb: str, options: Options) -> Move:
    """The move in its one spelling. If the text cannot be read, the refusal shows a move that could be made now."""
    if is_default_undo(state, verb):
        if not state.trail:
            raise Illegal(_("There is no move to undo."))
        return verb
    if not puzzle.reads_tokens:
        options = {
            name: _without_decoration(value) if isinstance(value, str) else value
            for name, value in options.items()
        }
    try:
        return puzzle.read(instance, state, verb, options)
    except (Unreadable, Ambiguous) as refusal:
        if not _has_an_example(refusal, verb) and (
            example := puzzle.view(instance, state, {}, False).example(verb)
        ):
            advice = _("A move looks like {example}.", example=quote(f"/{verb} {example}", limit=100))
            refusal.args = (f"{refusal} {advice}",)
        raise


def _without_decoration(text: str) -> str:
    """Without formatting around it or a `please` after it, which mean nothing in any notation."""
    text = text.rstrip(" ")
    polite = _CLOSING_COURTESY.search(text)
    without_courtesy = text[: polite.start()].rstrip(" ,、") if polite else text
    return unwrapped(without_courtesy or text)


def _has_an_example(refusal: Refusal, verb: str) -> bool:
    """Whether the refusal quotes a whole move already, or two spellings to choose between."""
    spans = str(refusal).count("`") // 2
    return f"`/{verb} " in str(refusal) or (isinstance(refusal, Ambiguous) and spans > 1)
