"""Explanations are read back as a player reads them, and each claim is checked against the list of worlds."""

import pickle
import re
from io import BytesIO

import pytest
from PIL import Image

from puzzles.i18n import speaking
from tests import oracles
from tests.puzzles.coins.positions import COINS, answers, ranked_position, suspects, worlds_of, written

PANS = r"[\d,-]+ vs [\d,-]+"


def coins_in(text):
    ends = [[int(end) for end in part.split("-")] for part in text.split(",")]
    return [coin for span in ends for coin in range(span[0], span[-1] + 1)]


def weigh(setup, worlds, text):
    left, right = map(coins_in, text.split(" vs "))
    assert len(left) == len(right) <= setup.pan_limit
    assert len({*left, *right} & set(range(1, setup.total + 1))) == 2 * len(left)
    return oracles.outcomes(worlds, left, right)


def check_position(setup, worlds, text):
    count, listed = re.match(r"Possible answers: ([\d,]+)\. Suspects: ([\d,-]+)\.", text).groups()
    assert int(count.replace(",", "")) == len(answers(setup.kind, worlds))
    assert set(suspects(worlds)) <= set(coins_in(listed)) <= {coin for fakes, _ in worlds for coin in fakes}
    families = [(group, group) for group in re.findall(r"- Two of (.*)", text)]
    families += re.findall(r"- One of (.*) and one of (.*)", text)
    if families:
        pairs = {frozenset({a, b}) for one, other in families for a in coins_in(one) for b in coins_in(other)}
        assert {pair for pair in pairs if len(pair) == 2} == {fakes for fakes, _sign in worlds}


def check_dead_end(setup, worlds, budget, text):
    for left, result, right in re.findall(r"`(\S+) ([<=>]) (\S+)`", text):
        parts = weigh(setup, worlds, f"{left} vs {right}")
        assert len(parts) > 1
        assert set(coins_in(f"{left},{right}")) <= {coin for fakes, _sign in worlds for coin in fakes}
        assert abs(3 * len(coins_in(left)) - len(suspects(worlds))) < 3
        worlds, budget = parts[result], budget - 1
    count = len(answers(setup.kind, worlds))
    assert f"leaves {count} possible" in text
    assert (f"{budget} more weighing" if budget else "No weighing is left") in text
    assert count > 3**budget or not oracles.can_prove(worlds, setup.total, budget, setup.kind == "odd")


class Reader:
    """Follows every branch of the steps, and notes which it visits and where they break off."""

    def __init__(self, setup, steps):
        self.setup, self.steps = setup, steps
        self.visited, self.loose_ends = [], 0

    def follow(self, number, worlds, budget):
        self.visited.append(number)
        step = self.steps[number - 1]
        root, *columns = re.split(r"\n  (?=\S)", step.diagram)
        heading, *lines = step.text.splitlines()
        assert heading.startswith(f"**#{number}**") and f"`{root}`" in heading
        parts = weigh(self.setup, worlds, root)
        assert budget >= 1
        assert sorted(column[0] for column in columns) == sorted(parts)
        for column, line in zip(columns, lines):
            part = parts[column[0]]
            count = len(answers(self.setup.kind, part))
            assert f"(`{column[0]}`)" in line
            if count == 1:
                assert "proves" in line and column[2:].rstrip(" +−") in line
            elif not self.setup.is_marathon:
                assert f": {count:,} answers are left" in line
            self.branch(column[2:], part, budget - 1)

    def branch(self, text, worlds, budget):
        first, *rows = [line.strip() for line in text.splitlines()]
        pans, _hash, number = (part.strip() for part in first.partition("#"))
        if number:
            assert self.steps[int(number) - 1].diagram.startswith(pans)
            self.follow(int(number), worlds, budget)
        elif not re.fullmatch(PANS, pans):
            self.answer(first, worlds)
        elif rows:
            parts = weigh(self.setup, worlds, pans)
            assert budget >= 1
            assert sorted(row[0] for row in rows) == sorted(parts)
            for row in rows:
                self.branch(row[2:], parts[row[0]], budget - 1)
        else:
            self.loose_ends += 1
            for part in weigh(self.setup, worlds, pans).values():
                assert len(answers(self.setup.kind, part)) <= 3 ** (budget - 1)

    def answer(self, text, worlds):
        coins, _space, weight = text.partition(" ")
        assert {fakes for fakes, _sign in worlds} == {frozenset(coins_in(coins))}
        if self.setup.kind in ("either", "mystery"):
            assert {sign for _fakes, sign in worlds} == {{"+": 1, "−": -1}[weight]}


