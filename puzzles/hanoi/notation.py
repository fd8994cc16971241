"""Reading steps and positions as people type them."""

import re

from puzzles.errors import Ambiguous, Illegal, Unreadable
from puzzles.hanoi.rules import PEGS
from puzzles.i18n import _
from puzzles.text import quote, tidy

_BETWEEN_STEPS = r"[,;\n。]|\bTHEN\b|\bAND\b"
_BETWEEN_PEGS = r"FROM|TO|PEG|から|へ|に|[\s>→⇒➡➔➜=~./ー-]"
_NUMBERS = str.maketrans("12345", PEGS)


def arrow(step: str) -> str:
    return f"{step[0]}→{step[1]}"


def read_steps(text: str, pegs: int) -> list[str]:
    """`AC AB`, `a to c, 1 2` and `A→C` are all read as steps."""
    steps: list[str] = []
    for part in re.split(_BETWEEN_STEPS, tidy(text).upper()):
        groups = [group for group in re.split(_BETWEEN_PEGS, part) if group]
        letters = _peg_letters("".join(groups), pegs, context=part)
        if _splits_a_step(groups):
            raise Ambiguous(
                _(
                    "Each move needs two pegs, and {text} does not pair up. Try `/move AC AB`.",
                    text=quote(part),
                )
            )
        steps += [letters[start : start + 2] for start in range(0, len(letters), 2)]
    if not steps:
        raise Unreadable(_("Name the pegs to move from and to, as in `/move AC`."))
    return steps


def _splits_a_step(groups: list[str]) -> bool:
    """Whether pairing the pegs off would leave one over, or cut through a group such as `AB`."""
    mid_step = False  # Whether a lone peg is waiting for its partner.
    for group in groups:
        if len(group) == 1:
            mid_step = not mid_step
        elif mid_step or len(group) % 2 == 1:
            return True
    return mid_step


def read_position(text: str, pegs: int) -> str:
    typed = re.sub(r"[\s,]", "", tidy(text).upper())
    position = _peg_letters(typed, pegs, context=text)
    if not position:
        raise Unreadable(_("A position is a peg letter for each disk, smallest first, as in `AAB`."))
    return position


def _peg_letters(typed: str, pegs: int, context: str) -> str:
    """Pegs typed as letters or numbers, as letters. A refusal quotes `context`."""
    letters = typed.translate(_NUMBERS)
    strangers = [mark for mark, letter in zip(typed, letters) if letter not in PEGS[:pegs]]
    if strangers:
        # One wrong mark is probably a peg that this tower lacks. Several are probably not pegs at all.
        refusal = Illegal if len(strangers) == 1 else Unreadable
        raise refusal(
            _(
                "There is no peg {mark} in {text}. The pegs are A to {last}, as in `AC`.",
                mark=quote(strangers[0]),
                text=quote(context),
                last=PEGS[pegs - 1],
            )
        )
    return letters
