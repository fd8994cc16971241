from io import BytesIO

import pytest
from PIL import Image

from puzzles.canvas import Canvas, Colour


def test_the_png_holds_exactly_what_was_drawn():
    canvas = Canvas(90, 201, Colour.GREY)
    canvas.box((0, 0, 200, 40), Colour.GOLD)
    canvas.text(100, 65, "ABC アイウ", 30, Colour.GREY)
    decoded = Image.open(BytesIO(canvas.png()))
    assert decoded.convert("RGB").tobytes() == canvas.image.convert("RGB").tobytes()
    assert [decoded.getpixel(at) for at in ((0, 0), (100, 20), (0, 89))] == [
        Colour.INK,
        Colour.GOLD,
        Colour.GREY,
    ]


@pytest.mark.parametrize(
    ("start", "move"),
    [
        ("/hanoi disks:10", "/move AB"),
        ("/coins either 1000", "/weigh 1-300 vs 301-600"),
        ("/skeleton .A./.#./... CAT COW TEN WON", "/place CAT 1a"),
    ],
)
async def test_a_move_changes_the_picture_and_its_alt_text(ann, start, move):
    before, after = (await ann(start)).picture, (await ann(move)).picture
    assert before.draw() != after.draw() and before.alt != after.alt and before.diagram() != after.diagram()


async def test_letters_that_the_font_lacks_get_a_text_board(ann):
    await ann("/skeleton .О./.##/.## КОТ КУБ")
    picture = (await ann("/place кот 1a")).picture
    assert picture.draw() == b"" and "К" in picture.diagram()
