import re

import pytest

from tests.players import labels


@pytest.mark.parametrize(
    ("puzzle", "screens", "figures"),
    [
        (
            "hanoi",
            ["A→C", "A→B A→C B→C", "A→C A→B C→B A→C B→A B→C A→C", "127", ""],
            ["The best is 7", "18,446,744,073,709,551,615", "584,554,049,253"],
        ),
        (
            "coins",
            ["D", "243", "5", ">"],
            ["79\nB", "40\nC", "7\nD", "80 → 27 → 9 → 3 → 1", "3,160", "8\nD", "take 51"],
        ),
        ("skeleton", ["CAT", "TEN", "2", "5"], ["2,704,156"]),
    ],
)
async def test_each_lesson_can_be_played_through(ann, puzzle, screens, figures):
    reply, seen = await ann(f"/learn {puzzle}"), ""
    for number, taps in enumerate(screens, 1):
        for label in taps.split():
            reply = await ann.tap(reply, label)
        assert reply.in_place and ("✅" in reply.text or not taps)
        seen += reply.text + (reply.picture.diagram() if reply.picture else "")
        if "Try it" in labels(reply):
            assert (await ann.tap(reply, "Try it")).game["puzzle"] == puzzle
        if number < len(screens):
            reply = await ann.tap(reply, "Next")
    assert [figure for figure in figures if figure not in seen] == []


async def test_a_wrong_answer_can_be_tried_again(ann):
    reply = await ann("/learn coins 2 125")
    assert "Not quite" in reply.text and "243" in labels(reply)


@pytest.mark.parametrize("puzzle", ["hanoi", "dance"])
async def test_a_page_is_a_few_short_sentences(ann, puzzle):
    for page in range(1, 6):
        assert len(re.findall(r"\w\S*", (await ann(f"/learn {puzzle} {page}")).text)) <= 45


async def test_the_list_does_not_repeat_its_buttons(ann):
    reply = await ann("/learn")
    assert len(labels(reply)) == 4 and "/learn" not in reply.text
