"""Saving a board with our own PNG chunks and ISA-L, against Pillow at its fastest setting."""

from io import BytesIO
from random import Random
from statistics import median

from benchmarks.timing import seconds
from puzzles.canvas import Canvas
from puzzles.hanoi.generator.towers import at_level
from puzzles.hanoi.view import picture as hanoi_picture
from puzzles.skeleton.generator.options import fresh_sheet
from puzzles.skeleton.view import picture as skeleton_picture

REPEATS = 300


def by_pillow(canvas: Canvas) -> bytes:
    saved = BytesIO()
    canvas.image.save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def main() -> None:
    tower = at_level("medium", Random(0))
    sheet = fresh_sheet({"level": "medium"}, Random(0))
    boards = {
        "hanoi": hanoi_picture.draw(tower, tower.start),
        "skeleton": skeleton_picture.draw(sheet.frame, sheet.solution),
    }
    for name, canvas in boards.items():
        ours = median(seconds(canvas.png) for _repeat in range(REPEATS))
        pillows = median(seconds(by_pillow, canvas) for _repeat in range(REPEATS))
        print(
            f"{name}: {ours * 1000:.2f} ms, to Pillow's {pillows * 1000:.2f} ms; ratio {pillows / ours:.1f}"
        )


if __name__ == "__main__":
    main()
