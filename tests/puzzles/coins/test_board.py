"""Coins on a phone: tapping, prices, and the words for a loss."""

import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.commands import dispatch
from puzzles.coins.notation.reader import read_coins
from puzzles.coins.rules.scale import Setup
from puzzles.coins.view import picture
from puzzles.controls import MOST_PARTS, Button
from puzzles.registry import PUZZLES
from tests import oracles
from tests.players import find_control, labels
from tests.puzzles.coins.positions import COINS, played, ranked_position


def numbers(text):
    """The menu values for a list of coins."""
    return [str(coin) for coin in read_coins(text, Setup("heavy", 26))]


async def tap_the_best_move(player, board):
    verb, first, *rest = oracles.best_line(board.game).split()
    if verb == "/weigh":
        spare = str(board.game["view"]["spare"])
        for menu, pan in (("Left pan", first), ("Right pan", rest[1])):
            board = await player.tap(board, menu, *[coin for coin in numbers(pan) if coin != spare])
        assert f"On the pans: {first} vs {rest[1]}." in board.picture.alt
        return await player.tap(board, "Weigh")
    if "Accuse…" in labels(board):
        board = await player.tap(board, "Accuse…")
    board = await player.tap(board, "fake", *numbers(first))
    if "Heavy" in labels(board):
        board = await player.tap(board, rest[0].title())
    return await player.tap(board, "Give this answer")


@pytest.mark.parametrize(
    "options",
    ["easy", "medium", "hard", "either 25 spare", "odd 14 spare", "two 9", "many 6", "mystery 7 majority"],
)
async def test_a_game_is_won_by_tapping_alone(ann, options):
    board = await ann(f"/coins {options}")
    while board.game["status"] == "open":
        board = await tap_the_best_move(ann, board)
    assert board.game["points"] == 100


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_ranked_boards_keep_their_rows_and_fit_a_phone_however_they_are_played(level):
    rng = Random(1)
    for seed in range(12):
        instance = ranked_position(level, seed)
        state = COINS.start(instance)
        while len(state.history) < instance.budget:
            size = rng.randint(1, instance.setup.pan_limit)
            coins = rng.sample(range(1, instance.setup.total + 1), 2 * size)
            state = played(instance, state, "weigh", left=f"{coins[:size]} vs {coins[size:]}")
            view = COINS.view(instance, state, {}, reveal=False)
            rows = view.controls()
            accusing = COINS.view(instance, state, {"mode": "accuse"}, reveal=False).controls()
            assert len(rows) + sum(map(len, rows)) <= MOST_PARTS
            assert len(rows) == len(accusing) == 4 and rows[-1] == accusing[-1] == []
            assert Image.open(BytesIO(view.picture())).height <= picture.ROOM


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_well_played_history_is_written_large(level, monkeypatch):
    sizes = []
    monkeypatch.setattr(picture, "_draw_weighing", lambda *_where, size, **_more: sizes.append(size))
    for seed in range(12):
        instance = ranked_position(level, seed)
        state = COINS.start(instance)
        while (line := oracles.best_line({"puzzle": "coins", "view": summary(instance, state)}))[1] == "w":
            state = played(instance, state, "weigh", left=line.removeprefix("/weigh "))
            COINS.view(instance, state, {}, reveal=False).picture()
    assert min(sizes) >= 36


def summary(instance, state):
    return COINS.view(instance, state, {}, reveal=False).summary()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_first_board_has_at_most_45_words(level):
    for seed in range(12):
        for instance in (ranked_position(level, seed), COINS.make({"level": level}, seed)):
            view = COINS.view(instance, COINS.start(instance), {}, reveal=False)
            goal, rule, _how = view.rules().splitlines()
            text = " ".join([goal, rule, view.caption(True), view.prompt()])
            assert len(re.findall(r"\w+", text)) <= 45


async def test_a_board_without_the_rules_says_what_is_particular_to_it(ann):
    await ann("/coins light 12 spare devious")
    text = (await ann("/weigh 1 vs 2")).text
    for fact in ("12 coins is a light fake", "Spare coin 13", "2 weighings left", "worst true result"):
        assert fact in text


