import re
from random import Random

import pytest

from puzzles.coins import generator, judge
from puzzles.coins.scale import Setup
from puzzles.text import plain
from tests import oracles


@pytest.mark.parametrize(
    ("options", "budget"),
    [("kind:heavy coins:80", 4), ("kind:light coins:81", 4), ("kind:heavy coins:82", 5), ("kind:either coins:12", 3),
     ("kind:either coins:13", 4), ("kind:either coins:80", 5), ("kind:either coins:1000", 7), ("kind:odd coins:13", 3),
     ("kind:odd coins:80", 5), ("kind:either coins:13 spare:yes", 3), ("kind:odd coins:14 spare:yes scale:devious", 3),
     ("kind:two coins:80", 8), ("kind:two coins:13 scale:devious", 4), ("kind:many coins:6 scale:devious", 4),
     ("kind:mystery coins:7 majority:yes", 5)],
)  # fmt: skip
async def test_following_the_hints_proves_the_fake_within_the_budget(ann, options, budget):
    reply = await ann(f"/coins {options}")
    assert reply.game["view"]["budget"] == budget
    while reply.game["status"] == "open":
        assert "`" not in (await ann("/hint")).text.split("💡")[1].splitlines()[0]  # First the idea.
        reply = await ann((await ann("/hint")).text.split("💡")[1].split("`")[1])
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
        ("/accuse 7", "heavy or light"),
        ("/accuse 1 2 heavy", "one coin"),
    ],
)
async def test_a_slip_costs_nothing(ann, line, cause):
    await ann("/coins kind:either coins:12")
    reply = await ann(line)
    assert not reply.ok and cause in reply.text
    assert (reply.game["status"], reply.game["view"]["weighings"]) == ("open", [])


async def test_past_the_budget_only_an_accusation_remains(ann):
    await ann("/coins kind:heavy coins:3")
    await ann("/weigh 1 vs 2")
    reply = await ann("/weigh 1 vs 3")
    assert not reply.ok and "only an accusation" in reply.text
    assert (await ann.win(reply)).game["points"] == 100


async def test_a_right_guess_is_lucky_and_shows_a_rival(ann):
    [fake] = (await ann.stored(await ann("/coins")))["secret"]["fakes"]
    reply = await ann(f"/accuse {fake}")
    assert (reply.game["status"], reply.game["points"]) == ("lucky", 0)
    assert f"But coin {2 if fake == 1 else 1}, heavy fitted" in reply.text
    assert "Solved" not in reply.text


async def test_a_wrong_accusation_loses(ann):
    [fake] = (await ann.stored(await ann("/coins")))["secret"]["fakes"]
    reply = await ann(f"/accuse {fake % 9 + 1}")
    assert reply.game["status"] == "lost" and f"coin {fake}, heavy" in reply.text


async def test_using_the_slack_on_easy_costs_points(ann):
    reply = await ann.tap(await ann("/coins"), "Left pan", "1", "2", "3")
    await ann.tap(await ann.tap(reply, "Right pan", "4", "5", "6"), "Weigh")
    assert (await ann.win(await ann("/weigh 1-3 vs 4-6"))).game["points"] == 75


