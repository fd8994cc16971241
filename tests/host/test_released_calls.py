"""Programs that were written against 52b6b2c go on working."""

from dataclasses import replace

import pytest

from bot.commands import dispatch
from bot.commands.catalogue import COMMANDS
from bot.commands.games import move, starter
from bot.commands.model import Command, Option
from bot.host.messages import Reply
from puzzles.controls import Button
from puzzles.registry import PUZZLES
from tests.players import labels
from tests.toy import Count


@pytest.fixture
def register(monkeypatch):
    return lambda command: monkeypatch.setitem(COMMANDS, command.name, command)


async def test_an_old_puzzle_with_old_commands(host, ann, register, monkeypatch):
    monkeypatch.setitem(PUZZLES, "count", Count())
    register(starter("count", "Count up", "", Option("target", "Where to stop", "number")))
    register(move("count", "step", "Count one", ""))
    board = await dispatch.clicked(host, ann.request(), "|count target:2")
    assert "Use `/step`." in board.text
    end = await ann.tap(await ann.tap(board, "Step"), "Step")
    assert end.game["points"] == 100 and end.in_place


async def test_an_old_handler_chooses_its_own_privacy_and_language(host, ann, register):
    async def whisper(host, request, options):
        request.answer_in(private=True)
        return Reply(f"Hello, {request.name}", private=options["secret"])

    register(Command("whisper", "Say hello", whisper, (Option("secret", "", "flag"),)))
    for secret in (True, False):
        reply = await dispatch.clicked(host, ann.request(), f"|whisper secret:{secret}")
        assert (reply.text, reply.private) == ("Hello, Ann", secret)


async def test_a_reply_reads_and_changes_as_text(ann):
    assert Reply("**As** `written`\n").text == "**As** `written`\n"
    board = await ann("/hanoi")
    assert [button.action for button in board.controls[-1]] == ["undo", "hint", "resign"]
    board.text += "\nMore"
    board.controls = [[Button("Go", "|help")]]
    copy = replace(board, ok=False)
    assert copy.text.startswith("**🗼 Hanoi** · easy · Ann\n") and copy.text.endswith("\nMore")
    assert (copy.picture, labels(copy), copy.files) == (board.picture, ["Go"], {})


async def test_a_front_end_can_read_how_to_defer(host, ann):
    for line, private in (("/hanoi", False), ("/coins private:yes", True)):
        request = ann.request()
        await dispatch.typed(host, request, line)
        assert request.private is private


@pytest.mark.parametrize(
    ("posted", "said"),
    [
        ("|daily puzzle:hanoi date:2027-03-01", "daily 2027-03-01"),
        ("|solutions 2027-02-28", "no such daily"),
        ("|together hanoi easy", "everyone"),
        ("|hanoi level:easy private:yes", "best possible 7"),
        ("|race action:join id:1", "no race here"),
        ("@1|learn hanoi page:2 answer:BA1", "2/5"),
        ("@1| leaderboard puzzle:coins period:week page:2", "The week"),
        ("1.0|move AC", "That game is gone"),
    ],
)
async def test_buttons_that_were_posted(host, ann, posted, said):
    assert said in (await dispatch.clicked(host, ann.request(), posted)).text
