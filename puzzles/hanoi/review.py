"""Where a game lost moves against par, and its replay."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate

from puzzles.contract import Log, Review
from puzzles.hanoi import picture, solver
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules import Tower, moved
from puzzles.i18n import _, ngettext

LOSSES_LISTED = 8
MOST_FRAMES = 64


def review(tower: Tower, par: int, log: Log, best: bool) -> Review:
    kept: list[tuple[int, str]] = []  # The steps that were not undone, each with its number.
    made = 0
    for verb, *steps in (move.split() for move, _outcome in log):
        if verb == "undo":
            kept.pop()
        kept += enumerate(steps, made + 1)
        made += len(steps)

    losses, position = [], tower.start
    for number, step in kept:
        after = moved(position, step)
        if lost := 1 + solver.distance(tower, after) - solver.distance(tower, position):
            better = solver.best_step(tower, position)
            losses.append(
                _(
                    "Move {number}, {step}, lost {lost}: {better} was shorter.",
                    number=number,
                    step=arrow(step),
                    lost=lost,
                    better=arrow(better),
                )
            )
        position = after

    lines = [
        ngettext("{n} move · par {par}", "{n} moves · par {par}", made, par=par),
        *losses[:LOSSES_LISTED],
    ]
    if len(losses) > LOSSES_LISTED:
        lines.append(_("…and {n} more.", n=len(losses) - LOSSES_LISTED))
    if undone := made - len(kept):
        lines.append(
            ngettext("{n} undone move cost one more.", "{n} undone moves cost one more each.", undone)
        )
    if made and not losses and not undone:
        lines.append(_("Every move was on a shortest path."))
    if left := solver.distance(tower, position):
        lines.append(ngettext("The goal was {n} move away.", "The goal was {n} moves away.", left))

    best = best or not kept
    steps = list(solver.solution(tower, tower.start)) if best else [step for _number, step in kept]
    lines.append(_("-# Replay: a shortest solution.") if best else _("-# Replay: the moves as played."))
    listed = [" ".join(steps[i : i + 10]) for i in range(0, min(len(steps), 130), 10)] + ["…"] * (
        len(steps) > 130
    )
    return Review("\n".join(lines), _animation(tower, steps), "\n".join(listed), has_best=bool(kept))


def _animation(tower: Tower, steps: Sequence[str]) -> bytes:
    """A GIF. A long game is sampled evenly, so that the file stays small."""
    positions = list(accumulate(steps, moved, initial=tower.start))
    shown = sorted({round(n * len(steps) / MOST_FRAMES) for n in range(MOST_FRAMES + 1)})
    first, *rest = (picture.draw(tower, positions[n], f"{n} / {len(steps)}").image for n in shown)
    out, pauses = BytesIO(), [1200, *[600] * (len(rest) - 1), 2500]
    first.save(out, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0, optimize=False)
    return out.getvalue()
