import asyncio
import re

import pytest

from puzzles.hanoi.temple import Temple, position_after
from tests import oracles
from tests.players import Player, refusal

pytestmark = pytest.mark.both_databases


def test_the_count_gives_the_position_and_the_one_right_move():
    for disks in (4, 5):
        position = "A" * disks
        for count, right in enumerate(oracles.hanoi_paths(position)["C" * disks]):
            legal = dict(oracles.hanoi_moves(position, 3, "classic"))
            assert position_after(count, disks) == position
            assert [move for move in legal if Temple(disks).is_next(count, move)] == [right]
            position = legal[right]
    assert position_after(2**63, 64) == "B" * 63 + "C"


async def test_turns_and_cooldowns(ann, bob, clock):
    assert "**0** of 18,446,744,073,709,551,615" in (await ann("/temple")).text
    assert "Peg B is empty" in (await ann("/temple BC")).text
    assert (await ann("/temple AB", id="once")).ok and (await ann("/temple AB", id="once")).ok
    assert "rests" in (await ann("/temple AC")).text
    assert "waste time" in (await bob("/temple BC")).text
    assert "rests" in (await bob("/temple AC")).text
    clock.advance(600)
    reply = await bob("/temple a to c")
    assert "**2** of" in reply.text and "Ann **1**" in reply.text and "Bob **1**" in reply.text
    assert "ends in 175,000,000,000,000 years" in reply.text


async def test_of_two_monks_at_once_one_moves_and_the_other_keeps_their_turn(host, ann, bob):
    board = await Player(host, "Cy")("/temple")
    replies = await asyncio.gather(ann.tap(board, "A→B"), bob.tap(board, "A→B"))
    assert sorted(reply.ok for reply in replies) == [False, True] and all(reply.in_place for reply in replies)
    late = bob if replies[0].ok else ann
    assert "**2** of" in (await late("/temple AC")).text


async def test_it_states_its_rules_and_singles_out_no_move(ann, clock):
    position = "A" * 4
    for right in oracles.hanoi_paths(position)["C" * 4][:6]:
        legal = dict(oracles.hanoi_moves(position, 3, "classic"))
        board = await ann("/temple")
        shown = board.text + " ".join(button.label for button in board.controls[0] if not button.disabled)
        assert "never onto a smaller disk" in shown and "shortest way" in shown
        slips = [refusal(await ann(f"/temple {slip}")) for slip in ("A", "AD", "AB AC", "what")]
        for text in (shown, *slips):
            assert {source + target for source, target in re.findall("([ABC])→?([ABC])", text)} == set(legal)
        assert (await ann(f"/temple {right}")).ok
        position = legal[right]
        clock.advance(300)
