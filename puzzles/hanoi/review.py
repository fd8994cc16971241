"""Where a game lost moves against par, and its replay."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from puzzles.contract import Log, Review
from puzzles.controls import in_rows
from puzzles.hanoi import picture, solver
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules import Tower, moved
from puzzles.i18n import _, ngettext

LOSSES_LISTED = 8
MOST_FRAMES = 64

_STEPS_LISTED = 130
_STEPS_A_LINE = 10

# How long each frame of a replay is shown, in milliseconds.
_FIRST_PAUSE = 1200
_PAUSE = 600
_LAST_PAUSE = 2500


class _Played(NamedTuple):
    number: int  # Among all the steps that were made, undone or not.
    step: str


def review(tower: Tower, par: int, log: Log, best: bool) -> Review:
    """With `best`, or if the player left no moves to replay, the replay is of a shortest solution."""
    made, kept = _read_log(log)
    lines = _account(tower, par, made, kept)
    if best or not kept:
        steps = list(solver.solution(tower, tower.start))
        lines.append(_("-# Replay: a shortest solution."))
    else:
        steps = [played.step for played in kept]
        lines.append(_("-# Replay: the moves as played."))
    return Review(
        text="\n".join(lines),
        animation=_animation(tower, steps),
        diagram=_listing(steps),
        has_best=bool(kept),
    )


def _read_log(log: Log) -> tuple[int, list[_Played]]:
    """How many steps were made, and those of them that were not undone."""
    made = 0
    kept: list[_Played] = []
    for move, _outcome in log:
        verb, *steps = move.split()
        if verb == "undo":
            kept.pop()
        for step in steps:
            made += 1
            kept.append(_Played(made, step))
    return made, kept


def _account(tower: Tower, par: int, made: int, kept: list[_Played]) -> list[str]:
    """The lines that account for every move over par."""
    losses = []
    position = tower.start
    for played in kept:
        loss = _loss(tower, position, played)
        if loss:
            losses.append(loss)
        position = moved(position, played.step)
    undone = made - len(kept)
    to_go = solver.distance(tower, position)

    lines = [ngettext("{n} move · best possible {par}", "{n} moves · best possible {par}", made, par=par)]
    lines += losses[:LOSSES_LISTED]
    if len(losses) > LOSSES_LISTED:
        lines.append(_("…and {n} more.", n=len(losses) - LOSSES_LISTED))
    if undone:
        lines.append(
            ngettext("{n} undone move cost one more.", "{n} undone moves cost one more each.", undone)
        )
    if made and not losses and not undone:
        lines.append(_("Every move was on a shortest path."))
    if to_go:
        lines.append(ngettext("The goal was {n} move away.", "The goal was {n} moves away.", to_go))
    return lines


def _loss(tower: Tower, position: str, played: _Played) -> str:
    """What a step lost against the best one, in words. Empty if it was on a shortest path."""
    shortest = solver.distance(tower, position)
    by_this_step = 1 + solver.distance(tower, moved(position, played.step))
    if by_this_step == shortest:
        return ""
    return _(
        "Move {number}, {step}, added {lost} to the total: {better} was shorter.",
        number=played.number,
        step=arrow(played.step),
        lost=by_this_step - shortest,
        better=arrow(solver.best_step(tower, position)),
    )


def _listing(steps: Sequence[str]) -> str:
    """The replay as text, for where no picture can be shown."""
    lines = [" ".join(row) for row in in_rows(steps[:_STEPS_LISTED], _STEPS_A_LINE)]
    if len(steps) > _STEPS_LISTED:
        lines.append("…")
    return "\n".join(lines)


def _animation(tower: Tower, steps: Sequence[str]) -> bytes:
    """A GIF. A long game is sampled evenly, so that the file stays small."""
    positions = list(accumulate(steps, moved, initial=tower.start))
    sampled = {round(frame * len(steps) / MOST_FRAMES) for frame in range(MOST_FRAMES + 1)}
    frames = [
        picture.draw(tower, positions[moves], note=f"{moves} / {len(steps)}").image
        for moves in sorted(sampled)
    ]
    middle_pauses = [_PAUSE] * (len(frames) - 2)
    gif = BytesIO()
    frames[0].save(
        gif,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=[_FIRST_PAUSE, *middle_pauses, _LAST_PAUSE],
        loop=0,
        optimize=False,
    )
    return gif.getvalue()
