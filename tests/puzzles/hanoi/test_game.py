import re
from io import BytesIO

import pytest
from PIL import Image

from puzzles.contract import Status
from puzzles.registry import PUZZLES
from tests import oracles
from tests.players import labels

HANOI = PUZZLES["hanoi"]


def by_recursion(disks, source="A", target="C", spare="B"):
    if disks == 0:
        return []
    aside = by_recursion(disks - 1, source, spare, target)
    back_on_top = by_recursion(disks - 1, spare, target, source)
    return [*aside, source + target, *back_on_top]


def played(instance, state, line):
    verb, _space, steps = line.partition(" ")
    move = HANOI.read(instance, state, verb, {"moves": steps})
    return HANOI.apply(instance, state, move, HANOI.decide(instance, state, move))


def assert_refused(reply, cause):
    """A board states the rules in much the same words as a refusal, so the words alone prove nothing."""
    assert not reply.ok
    assert cause in reply.text


@pytest.mark.parametrize("disks", [1, 3, 10])
async def test_the_classic_tower_is_won_at_par(ann, disks):
    start = await ann(f"/hanoi disks:{disks}")
    assert (start.game["view"]["state"], start.game["par"]) == ("A" * disks, 2**disks - 1)
    end = await ann("/move " + " ".join(by_recursion(disks)))
    assert "Solved" in end.text
    assert (end.game["status"], end.game["moves"], end.game["points"]) == ("won", 2**disks - 1, 100)


@pytest.mark.parametrize("disks", [0, 11, -1])
async def test_other_sizes_are_refused_with_the_limit(ann, disks):
    assert_refused(await ann(f"/hanoi disks:{disks}"), "1 to 10 disks")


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
    assert_refused(await ann("/undo"), "no move to undo")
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
        in_full = await ann("/hint")
        [command] = re.findall(r"Move disk \d: `(/move ..)`", in_full.text)
        reply = await ann(command)
    assert (reply.game["status"], reply.game["hints"]) == ("won", 2 * left)


async def test_the_buttons_offer_exactly_the_legal_moves(ann):
    reply = await ann("/hanoi")
    for move in by_recursion(3):
        step_rows = reply.controls[:-1]
        enabled = {button.label[-3:] for row in step_rows for button in row if not button.disabled}
        legal = oracles.hanoi_moves(reply.game["view"]["state"], 3, "classic")
        assert enabled == {"→".join(step) for step, _position in legal}
        reply = await ann.tap(reply, "→".join(move))
    assert "Play again" in labels(reply)


async def test_the_first_hint_names_the_sub_goal_and_the_next_the_move(ann):
    await ann("/hanoi disks:4")
    first = await ann("/hint")
    assert "💡 Disk 4 must reach C. So first the 3 smaller disks go to B.\n" in first.text
    assert first.game["view"]["hint"] is None
    assert (await ann("/hint")).game["view"]["hint"] == "AB"
    assert (await ann.win(await ann("/hint"))).game["points"] == 90


@pytest.mark.parametrize("rule", ["classic", "adjacent", "cyclic", "hub", "forbidden", "oneway"])
@pytest.mark.parametrize("pegs", [3, 4, 5])
def test_under_every_rule_the_buttons_are_the_legal_moves_and_the_hinted_one_makes_par(pegs, rule):
    instance = HANOI.make({"disks": 3, "pegs": pegs, "rule": rule, "scramble": True}, seed=1)
    state = HANOI.start(instance)
    tower = instance.tower
    assert instance.par == len(oracles.hanoi_paths(tower.start, pegs, rule)[tower.goal])
    for _move in range(instance.par):
        state = played(instance, played(instance, state, "hint"), "hint")
        view = HANOI.view(instance, state, {}, reveal=False)
        *step_rows, _undo_row = view.controls()
        assert len(step_rows) <= 4
        enabled = [button for row in step_rows for button in row if not button.disabled]
        legal = oracles.hanoi_moves(state.position, pegs, rule)
        assert {button.label[-3:] for button in enabled} == {"→".join(step) for step, _position in legal}
        [hinted] = [button for button in enabled if button.style == "success"]
        assert hinted.label == "💡 " + "→".join(view.summary()["hint"])
        state = played(instance, state, hinted.action)
    tally = HANOI.tally(instance, state)
    assert (tally.status, tally.moves) == (Status.WON, instance.par)


