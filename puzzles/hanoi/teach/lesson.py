"""The lesson on recursion: three small towers to solve, why the moves double, and the legend of 64 disks."""

import re
from functools import partial

from puzzles import chart
from puzzles.controls import Button
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules.tower import Tower, legal_steps, moved
from puzzles.hanoi.solver.recursion import moves_to_gather
from puzzles.hanoi.view import picture
from puzzles.hanoi.view.text import pegs_diagram
from puzzles.i18n import N_, _, ngettext
from puzzles.lessons import Lesson, Page, quiz

_SECONDS_A_YEAR = 31_556_952


def _par(disks: int) -> int:
    return moves_to_gather("A" * disks, "C")


def _tower_page(text: str, disks: int, answer: str) -> Page:
    """A small tower to solve. Nothing is stored: the answer is the position and the moves so far, as in `CA1`."""
    tower = Tower(start="A" * disks, goal="C" * disks)
    position, moves = _read_progress(tower, answer)
    text = _(text, smaller=_par(disks - 1), par=_par(disks))
    rows = []
    if position == tower.goal:
        text += "\n" + ngettext(
            "✅ Done in {n} move. The best is {par}.",
            "✅ Done in {n} moves. The best is {par}.",
            moves,
            par=_par(disks),
        )
    else:
        rows.append(_step_buttons(tower, position, moves))
    return Page(
        text,
        controls=rows,
        picture=picture.draw(tower, position).png(),
        diagram=pegs_diagram(tower, position),
    )


def _read_progress(tower: Tower, answer: str) -> tuple[str, int]:
    """The position and the count of moves in an answer. Anything unreadable starts the tower afresh."""
    found = re.fullmatch("([ABC]+)([0-9]{1,4})", answer.strip().upper())
    if not found or len(found[1]) != tower.disks:
        return tower.start, 0
    return found[1], int(found[2])


def _step_buttons(tower: Tower, position: str, moves: int) -> list[Button]:
    """A button for each legal step, in the order of a real game's: A and B, A and C, B and C."""
    buttons = []
    for step in sorted(legal_steps(tower, position), key=sorted):
        answer = f"{moved(position, step)}{moves + 1}"
        buttons.append(Button(arrow(step), action=answer, style="primary"))
    return buttons


def _doubling_page(answer: str) -> Page:
    bars = [(str(disks), _par(disks)) for disks in range(7)]
    tallest = _par(6)
    right = _par(7)
    near_misses = [tallest + 7, 2 * tallest, right + 1]
    question, rows = quiz(
        _("How many moves do 7 disks take?"),
        answer,
        right=right,
        choices=sorted([right, *near_misses]),
        why=_("Each count is one short of a power of two, so n disks take 2ⁿ − 1 moves."),
    )
    text = _(
        "Every tower is the smaller tower, one disk, and the smaller tower again. "
        "So each new disk doubles the moves, and adds one."
    )
    return Page(
        f"{text}\n{question}",
        controls=rows,
        picture=chart.draw(bars, tallest),
        diagram=chart.diagram(bars, tallest),
    )


def _legend_page(answer: str) -> Page:
    text = _(
        "In the legend, the world ends when monks have moved 64 disks. "
        "That is {moves:,} moves, or {years:,} years at one a second. Help them at `/temple`.",
        moves=_par(64),
        years=_par(64) // _SECONDS_A_YEAR,
    )
    return Page(text, practice="hanoi disks:4")


_ONE_DISK = N_(
    "**The rules.** Move one top disk at a time, never onto a smaller one. To begin, move this disk to C."
)
_TWO_DISKS = N_("The large disk can go to C only when the small one is out of its way, on B.")
_THREE_DISKS = N_(
    "Move the top two to B ({smaller} moves), then the largest to C, then the two back on top. "
    "Solving a tower by way of a smaller one is **recursion**."
)

LESSON: Lesson = (
    partial(_tower_page, _ONE_DISK, 1),
    partial(_tower_page, _TWO_DISKS, 2),
    partial(_tower_page, _THREE_DISKS, 3),
    _doubling_page,
    _legend_page,
)
