"""Each limit from just inside and just past, in a process with capped memory and CPU; and mangled input."""

import json
import os
import sys
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest

from bot.commands.catalogue import TYPED
from bot.runtime.workers import TIME_LIMIT
from tests import oracles
from tests.cli import caps
from tests.command_line import puzzlehost
from tests.players import Player
from tests.seeded import SEED

SMALL = ".A.\n.#.\n...\n\nCAT\nCOW\nTEN\nWON\n"


def capped(*arguments, lines=""):
    if sys.platform != "linux":
        pytest.skip("needs RLIMIT_AS and RLIMIT_CPU")
    result = puzzlehost(*arguments, lines=lines, prepare=caps.apply)
    assert result.returncode >= 0 and "Traceback" not in result.stderr, result.stderr
    return result


def chat(*lines):
    result = capped("chat", "--json", lines="\n".join(lines))
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.returncode, len(replies)) == (0, len(lines)), result.stderr
    return replies


def upload(name, text):
    Path(name).write_bytes(text.encode())
    return f"/skeleton file:{name}"


def view_of(reply):
    assert reply["ok"], reply["text"]
    return reply["game"]["view"]


def refusal(reply):
    assert not reply["ok"], reply["text"]
    return reply["text"]


def rings(height=64, width=64, letters=ascii_uppercase, givens=True):
    """A filled grid of 250 separate rings, its frame and its 1,000 words. It touches all four edges."""
    random, grid, words = Random(0), [["#"] * width for _row in range(height)], set()
    corners = list(product([*range(0, 60, 4), height - 3], [*range(0, 60, 4), width - 3]))[:250]
    for top, left in corners:
        sides = set()
        while len(sides) < 4 or sides & words:
            a, b, c, d, e, f, g, h = random.choices(letters, k=8)
            sides = {a + b + c, f + g + h, a + d + f, c + e + h}
        words |= sides
        for row, text in enumerate((a + b + c, d + "#" + e, f + g + h), top):
            grid[row][left : left + 3] = text
    frame = [[cell if givens or cell == "#" else "." for cell in row] for row in grid]
    for top, left in corners:
        frame[top][left] = "."
    return ["".join(row) for row in grid], ["".join(row) for row in frame], sorted(words)


def saved(frame, words):
    return "\n".join([*frame, "", *words, ""])


def test_a_command_of_6000_characters():
    longest = "/move" + " AB BA" * 999 + " "
    assert len(longest) == 6000
    _start, inside, past, huge, board = chat("/hanoi", longest, longest + " ", "x" * 10**7, "/board")
    assert inside["ok"] and inside["game"]["moves"] == board["game"]["moves"] == 1998
    assert "6,000 characters" in refusal(past) and "6,000 characters" in refusal(huge)


def test_an_upload_of_256_kb():
    largest = SMALL.ljust(256 * 1024, "\n")
    with open("huge.txt", "wb") as file:
        file.truncate(2 * caps.MEMORY)
    inside, past, huge = chat(
        upload("inside.txt", largest), upload("past.txt", largest + "\n"), "/skeleton file:huge.txt"
    )
    assert sorted(view_of(inside)["words"]) == ["CAT", "COW", "TEN", "WON"]
    assert "256 KB" in refusal(past) and "256 KB" in refusal(huge)


def test_a_grid_of_64_by_64_with_1000_words():
    grid, frame, words = rings()
    one_more = [*frame[:-1], frame[-1][:-4] + "...."]
    inside, solved, tall, wide, wordy = chat(
        upload("inside.txt", saved(frame, words)),
        "/submit " + "/".join(grid),
        upload("tall.txt", saved(*rings(height=65)[1:])),
        upload("wide.txt", saved(*rings(width=65)[1:])),
        upload("wordy.txt", saved(one_more, [*words, "MORE"])),
    )
    assert (view_of(inside)["frame"], len(view_of(inside)["words"])) == (frame, 1000)
    assert solved["game"]["status"] == "won", solved["text"]
    assert "64x64" in refusal(tall) and "64x64" in refusal(wide) and "1,000 words" in refusal(wordy)


def test_the_most_coins_of_each_kind():
    most = dict.fromkeys(("heavy", "light", "either", "odd"), 1000)
    most |= dict.fromkeys(("two", "many", "mystery", "mystery majority:yes"), 100)
    script = (
        "/coins kind:{kind} coins:{most}",
        "/hint",
        "/weigh 1-3 vs 4-6",
        "/coins kind:{kind} coins:{past}",
    )
    replies = iter(
        chat(*(line.format(kind=kind, most=n, past=n + 1) for kind, n in most.items() for line in script))
    )
    for kind, limit in most.items():
        inside, hint, weighed, past = (next(replies) for _line in script)
        assert view_of(inside)["coins"] == view_of(hint)["coins"] == limit, kind
        assert len(view_of(weighed)["weighings"]) == 1, kind
        assert f"{limit:,} coins" in refusal(past), kind


