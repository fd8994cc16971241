import re
from random import Random

import pytest

from puzzles.coins.rules.scale import Setup
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.text import plain
from tests import oracles
from tests.puzzles.coins.positions import COINS, played, ranked_position


def assert_refused(reply, cause):
    """A board states the rules in much the same words as a refusal, so the words alone prove nothing."""
    assert not reply.ok
    assert cause in reply.text


async def hint(player):
    """Ask for a hint, and return its line of the board."""
    reply = await player("/hint")
    [line] = re.findall("💡 (.*)", reply.text)
    return line


async def the_fake(player, board):
    instance = await player.stored(board)
    [fake] = instance["secret"]["fakes"]
    return fake


@pytest.mark.parametrize(
    ("options", "budget"),
    [
        ("kind:heavy coins:80", 4),
        ("kind:light coins:81", 4),
        ("kind:heavy coins:82", 5),
        ("kind:either coins:12", 3),
        ("kind:either coins:13", 4),
        ("kind:either coins:80", 5),
        ("kind:either coins:1000", 7),
        ("kind:odd coins:13", 3),
        ("kind:odd coins:80", 5),
        ("kind:either coins:13 spare:yes", 3),
        ("kind:odd coins:14 spare:yes scale:devious", 3),
        ("kind:two coins:80", 8),
        ("kind:two coins:13 scale:devious", 4),
        ("kind:many coins:6 scale:devious", 4),
        ("kind:mystery coins:7 majority:yes", 5),
    ],
)
async def test_following_the_hints_proves_the_fake_within_the_budget(ann, options, budget):
    reply = await ann(f"/coins {options}")
    assert reply.game["view"]["budget"] == budget
    while reply.game["status"] == "open":
        idea = await hint(ann)
        assert "`" not in idea
        [command] = re.findall("`(.*?)`", await hint(ann))
        reply = await ann(command)
        assert reply.ok
    assert reply.game["status"] == "won" and "Solved" in reply.text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/weigh 1-3 vs 4,5", "equally many"),
        ("/weigh 1,2 vs 2,3", "Coin 2 is named twice"),
        ("/weigh 1,1 vs 2,3", "Coin 1 is named twice"),
        ("/weigh 1 vs 13", "no coin 13"),
        ("/weigh 0 vs 1", "no coin 0"),
        ("/weigh 1-999999999 vs 1", "no coin 999999999"),
        ("/weigh 1 2 3 4", "one `vs`"),
        ("/weigh 1 vs", "Both pans"),
        ("/undo", "no undo"),
        ("/accuse 7", "Say whether it is heavy or light"),
        ("/accuse 1 2 heavy", "Name one coin"),
    ],
)
async def test_a_slip_costs_nothing(ann, line, cause):
    await ann("/coins kind:either coins:12")
    reply = await ann(line)
    assert_refused(reply, cause)
    assert (reply.game["status"], reply.game["view"]["weighings"]) == ("open", [])


async def test_past_the_budget_only_an_accusation_remains(ann):
    await ann("/coins kind:heavy coins:3")
    await ann("/weigh 1 vs 2")
    reply = await ann("/weigh 1 vs 3")
    assert_refused(reply, "only an accusation")
    assert (await ann.win(reply)).game["points"] == 100


async def test_a_right_guess_is_lucky_and_shows_a_rival(ann):
    fake = await the_fake(ann, await ann("/coins"))
    reply = await ann(f"/accuse {fake}")
    assert (reply.game["status"], reply.game["points"]) == ("lucky", 0)
    assert f"This fitted too: coin {2 if fake == 1 else 1}, heavy" in reply.text
    assert "Solved" not in reply.text


async def test_a_wrong_accusation_loses(ann):
    fake = await the_fake(ann, await ann("/coins"))
    reply = await ann(f"/accuse {fake % 9 + 1}")
    assert reply.game["status"] == "lost" and f"The truth: coin {fake}, heavy" in reply.text


async def test_using_the_slack_on_easy_costs_points(ann):
    board = await ann("/coins")
    board = await ann.tap(board, "Left pan", "1", "2", "3")
    board = await ann.tap(board, "Right pan", "4", "5", "6")
    await ann.tap(board, "Weigh")
    wasted = await ann("/weigh 1-3 vs 4-6")
    end = await ann.win(wasted)
    assert (end.game["moves"], end.game["points"]) == (3, 75)


