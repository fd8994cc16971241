"""Nothing is erased, voided, barred, cancelled or withdrawn by a guess, or by one step in Discord."""

from dataclasses import replace

import pytest

from bot.commands import dispatch
from bot.host.messages import TERMINAL
from bot.store import open_store
from scripts.make_fixture import THEME_WORDS
from tests.players import Player, everything, labels, refusal, solve

pytestmark = pytest.mark.both_databases

WORDS = " ".join(THEME_WORDS.split())
DESTRUCTIVE = {
    "/mydata erase": "erases your games",
    "/setup void <@{ann}> hanoi": "Void `hanoi 2027-03-01` for <@{ann}>?",
    "/setup bar <@{ann}>": "Bar <@{ann}>?",
    "/contest cancel name:Cup": "Call off Cup?",
    "/author withdraw 1": "Withdraw `Detour`?",
    "/author accept 2 date:today": "Replace today's daily 🪙 Coins with `Twelve`?",
    "/setup daily puzzles:hanoi": "take away today's daily 🪙 Coins",
}


@pytest.fixture
async def ann(host):
    """A manager with something of every kind to lose."""
    ann = Player(host, "Ann", manager=True)
    for line in (
        "/author submit hanoi title:Detour paste:ABCA to CABB",
        "/author submit coins title:Twelve paste:either 12",
        "/contest create name:Cup start:tomorrow rounds:coins",
        "/setup daily time:0:00 puzzles:hanoi coins sure:yes",
    ):
        assert (await ann(line)).ok
    await solve(ann)
    return ann


async def stored(host):
    return await everything(host) | {"questions": []}


async def test_loose_words_change_nothing(host, ann):
    before = await everything(host)
    for line, asked_for in {
        "/mydata erase, is that sure?": "`sure:`",
        "/mydata erase sure": "`sure:`",
        "/mydata erase sure yes": "`sure:`",
        "/mydata erase sure:yes?": "`sure`",
        "/マイデータ 消去 確認済み": "`sure:`",
        "~~/mydata erase sure:yes~~": "no command",
        f"/setup void <@{ann.id}> hanoi was fine, coins was a solver": "`puzzle:` `date:` `board:` `reason:`",
        f"/setup void <@{ann.id}> hanoi feb 2 accounts": "`date:`",
        f"/setup void <@{ann.id}> hanoi date:february sure:yes": "one day",
        f"/setup void <@{ann.id}> hanoi sure:yes reason:{'x' * 201}": "200 characters",
        f"/setup restore <@{ann.id}> hanoi yesterday": "`date:`",
        f"/setup bar <@{ann.id}> is not needed": "`reason:`",
        "/author withdraw 1 sure": "`sure:`",
        "/race leave sure": "`sure:`",
        "/setup theme chess remove": "`remove:",
    }.items():
        assert asked_for in refusal(await ann(line)), line
    assert await everything(host) == before


@pytest.mark.parametrize("line", DESTRUCTIVE)
async def test_discord_says_what_will_happen_and_can_cancel(host, ann, location, line):
    before = await stored(host)
    question = await ann(line.format(ann=ann.id))
    assert DESTRUCTIVE[line].format(ann=ann.id) in question.text
    cancel, go_ahead = labels(question)
    cancelled = await ann.tap(question, "Cancel")
    assert (cancel, cancelled.in_place, cancelled.controls) == ("Cancel", True, [])
    assert "何もしない" in labels(await ann(line.format(ann=ann.id), locale="ja"))
    assert await stored(host) == before

    async with open_store(location) as store:
        after_a_restart = Player(replace(host, store=store), "Ann", manager=True)
        done = await after_a_restart.tap(question, go_ahead)
    assert done.ok and done.in_place and "❓" not in done.text and await stored(host) != before


async def test_a_void_strikes_the_result_that_it_named_with_the_whole_reason(host, ann):
    first = await ann.win(await ann("/coins easy"))
    reason = "理由" * 100
    options = {"player": ann.id, "puzzle": "coins", "board": "practice", "reason": reason}
    question = await dispatch.slashed(host, ann.request(), "setup void", options)
    assert all(len(button.action) <= 100 for button in question.controls[0])
    await ann.win(await ann("/coins medium"))
    assert reason in (await ann.tap(question, "Yes")).text
    assert await host.store.read("SELECT game FROM results WHERE void = 1") == [(first.pin.game,)]


async def test_only_a_manager_can_answer_and_an_erasure_takes_the_question(host, ann, bob):
    question = await ann(f"/setup bar <@{bob.id}> reason:a secret")
    assert "Manage Server" in refusal(await bob.tap(question, "Yes"))
    assert b"a secret" in (await ann("/mydata export")).files["mydata.json"]
    await bob("/mydata erase sure:yes")
    assert "a secret" not in str(await everything(host))


async def test_a_theme_is_replaced_only_once_that_is_agreed(host, admin):
    await admin(f"/setup theme name:games paste:{WORDS}")
    question = await admin(f"/setup theme name:games paste:{WORDS} bingo")
    assert "54 words will be lost" in question.text and "54 words" in (await admin("/setup theme")).text
    assert "55 words" in (await admin.tap(question, "Yes")).text


async def test_the_terminal_does_not_ask(host):
    ann = Player(host, "Ann", space=TERMINAL)
    await ann("/contest create name:Cup rounds:coins")
    assert "is cancelled" in (await ann("/contest cancel")).text
