"""No game gives away a sealed puzzle by being nearly the same."""

import json
from dataclasses import replace
from random import Random

import pytest

from bot.store import instances, open_store
from tests import oracles, seeded
from tests.players import SERVER, Player, refusal

pytestmark = pytest.mark.both_databases

DAY = 86400
REFUSED = "in ranked play just now"
ON_HOLD = "on hold"


class Rigged(Random):
    """Chance, except that a test can choose the seed of the next puzzle."""

    next_seed = None

    def getrandbits(self, bits):
        if bits == 128 and self.next_seed is not None:
            seed, self.next_seed = self.next_seed, None
            return seed
        return super().getrandbits(bits)


@pytest.fixture
def random():
    return Rigged(seeded.SEED)


def pasted(frame, words):
    return f"/skeleton {'/'.join(frame)} {' '.join(words)}"


def padded(view):
    """The command for a skeleton with one more slot and word."""
    width = len(view["frame"][0])
    frame = [*view["frame"], "#" * width, "Q..".ljust(width, "#")]
    return pasted(frame, [*view["words"], "QQQ"])


def in_dms(player):
    return Player(player.host, player.name, space=player.id)


async def daily_skeleton(player):
    """She resigns it, because with an unfinished one she could open no puzzle of her own at all."""
    view = (await player("/daily skeleton")).game["view"]
    await player("/resign sure:yes")
    return view


async def start_race(first, second, options, seed):
    lobby = await first(f"/race {options}")
    await second.tap(lobby, "Join")
    first.host.random.next_seed = seed
    return await first.tap(lobby, "Start")


async def test_a_padded_daily_is_refused_until_it_is_unsealed(ann, bob, clock):
    copy = padded(await daily_skeleton(ann))
    assert REFUSED in refusal(await ann(copy))
    assert REFUSED in refusal(await bob(copy.lower()))
    assert "ランク戦" in refusal(await bob(copy, locale="ja"))
    clock.advance(2 * DAY)
    assert (await bob(copy)).ok


async def test_an_upload_is_refused_like_a_paste(ann):
    view = await daily_skeleton(ann)

    async def fetch(_name):
        return ["\n".join([*view["frame"], "", *view["words"]]).encode()]

    assert REFUSED in refusal(await ann("/skeleton file:copy.txt", fetch=fetch))


async def test_the_refusal_does_not_say_whether_a_guessed_letter_is_right(ann):
    view = await daily_skeleton(ann)
    [answer] = oracles.skeleton_fills(view["frame"], view["words"])
    frame = "/".join(view["frame"])
    right = "/".join(answer)[frame.index(".")]
    wrong = "Q" if right != "Q" else "Z"
    guesses = [pasted([frame.replace(".", letter, 1)], view["words"]) for letter in (right, wrong)]
    [text] = {refusal(await ann(guess)) for guess in guesses}
    assert REFUSED in text


async def test_half_of_its_words_are_no_copy_but_one_more_is(ann):
    words = (await daily_skeleton(ann))["words"]

    def one_to_a_row(count):
        rows = [f"{word[:-1]}.".ljust(15, "#") for word in words[:count]]
        return pasted([f"/{'#' * 15}/".join(rows)], words[:count])

    half = len(words) // 2
    assert (await ann(one_to_a_row(half))).ok
    assert REFUSED in refusal(await ann(one_to_a_row(half + 1)))


async def test_the_seal_follows_whoever_opened_it(host, ann, bob, location):
    copy = padded(await daily_skeleton(ann))
    assert (await in_dms(bob)(copy)).ok
    assert REFUSED in refusal(await in_dms(ann)(copy))
    async with open_store(location) as store:
        after_a_restart = Player(replace(host, store=store), "Ann", space=2000)
        assert REFUSED in refusal(await after_a_restart(copy))