@pytest.mark.parametrize("kind", ["heavy", "light", "either"])
def test_hints_agree_with_minimax_after_random_weighings(kind):
    rng = Random(3)
    verdicts = set()
    for seed, coins in enumerate([4, 5, 6, 7, 7, 7, 7, 7] * 3):
        instance = COINS.make({"kind": kind, "coins": coins}, seed)
        state = COINS.start(instance)
        for _weighing in range(rng.randrange(3)):
            left, right = rng.choice(oracles.all_weighings(coins))
            state = played(instance, state, "weigh", left=f"{list(left)} vs {list(right)}")
        board = COINS.view(instance, played(instance, state, "hint"), {}, reveal=False)
        view = board.summary()
        worlds = oracles.consistent(oracles.coin_worlds(kind, coins), view["weighings"])
        winnable = oracles.can_prove(worlds, coins, view["budget"] - len(view["weighings"]))
        [line] = re.findall("💡 (.*)", board.caption(False))
        assert ("No weighing can" in line) != winnable
        verdicts.add(winnable)
    assert verdicts == {True, False}


async def test_a_hint_says_when_the_win_is_left_to_luck(ann):
    await ann("/coins heavy 9 devious")
    await ann("/weigh 1 vs 2")
    assert "No weighing can" in await hint(ann)


def most_coins(kind, spare, weighings):
    """The known limits for one fake."""
    if kind in ("heavy", "light"):
        return 3**weighings
    most = (3**weighings - 3) // 2 if kind == "either" else (3**weighings - 1) // 2
    return most + 1 if spare else most


@pytest.mark.parametrize("spare", [False, True])
@pytest.mark.parametrize("kind", ["heavy", "light", "either", "odd"])
def test_one_fake_takes_the_fewest_weighings_possible(kind, spare):
    for coins in range(3, 125):
        fewest = next(weighings for weighings in range(9) if most_coins(kind, spare, weighings) >= coins)
        assert knowledge_of(Setup(kind, coins, spare)).needed() == fewest, coins


@pytest.mark.parametrize("spare", [False, True])
@pytest.mark.parametrize("kind", ["heavy", "light", "either", "odd"])
def test_the_strategy_meets_its_budget_in_every_case(kind, spare):
    def walk(known, worlds, budget):
        found = judge.proved(known)
        if found:
            assert {fakes for fakes, _sign in worlds} == {frozenset(found.fakes)}
            assert len(worlds) == 1 or kind == "odd"
            return
        left, right = known.best(budget)
        assert budget > 0
        assert len(left) == len(right)
        assert len({*left, *right}) == 2 * len(left)
        for result, part in oracles.outcomes(worlds, left, right).items():
            walk(known.after((left, right), result), part, budget - 1)

    # Every small size, and then the sizes around the next limit, where the budget is tightest.
    limit = most_coins(kind, spare, weighings=4 if kind in ("heavy", "light") else 5)
    for coins in [*range(3, 43), *range(limit - 2, limit + 2)]:
        known = knowledge_of(Setup(kind, coins, spare))
        walk(known, oracles.coin_worlds(kind, coins), known.needed())


@pytest.mark.parametrize(
    "setup",
    [
        Setup("heavy", 7),
        Setup("either", 6),
        Setup("either", 4, spare=True),
        Setup("odd", 5, spare=True),
        Setup("odd", 4),
        Setup("two", 6),
        Setup("many", 4),
        Setup("mystery", 5, majority=True),
    ],
    ids=str,
)
def test_the_devious_scale_beats_every_losing_weighing(setup):
    def safe(worlds, budget):
        return oracles.can_prove(worlds, setup.total, budget, coins_only=setup.kind == "odd")

    rng = Random(2)
    known = knowledge_of(setup)
    losers = 0
    worlds = oracles.coin_worlds(setup.kind, setup.coins, setup.majority)
    for budget in reversed(range(known.needed())):
        winners = []
        for pans in oracles.all_weighings(setup.total):
            parts = oracles.outcomes(worlds, *pans)
            result = judge.devious_result(known, pans, budget)
            wins = all(safe(part, budget) for part in parts.values())
            assert safe(parts[result], budget) == wins
            if wins:
                winners.append((pans, result))
            else:
                losers += 1
        pans, result = rng.choice(winners)
        known = known.after(pans, result)
        worlds = oracles.outcomes(worlds, *pans)[result]
    assert losers