@pytest.mark.parametrize(("pegs", "rule"), [(3, "oneway"), (4, "hub"), (5, "classic")])
async def test_a_game_is_won_at_par_by_tapping_the_hinted_button(ann, pegs, rule):
    reply = await ann(f"/hanoi disks:3 pegs:{pegs} rule:{rule} scramble:yes")
    view = reply.game["view"]
    assert reply.game["par"] == len(oracles.hanoi_paths(view["state"], pegs, rule)[view["goal"]])
    while reply.game["status"] == "open":
        idea = await ann.tap(reply, "Hint")
        reply = await ann.tap(idea, "Hint")
        assert len(reply.controls) <= 5
        enabled = {button.label[-3:] for row in reply.controls[:-1] for button in row if not button.disabled}
        legal = oracles.hanoi_moves(reply.game["view"]["state"], pegs, rule)
        assert enabled == {"→".join(step) for step, _position in legal}
        [hinted] = [button.label for row in reply.controls for button in row if button.style == "success"]
        assert hinted == "💡 " + "→".join(reply.game["view"]["hint"])
        reply = await ann.tap(reply, hinted)
    assert (reply.game["status"], reply.game["moves"]) == ("won", reply.game["par"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [("pegs:5 disks:9", "1 to 8"), ("pegs:6", "3, 4 or 5"), ("rule:cyclic disks:11", "1 to 10")],
)
async def test_each_combination_has_its_limit(ann, line, cause):
    assert_refused(await ann(f"/hanoi {line}"), cause)


@pytest.mark.parametrize(
    ("rule", "moves", "cause", "signs"),
    [
        ("adjacent", "AC", "only to a neighbouring peg", "Only: A<->B B<->C"),
        ("cyclic", "AC", "only one peg to the right", "Only: A->B B->C C->A"),
        ("hub", "AC", "start or end at the hub, B", "Only: A<->B B<->C B<->D"),
        ("forbidden", "AD", "between A and D", "Never: A<->D"),
        ("oneway", "AC CA", "No moves from C to A", "Never: C->A"),
    ],
)
async def test_a_rule_is_signed_and_a_move_against_it_says_so(ann, rule, moves, cause, signs):
    board = await ann(f"/hanoi {rule}")
    assert board.picture.diagram().endswith(signs)
    classic = await ann(f"/hanoi pegs:{board.game['view']['pegs']}")
    assert board.picture.draw() != classic.picture.draw()
    await ann(f"/hanoi {rule}")
    assert_refused(await ann(f"/move {moves}"), cause)


async def test_undo_goes_back_along_a_one_way_road(ann):
    await ann("/hanoi oneway")
    await ann("/move AC")
    await ann.win(await ann("/undo"))
    assert "1 undone move cost one more." in (await ann("/review")).text


async def test_review_accounts_for_every_lost_move(ann):
    await ann("/hanoi")
    assert_refused(await ann("/review"), "after the game")
    await ann("/move AB BC AB CA")
    end = await ann.win(await ann("/undo"))
    review = await ann.tap(end, "Review")
    assert review.text.splitlines()[2:5] == [
        "9 moves · best possible 7",
        "Move 1, A→B, added 1 to the total: A→C was shorter.",
        "1 undone move cost one more.",
    ]
    best = await ann.tap(review, "Replay the best")
    assert Image.open(BytesIO(review.picture.draw())).n_frames == 9
    assert Image.open(BytesIO(best.picture.draw())).n_frames == 8


async def test_the_picture_shows_how_a_position_was_reached(ann):
    await ann("/hanoi")
    direct = await ann("/move AC")
    await ann("/move CB")
    undone = await ann("/undo")
    assert direct.game["view"] == undone.game["view"]
    assert direct.picture.draw() != undone.picture.draw()
    assert direct.picture.alt.endswith("A→C.") and undone.picture.alt.endswith("B→C.")


async def test_a_solution_can_be_played_as_shown(ann):
    await ann("/hanoi disks:7")
    [steps] = re.findall("`(.*)`", HANOI.solution(HANOI.make({"disks": 7}, seed=0)))
    assert (await ann(f"/move {steps}")).game["points"] == 100


def test_the_longest_solution_is_cut_short():
    text = HANOI.solution(HANOI.make({"disks": 10, "rule": "adjacent"}, seed=0))
    assert "59,048 moves" in text and text.endswith("…and 58,921 more.") and len(text) < 500