@pytest.mark.parametrize(
    "options", ["easy", "hard", "either 13 spare", "odd 14 spare", "two 9", "mystery 7 majority", "mystery 5"]
)
async def test_after_a_hint_one_tap_makes_its_move(ann, options):
    board = await ann(f"/coins {options}")
    while board.game["status"] == "open":
        idea = await ann("/hint")
        assert idea.controls[:-1] == board.controls[:-1]
        board = await ann("/hint")
        [move] = re.findall("💡.*`/(.*)`", board.text)
        label = "Weigh" if move.startswith("weigh") else "Give this answer"
        assert move in str(find_control(board, label).action)
        board = await ann.tap(board, label)
    assert board.game["status"] == "won"


async def test_hinted_pans_can_be_changed(ann):
    await ann("/coins heavy 9")
    await ann("/hint")
    board = await ann.tap(await ann("/hint"), "Left pan", "7", "8", "9")
    assert "7-9 vs 4-6" in board.picture.alt
    assert "Even them up: 3 against 0" in (await ann.tap(board, "Right pan")).text


async def test_with_many_coins_a_hint_fills_the_form(ann):
    await ann("/coins heavy 81")
    await ann("/hint")
    form = (await ann.tap(await ann("/hint"), "Weigh…")).form
    assert "'1-27 vs 28-54'" in str(form.fields[0])


async def test_the_marks_are_in_the_alt_text_and_the_diagram(ann):
    await ann("/coins level:easy scale:devious")
    shown = (await ann("/weigh 1 vs 2")).picture
    assert "1,2: genuine.\n3-9: maybe heavy." in shown.alt and "✓ 1,2\n+ 3-9" in shown.diagram()


@pytest.mark.parametrize("options", ["heavy 3", "either 3", "mystery 3"])
async def test_no_single_tap_ends_a_game_whose_answer_is_not_on_the_board(ann, options):
    board = await ann.tap(await ann(f"/coins {options}"), "Accuse…")
    buttons = [button for row in board.controls for button in row if isinstance(button, Button)]
    assert [button.disabled for button in buttons if str(button.action).startswith("accuse")] == [True]


async def test_a_slip_between_heavy_and_light_can_be_mended(ann):
    board = await ann.tap(await ann("/coins either 12"), "Accuse…")
    board = await ann.tap(await ann.tap(board, "fake", "7"), "Heavy")
    assert "Final answer: **coin 7, heavy**" in board.text and "✓ Heavy" in labels(board)
    board = await ann.tap(board, "Light")
    assert "Final answer: **coin 7, light**" in board.text and board.game["status"] == "open"


async def test_the_pans_are_seen_before_they_are_weighed(ann):
    empty = await ann("/coins heavy 9")
    uneven = await ann.tap(empty, "Left pan", "1", "2")
    assert "Even them up: 2 against 0." in uneven.text
    ready = await ann.tap(uneven, "Right pan", "5", "6")
    assert "Ready to weigh" in ready.text and "1,2 vs 5,6" in ready.picture.alt
    assert len({board.picture.draw() for board in (empty, uneven, ready)}) == 3


async def test_released_controls_still_work(ann):
    board = await ann("/coins either 12")
    for line in (
        "pick left",
        "pick right",
        "weigh 1 vs 2",
        "pick mode accuse",
        "pick accused",
        "accuse 3 light",
    ):
        values = {"pick left": ["1"], "pick right": ["2"], "pick accused": ["3"]}.get(line, [])
        board = await dispatch.clicked(ann.host, ann.request(), dispatch.control_id(board, line), values)
        assert board.ok
    assert board.game["moves"] == 1 and board.game["status"] != "open"


@pytest.mark.parametrize(
    "options", [{"left": "1,2 vs 3,4"}, {"left": "1,2 vs 3,4", "right": ""}, {"left": "1,2", "right": "3,4"}]
)
async def test_the_slash_command_takes_one_box_or_two(ann, options):
    await ann("/coins")
    reply = await dispatch.slashed(ann.host, ann.request(), "weigh", options)
    [weighing] = reply.game["view"]["weighings"]
    assert (weighing["left"], weighing["right"]) == ((1, 2), (3, 4))


