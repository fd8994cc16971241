"""From a token to a running bot, the proof that Discord takes its messages, and erasing from outside."""

import asyncio
import json
import os
import signal
import sys
import tomllib
from pathlib import Path

import pytest

from tests.command_line import from_scratch, objects, puzzlehost
from tests.standin import BotProcess


async def run(*arguments, lines=""):
    return await asyncio.to_thread(puzzlehost, *arguments, lines=lines)


@pytest.fixture
def config(discord):
    """Settings with no token, which point at the stand-in."""
    file = Path("config.toml")
    addresses = f'api_url = "{discord.api_url}"\ngateway_url = "{discord.gateway_url}"\n'
    file.write_text(f"# Mine\n{file.read_text()}[discord]\n{addresses}")
    return file


@pytest.mark.parametrize("pasted", ["{}\n", ' "Bot {}" \r\n'])
async def test_setup_saves_a_good_token_privately_and_keeps_the_other_settings(discord, config, pasted):
    before = config.read_text()
    result = await run("setup", lines=pasted.format(discord.token))
    assert result.returncode == 0 and f"client_id={discord.bot.id}" in result.stdout
    assert discord.token not in result.stdout + result.stderr
    assert config.read_text().startswith(before)
    assert tomllib.loads(config.read_text())["discord"]["token"] == discord.token
    assert sys.platform == "win32" or config.stat().st_mode & 0o077 == 0
    assert (await run("doctor")).returncode == 0


@pytest.mark.parametrize(("pasted", "cause"), [("not.the.token\n", "rejected the token"), ("\n", "No token")])
async def test_setup_saves_nothing_without_a_good_token(config, pasted, cause):
    before = config.read_bytes()
    result = await run("setup", lines=pasted)
    assert result.returncode == 2 and cause in result.stderr and config.read_bytes() == before


async def test_the_doctor_posts_samples_and_names_what_is_refused(discord, tmp_path):
    BotProcess(discord, tmp_path)  # It writes the settings.
    discord.fail("POST", "/messages$", 400, code=200000)
    result = await run("doctor", "--channel", discord.channel.id, "--json")
    findings = {each["check"]: each for each in map(json.loads, result.stdout.splitlines())}
    assert result.returncode == 1 and [name for name in findings if not findings[name]["ok"]] == [
        "daily post"
    ]
    assert "200000" in findings["daily post"]["text"]
    assert {"dance board", "replay", "long Japanese text", "change of layout", "history"} <= findings.keys()
    posted = discord.history(discord.channel)
    assert len(posted) >= 17 and any("replay.gif" in message.files for message in posted)
    assert all(control["disabled"] for message in posted for control in message.controls)
    assert not (tmp_path / "puzzlehost.db").exists()


async def test_the_doctor_names_a_channel_that_is_not_there(discord, tmp_path):
    BotProcess(discord, tmp_path)
    result = await run("doctor", "--channel", "5")
    assert result.returncode == 1 and "MEND channel" in result.stdout


async def test_a_member_is_erased_from_the_command_line_only_with_yes(discord, bot):
    bob = discord.add_user("bob")
    for user in (discord.ann, bob):
        await discord.slash(user, discord.channel, "hanoi")
    unconfirmed = await run("erase", discord.ann.id)
    assert unconfirmed.returncode == 2 and "1 game here. Add --yes" in unconfirmed.stderr
    assert (await run("erase", discord.ann.id, "--yes")).returncode == 0
    boards = [
        (await discord.slash(user, discord.channel, "board")).message.text for user in (discord.ann, bob)
    ]
    assert ["best possible" in board for board in boards] == [False, True]


@pytest.mark.parametrize("user", ["0", "ann", str(2**63), "5"])
def test_erase_refuses_a_bad_id_and_makes_no_database(user):
    assert puzzlehost("erase", user, "--yes").returncode == 2 and not Path("games.db").exists()


def test_a_healthy_doctor_raises_no_alarm():
    said = " ".join(each["text"] for each in objects("doctor") if each["ok"])
    assert "first will be made" in said and not any(word in said for word in ("bug", "corrupt", "Let no"))


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
async def test_ctrl_c_stops_the_bot_cleanly(bot):
    await bot.discord.until(lambda: "Connected as" in bot.output, "the bot to be ready")
    os.kill(bot.process.pid, signal.SIGINT)
    assert await bot.exited() == 0 and "Stopped" in bot.output


@pytest.mark.parametrize(
    ("work", "unneeded"),
    [
        ("import bot.cli.solve.hanoi, bot.cli.app", "numpy PIL bot.config discord"),
        (
            "import bot.cli.play, bot.discord_ui.connection.serve",
            "numpy PIL filetype pysat fpdf rich prompt_toolkit aiohttp.web",
        ),
    ],
)
def test_a_process_imports_only_what_it_needs(work, unneeded):
    loaded = from_scratch([sys.executable, "-c", f"{work}; import sys; print(*sys.modules)"]).stdout.split()
    assert "typer" in loaded and set(unneeded.split()).isdisjoint(loaded)