def check(instance, steps):
    """Gives the number of branches that are not followed to an answer."""
    setup, worlds = instance.setup, worlds_of(instance)
    if not setup.is_marathon:
        check_position(setup, worlds, steps[0].text)
    first_fork = 2
    if steps[1].text.startswith("Equal thirds"):
        check_dead_end(setup, worlds, instance.to_finish, steps[1].text)
        first_fork = 3
    reader = Reader(setup, steps)
    reader.follow(first_fork, worlds, instance.to_finish)
    assert reader.visited == list(range(first_fork, len(steps) + 1))
    assert len(steps) <= 12 and all(len(step.text) <= 600 for step in steps)
    return reader.loose_ends


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_ranked_tree_proves_the_answer_after_every_result(level):
    for seed in range(12):
        instance = ranked_position(level, seed)
        steps = COINS.explain(instance).steps
        assert check(instance, steps) == 0
        assert level == "easy" or steps[1].text.startswith("Equal thirds")


@pytest.mark.parametrize(
    "text",
    [
        "heavy 4",
        "either 3",
        "either 39",
        "odd 40",
        "two 12",
        "many 5",
        "mystery 6 majority spare",
        "two 9; 1 > 2",
    ],
)
def test_so_does_that_of_a_members_puzzle(text):
    instance = written(text)
    assert check(instance, COINS.explain(instance).steps) == 0


@pytest.mark.parametrize(("kind", "coins"), [("either", 1000), ("two", 40), ("many", 9), ("many", 13)])
def test_a_tall_tree_is_followed_along_one_line_to_an_answer(kind, coins):
    instance = COINS.make({"kind": kind, "coins": coins}, 0)
    steps = COINS.explain(instance).steps
    assert check(instance, steps) > 0
    assert "too large a tree" in steps[0].text and "proves" in steps[-1].text


def test_the_riddle_shows_two_answers_that_no_weighing_tells_apart():
    heavy, light = COINS.explain(COINS.make({"kind": "mystery", "coins": 6}, 0)).steps
    assert "coin 1, heavy" in heavy.text and "coins 2-6, light" in light.text
    twins = {(frozenset({1}), 1), (frozenset(range(2, 7)), -1)}
    assert all(len(oracles.outcomes(twins, *pans)) == 1 for pans in oracles.all_weighings(6))


@pytest.mark.parametrize(
    "options",
    [
        {"coins": 2},
        {"level": "hard"},
        {"kind": "two", "coins": 100},
        {"kind": "mystery", "coins": 40},
        {"kind": "mystery", "coins": 30, "majority": True, "spare": True},
    ],
    ids=str,
)
def test_steps_speak_japanese_and_are_drawn_elsewhere_to_fit_a_phone(options):
    with speaking("ja"):
        explanation = COINS.explain(COINS.make(options, 0))
    assert not explanation.idea.isascii() and 2 <= len(explanation.steps) <= 12
    for step in pickle.loads(pickle.dumps(explanation)).steps:
        assert not re.search(r"[A-Za-z]{3}", re.sub("`.*?`", "", step.text))
        width, height = Image.open(BytesIO(step.draw())).size
        assert height <= 1.3 * width
