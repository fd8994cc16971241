"""Commands as people really type them, and text that nobody would."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.commands.catalogue import TYPED
from bot.parsing.line import parse
from puzzles.errors import Refusal
from puzzles.registry import PUZZLES


@pytest.mark.parametrize(
    "line",
    ["/MOVE ac", "move a to c", "/move A→C,", "/move 1 3", "／ｍｏｖｅ　ＡＣ", "/move moves: A->C", "  /move   a – c  ",
     "/move AからC", "/move A〜C、", "/ move a..c", "/move from A to C."],
)  # fmt: skip
async def test_pegs(ann, line):
    await ann("/hanoi")
    assert (await ann(line)).game["view"]["state"] == "CAA"


@pytest.mark.parametrize(
    "pans",
    ["1-3 vs 4-6", "1–3 V 4—6", "1..3 against 4..6", "１〜３対４～６", "1、2、3 / 4, 5, 6,", "1 2 3|4 5 6",
     "3-1 vs. 4 to 6", "left:1 2 3 right:4-6", "right：4ー6 left=1-3", "1 - 3vs4 - 6"],
)  # fmt: skip
async def test_pans(ann, pans):
    await ann("/coins")
    [weighing] = (await ann(f"/weigh {pans}")).game["view"]["weighings"]
    assert (weighing["left"], weighing["right"]) == ((1, 2, 3), (4, 5, 6))


@pytest.mark.parametrize(
    "text",
    ["won 3a", "3 across Won", "WON 3ヨコ", "ｗｏｎ　３Ａ", "won, 3-A,", "won in 3", "slot:3a word:won"],
)
async def test_slots(ann, text):
    await ann("/skeleton .A./.#./... CAT COW TEN WON")
    assert (await ann(f"/place {text}")).game["view"]["placed"] == {"3a": "WON"}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/hanio", "Did you mean `hanoi`"),
        ("/hanoi disk:3", "Did you mean `disks`"),
        ("/coins kind:eithr", "Did you mean `either`"),
        ("/hanoi easy hard", "given twice"),
        ("/place CAT 1", "`1a` (across) or `1d` (down)"),
        ("/setup", "Which one"),
        ("/dance file:grid.csv", "Files cannot be sent from here"),
        ("/move " + "AB " * 2000, "6,000"),
        ("/move " + "\ufdfa" * 400, "6,000"),  # Each stands for 18 letters.
    ],
)
async def test_near_misses_and_ambiguity_are_never_guessed(ann, line, said):
    await ann("/skeleton .A./.#./... CAT COW TEN WON")
    reply = await ann(line)
    assert not reply.ok and said in reply.text


PIECES = [
    *" :,-/|#.\n<>@²٣ǆ\x00",
    "vs",
    "AC",
    "1",
    "26",
    "9" * 30,
    "3a",
    "heavy",
    "impossible",
    "yes",
    "<@1>",
    "UTC+",
]
OPTIONS = sorted({f"{option.name}:" for command in TYPED.values() for option in command.options})
TEXT = st.lists(st.sampled_from(PIECES + OPTIONS) | st.text(max_size=4), max_size=8).map("".join)
GAMES = [
    (puzzle, puzzle.make(options, 0))
    for name, options in [
        ("hanoi", {"pegs": 4}),
        ("skeleton", {"pencil": True}),
        ("coins", {"kind": "mystery"}),
    ]
    for puzzle in [PUZZLES[name]]
]


@settings(max_examples=1500)
@given(st.sampled_from(sorted(TYPED)), TEXT)
def test_no_text_crashes_the_command_parser(name, text):
    with suppress(Refusal):
        command, options = parse(f"/{name} {text}", TYPED)
        assert command.name == name and all(command.option(option) for option in options)


@settings(max_examples=1000)
@given(st.sampled_from(["move", "place", "erase", "submit", "weigh", "accuse"]), TEXT)
def test_no_text_crashes_a_notation_and_what_is_read_can_be_played(verb, text):
    puzzle, instance = next(game for game in GAMES if game[0].name == TYPED[verb].puzzle)
    state = puzzle.start(instance)
    try:
        move = puzzle.read(instance, state, verb, {TYPED[verb].rest: text})
    except Refusal as refusal:
        assert 0 < len(str(refusal)) < 500
    else:
        assert puzzle.apply(instance, state, move, puzzle.decide(instance, state, move)) != state
