import asyncio

import pytest

from tests import oracles
from tests.players import Player, labels, refusal

pytestmark = pytest.mark.both_databases


async def test_everyone_plays_and_gets_credit(host, ann, bob):
    board = await ann("/together skeleton easy")
    for number, (slot, word) in enumerate(answer := oracles.placements(board.game["view"]).items()):
        reply = await (ann if number == 0 else bob)(f"/place {word} {slot}", exposed=True)
    assert f"Bob **{len(answer) - 1}** · Ann **1**" in reply.text
    assert "no games yet" in (await ann("/stats")).text
    await bob("/mydata erase sure:yes")
    assert f"an erased player **{len(answer) - 1}**" in (await ann("/board")).text


async def test_of_moves_at_once_one_counts_and_the_others_are_told(host, ann, bob, monkeypatch):
    board = await ann("/together hanoi easy")
    append, all_decided = host.store.events.append, asyncio.Barrier(4)

    async def append_together(change):
        await all_decided.wait()  # So that all four were made on the same board.
        await append(change)

    monkeypatch.setattr(host.store.events, "append", append_together)
    replies = await asyncio.gather(
        ann.tap(board, "A→B"),
        bob.tap(board, "A→C"),
        Player(host, "Cy")("/move AB"),
        Player(host, "Di")("/move AC"),
    )
    assert sorted(reply.ok for reply in replies) == [False, False, False, True]
    assert [reply.ok for reply in replies] == ["did not count" not in reply.aside for reply in replies]
    assert [reply.game["moves"] for reply in replies] == [1] * 4


async def test_a_finished_board_does_not_replay_its_log(host, ann, bob, monkeypatch):
    await ann("/together hanoi easy")
    await bob("/move AC AB CB")
    await ann("/move AC BA BC AC")
    monkeypatch.setattr(host.store.games, "log", None)
    assert "Ann **4** · Bob **3**" in (await bob("/board")).text


async def test_it_goes_in_a_thread_where_it_may(host, ann, bob, clock):
    host.notifier.threads = True
    await bob("/hanoi disks:5")
    assert "<#9001>" in (await ann("/together hanoi easy")).text
    assert host.notifier.sent[1].channel == 9001
    assert (await bob("/move AC", channel=9001, parent=10)).game["view"]["state"] == "CAA"
    assert "only its starter" in (await bob("/resign sure:yes")).text
    clock.advance(3601)
    assert (await bob("/resign sure:yes")).game["status"] == "abandoned"


async def test_the_channel_remembers_the_game_in_its_thread(host, ann, bob):
    host.notifier.threads = True
    await ann("/together hanoi easy")
    pointer = await bob("/together")
    assert "<#9001>" in pointer.text and "<#9001>" in refusal(await bob("/together coins"))
    assert "A→C" in labels(await bob("/together", channel=9001, parent=10))
    assert "A→C" in labels(await bob.tap(pointer, "Show it here"))
    assert len(host.notifier.sent) == 2
    await ann("/resign sure:yes")
    assert "<#9003>" in (await bob("/together coins")).text


async def test_a_start_that_is_overtaken_by_a_move_to_a_thread_is_refused(host, ann, bob, monkeypatch):
    host.notifier.threads = True
    append = host.store.events.append

    async def append_after_ann(change):
        monkeypatch.setattr(host.store.events, "append", append)
        await ann("/together hanoi easy")
        await append(change)

    monkeypatch.setattr(host.store.events, "append", append_after_ann)
    assert "<#9001>" in refusal(await bob("/together coins"))