async def test_easy_says_which_weighings_cost_points(ann):
    assert "**3 weighings left** · 2 free" in (await ann("/coins")).text
    assert "**2 weighings left** · 1 free" in (await ann("/weigh 1 vs 2")).text
    board = await ann("/weigh 1 vs 2")
    assert "**1 weighing left** · costs 25" in board.text and "Weigh −25" in labels(board)
    assert "costs" not in (await ann("/weigh 1 vs 2")).text
    assert "costs" not in (await ann("/coins medium")).text


@pytest.mark.parametrize(("puzzle", "price"), [("coins", 10), ("hanoi", 5)])
async def test_a_hint_costs_what_its_button_says(ann, puzzle, price):
    board = await ann(f"/{puzzle}")
    for label in (f"Hint −{price}", f"Hint −{price}", "Hint"):
        assert label in labels(board)
        board = await ann.tap(board, label)
    assert (await ann.win(board)).game["points"] == 100 - 2 * price


@pytest.mark.parametrize(
    ("options", "lines", "reason"),
    [
        ("heavy 9", ["/weigh 1 vs 2", "/accuse 1"], "Weighing 1 had ruled your answer out."),
        ("odd 12", ["/weigh 1 vs 2", "/weigh 3 vs 4", "/accuse 3"], "Weighing 2 had ruled your answer out."),
        ("heavy 9", ["/weigh 1 vs 2", "/accuse 9"], "Your answer was a guess"),
        ("heavy 9", ["/weigh 1 vs 2", "/weigh 3 vs 4", "/accuse 9"], "The weighings ran out"),
        ("mystery 7 majority", ["/accuse impossible"], "It was possible"),
    ],
)
async def test_a_loss_says_what_went_wrong(ann, options, lines, reason):
    await ann(f"/coins {options} devious")
    for line in lines:
        end = await ann(line)
    assert end.game["status"] == "lost" and reason in end.text


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_sealed_loss_agrees_with_brute_force_and_names_no_coin(level):
    rng = Random(5)
    for seed in range(12):
        instance = ranked_position(level, seed)
        setup, state = instance.setup, COINS.start(instance)
        worlds = oracles.coin_worlds(setup.kind, setup.coins, setup.majority)
        fitting = oracles.consistent(worlds, [vars(weighing) for weighing in instance.opening])
        fakes, sign = rng.choice(sorted(worlds, key=lambda world: (sorted(world[0]), world[1])))
        move = f"accuse {sorted(fakes)} {'heavy' if sign > 0 else 'light'}"
        state = COINS.apply(instance, state, move, COINS.decide(instance, state, move))

        reason = COINS.view(instance, state, {}, reveal=False).caption(False).splitlines()[0]
        fits = any(coins == fakes and (setup.kind == "odd" or weight == sign) for coins, weight in fitting)
        assert ("guess" if fits else "ruled your answer out") in reason
        assert not re.search(r"coins? \d", reason)


@pytest.mark.parametrize(
    "options", [{"kind": "mystery"}, {"kind": "many", "coins": 40}, {"coins": 2}, {"kind": "two"}], ids=str
)
def test_a_solution_holds_only_real_commands(options):
    commands = re.findall(r"`/(\w+)", COINS.solution(COINS.make(options, 1)))
    assert commands and set(commands) <= {"weigh", "accuse"}


@pytest.mark.parametrize("puzzle", ["coins", "hanoi"])
def test_a_lesson_begins_with_the_rules(puzzle):
    assert PUZZLES[puzzle].lesson[0]("").text.startswith("**The rules.**")


@pytest.mark.parametrize(("page", "answer"), list(enumerate(["D", "243", "5", ">"])))
def test_a_page_of_the_lesson_is_short(page, answer):
    assert len(re.findall("[A-Za-z]{2,}", COINS.lesson[page](answer).text)) <= 45
