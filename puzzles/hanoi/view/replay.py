"""A whole game, move by move: as an animation, and as text."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate

from puzzles.controls import in_rows
from puzzles.hanoi.rules.tower import Tower, moved
from puzzles.hanoi.view import picture

MOST_FRAMES = 64

_STEPS_LISTED = 130
_STEPS_A_LINE = 10

# How long each frame of a replay is shown, in milliseconds.
_FIRST_PAUSE = 1200
_PAUSE = 600
_LAST_PAUSE = 2500


def as_text(steps: Sequence[str]) -> str:
    """The replay as text, for where no picture can be shown."""
    lines = [" ".join(row) for row in in_rows(steps[:_STEPS_LISTED], _STEPS_A_LINE)]
    if len(steps) > _STEPS_LISTED:
        lines.append("…")
    return "\n".join(lines)


def as_gif(tower: Tower, steps: Sequence[str]) -> bytes:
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
