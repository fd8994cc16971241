from random import Random

import pytest

from tests import oracles


@pytest.mark.parametrize(
    ("options", "budget"),
    [("kind:heavy coins:80", 4), ("kind:light coins:81", 4), ("kind:heavy coins:82", 5), ("kind:either coins:12", 3),
     ("kind:either coins:13", 4), ("kind:either coins:80", 5), ("kind:either coins:1000", 7)],
)  # fmt: skip
async def test_following_the_hints_proves_the_fake_within_the_budget(ann, options, budget):
    reply = await ann(f"/coins {options}")
    assert reply.game["view"]["budget"] == budget
    while reply.game["status"] == "open":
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
