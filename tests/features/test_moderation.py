"""The evidence that managers get, and what members hear of rulings."""

import csv
import io
import json
from unittest.mock import AsyncMock

import pytest

from bot.host.notifier import Undeliverable
from tests import oracles
from tests.players import Player, labels, refusal, rows, solve, solve_by_taps

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400


async def test_flags_name_the_impossibly_fast_and_punish_nobody(admin, ann, bob):
    await solve_by_taps(ann, await ann("/daily hanoi"), seconds=1)
    await solve_by_taps(bob, await bob("/daily hanoi"), seconds=60)
    flags = (await admin("/setup flags")).text
    assert f"<@{ann.id}>" in flags and "faster than taps allow" in flags and f"<@{bob.id}>" not in flags
    assert (await bob("/leaderboard")).standings[0]["name"] == "Ann"


@pytest.mark.parametrize("seconds", [0, 1])
async def test_a_solution_typed_on_one_line_is_not_flagged(admin, ann, seconds):
    await solve(ann, seconds=seconds)
    assert "None stands out" in (await admin("/setup flags")).text


async def test_a_flag_is_reviewed_voided_and_restored_by_taps(admin, ann, bob, wait):
    await solve_by_taps(ann, await ann("/daily hanoi"))
    flags = await admin("/setup flags")
    assert "still playing" in refusal(await admin.tap(flags, "Review"))
    await wait(DAY)
    await solve(ann)  # The button must not reach this newer result.
    assert "Void…" in labels(await admin.tap(flags, "Review"))
    assert "Manage Server" in refusal(await bob.tap(flags, "Void"))

    question = await admin.tap(flags, "Void")
    assert "hanoi 2027-03-01" in question.text and "Cancel" in labels(question)
    assert "No moderator" in (await admin("/setup log")).text
    voided = await admin.tap(question, "Yes")
    assert not rows(await ann("/leaderboard date:2027-03-01"))
    assert rows(await ann("/leaderboard today")) and "void already" in refusal(await admin.tap(flags, "Void"))
    await admin.tap(voided, "Restore it")
    assert labels(await admin("/setup flags")) == ["Review", "Void…"]

    await ann("/mydata erase sure:yes")
    for label in ("Review", "Void"):
        assert "erased" in refusal(await admin.tap(flags, label))


async def test_every_flag_is_on_some_page(host, admin):
    players = [Player(host, f"Member {n}") for n in range(4)]
    for player in players:
        await solve_by_taps(player, await player("/daily hanoi"))
    first = await admin("/setup flags")
    both = first.text + (await admin.tap(first, "▶")).text
    assert [both.count(f"<@{player.id}>") for player in players] == [1, 1, 1, 1]


@pytest.mark.parametrize("is_barred", [False, True])
async def test_a_restored_result_is_said_to_count_only_if_it_does(admin, ann, is_barred):
    await solve(ann)
    await admin(f"/setup void <@{ann.id}> hanoi sure:yes")
    await ann("/stats")
    if is_barred:
        await admin(f"/setup bar <@{ann.id}> sure:yes")
    assert ("will not count" in (await admin(f"/setup restore <@{ann.id}> hanoi")).text) == is_barred
    news = (await ann("/stats")).aside
    assert "restored" in news and ("counts again" in news) != is_barred


async def test_no_export_has_a_column_of_zeros(sent, admin, ann, bob, wait):
    for _day in range(2):
        await solve(ann, seconds=10)
        await solve(bob, seconds=20)
        await wait(DAY)
    await solve(ann, seconds=10)
    await wait(0)
    for board, columns in {"daily": ["seconds", "games"], "form": ["games"], "streak": []}.items():
        [content] = (await admin(f"/setup export board:{board}")).files.values()
        header, *table = csv.reader(io.StringIO(content.decode("utf-8-sig")))
        assert header == ["rank", "name", "member", "score", *columns]
        assert table and all(float(figure) > 0 for row in table for figure in row[3:]), board