@pytest.mark.parametrize("kind", ["heavy", "light", "either"])
async def test_hints_agree_with_minimax_after_random_weighings(ann, kind):
    rng, verdicts = Random(3), set()
    for coins in [4, 5, 6, 7, 7, 7, 7, 7] * 3:
        reply = await ann(f"/coins kind:{kind} coins:{coins}")
        for _weighing in range(rng.randrange(3)):
            left, right = rng.choice(oracles.all_weighings(coins))
            reply = await ann(f"/weigh {list(left)} vs {list(right)}")
        view = reply.game["view"]
        worlds = oracles.consistent(oracles.coin_worlds(kind, coins), view["weighings"])
        winnable = oracles.can_prove(worlds, coins, view["budget"] - len(view["weighings"]))
        assert ("No weighing can" not in (await ann("/hint")).text) == winnable
        verdicts.add(winnable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("spare", [False, True])
@pytest.mark.parametrize("kind", ["heavy", "light", "either", "odd"])
def test_the_strategy_meets_its_budget_in_every_case(kind, spare):
    def walk(known, worlds, budget):
        if found := judge.proved(known):
            assert {fakes for fakes, _sign in worlds} == {frozenset(found.fakes)}
            assert len(worlds) == 1 or kind == "odd"
            return
        left, right = known.best(budget)
        assert budget > 0 and len(left) == len(right) and len({*left, *right}) == 2 * len(left)
        for result, part in oracles.outcomes(worlds, left, right).items():
            walk(known.after((left, right), result), part, budget - 1)

    for coins in range(3, 125):
        most = {"either": lambda k: (3**k - 3) // 2 + spare, "odd": lambda k: (3**k - 1) // 2 + spare}.get(
            kind, lambda k: 3**k
        )
        known = judge.knowledge(Setup(kind, coins, spare))
        assert known.needed() == next(k for k in range(9) if most(k) >= coins)
        walk(known, oracles.coin_worlds(kind, coins), known.needed())


@pytest.mark.parametrize(
    "setup",
    [Setup("heavy", 7), Setup("either", 6), Setup("either", 4, spare=True), Setup("odd", 5, spare=True),
     Setup("odd", 4), Setup("two", 6), Setup("many", 4), Setup("mystery", 5, majority=True)],
    ids=str,
)  # fmt: skip
def test_the_devious_scale_beats_every_losing_weighing(setup):
    def safe(worlds, budget):
        return oracles.can_prove(worlds, setup.total, budget, setup.kind == "odd")

    rng, known, losers = Random(2), judge.knowledge(setup), 0
    worlds = oracles.coin_worlds(setup.kind, setup.coins, setup.majority)
    for budget in reversed(range(known.needed())):
        winners = []
        for pans in oracles.all_weighings(setup.total):
            parts, result = oracles.outcomes(worlds, *pans), judge.devious(known, pans, budget)
            wins = all(safe(part, budget) for part in parts.values())
            assert safe(parts[result], budget) == wins
            winners += [(pans, result)] * wins
            losers += not wins
        pans, result = rng.choice(winners)
        known, worlds = known.after(pans, result), oracles.outcomes(worlds, *pans)[result]
    assert losers


async def test_under_the_devious_scale_a_guess_loses_to_a_counter_example(ann):
    assert "only a plan that always works" in (await ann("/coins heavy 9 devious")).text
    await ann("/weigh 1 vs 2")
    await ann("/weigh 3,4 vs 5,6")
    reply = await ann("/accuse 7")
    assert reply.game["status"] == "lost" and "coin 8, heavy fits every weighing" in reply.text
    assert (await ann("/review")).text.splitlines()[1:] == [
        "**Weighing 1 gave up the guarantee. `1-3 vs 4-6` would have kept it.**",
        "At the start: 9 candidates",
        "`1. 1 = 2` · 7 candidates",
        "`2. 3,4 = 5,6` · 3 candidates",
    ]


async def test_only_the_rules_tell_the_two_mysteries_apart(ann, bob):
    riddle, honest = await ann("/coins mystery 7"), await bob("/coins mystery 7 majority:yes")
    assert riddle.controls == honest.controls and riddle.picture.draw() == honest.picture.draw()
    assert riddle.game["view"] | {"majority": True} == honest.game["view"]
    won = await ann.tap(await ann.tap(riddle, "Accuse…"), "impossible")
    assert won.game["status"] == "won" and "earns no rank" in won.text
    assert re.search("tell coins? [-,0-9]+, (heavy|light) from coins? [-,0-9]+, (?!\\1)", plain(won.text))
    assert (await bob("/accuse impossible")).game["status"] == "lost"


async def test_the_marathon(ann):
    reply = await ann("/coins many 80")
    assert reply.game["view"]["budget"] == 79 and "🥇 51 🥈 54 🥉 60" in reply.text
    assert "at most 3" in (await ann("/weigh 1-4 vs 5-8")).text
    end = await ann.win(reply)
    assert end.game["moves"] <= 51 and end.game["points"] == 100 and "🥇 A medal" in end.text
    assert len(end.files["weighings.txt"].splitlines()) == end.game["moves"]
    assert "No weighing gave up" in (await ann("/review")).text


async def test_the_spare_pads_a_pan(ann):
    reply = await ann.tap(await ann("/coins either 25 spare"), "Left pan", "1", "2")
    reply = await ann.tap(await ann.tap(reply, "Right pan", "25"), "Weigh with the spare")
    assert (await ann("/weigh 3 vs spare")).game["view"]["weighings"][0]["right"] == (25, 26)
    assert "known to be genuine" in (await ann("/accuse 26 heavy")).text


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_ranked_positions_vary_and_are_winnable(level):
    instances = [generator.ranked(level, Random(seed)) for seed in range(15)]
    assert len({instance.opening for instance in instances}) == 15
    assert len({(instance.setup.kind, instance.setup.spare) for instance in instances}) > 3

    def depth(known, worlds, budget):
        if len({fakes for fakes, _sign in worlds} if known.setup.kind == "odd" else worlds) == 1:
            return 0
        pans = known.best(budget)
        return 1 + max(
            depth(known.after(pans, r), part, budget - 1)
            for r, part in oracles.outcomes(worlds, *pans).items()
        )

    for instance in instances:
        setup, left = instance.setup, instance.budget - len(instance.opening) - (level == "easy")
        assert instance.secret is None and setup.coins <= 25 and not setup.is_marathon and not setup.is_riddle
        worlds = oracles.consistent(
            oracles.coin_worlds(setup.kind, setup.coins, setup.majority), [*map(vars, instance.opening)]
        )
        assert depth(judge.knowledge(setup, instance.opening), worlds, left) == left
