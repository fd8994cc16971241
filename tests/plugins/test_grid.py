from io import BytesIO

import pytest
from PIL import Image

from examples.plugin import lights
from puzzles.controls import MOST_IN_A_ROW, MOST_PARTS, Button, Menu
from puzzles.errors import Refusal
from puzzles.grid import Grid
from tests.players import find_control

GRID = Grid(columns=4, rows=12)


@pytest.mark.parametrize("text", ["b3", "B3", "b 3", "Ｂ３", "`b3`", "the b3 please", "b3を"])
def test_a_cell_is_read_however_it_is_typed(text):
    assert GRID.read(text) == 10


@pytest.mark.parametrize(
    "text", ["", "b", "3", "e1", "a0", "a13", "b333", "ab3", "b1 2", "b3 c4", "not b3", "b3?"]
)
def test_anything_else_is_refused_with_the_range(text):
    with pytest.raises(Refusal, match="from `a1` to `d12`"):
        GRID.read(text)


def test_cells_and_numbers_are_read_together():
    assert GRID.read_all("a1, b12 and c1 7") == ([1, 46, 3], [7])


def test_names_and_neighbours_agree_with_a_brute_force():
    names = [f"{letter}{row}" for row in range(1, 13) for letter in "abcd"]
    assert list(map(GRID.name, GRID.cells)) == names and list(map(GRID.read, names)) == list(GRID.cells)
    for cell, name in enumerate(names, 1):
        steps = [abs(ord(name[0]) - ord(other[0])) + abs(int(name[1:]) - int(other[1:])) for other in names]
        assert GRID.neighbours(cell) == [other for other, away in enumerate(steps, 1) if away == 1]


@pytest.mark.parametrize(
    ("columns", "rows", "tools", "kind"),
    [
        (5, 5, 1, Button),
        (5, 5, 2, Menu),
        (3, 7, 3, Button),
        (3, 8, 0, Menu),
        (6, 1, 0, Menu),
        (25, 25, 3, Menu),
    ],
)
def test_controls_fit_a_message(columns, rows, tools, kind):
    controls = Grid(columns, rows).controls("tap", str, {}, [Button("Tool", "tool")] * tools)
    assert isinstance(controls[0][0], kind)
    assert len(controls) + sum(map(len, controls)) <= MOST_PARTS and max(map(len, controls)) <= MOST_IN_A_ROW


async def test_a_large_grid_is_played_by_its_menus(hosting, monkeypatch, ann):
    monkeypatch.setattr(lights, "GRID", Grid(9, 9))
    hosting(lights.Lights())
    board = await ann("/lights")
    moved = await ann.tap(board, "Pick a row", "9")
    assert find_control(moved, "Pick a cell").choices[-1].value == "i9"
    moved = await ann.tap(moved, "Pick a cell", "i9")
    assert set(moved.game["view"]["lit"]) ^ set(board.game["view"]["lit"]) == {72, 80, 81}


def test_the_examples_picture_shows_which_lamps_are_lit():
    picture = Image.open(BytesIO(lights.Board(lights.State(lit=(1, 7, 20)), {}).picture())).convert("L")
    assert [lamp for lamp in lights.GRID.cells if picture.getpixel(lights.GRID.centre(lamp)) > 128] == [
        1,
        7,
        20,
    ]