async def test_flags_name_a_perfect_run_just_after_a_scout(host, clock, admin, ann, bob):
    await solve(bob, seconds=60)
    clock.advance(60)
    scout = Player(host, "Scout")
    board = await scout("/daily hanoi")
    for move in oracles.best_line(board.game).split()[1:]:
        clock.advance(2)
        await scout("/hint sure:yes")
        await scout(f"/move {move}")
    await solve(ann, seconds=60)
    [flag] = [line for line in (await admin("/setup flags")).text.splitlines() if "every hint" in line]
    assert flag.startswith(f"<@{ann.id}>")


async def test_a_manager_sees_each_moves_time_once_the_puzzle_is_unsealed(admin, ann, bob, wait):
    await solve(ann, seconds=12)
    line = f"/review player:<@{ann.id}>"
    assert "+12.0s" not in (await admin(line)).text
    await wait(DAY)
    review = await admin(line)
    assert review.private and "0:12.0 +12.0s" in review.text
    assert "Manage Server" in refusal(await bob(line))
    assert "Manage Server" in refusal(await bob(f"/stats player:<@{ann.id}>"))
    assert "This month: 1st" in (await admin(f"/stats player:<@{ann.id}>")).text


async def test_an_export_holds_every_row_with_names_as_text(host, admin):
    names = ["=1+1", "@all", "＋5", "007", '花子, "Hana"', *(f"Member {n}" for n in range(7))]
    for seconds, name in enumerate(names, 1):
        await solve(Player(host, name), "coins", seconds)
    [content] = (await admin("/setup export period:season")).files.values()
    assert content.startswith(b"\xef\xbb\xbf")
    header, *table = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert header[:2] == ["rank", "name"] and [row[0] for row in table] == [str(n) for n in range(1, 13)]
    assert [row[1] for row in table[:5]] == ["'=1+1", "'@all", "'＋5", "'007", '花子, "Hana"']


@pytest.mark.parametrize("board", ["daily", "practice", "streak", "rating", "champions"])
async def test_every_board_can_be_exported(admin, board):
    [name] = (await admin(f"/setup export board:{board}")).files
    assert name.endswith(".csv")


async def test_a_void_is_reported_once_and_told_once(admin, ann):
    await solve(ann)
    await admin(f"/setup void <@{ann.id}> hanoi sure:yes date:today reason:used a solver")
    assert "void already" in refusal(await admin(f"/setup void <@{ann.id}> hanoi sure:yes"))
    assert "voided your result" in (await ann("/stats")).aside
    assert not (await ann("/stats")).aside
    assert "used a solver" in json.dumps(json.loads((await admin("/mydata export")).files["mydata.json"]))


async def test_status_lists_who_is_barred(admin, ann):
    await admin(f"/setup bar <@{ann.id}> sure:yes")
    assert f"Barred from ranked play: <@{ann.id}>" in (await admin("/setup status")).text


@pytest.mark.parametrize("fault", ["voided", "barred", "too late"])
async def test_a_result_that_does_not_count_is_never_shared_as_clean(sent, clock, admin, ann, fault):
    end = await solve(ann, seconds=20 * HOUR if fault == "too late" else 5)
    ruling = {"voided": f"void <@{ann.id}> hanoi", "barred": f"bar <@{ann.id}>"}.get(fault)
    if ruling:
        await admin(f"/setup {ruling} sure:yes")
    await ann.tap(end, "Share")
    assert fault in sent[-1].reply.text and "🏆" not in sent[-1].reply.text


async def test_a_podium_that_discord_would_not_edit_is_corrected_later(
    host, sent, admin, ann, wait, monkeypatch
):
    await solve(ann)
    await wait(24 * HOUR)
    await admin(f"/setup void <@{ann.id}> hanoi date:yesterday sure:yes")
    with monkeypatch.context() as patch:
        patch.setattr(host.notifier, "edit", AsyncMock(side_effect=Undeliverable("refused")))
        await wait()
    assert "Ann" in sent[-1].reply.text
    await wait(HOUR)
    assert "Ann" not in sent[-1].reply.text
