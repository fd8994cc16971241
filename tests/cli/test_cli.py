"""The installed command, as a real process."""

import json
import sys

import pytest

from bot.config import ConfigError, Settings, load_settings, setting_names
from tests import oracles
from tests.command_line import from_scratch, objects, puzzlehost
from tests.seeded import ROOT


def test_with_no_token_it_says_how_to_get_one_and_chats():
    result = from_scratch([sys.executable, "-m", "bot"], "/hanoi disks:1\n/move AC\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert "DISCORD_TOKEN" in result.stdout.splitlines()[1] and "Solved" in result.stdout


def test_chat_gives_one_object_a_line_and_keeps_games():
    replies = objects(
        "chat", "--as", "Ann", lines="\ufeff/hanoi disks:3\r\n\r\n/move AC\r\n/move AC\r\nnonsense"
    )
    assert [reply["ok"] for reply in replies] == [True, True, True, False, False]
    assert replies[3]["game"] == replies[2]["game"] and replies[4]["game"] is None
    [again] = objects("chat", "--as", "Ann", lines="/board\n")
    assert again["game"].items() >= {"puzzle": "hanoi", "status": "open", "ranked": False, "moves": 1}.items()
    assert again["game"]["view"].items() >= {"state": "CAA", "goal": "CCC"}.items()
    assert objects("chat", "--as", "Bob", lines="/board\n")[0]["game"] is None


def test_solve_hanoi():
    assert objects("solve", "hanoi", "--start", "aa", "--goal", "CC") == [
        {"par": 3, "moves": ["AB", "AC", "BC"]}
    ]
    assert objects("solve", "hanoi", "--start", "A" * 64, "--goal", "C" * 64) == [
        {"par": 2**64 - 1, "moves": None}
    ]


def test_solve_coins():
    start = ("solve", "coins", "--kind", "heavy", "--coins", 3)
    assert objects(*start) == [{"needed": 1, "next": {"left": [1], "right": [2]}, "answer": None}]
    assert objects(*start, "--weighed", "1 = 2") == [
        {"needed": 0, "next": None, "answer": {"coins": [3], "weight": "heavy"}}
    ]
    assert objects("solve", "coins", "--kind", "either", "--coins", 2)[0]["needed"] is None


def test_what_generate_prints_solve_reads():
    [sheet, other] = objects("generate", "skeleton", "--level", "hard", "--seed", 5, "--count", 2)
    assert sheet != other and oracles.skeleton_fills(sheet["frame"], sheet["words"]) == {
        tuple(sheet["solution"])
    }
    printed = puzzlehost("generate", "skeleton", "--level", "hard", "--seed", 5).stdout
    assert objects("solve", "skeleton", "-", lines=printed) == [
        {"solutions": 1, "grid": sheet["solution"], "grade": "lookahead"}
    ]


@pytest.mark.parametrize(
    ("files", "count"),
    [("p99a.dat", 1), ("p99c.dat", 0), ("fillin1.grid fillin1.words", 1), ("fillin3.words fillin3.grid", 2),
     ("fillin4.grid fillin3.words", 1), ("kana-two-fills.txt", 2), ("bn12.txt", 1), ("bn30.txt", 1)],
)  # fmt: skip
def test_other_peoples_puzzles(outside_data, files, count):
    result = puzzlehost(
        "solve", "skeleton", "--json", *(outside_data / "skeletons" / name for name in files.split())
    )
    assert (json.loads(result.stdout)["solutions"], result.returncode) == (count, int(count != 1))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve hanoi --start AAB --goal CC", "3 disks"),
        ("solve hanoi --start AAD --goal CCC", "no peg D"),
        ("solve hanoi --goal C", "--start"),
        ("solve coins --kind hevy --coins 3", "Did you mean heavy"),
        ("solve coins --kind heavy --coins 1001", "1000"),
        ("solve coins --kind heavy --coins 3 --weighed 1>2 --weighed 1<2", "contradict"),
        ("solve skeleton missing.txt", "missing.txt"),
        ("generate skeleton --size 99", "7 to 15"),
        ("--config missing.toml chat", "missing.toml"),
        ("run", "No Discord token"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause):
    result = puzzlehost(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_as_notepad_saves_them(tmp_path, monkeypatch, encoding):
    (tmp_path / "config.toml").write_bytes('[discord]\r\ntoken = "from-file"\r\n'.encode(encoding))
    assert load_settings().discord.token.get_secret_value() == "from-file"
    monkeypatch.setenv("DISCORD_TOKEN", " from-environment\n")
    assert load_settings().discord.token.get_secret_value() == "from-environment"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[discord]\ntokn = "s3cret"', "Did you mean discord.token"),
        ('token = "s3cret"', "Did you mean discord.token"),
        ('[dicsord]\ntoken = "s3cret"', "Did you mean discord"),
        ("[discord]\ntoken = s3cret", "needs quotes"),
        ('[discord]\nmessage_content = "s3cret"', "discord.message_content"),
    ],
)
def test_bad_settings_name_the_cause_but_no_value(tmp_path, text, cause):
    (tmp_path / "config.toml").write_text(text)
    with pytest.raises(ConfigError, match=cause) as error:
        load_settings()
    assert "s3cret" not in str(error.value)


def test_the_example_settings_are_the_defaults_and_complete():
    example = ROOT / "config.example.toml"
    assert load_settings(example) == Settings()
    assert [name for name in setting_names() if f"{name.split('.')[1]} = " not in example.read_text()] == []


def test_a_printable_sheet_and_a_local_upload(tmp_path):
    (tmp_path / "my puzzle.txt").write_text(
        puzzlehost("generate", "skeleton", "--words", "ja", "--png", "sheet.png").stdout, "utf-8"
    )
    assert (tmp_path / "sheet.png").read_bytes().startswith(b"\x89PNG")
    found, missing = objects("chat", lines="/skeleton file:my puzzle.txt\n/skeleton file:none.txt\n")
    assert found["ok"] and "none.txt" in missing["text"]