def test_the_most_coins_for_the_solver():
    inside, past = (
        capped("solve", "coins", "--kind", "either", "--coins", n, "--json") for n in (1000, 1001)
    )
    assert json.loads(inside.stdout)["needed"] == 7
    assert past.returncode == 2 and "1000" in (past.stdout + past.stderr).replace(",", "")


def test_ten_seconds_of_solving():
    """With no given letters and few different ones, a wrong ring shows only near the end of the search."""
    endless = upload("endless.txt", saved(*rings(letters=ascii_uppercase[:14], givens=False)[1:]))
    stopped = capped("solve", "skeleton", "endless.txt", "--seconds", 0.5)
    assert stopped.returncode == 2 and "limit of 0.5 seconds" in stopped.stderr
    assert TIME_LIMIT == 10
    if os.environ.get("PUZZLEHOST_KILLS"):  # A long run can afford to wait out the real limit.
        stopped, next_one = chat(endless, upload("small.txt", SMALL))
        assert "limit of 10 seconds" in refusal(stopped) and next_one["ok"]


# Mutation fuzzing. A bug is an exception, or an error in the log, which `no_logged_errors` catches.

ODDITIES = [
    *"\0\t\r\n #.,;:|/\\-=\"'`*@<>{}%0１²٣½ßİﬃーゃ゛□■\u0301\u200b\u202e\ufeff\ufe0f🧩",
    *("-1", "1e9", "9" * 30, "9" * 4400, "1-99999999999", " vs ", "```", "level:", "{n}", "A" * 70),
]
FILES = [
    SMALL,
    "Title: Pets\r\n\r\nWords: cat, cow, ten, won\r\n\r\n.,A,.\r\n.,#,.\r\n.,.,.\r\n",
    "パズル:\n□□□□\n□■■■\n□■■■\n\nきゃべつ、きのこ\n",
    "+---+---+---+\n|   | A |   |\n|   |###|   |\n|   |   |   |\n+---+---+---+\n1. cat\n2. cow\n3. ten\n4. won",
    "```\n0\t0\t0\n0\t1\t0\n0\t0\t0\n```\n3 letters: CAT COW TEN WON",
    "cat\ncow\nten\nwon\n",
]
ENCODINGS = ("utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "shift_jis", "euc_jp", "cp1252")
OPENINGS = (
    "/hanoi disks:4",
    "/coins kind:either coins:12",
    "/skeleton pencil:yes paste:.A./.#./... cat cow ten won",
)


def mutated(random, original, oddities):
    """Text or bytes after a few cuts, repeats, swaps and insertions."""
    for _change in range(random.choice((1, 1, 2, 4))):
        start = random.randint(0, len(original))
        end = start + random.choice((0, 1, 1, 3, 10))
        part = original[start:end]
        new = random.choice((part[:0], part * 2, part[::-1], *random.choices(oddities, k=3)))
        original = original[:start] + new + original[end:]
    return original


async def test_mangled_files_are_played_or_refused(ann):
    random, started = Random(SEED), []

    async def fetch(_name):
        return [data]

    for _case in range(300):
        data = mutated(random, random.choice(FILES), ODDITIES).encode(random.choice(ENCODINGS), "replace")
        if random.random() < 0.3:
            data = mutated(random, data, [bytes([byte]) for byte in range(256)])
        reply = await ann("/skeleton file:puzzle.txt", fetch=fetch)
        assert reply.text and "went wrong" not in reply.text, data
        if reply.ok and len(reply.game["view"]["words"]) <= 6:
            assert oracles.skeleton_fills(reply.game["view"]["frame"], reply.game["view"]["words"]), data
        started.append(reply.ok)
    assert any(started) and not all(started)


async def test_mangled_commands_are_played_or_refused(ann):
    random, played = Random(SEED), []
    moves = [
        "/move AB AC BC",
        "/weigh 1-4 vs 5,6,7,8",
        "/accuse 7 heavy",
        "/place CAT 1a",
        "/submit CAT/O#E/WON",
    ]
    lines = [*(command.usage for command in TYPED.values()), *OPENINGS, *moves * 4]
    for case in range(1000):
        if case % 25 == 0:
            ann = Player(ann.host, f"Ann {case}")  # One with a ranked game open could not choose her puzzles.
            for opening in OPENINGS:
                assert (await ann(opening)).ok
        name, space, rest = random.choice(lines).partition(" ")
        kept = name + space if random.random() < 0.8 else ""  # Most lines should get past the command's name.
        line = kept + mutated(random, (name + space + rest).removeprefix(kept), ODDITIES)
        reply = await ann(line, manager=True)
        assert (reply.text or reply.form) and "went wrong" not in reply.text, line
        played.append(reply.ok)
    assert any(played) and not all(played)
