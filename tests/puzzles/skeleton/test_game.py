import re
from random import Random

import pytest

from puzzles.controls import Choice, paged
from puzzles.skeleton.generator import generate
from puzzles.skeleton.solver import fills
from tests import oracles
from tests.players import find_control


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_generated_grids_have_one_fill_by_an_independent_count(level):
    for seed in range(8):
        sheet = generate(level, "en", None, Random(seed))
        assert oracles.skeleton_fills(sheet.frame, sheet.words) == {sheet.solution}
        assert list(sheet.words) == sorted(set(sheet.words), key=lambda word: (len(word), word))


def test_the_solver_counts_as_brute_force_does():
    """Tiny alphabets make repeated words, several fills and given letters common."""
    rng, counts = Random(1), set()
    for _case in range(400):
        grid = ["".join(rng.choice("AABC#") for _c in range(4)) for _r in range(4)]
        words = ["".join(grid[r][c] for r, c in run) for run in oracles.runs(grid)]
        covered = {cell for run in oracles.runs(grid) for cell in run}
        frame = tuple(
            "".join("." if (r, c) in covered and rng.random() < 0.93 else x for c, x in enumerate(row))
            for r, row in enumerate(grid)
        )
        if words and rng.random() < 0.3:
            words[0] = words[0][::-1]
        found = fills(frame, words, most=10**6)
        assert sorted(found) == sorted(oracles.skeleton_fills(frame, words))
        counts.add(min(2, len(found)))
    assert counts == {0, 1, 2}


@pytest.fixture
async def game(ann):
    reply = await ann("/skeleton level:medium")
    return reply, oracles.placements(reply.game["view"])


def lookalikes(answer):
    return next((a, b) for a in answer for b in answer if a != b and len(answer[a]) == len(answer[b]))


async def test_right_words_lock_in_until_it_is_solved(ann, game):
    for slot, word in game[1].items():
        reply = await ann(f"/place {word.lower()} {slot}")
        assert f"~~{word}~~" in reply.text
    assert (reply.game["status"], reply.game["points"]) == ("won", 100)


async def test_a_wrong_word_is_one_mistake_however_often_it_is_tried(ann, game):
    start, answer = game
    a, b = lookalikes(answer)
    wrong = await ann(f"/place {answer[b]} {a}")
    assert wrong.ok and "mistake" in wrong.text
    assert wrong.game["view"]["frame"] == start.game["view"]["frame"]
    assert not (await ann(f"/place {answer[b]} {a}")).ok
    assert (await ann.win(wrong)).game["points"] == 85


async def test_what_visibly_cannot_fit_costs_nothing(ann, game):
    answer = game[1]
    a, b = lookalikes(answer)
    other_length = next(word for word in answer.values() if len(word) != len(answer[a]))
    reply = await ann(f"/place {answer[a]} {a}")
    refused = {
        f"{answer[b]} {a}": "already holds",
        f"{answer[a]} {b}": "is already in",
        f"{other_length} {b}": "cells",
        f"{answer[b]}X {b}": "Did you mean",
        f"{answer[b]} 99a": "no slot 99a",
        answer[b]: "one word and one slot",
    }
    for line, cause in refused.items():
        reply = await ann(f"/place {line}")
        assert not reply.ok and cause in reply.text, line
    assert (await ann.win(reply)).game["points"] == 100


async def test_a_clash_with_a_crossing_letter_costs_nothing(ann, game):
    answer, clashes = game[1], 0
    for slot in [slot for slot in answer if slot.endswith("a")]:
        view = (await ann(f"/place {answer[slot]} {slot}")).game["view"]
    for name, at in view["slots"].items():
        shown = [view["frame"][at["row"] + i][at["column"]] for i in range(at["length"] * name.endswith("d"))]
        for word in set(answer.values()) - set(view["placed"].values()):
            if len(word) == len(shown) and any(x not in (".", y) for x, y in zip(shown, word)):
                reply = await ann(f"/place {word} {name}")
                clashes += "does not fit" in reply.text
                assert reply.game["view"]["mistakes"] == 0
    assert clashes


@pytest.mark.parametrize("form", ["slashes", "lines", "spaced", "list"])
async def test_submit_takes_rows_or_placements(ann, game, form):
    start, answer = game
    [grid] = oracles.skeleton_fills(start.game["view"]["frame"], start.game["view"]["words"])
    text = {
        "slashes": "/".join(grid),
        "lines": "\r\n".join(grid).lower(),
        "spaced": "\n".join(" ".join(row.replace("#", "_")) for row in grid),
        "list": ", ".join(f"{slot}: {word}" for slot, word in answer.items()),
    }[form]
    assert (await ann(f"/submit {text}")).game["points"] == 100


async def test_a_wrong_answer_counts_without_saying_where(ann, game):
    start, answer = game
    a, b = lookalikes(answer)
    swapped = answer | {a: answer[b], b: answer[a]}
    reply = await ann("/submit " + " ".join(f"{word} {slot}" for slot, word in swapped.items()))
    assert reply.game["view"] == start.game["view"] | {"mistakes": 1}
    assert a not in reply.text.split() and "not the solution" in reply.text
    partial = await ann(f"/submit {a} {answer[a]}")
    assert not partial.ok and partial.game["view"]["mistakes"] == 1


async def test_hints_alone_finish_a_hard_grid(ann):
    reply = await ann("/skeleton level:hard")
    while reply.game["status"] == "open":
        assert "It is" not in (await ann("/hint")).text
        reply = await ann(re.search("💡.*`(/place .*?)`", (await ann("/hint")).text)[1])
    assert (reply.game["status"], reply.game["view"]["mistakes"]) == ("won", 0)


async def test_the_word_menu_is_not_narrowed_by_crossings(ann, game):
    answer = game[1]
    across = {slot: word for slot, word in answer.items() if slot.endswith("a")}
    for slot, word in across.items():
        reply = await ann(f"/place {word} {slot}")
    for slot in answer.keys() - across.keys():
        menu = find_control(await ann.tap(reply, "slot down", slot), "word for")
        expected = sorted(
            w for w in answer.values() if len(w) == len(answer[slot]) and w not in across.values()
        )
        assert [choice.value for choice in menu.choices] == expected


def test_a_long_menu_turns_its_pages_and_wraps():
    choices = [Choice(str(n), str(n)) for n in range(60)]
    seen, picked = [], ""
    for _page in range(4):
        *shown, more = paged(choices, picked)
        seen, picked = seen + shown, more.value
    assert seen == choices + choices[:24]
    assert choices[59] in paged(choices, "59")
