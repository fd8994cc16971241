import asyncio

import pytest

from puzzles.hanoi.temple import Temple, position_after
from tests import oracles
from tests.players import Player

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
