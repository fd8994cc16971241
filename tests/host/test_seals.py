"""A member with an unfinished ranked game learns no more of its answer than they pay for."""

import re
from random import Random
from string import ascii_uppercase

import pytest

from bot.commands import dispatch
from bot.commands.catalogue import TYPED
from puzzles.controls import Button
from tests import oracles
from tests.players import SERVER, Player, refusal
from tests.seeded import SEED

DAY = 86400
FINISH_FIRST = "Finish your ranked"
NEXT_LETTER = str.maketrans(ascii_uppercase, ascii_uppercase[1:] + "A")
MOVE = re.compile(r"`/(?:move|keep|drop|release|place|weigh|accuse) [^`]+`")


def disguised(game):
    """Commands that open the same puzzle in a form that is no near copy of it."""
    view = game["view"]
    match game["puzzle"]:
        case "dance":
            return [f"/dance paste:{'/'.join([*view['rows'], view['rows'][0]])}"]
        case "skeleton":
            sheet = f"{'/'.join(view['frame'])} {' '.join(view['words'])}"
            return [f"/skeleton paste:{sheet.translate(NEXT_LETTER)}"]
        case "hanoi":
            tower = f"{view['state']}A to {view['goal']}A {view['pegs']} pegs {view['rule']}"
            return [f"/author submit hanoi title:Idle paste:{tower}", "/author play 1"]
        case "coins":
            return [f"/coins kind:{view['kind']} coins:{view['coins']}"]


def elsewhere(player, space=2000):
    return Player(player.host, player.name, space=space)


async def send_all(player, lines):
    return [await player(line) for line in lines][-1]


def shown(reply):
    return "\n".join([reply.text, reply.aside, reply.picture.diagram() if reply.picture else ""])


async def answer_of(friend, lines):
    """What a member with no ranked game is told of the disguised puzzle, and its code."""
    opening = await send_all(friend, lines)
    assert opening.ok, opening.text
    replies = [await friend(line) for line in ("/hint", "/hint", "/resign sure:yes", "/review")]
    hints = {
        line for reply in replies for line in reply.text.splitlines() if "💡" in line or MOVE.search(line)
    }
    pictures = {reply.picture.diagram() for reply in replies[2:]}
    secrets = {secret for secret in hints | pictures if secret not in shown(opening)}
    assert secrets
    return secrets, opening.game["code"]


@pytest.mark.both_databases
@pytest.mark.parametrize("puzzle", ["hanoi", "skeleton", "coins", "dance"])
async def test_a_supplied_puzzle_waits_for_the_ranked_game_in_every_space(host, ann, bob, puzzle):
    ranked = await ann(f"/daily {puzzle}")
    lines = disguised(ranked.game)
    assert (await send_all(elsewhere(bob, 3000), lines)).ok
    for player in (ann, elsewhere(ann)):
        refused = await player(lines[0])
        assert FINISH_FIRST in refusal(refused)
        assert (await player.tap(refused, "Open my ranked game")).pin == ranked.pin
        assert (await player(f"/{puzzle} easy")).ok
    assert "ランク戦" in refusal(await ann(lines[0], locale="ja"))
    await ann.win(await ann(f"/daily {puzzle}"))
    assert (await send_all(ann, lines)).ok


async def test_only_supplied_games_of_that_puzzle_wait(ann, clock):
    await ann("/daily skeleton")
    await ann("/daily hanoi")
    for line in ("/skeleton size:9 pencil:yes", "/hanoi scramble:yes", "/together hanoi", "/coins coins:12"):
        assert (await ann(line)).ok
    assert FINISH_FIRST in refusal(await ann("/hanoi disks:4"))
    clock.advance(2 * DAY)
    assert (await ann("/hanoi disks:4")).ok


