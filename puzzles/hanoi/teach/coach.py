"""Why a move is not on a shortest path."""

from puzzles.contract import Move
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules.state import State
from puzzles.hanoi.rules.tower import Tower, moved
from puzzles.hanoi.solver import shortest
from puzzles.hanoi.teach import hints
from puzzles.i18n import _, ngettext


def objection(tower: Tower, state: State, move: Move) -> str:
    """About the first of the move's steps that loses anything."""
    _verb, *steps = move.split()
    position = state.position
    for number, step in enumerate(steps, state.moves + 1):
        if position == tower.goal:
            return _("The goal is reached before move {number}.", number=number)
        if lost := shortest.lost_by(tower, position, step):
            return ngettext(
                "Move {number}, {step}, adds {n} move, because {reason}.",
                "Move {number}, {step}, adds {n} moves, because {reason}.",
                lost,
                number=number,
                step=arrow(step),
                reason=_reason(tower, position),
            )
        position = moved(position, step)
    return ""


def _reason(tower: Tower, position: str) -> str:
    """The sub-goal of a shortest solution, as a hint's first step gives it."""
    _step, number, key_step, *rest = hints.find(tower, position).split()
    disk, wanted = int(number), "".join(rest)
    if position[: disk - 1] == wanted:
        return _("disk {disk} can go to {peg} at once", disk=disk, peg=key_step[1])
    return _(
        "a shorter way takes disk {disk} to {peg} with the smaller ones on {piles}",
        disk=disk,
        peg=key_step[1],
        piles=wanted[0] if len(set(wanted)) == 1 else hints.piles(wanted),
    )
