"""Recursion, from no disks to the end of the world."""

import re
from dataclasses import replace
from functools import partial

from puzzles import chart
from puzzles.hanoi import picture, solver
from puzzles.hanoi.rules import Tower, moved
from puzzles.hanoi.view import step_buttons
from puzzles.i18n import N_, _, ngettext
from puzzles.lessons import Lesson, Page, quiz

_SECONDS_A_YEAR = 31_556_952


def _par(disks: int) -> int:
    return solver.gather("A" * disks, "C")


def _playable(text: str, disks: int, answer: str) -> Page:
    """The answer is the position and the number of moves so far, such as `CA1`."""
    tower = Tower("A" * disks, "C" * disks)
    found = re.fullmatch(f"([ABC]{{{disks}}})([0-9]{{1,4}})", answer.strip().upper())
    position, moves = (found[1], int(found[2])) if found else (tower.start, 0)
    text, rows = _(text, smaller=_par(disks - 1), par=_par(disks)), []
    if position == tower.goal:
        text += "\n" + ngettext(
            "✅ Done in {n} move. The best is {par}.",
            "✅ Done in {n} moves. The best is {par}.",
            moves,
            par=_par(disks),
        )
    else:
        buttons = [
            button for row in step_buttons(tower, position, "") for button in row if not button.disabled
        ]
        rows = [[replace(b, action=f"{moved(position, str(b.action).strip())}{moves + 1}") for b in buttons]]
    return Page(text, rows, picture.draw(tower, position).png(), picture.diagram(tower, position))


def _doubling(answer: str) -> Page:
    bars = [(str(disks), _par(disks)) for disks in range(7)]
    question, rows = quiz(
        _("How many moves do 7 disks take?"),
        answer,
        _par(7),
        sorted([_par(6) + 7, 2 * _par(6), _par(7), _par(7) + 1]),
        _("Each count is one short of a power of two, so n disks take 2ⁿ − 1 moves."),
    )
    text = _(
        "Every tower is the same story: move the smaller tower aside, move one disk, move it back. "
        "So T(n) = 2 × T(n − 1) + 1, with T(0) = {none}.",
        none=_par(0),
    )
    return Page(f"{text}\n{question}", rows, chart.draw(bars, _par(6)), chart.diagram(bars, _par(6)))


def _legend(answer: str) -> Page:
    text = _(
        "In the legend, monks are moving 64 disks, and the world ends when they finish. That takes {moves:,} moves: "
        "at one a second, {years:,} years. You can help at `/temple`.",
        moves=_par(64),
        years=_par(64) // _SECONDS_A_YEAR,
    )
    return Page(text, practice="hanoi disks:4")


LESSON: Lesson = (
    partial(
        _playable,
        N_(
            "To move no disks, do nothing: {smaller} moves. That dull fact is where recursion stops. "
            "Now move one disk to C."
        ),
        1,
    ),
    partial(
        _playable,
        N_(
            "Two disks. The large one can move only when the small one is out of its way, on B. "
            "And you know how to move one disk."
        ),
        2,
    ),
    partial(
        _playable,
        N_(
            "Three disks. Move the top two to B, as you just did ({smaller} moves). Move the largest. "
            "Then bring the two back on top."
        ),
        3,
    ),
    _doubling,
    _legend,
)
