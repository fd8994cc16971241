"""Where a finished game lost moves against par."""

from typing import NamedTuple

from puzzles.contract import Log, Review
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules.tower import Tower, moved
from puzzles.hanoi.solver import shortest
from puzzles.hanoi.view import replay
from puzzles.i18n import _, ngettext

LOSSES_LISTED = 3


class _PlayedStep(NamedTuple):
    number: int  # Among all the steps that were made, undone or not.
    step: str


def review(tower: Tower, par: int, log: Log, best: bool) -> Review:
    """With `best`, or if the player left no moves to replay, the replay is of a shortest solution."""
    made, kept = _read_log(log)
    lines = _summary(tower, par, made, kept)
    if best or not kept:
        steps = list(shortest.solution(tower, tower.start))
        lines.append(_("-# Replay: a shortest solution."))
    else:
        steps = [played.step for played in kept]
        lines.append(_("-# Replay: the moves as played."))
    return Review(
        text="\n".join(lines),
        animation=replay.as_gif(tower, steps),
        diagram=replay.as_text(steps),
        has_best=bool(kept),
    )


def _read_log(log: Log) -> tuple[int, list[_PlayedStep]]:
    """How many steps were made, and those of them that were not undone."""
    made = 0
    kept: list[_PlayedStep] = []
    for move, _outcome in log:
        verb, *steps = move.split()
        if verb == "undo":
            kept.pop()
        for step in steps:
            made += 1
            kept.append(_PlayedStep(made, step))
    return made, kept


def _summary(tower: Tower, par: int, made: int, kept: list[_PlayedStep]) -> list[str]:
    """The lines that account for every move over par."""
    losses = []
    position = tower.start
    for played in kept:
        loss = _loss(tower, position, played)
        if loss:
            losses.append(loss)
        position = moved(position, played.step)
    undone = made - len(kept)
    to_go = shortest.distance(tower, position)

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


def _loss(tower: Tower, position: str, played: _PlayedStep) -> str:
    """What a step lost against the best one, in words. Empty if it was on a shortest path."""
    lost = shortest.lost_by(tower, position, played.step)
    if not lost:
        return ""
    return _(
        "Move {number}, {step}, added {lost} to the total: {better} was shorter.",
        number=played.number,
        step=arrow(played.step),
        lost=lost,
        better=arrow(shortest.best_step(tower, position)),
    )
