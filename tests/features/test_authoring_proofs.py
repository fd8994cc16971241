"""What the bot says of members' puzzles, checked against brute force."""

from itertools import product
from random import Random

import pytest

from puzzles.errors import Refusal
from puzzles.registry import PUZZLES
from tests import oracles
from tests.players import refusal


def authored(puzzle, text):
    """None if it is refused."""
    try:
        return PUZZLES[puzzle].authored({"paste": text}, 0)
    except Refusal:
        return None


@pytest.mark.parametrize("puzzle", PUZZLES)
async def test_each_example_is_sound_and_can_be_won(ann, puzzle):
    [example] = [line for line in (await ann(f"/author submit {puzzle}")).text.split("`") if "paste:" in line]
    assert "Sound" in (await ann(example)).text
    assert (await ann.win(await ann("/author play 1"))).game["points"] == 100


async def test_a_file(ann):
    async def fetch(name):
        return ["either 14\r\n1-4 > 5-8\r\n".encode("utf-16")]

    assert "2 more weighings" in (await ann("/author submit coins title:A file:a.txt", fetch=fetch)).text


@pytest.mark.parametrize(
    ("puzzle", "text", "mend"),
    [
        ("hanoi", "ABC ABC", "another peg"),
        ("hanoi", "ABC BBC", "straight to its goal"),
        ("hanoi", "AA CC", "Add a disk"),
        ("hanoi", "AAAA CCC", "a letter for every disk"),
        ("hanoi", "AAD CCC 3 pegs", "no peg `D`"),
        ("hanoi", "AAA CCC 9 pegs", "3, 4 or 5"),
        ("hanoi", "AAAAAAAAA CCCCCCCCC", "fewer disks"),
        ("hanoi", "AAA", "ABCA to CABB"),
        ("coins", "12", "The kinds are"),
        ("coins", "heavy 3", "Add coins"),
        ("coins", "heavy 9; 1 > 2", "Leave out a weighing"),
        ("coins", "heavy 9; 1-3 = 4-6; 1 > 2", "It could be `1 = 2`"),
        ("coins", "mystery 7", "Add `majority`"),
        ("coins", "many 20", "at most 12"),
        ("coins", "odd 999", "at most 40"),
        ("coins", "odd 30" + "; 1 = 2" * 5, "at most 4"),
        ("skeleton", ".../.#./... CAT COW TEN WON", "Giving the letter"),
        ("skeleton", ".../.#./... CAT COW TEN WONT", "Length 3"),
        ("skeleton", "CAT COW", "at least 4"),
        ("skeleton", "TEA TEAM STEAM STREAM", "words of the same length"),
    ],
)
async def test_a_refusal_says_what_would_mend_it(ann, puzzle, text, mend):
    assert mend in refusal(await ann(f"/author submit {puzzle} title:A paste:{text}"))


@pytest.mark.parametrize(
    ("pegs", "rule"), [(3, "classic"), (3, "cyclic"), (4, "adjacent"), (4, "hub"), (3, "oneway")]
)
def test_towers(pegs, rule):
    for start in map("".join, product("ABCD"[:pegs], repeat=3)):
        for goal, path in oracles.hanoi_paths(start, pegs, rule).items():
            proved = authored("hanoi", f"start {start}, goal {goal}, {pegs} pegs, {rule}")
            assert (proved and proved.instance.par) == (len(path) if len(path) >= 5 else None)


@pytest.mark.parametrize("kind", ["heavy", "either", "odd", "two"])
def test_coin_openings(kind):
    coins, rng = 6, Random(1)
    for _case in range(15):
        opening = [
            {"left": left, "right": right, "result": rng.choice("<=>")}
            for left, right in rng.sample(list(oracles.all_weighings(coins)), rng.randint(0, 2))
        ]
        written = [f"{list(each['left'])} {each['result']} {list(each['right'])}" for each in opening]
        proved = authored("coins", "; ".join([f"{kind} {coins}", *written]))
        worlds = oracles.consistent(oracles.coin_worlds(kind, coins), opening)
        needed = next(n for n in range(5) if oracles.can_prove(worlds, coins, n, coins_only=kind == "odd"))
        assert (proved and proved.instance.par - len(opening)) == (needed if needed >= 2 else None)


def test_a_list_of_words_becomes_a_grid_with_one_fill():
    proved = authored("skeleton", "OTTER TIGER HORSE SHEEP GOAT HARE STOAT ZZZ")
    sheet = proved.instance.sheet
    assert len(list(oracles.skeleton_fills(sheet.frame, sheet.words))) == 1
    assert "ZZZ" not in sheet.words and "ZZZ" in proved.verdict
