"""A shortest solution, step by step, with its turning point beside what the usual plan costs."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import islice

from puzzles.explanations import Explanation, Step
from puzzles.hanoi.rules.state import Instance
from puzzles.hanoi.rules.tower import Tower, largest_misplaced, moved, restriction, top_disk
from puzzles.hanoi.solver import shortest, usual_plan
from puzzles.hanoi.solver.usual_plan import Leg, TurningPoint
from puzzles.hanoi.teach import ideas
from puzzles.hanoi.view import picture
from puzzles.hanoi.view.text import alt_text, in_words, pegs_diagram, text_board
from puzzles.i18n import _, ngettext, paragraph

_MOST_IN_A_SOLUTION = 127  # Enough for a whole tower of seven disks.

_MOST_STAGES = 9  # With the start, the opening and the turning point, that makes 12 screens.
_MOST_LISTED = 100  # Steps on one screen.
_SHORT_ENDING = 3  # So few moves are not worth a screen each.


def solution_text(instance: Instance) -> str:
    """The steps alone, with no reasons."""
    steps = islice(shortest.solution(instance.tower, instance.tower.start), _MOST_IN_A_SOLUTION)
    heading = ngettext(
        "A shortest solution from the start, in {n:,} move (from peg, to peg):",
        "A shortest solution from the start, in {n:,} moves (from peg, to peg):",
        instance.par,
    )
    lines = [heading, f"`{' '.join(steps)}`"]
    if instance.par > _MOST_IN_A_SOLUTION:
        lines.append(_("…and {n} more.", n=f"{instance.par - _MOST_IN_A_SOLUTION:,}"))
    return "\n".join(lines)


def explain(tower: Tower) -> Explanation:
    """The start, the turning point if the usual plan misses par, and then the solution in stages."""
    turn = usual_plan.turning_point(tower)
    screens = [_start(tower)]
    if turn:
        better = min(turn.better, key=lambda leg: len(leg.steps))
        if turn.opening:
            screens.append(_opening(tower, turn))
        screens.append(_turning_point(tower, turn, better))
        screens += _stages(tower, turn.position, [*better.steps, *shortest.solution(tower, better.end)])
    else:
        screens += _stages(tower, tower.start, list(shortest.solution(tower, tower.start)))
    return Explanation(ideas.sentence(tower), screens)


def _start(tower: Tower) -> Step:
    par = shortest.distance(tower, tower.start)
    sentences = [
        restriction(tower),
        ngettext("A shortest solution takes {n:,} move.", "A shortest solution takes {n:,} moves.", par),
    ]
    if usual_plan.can_compare(tower):
        sentences.append(_("The usual plan brings each disk home as soon as it can, largest first."))
        usual = usual_plan.usual_cost(tower, tower.start)
        if usual == par:
            sentences.append(_("Here it can make par."))
        else:
            sentences.append(_("Here it takes at least {n:,} moves.", n=usual))
    recursion = usual_plan.recursion_cost(tower)
    if tower.pegs > 3 and recursion > par:
        sentences.append(
            _("Making way with a single pile each time, as on three pegs, takes {n:,} moves.", n=recursion)
        )
    return _screen(tower, paragraph(*sentences), tower.start)


def _opening(tower: Tower, turn: TurningPoint) -> Step:
    text = _("Begin with the usual plan, which loses nothing yet: {moves}.", moves=_listed(turn.opening))
    return _screen(tower, text, turn.position, last_step=turn.opening[-1])


def _turning_point(tower: Tower, turn: TurningPoint, better: Leg) -> Step:
    """Both ways of bringing the disk home, each with the moves that it takes and those that it leaves."""
    usual = turn.usual
    usual_left = usual_plan.usual_cost(tower, usual.end)
    better_left = shortest.distance(tower, better.end)
    lines = [
        _("**The turning point.** Disk {disk} must reach {peg}.", disk=usual.disk, peg=usual.road[-1]),
        _(
            "The usual plan takes it {road}: {moves}. That is {n} now, and {left} more to finish.",
            road="→".join(usual.road),
            n=_moves(len(usual.steps)),
            moves=_listed(usual.steps),
            left=usual_left,
        ),
        _(
            "The best plan takes it {road}, as the next steps show. That is {n} now, and {left} more to finish.",
            road="→".join(better.road),
            n=_moves(len(better.steps)),
            left=better_left,
        ),
    ]
    boards = [
        (_("Usual: {sum}", sum=_added(len(usual.steps), usual_left)), usual.end),
        (_("Best: {sum}", sum=_added(len(better.steps), better_left)), better.end),
    ]
    in_text = [(_("GOAL"), tower.goal), *boards]
    return Step(
        text="\n".join(lines),
        draw=partial(_draw_comparison, tower, boards),
        diagram="\n\n".join(f"{heading}\n{pegs_diagram(tower, position)}" for heading, position in in_text),
        alt=" ".join(f"{heading} ({in_words(tower, position)})" for heading, position in in_text),
    )


def _moves(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count)


def _added(now: int, later: int) -> str:
    return f"{now} + {later} = {now + later}"


def _stages(tower: Tower, position: str, steps: Sequence[str]) -> Iterator[Step]:
    """A screen for each move of the largest misplaced disk, and then one for whatever is left."""
    for _stage in range(_MOST_STAGES - 1):
        if len(steps) <= _SHORT_ENDING:
            break
        disk = largest_misplaced(position, tower.goal)
        length = _steps_to_move(disk, position, steps)
        stage, steps = steps[:length], steps[length:]
        position = reduce(moved, stage, position)
        yield _screen(tower, _stage_text(tower, disk, stage), position, last_step=stage[-1])
    if steps:
        text = _("The rest follow: {moves}.", moves=_listed(steps))
        yield _screen(tower, text, tower.goal, last_step=steps[-1])


def _steps_to_move(disk: int, position: str, steps: Sequence[str]) -> int:
    """How many of the steps it takes until this disk has moved."""
    taken = 0
    while top_disk(position, steps[taken][0]) != disk:
        position = moved(position, steps[taken])
        taken += 1
    return taken + 1


def _stage_text(tower: Tower, disk: int, stage: Sequence[str]) -> str:
    *making_way, step = stage
    sentences = []
    if making_way:
        sentences.append(_("Make way: {moves}.", moves=_listed(making_way)))
    if step[1] == tower.goal[disk - 1]:
        sentences.append(_("Disk {disk} goes home: {moves}.", disk=disk, moves=_listed([step])))
    else:
        sentences.append(
            _(
                "Disk {disk} stops at {peg} on its way: {moves}.",
                disk=disk,
                peg=step[1],
                moves=_listed([step]),
            )
        )
    return paragraph(*sentences)


def _listed(steps: Sequence[str]) -> str:
    cut = " …" if len(steps) > _MOST_LISTED else ""
    return f"`{' '.join(steps[:_MOST_LISTED])}{cut}`"


def _screen(tower: Tower, text: str, position: str, last_step: str = "") -> Step:
    par = shortest.distance(tower, tower.start)
    progress = f"{par - shortest.distance(tower, position)} / {par}"
    return Step(
        text=text,
        draw=partial(_draw_board, tower, position, progress, last_step),
        diagram=text_board(tower, position),
        alt=alt_text(tower, position),
    )


def _draw_board(tower: Tower, position: str, note: str, last_step: str) -> bytes:
    return picture.draw(tower, position, note, last_step).png()


def _draw_comparison(tower: Tower, boards: Sequence[tuple[str, str]]) -> bytes:
    return picture.compare(tower, boards).png()
