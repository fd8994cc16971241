"""The buttons that move disks."""

from itertools import combinations

from puzzles.controls import Button, in_rows
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules.tower import Tower, allowed_steps, fits


def step_buttons(tower: Tower, position: str, verb: str, hinted: str = "") -> list[list[Button]]:
    """A button for each pair of pegs. At most one direction is ever legal, so it points that way."""
    allowed = allowed_steps(tower.pegs, tower.rule)
    buttons = []
    for one, other in combinations(tower.letters, 2):
        directions = [step for step in (one + other, other + one) if step in allowed]
        if not directions:
            continue
        legal = [step for step in directions if fits(position, step)]
        step = legal[0] if legal else directions[0]
        buttons.append(
            Button(
                label=f"💡 {arrow(step)}" if step == hinted else arrow(step),
                action=f"{verb} {step}",
                style="success" if step == hinted else "secondary" if hinted else "primary",
                disabled=not legal,
            )
        )
    return in_rows(buttons, 3)