@pytest.mark.parametrize("seed", [SEED, SEED + 1])
@pytest.mark.parametrize("puzzle", ["hanoi", "skeleton", "coins", "dance"])
async def test_no_commands_give_more_of_the_answer_than_was_paid_for(host, puzzle, seed):
    """She has seen the daily on a friend's screen, and has opened its disguise before opening the daily."""
    chance = Random(seed)
    here = Player(host, "Ann", manager=True)
    away = elsewhere(here)
    lines = disguised((await Player(host, "Bob")(f"/daily {puzzle}")).game)
    secrets, code = await answer_of(Player(host, "Cy", space=3000), lines)
    boards = [await send_all(player, lines) for player in (here, away)]
    ranked = await here(f"/daily {puzzle}")
    attempts = [
        *lines,
        *(f"/{puzzle} code:{code}", f"/solutions today {puzzle}", f"/daily {puzzle}", "/author play 1"),
        *(
            "/hint sure:yes",
            "/hint sure:yes",
            "/resign sure:yes",
            "/review",
            "/review step:1",
            "/board",
            "/mydata export",
        ),
        *(["/drop 1-9", "/drop 1-5", "/release 1-9"] if puzzle == "dance" else []),
    ]
    anything = [command.usage for command in TYPED.values() if command.family not in ("setup", "race")]
    told = set()
    for step in range(80):
        player = chance.choice([here, away])
        if chance.random() < 0.3:
            reply = await tap_at_random(player, chance.choice(boards), chance, ranked)
        else:
            lines = attempts if chance.random() < 0.8 else anything
            reply = await player(chance.choice([line for line in lines if step > 10 or "resign" not in line]))
        boards += [reply] if reply.controls else []
        game = await host.store.games.get(ranked.pin.game)
        if not game.is_open:
            break
        if reply.pin and reply.pin.game == game.id and reply.game:
            told |= steps_of_the_answer(reply)
            assert len(told) <= reply.game["hints"] and reply.game["code"] is None
        elif not (reply.game and reply.game["level"] and reply.game["mode"] in ("practice", "shared")):
            everything = shown(reply) + b"".join(reply.files.values()).decode()
            assert [secret for secret in secrets if secret in everything] == []
    assert step > 10


async def tap_at_random(player, board, chance, ranked):
    """Any button but the one that would resign the ranked game."""
    buttons = [control for row in board.controls for control in row if isinstance(control, Button)]
    ids = [dispatch.control_id(board, button.action) for button in buttons]
    ids = [id for id in ids if not (id.startswith(str(ranked.pin.game)) and "resign" in id)]
    return await dispatch.clicked(player.host, player.request(), chance.choice(ids or ["|board"]))


def steps_of_the_answer(board):
    """The moves that its hint spells out. In Column Dance, each column of the solution is one."""
    moves = {move for line in board.text.splitlines() if "💡" in line for move in MOVE.findall(line)}
    if board.game["puzzle"] != "dance":
        return moves
    [solution] = oracles.dance_covers(board.game["view"]["rows"])
    return {int(column) for move in moves for column in re.findall(r"\d+", move)} & set(solution)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
async def test_dropping_every_column_buys_one_column(ann, level):
    board = await ann(f"/dance {level}")
    await ann(f"/drop 1-{len(board.game['view']['rows'][0])}")
    idea, move = await ann("/hint"), await ann("/hint")
    assert not re.search(r"💡.*\d", idea.text)
    assert len(steps_of_the_answer(move)) == 1 and re.search(r"`/release \d+`", move.text)


@pytest.mark.both_databases
async def test_a_missed_days_daily_opens_as_soon_as_the_next_begins(host, admin, ann, wait):
    await admin("/setup daily 6:00 puzzles:hanoi")
    await wait()
    await wait(DAY / 2)
    assert await host.store.read("SELECT 1 FROM dailies WHERE space = ? AND day = '2027-03-02'", SERVER)
    await wait(1.5 * DAY)
    assert (await ann("/daily hanoi date:2027-03-02")).game["mode"] == "archive"
    assert (await ann("/solutions 2027-03-02")).ok