async def test_erasing_lifts_no_seal_and_spreads_none(ann, bob):
    copy = padded(await daily_skeleton(ann))
    assert (await ann("/mydata erase sure:yes")).ok
    assert REFUSED in refusal(await in_dms(ann)(copy))
    assert (await in_dms(bob)(copy)).ok


async def test_the_code_of_a_near_copy_is_refused(ann, bob):
    code = (await in_dms(bob)(padded(await daily_skeleton(ann)))).game["code"]
    for player in (ann, in_dms(ann), bob):
        assert REFUSED in refusal(await player(f"/skeleton code:{code}"))


async def test_a_tower_with_its_pegs_renamed_is_refused(host, ann, clock):
    while (body := await ann.stored(board := await ann("/daily hanoi")))["tower"]["rule"] != "classic":
        clock.advance(DAY)  # Under the other rules, the pegs are not all alike.
    await ann("/resign sure:yes")
    daily = (await host.store.games.get(board.pin.game)).instance
    for end in ("start", "goal"):
        body["tower"][end] = body["tower"][end].translate(str.maketrans("ABC", "BCA"))
    copy = replace(daily, id=1, body=json.dumps(body), fingerprint="other", sealed_until=0, code="AAAAAAAA")
    async with host.store.transaction(SERVER) as sql:
        await instances.insert(sql, SERVER, copy)
    assert REFUSED in refusal(await ann("/hanoi code:AAAAAAAA"))
    clock.advance(2 * DAY)
    assert (await ann("/hanoi code:AAAAAAAA")).ok


@pytest.mark.parametrize("line", ["/coins hard", "/together coins hard"])
async def test_a_near_copy_that_comes_up_by_chance_is_drawn_again(host, ann, bob, line):
    race = await start_race(ann, bob, "coins hard", seed=1)
    sealed = (await ann.tap(race, "Open")).game["view"]["weighings"]
    for space, is_copy in ((SERVER, False), (2000, True)):
        host.random.next_seed = 1
        board = await Player(host, "Cy", space=space)(line, channel=11)
        assert (board.game["view"]["weighings"] == sealed) == is_copy


async def test_a_past_daily_waits_for_a_race_that_is_like_it(host, ann, bob, wait):
    sunday = "/daily coins date:2027-02-28"
    host.random.next_seed = 1
    await ann(sunday)
    await start_race(ann, bob, "coins hard", seed=1)
    assert REFUSED in refusal(await bob(sunday))
    await wait(DAY)
    assert (await bob(sunday)).ok


async def test_a_game_opened_beforehand_is_put_on_hold(ann, bob, clock):
    at_home = in_dms(bob)
    board = await at_home(padded(await daily_skeleton(ann)))
    await daily_skeleton(bob)

    for line in ("/hint", oracles.best_line(board.game)):
        assert ON_HOLD in refusal(await at_home(line))
    assert ON_HOLD in refusal(await at_home.tap(board, "Hint"))
    assert "保留" in refusal(await at_home("/hint", locale="ja"))

    resigned = await at_home("/resign sure:yes")
    assert resigned.game["status"] == "abandoned" and ON_HOLD in resigned.text
    for reply in (resigned, await at_home("/board")):
        assert reply.game["view"] == board.game["view"] and "code:" not in reply.text
        assert reply.picture.diagram() == board.picture.diagram()
    assert ON_HOLD in refusal(await at_home("/review"))

    clock.advance(2 * DAY)
    assert (await at_home("/board")).picture.diagram() != board.picture.diagram()
    assert (await at_home("/review")).ok


async def test_a_held_game_goes_on_when_the_seal_ends(host, ann, bob, wait):
    cy = Player(host, "Cy")
    host.random.next_seed = 1
    board = await cy("/coins hard")
    race = await start_race(ann, bob, "coins hard", seed=1)
    assert ON_HOLD in refusal(await cy("/hint"))
    assert (await ann.win(await ann.tap(race, "Open"))).game["points"] == 100
    await wait(DAY)
    assert (await cy.win(board)).game["points"] == 100
