import re
from io import BytesIO

import pytest
from PIL import Image

from tests import oracles
from tests.players import labels


@pytest.mark.parametrize("disks", [1, 3, 10])
async def test_the_classic_tower_is_won_at_par(ann, disks):
    start = await ann(f"/hanoi disks:{disks}")
    assert (start.game["view"]["state"], start.game["par"]) == ("A" * disks, 2**disks - 1)
    moves = oracles.hanoi_paths("A" * disks)["C" * disks] if disks < 10 else tower(10, *"ACB")
    end = await ann("/move " + " ".join(moves))
    assert "Solved" in end.text
    assert (end.game["status"], end.game["moves"], end.game["points"]) == ("won", 2**disks - 1, 100)


def tower(n, source, target, spare):
    return (
        [*tower(n - 1, source, spare, target), source + target, *tower(n - 1, spare, target, source)]
        if n
        else []
    )


@pytest.mark.parametrize("disks", [0, 11, -1])
async def test_other_sizes_are_refused_with_the_limit(ann, disks):
    reply = await ann(f"/hanoi disks:{disks}")
    assert not reply.ok and "1 to 10" in reply.text


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("BC", "Peg B is empty"),
        ("AA", "another peg"),
        ("AC AC", "larger disk cannot go on a smaller"),
        ("AD", "no peg `D`"),
        ("ABC", "does not pair up"),
        ("A BC A", "does not pair up"),
        ("", "Name the pegs"),
        ("AC AB CB AC BA BC AC CA", "already solved"),
    ],
)
async def test_a_bad_line_names_its_cause_and_plays_nothing(ann, moves, cause):
    await ann("/hanoi")
    reply = await ann(f"/move {moves}")
    assert (reply.ok, reply.private) == (False, True)
    assert cause in reply.text
    assert (reply.game["moves"], reply.game["view"]["state"]) == (0, "AAA")


async def test_undone_moves_still_count(ann):
    await ann("/hanoi")
    assert "no move to undo" in (await ann("/undo")).text
    await ann("/move AB AC")
    assert (await ann("/undo")).game["view"]["state"] == "BAA"
    end = await ann.win(await ann("/undo"))
    assert (end.game["moves"], end.game["points"]) == (9, 77)


async def test_hints_are_optimal_from_anywhere_and_cost_points(ann):
    await ann("/hanoi disks:4")
    reply = await ann("/move AC AB CA")
    left = len(oracles.hanoi_paths(reply.game["view"]["state"])["CCCC"])
    for _move in range(left):
        await ann("/hint")
        reply = await ann(re.search("`(/move ..)`", (await ann("/hint")).text)[1])
    assert (reply.game["status"], reply.game["hints"]) == ("won", 2 * left)


async def test_the_buttons_offer_exactly_the_legal_moves(ann):
    reply = await ann("/hanoi")
    for move in tower(3, *"ACB"):
        enabled = {b.label[::2] for row in reply.controls[:-1] for b in row if not b.disabled}
        assert enabled == {m for m, _to in oracles.hanoi_moves(reply.game["view"]["state"], 3, "classic")}
        reply = await ann.tap(reply, "→".join(move))
    assert "Play again" in labels(reply)


async def test_the_first_hint_names_the_sub_goal_and_the_next_the_move(ann):
    await ann("/hanoi disks:4")
    first = await ann("/hint")
    assert "💡 Disk 4 must reach C. So first the 3 smaller disks go to B.\n" in first.text
    assert first.game["view"]["hint"] is None
    assert (await ann("/hint")).game["view"]["hint"] == "AB"
    assert (await ann.win(await ann("/hint"))).game["points"] == 90


@pytest.mark.parametrize("rule", ["classic", "adjacent", "cyclic"])
@pytest.mark.parametrize("pegs", [3, 4, 5])
async def test_every_rule_is_won_at_par_by_tapping_the_hinted_button(ann, pegs, rule):
    reply = await ann(f"/hanoi disks:3 pegs:{pegs} rule:{rule} scramble:yes")
    view = reply.game["view"]
    assert reply.game["par"] == len(oracles.hanoi_paths(view["state"], pegs, rule)[view["goal"]])
    while reply.game["status"] == "open":
        reply = await ann.tap(await ann.tap(reply, "Hint"), "Hint")
        assert len(reply.controls) <= 5
        reply = await ann.tap(reply, "→".join(reply.game["view"]["hint"]))
    assert reply.game["moves"] == reply.game["par"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("pegs:5 disks:9", "1 to 8"), ("pegs:6", "3, 4 or 5"), ("rule:cyclic disks:11", "1 to 10")],
)
async def test_each_combination_has_its_limit(ann, line, cause):
    assert cause in (await ann(f"/hanoi {line}")).text


@pytest.mark.parametrize(("rule", "cause"), [("adjacent", "neighbouring"), ("cyclic", "to the right")])
async def test_a_move_against_the_rule_says_so(ann, rule, cause):
    await ann(f"/hanoi {rule}")
    assert cause in (await ann("/move AC")).text


async def test_review_accounts_for_every_lost_move(ann):
    await ann("/hanoi")
    assert "after the game" in (await ann("/review")).text
    await ann("/move AB BC AB CA")
    end = await ann.win(await ann("/undo"))
    review = await ann.tap(end, "Review")
    assert review.text.splitlines()[1:4] == [
        "9 moves · par 7",
        "Move 1, A→B, lost 1: A→C was shorter.",
        "1 undone move cost one more.",
    ]
    best = await ann.tap(review, "Replay the best")
    assert [Image.open(BytesIO(r.picture.draw())).n_frames for r in (review, best)] == [9, 8]
