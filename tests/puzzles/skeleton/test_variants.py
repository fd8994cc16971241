"""Alphabets, pencil, reviews, members' own puzzles and BN squares, as played."""

import re

import pytest

from puzzles.skeleton.rules.state import answer_of
from tests import oracles
from tests.puzzles.skeleton.sheets import generated, pasted

SMALL = ".A./.#./... CAT COW TEN WON"


@pytest.mark.parametrize("typed", ["キヤベツ", "キャベツ", "きゃべつ", "ｷｬﾍﾞﾂ"])
async def test_kana_as_typed(ann, typed):
    await ann("/skeleton ..../.###/.### きゃべつ きのこ")
    assert (await ann(f"/place {typed} １ヨコ")).game["view"]["frame"][0] == "キヤベツ"


async def test_digits_and_japanese_can_be_played(ann):
    for alphabet in ("digits", "ja"):
        reply = await ann(f"/skeleton words:{alphabet}")
        for slot, word in oracles.placements(reply.game["view"]).items():
            reply = await ann(f"/place {word} {slot}")
        assert (reply.game["points"], reply.game["level"]) == (100, "easy")


async def test_a_blocked_word_is_refused_in_a_members_puzzle(host, ann):
    host.settings.puzzles.blocked_words = ("cow",)
    assert "blocked `COW`" in (await ann(f"/skeleton {SMALL}")).text


async def test_pencil_holds_words_against_crossings_only(ann):
    await ann("/skeleton pencil:yes paste:.A./.#./... CAT COW TEN WON")
    assert (await ann("/place TEN 1d")).game["view"]["frame"] == ["TA.", "E#.", "N.."]
    assert "does not fit" in (await ann("/place CAT 1a")).text
    assert "is wrong" in (await ann("/hint")).text
    assert (await ann("/erase 1 down")).game["view"]["placed"] == {}
    assert (await ann("/undo")).game["view"]["placed"] == {"1d": "TEN"}
    for placement in ("COW 1d", "CAT 1a", "TEN 2d", "WON 3a"):
        reply = await ann(f"/place {placement}")
    assert reply.game["view"]["mistakes"] == 0
    assert reply.game["points"] == 100 - 3 - 2 * 2  # One hint, and TEN was rubbed out twice.


async def test_a_full_grid_in_pencil_is_judged(ann):
    await ann("/skeleton pencil:yes paste:.B/.. AB CD AC BD")
    await ann("/place AB 1a")
    wrong = await ann("/place AC 3a")
    assert "not the solution" in wrong.text and wrong.game["status"] == "open"
    assert (await ann("/place CD 3a")).game["status"] == "won"


async def test_review_calls_forced_words_a_proof(ann):
    await ann("/skeleton ....#.A./.####.#./.####... WORD WEB CAT COW TEN WON")
    for placement in ("WORD 1a", "CAT 2a", "COW 2d", "TEN 3d", "WON 4a", "WEB 1d"):
        await ann(f"/place {placement}")
    assert "You proved the answer:" in (await ann("/review")).text


async def test_review_tells_luck_from_forced_words(ann):
    sheet = generated("hard", "en", 0)  # A fixed grid, because a few happen to be forced in reading order.
    await ann(pasted(sheet))
    for slot, word in answer_of(sheet).items():
        await ann(f"/place {word} {slot}")
    review = (await ann("/review")).text
    assert "🍀" in review and "✅" in review and "looks like a guess" in review
    assert len(review.splitlines()) <= 5


async def test_a_list_alone_becomes_a_grid(ann):
    reply = await ann("/skeleton apple, pear, plum, grape, lemon, melon, zzz")
    view = reply.game["view"]
    assert "could not use: ZZZ" in reply.text
    assert len(oracles.skeleton_fills(view["frame"], view["words"])) == 1
    assert "earns no rank" in (await ann.win(reply)).text


@pytest.mark.parametrize(
    ("paste", "cause"),
    [
        (".../.#./... CAT COW TEN WON", "Giving the letter"),
        (".../.#./... CAT COW TEN WONK", "Length 3: 3 in the list, 4 in the frame"),
        ("Q../.#./... CAT COW TEN WON", "given letters of 1a"),
        ("hrad", "Did you mean `hard`"),
        ("hard soft rough", "start them with `paste:`"),
    ],
)
async def test_a_faulty_puzzle_is_explained_in_private(ann, paste, cause):
    reply = await ann(f"/skeleton {paste}")
    assert (reply.ok, reply.private) == (False, True) and cause in reply.text


async def test_two_fills_are_not_shown_in_public(ann):
    reply = await ann("/skeleton .../.#./... CAT COW TEN WON", exposed=True)
    assert "several fills" in reply.text and "letter" not in reply.text


async def test_todays_daily_cannot_be_uploaded(ann, bob):
    view = (await ann("/daily skeleton")).game["view"]
    transposed = "\n".join(map("".join, zip(*view["frame"])))
    assert "in ranked play" in (await bob(f"/skeleton\n{transposed}\n\n{' '.join(view['words'])}")).text


async def test_a_bn_square_is_played_in_pencil_and_the_hints_finish_it(ann):
    reply = await ann("/skeleton habanero size:8")
    assert reply.game["view"]["pencil"] and "utime" in reply.text
    for _hint in range(60):
        hint = await ann("/hint")
        placement = re.search("`(/place [BN]+ .*?)`", hint.text)
        if placement:
            reply = await ann(placement[1])
        if reply.game["status"] != "open":
            break
    assert reply.game["status"] == "won"


async def test_a_bn_square_comes_in_four_sizes(ann):
    assert "8, 10, 12, 30" in (await ann("/skeleton habanero size:9")).text


async def test_the_stock_is_used_and_topped_up(host, ann, wait, monkeypatch):
    monkeypatch.setattr("puzzles.skeleton.game.Skeleton.shelves", {"bn30": {"level": "habanero", "size": 30}})
    host.settings.puzzles.stock = 1
    host.idle_workers = host.workers
    await host.store.jobs.schedule("stock", 0, "", 0)
    await wait()
    assert await host.store.instances.stocked() == {"bn30": 1}
    reply = await ann("/skeleton habanero size:30")
    assert len(reply.files["skeleton.txt"].split()) == 90 and len(reply.text) < 1000
    assert await host.store.instances.stocked() == {}
    assert await host.store.jobs.due_at("stock", 0) == host.now()