async def test_under_the_devious_scale_a_guess_loses_to_a_counter_example(ann):
    assert "worst true result" in (await ann("/coins heavy 9 devious")).text
    await ann("/weigh 1 vs 2")
    await ann("/weigh 3,4 vs 5,6")
    reply = await ann("/accuse 7")
    assert reply.game["status"] == "lost" and "An answer that fits: coin 8, heavy" in reply.text
    assert (await ann("/review")).text.splitlines()[2:] == [
        "**Weighing 1 gave up a sure win.**",
        "`1-3 vs 4-6` was safe.",
        "Possible answers: 9 → 7 → 3",
    ]


async def test_only_the_rules_tell_the_two_mysteries_apart(ann, bob):
    riddle = await ann("/coins mystery 7")
    honest = await bob("/coins mystery 7 majority:yes")
    assert riddle.controls == honest.controls
    assert riddle.picture.draw() == honest.picture.draw()
    assert riddle.game["view"] | {"majority": True} == honest.game["view"]
    accusing = await ann.tap(riddle, "Accuse…")
    won = await ann.tap(await ann.tap(accusing, "Impossible"), "Give this answer")
    assert won.game["status"] == "won" and "earns no rank" in won.text
    [weights] = re.findall(r"tell coins? [-,0-9]+, (\w+) from coins? [-,0-9]+, (\w+)", plain(won.text))
    assert set(weights) == {"heavy", "light"}
    assert (await bob("/accuse impossible")).game["status"] == "lost"


async def test_the_marathon(ann):
    reply = await ann("/coins many 80")
    assert reply.game["view"]["budget"] == 79 and "🥇 51 🥈 54 🥉 60" in reply.text
    assert_refused(await ann("/weigh 1-4 vs 5-8"), "a pan holds at most 3")
    end = await ann.win(reply)
    assert end.game["moves"] <= 51 and end.game["points"] == 100 and "🥇 A medal" in end.text
    assert len(end.files["weighings.txt"].splitlines()) == end.game["moves"]
    assert "needed no luck" in (await ann("/review")).text


async def test_the_spare_pads_a_pan(ann):
    board = await ann("/coins either 25 spare")
    board = await ann.tap(board, "Left pan", "1", "2")
    board = await ann.tap(board, "Right pan", "25")
    assert "with the spare" in board.text
    await ann.tap(board, "Weigh")
    board = await ann("/weigh 3 vs spare")
    tapped, typed = board.game["view"]["weighings"]
    assert (tapped["left"], tapped["right"]) == ((1, 2), (25, 26))
    assert (typed["left"], typed["right"]) == ((3,), (26,))
    assert_refused(await ann("/accuse 26 heavy"), "known to be genuine")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_ranked_positions_vary_and_are_winnable(level):
    instances = [ranked_position(level, seed) for seed in range(15)]
    assert len({instance.opening for instance in instances}) == 15
    assert len({(instance.setup.kind, instance.setup.spare) for instance in instances}) > 3

    def depth(known, worlds, budget):
        """The most weighings that the solver's strategy takes, over these worlds."""
        answers = {fakes for fakes, _sign in worlds} if known.setup.kind == "odd" else worlds
        if len(answers) == 1:
            return 0
        pans = known.best(budget)
        parts = oracles.outcomes(worlds, *pans)
        return 1 + max(depth(known.after(pans, result), part, budget - 1) for result, part in parts.items())

    slack = 1 if level == "easy" else 0
    for instance in instances:
        setup = instance.setup
        assert instance.secret is None
        assert setup.coins <= 25 and not setup.is_marathon and not setup.is_riddle
        at_first = oracles.coin_worlds(setup.kind, setup.coins, setup.majority)
        worlds = oracles.consistent(at_first, [vars(weighing) for weighing in instance.opening])
        left = instance.budget - len(instance.opening) - slack
        assert depth(knowledge_of(setup, instance.opening), worlds, left) == left


def test_hard_practice_is_too_varied_to_learn_by_heart():
    games = [COINS.make({"level": "hard"}, seed) for seed in range(40)]
    assert len({COINS.traits(game) for game in games}) >= 35
    for game in games:
        assert all(game.secret.tilt(*weighing.pans) == weighing.result for weighing in game.opening)


async def test_hard_practice_starts_in_mid_game_and_ranks(ann):
    board = await ann("/coins hard")
    assert board.game["view"]["weighings"] and board.game["moves"] == 0
    end = await ann.win(board)
    assert end.game["points"] == 100 and "earns no rank" not in end.text


async def test_another_option_gives_a_hard_game_a_fresh_start(ann):
    board = await ann("/coins level:hard kind:either")
    assert (board.game["view"]["coins"], board.game["view"]["weighings"]) == (12, [])
