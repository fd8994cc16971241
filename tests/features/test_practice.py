"""No practice game is lost by accident, and a finished one leads on."""

import pytest

from bot.commands import dispatch
from bot.host.messages import TERMINAL
from tests import oracles
from tests.players import Player, labels, refusal, rows

pytestmark = pytest.mark.both_databases


async def with_one_move(player, line="/hanoi medium"):
    board = await player(line)
    return await player(f"/move {oracles.best_line(board.game).split()[1]}")


@pytest.mark.parametrize("line", ["/hanoi hard", "/hanoi medium", "/hanoi disks:4 private:yes"])
async def test_discord_asks_before_moves_are_lost(ann, line):
    old = await with_one_move(ann)
    question = await ann(line)
    assert question.private and question.game is None and "Abandon" in question.text
    kept = await ann.tap(question, "Keep playing")
    assert kept.in_place and kept.game is None and (await ann.tap(kept, "Show my board")).game == old.game

    new = await ann.tap(question, "Abandon it")
    assert (new.game["moves"], new.in_place, new.private) == (0, False, "private" in line)
    for old_button in ("Abandon it", "Keep playing"):
        stale = await ann.tap(question, old_button)
        assert (
            "that game has ended" in refusal(stale) and (await ann.tap(stale, "Show my board")).pin == new.pin
        )
    assert "0 of 1 won" in (await ann("/stats")).text


async def test_an_answer_to_an_old_question_loses_nothing(ann, bob):
    await with_one_move(ann)
    question = await ann("/hanoi hard")
    assert "another player's" in refusal(await bob.tap(question, "Abandon it"))
    await ann("/undo")
    assert "nothing was abandoned" in refusal(await ann.tap(question, "Abandon it"))


async def test_play_again_and_ones_own_code_ask_too(ann):
    end = await ann.win(await ann("/hanoi"))
    old = await with_one_move(ann)
    assert "Abandon" in (await ann.tap(end, "Play again")).text
    assert "Abandon" in (await ann(f"/hanoi code:{old.game['code']}")).text
    assert (await ann("/board")).game == old.game


async def test_a_bad_option_is_refused_before_any_question(ann):
    await with_one_move(ann)
    assert "Abandon" not in refusal(await ann("/hanoi disks:99"))


async def test_private_alone_reopens_the_same_game(ann):
    old = await with_one_move(ann)
    again = await ann("/hanoi private:yes")
    assert again.private and again.game == old.game
    assert "private" in refusal(await ann("/undo", exposed=True))


async def test_an_untouched_game_is_neither_a_loss_nor_a_reroll(ann):
    medium = await ann("/hanoi medium")
    assert (await ann("/hanoi medium")).pin == medium.pin
    hard = await ann("/hanoi hard")
    assert "put aside" in hard.text and rows(await ann("/leaderboard practice")) == []
    assert (await ann("/hanoi medium")).pin == medium.pin

    slip = await ann.tap(hard, "Resign")
    assert "put aside" in refusal(slip)
    end = await ann.win(await ann.tap(slip, "Take it up again"))
    assert end.pin.game == hard.pin.game and "1 of 1 won" in (await ann("/stats")).text
    assert (await ann.tap(end, "Play again")).pin.game != hard.pin.game


async def test_the_code_of_a_game_put_aside_costs_it_its_rank(ann):
    medium = await ann("/hanoi medium")
    await ann("/hanoi hard")
    await ann(f"/hanoi code:{medium.game['code']}")
    await ann("/resign sure:yes")
    back = await ann.tap(await ann.tap(medium, "Resign"), "Take it up again")
    assert "earns no rank" in (await ann.win(back)).text


async def test_the_terminal_never_asks_and_never_puts_aside(host):
    ann = Player(host, "Ann", space=TERMINAL)
    await with_one_move(ann)
    games = [(await ann(line)).pin.game for line in ("/hanoi hard", "/hanoi hard", "/hanoi private:yes")]
    assert len(set(games)) == 3 and "0 of 3 won" in (await ann("/stats")).text


async def test_a_finished_game_leads_on_and_keeps_its_word_list(ann):
    end = await ann.win(await ann("/skeleton words:ja"))
    assert labels(end)[:3] == ["Play again", "Try medium", "Today's daily"]
    harder = (await ann.tap(end, "Try medium")).game
    assert harder["level"] == "medium" and not harder["view"]["words"][0].isascii()


async def test_board_prefers_an_open_game(ann):
    await ann("/coins")
    end = await ann.win(await ann("/hanoi"))
    assert (await ann("/board")).game["puzzle"] == "coins"
    assert (await ann("/board", pin=end.pin)).game["puzzle"] == "hanoi"


async def test_resigning_hanoi_shows_the_answer(ann):
    await ann("/hanoi disks:2")
    assert "AB AC BC" in (await ann("/resign sure:yes")).text


async def test_a_refused_form_keeps_what_was_typed(host, ann):
    await ann("/skeleton")
    form = (await ann("/submit")).form
    slip = await dispatch.clicked(host, ann.request(), form.action, fields={"answer": "CAT/DO"})
    assert not slip.ok
    assert (await ann.tap(slip, "Edit what I typed")).form.fields[0].text == "CAT/DO"


async def test_a_hint_keeps_a_half_made_move(host, ann):
    board = await ann("/coins either 12")
    await dispatch.clicked(host, ann.request(), dispatch.control_id(board, "pick left"), ["1", "2"])
    hinted = await ann("/hint")
    assert hinted.game["hints"] == 1
    game = await host.store.games.get(board.pin.game)
    assert await host.store.games.draft(game, ann.id) == {"left": "1,2"}
    assert hinted.controls == (await ann("/board")).controls
