import asyncio

import pytest

from tests import oracles
from tests.players import Player

pytestmark = pytest.mark.both_databases


async def test_everyone_plays_and_gets_credit(host, ann, bob):
    board = await ann("/together skeleton easy")
    for number, (slot, word) in enumerate(answer := oracles.placements(board.game["view"]).items()):
        reply = await (ann if number == 0 else bob)(f"/place {word} {slot}", exposed=True)
    assert f"Bob **{len(answer) - 1}** · Ann **1**" in reply.text
    assert "no finished games" in (await ann("/stats")).text
    await bob("/mydata erase sure:yes")
    assert f"an erased player **{len(answer) - 1}**" in (await ann("/board")).text


async def test_of_moves_at_once_each_counts_or_is_told(host, ann, bob):
    board = await ann("/together hanoi easy")
    taps = [
        ann.tap(board, "A→B"),
        bob.tap(board, "A→C"),
        Player(host, "Cy")("/move AB"),
        Player(host, "Di")("/move AC"),
    ]
    replies = await asyncio.gather(*taps)
    assert (await bob("/together")).game["moves"] == sum(reply.ok for reply in replies) >= 1
    assert all(reply.ok or reply.aside or reply.private for reply in replies)


async def test_it_goes_in_a_thread_where_it_may(host, ann, bob, clock):
    host.notifier.threads = True
    await bob("/hanoi disks:5")
    assert "<#9001>" in (await ann("/together hanoi easy")).text
    assert host.notifier.sent[1].channel == 9001
    assert (await bob("/move AC", channel=9001, parent=10)).game["view"]["state"] == "CAA"
    assert "only its starter" in (await bob("/resign")).text
    clock.advance(3601)
    assert (await bob("/resign")).game["status"] == "abandoned"
