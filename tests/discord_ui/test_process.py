"""The real process, against the loopback stand-in. Every body that it sends is checked."""

import asyncio
import os
import signal
import sys

import pytest

from tests.crosswords import RING, as_ipuz, as_puz, zipped
from tests.standin import BotProcess, Permission, interactions


async def test_a_game_and_its_old_buttons_survive_kill_9(discord, bot):
    board = (await discord.slash(discord.ann, discord.channel, "hanoi", disks=2)).message
    board = (await discord.click(discord.ann, board, "A→B")).message
    await bot.kill()
    await bot.start()
    for label in ("A→C", "B→C"):
        board = (await discord.click(discord.ann, board, label)).message
    assert "Solved" in board.text and "100 points" in board.text
    assert discord.syncs == 1
    assert await bot.terminate() == 0
    assert "permissions=309237763072" in bot.output


async def test_double_taps_repeats_and_strangers(discord, bot):
    ann, channel = discord.ann, discord.channel
    board = (await discord.slash(ann, channel, "hanoi")).message
    stranger = await discord.click(discord.add_user("bob"), board, "A→B")
    assert stranger.ephemeral and "another player's" in stranger.message.text

    taps = await asyncio.gather(*(discord.click(ann, board, "A→C") for _tap in range(2)))
    await discord.until(lambda: any(tap.followups for tap in taps))
    [told] = [message for tap in taps for message in tap.followups]
    assert told.ephemeral and "did not count" in told.text

    await discord.repeat(await discord.slash(ann, channel, "move", moves="CB BC"))
    assert "3 moves" in (await discord.slash(ann, channel, "board")).message.text


async def test_the_largest_boards_stay_inside_discords_limits(discord, bot):
    bare = discord.add_channel(discord.guild, permissions=Permission.VIEW | Permission.SEND)
    starts = [("hanoi", {"disks": 10}), ("skeleton", {"level": "hard", "size": 15}),
              ("coins", {"kind": "either", "coins": 25}), ("coins", {"kind": "either", "coins": 1000})]  # fmt: skip
    for channel in (discord.channel, bare):
        for name, options in starts:
            player = discord.add_user("_" * 32)
            board = (await discord.slash(player, channel, name, **options)).message
            board = (await discord.click(player, board, board.button_beginning("Hint"))).message
            assert (bool(board.files), "```" in board.text) == (channel is not bare, channel is bare)
        form = await discord.click(player, board, board.button_beginning("Weigh…"))
        assert (
            "1000 coins" in (await discord.submit(player, form, left="1-333", right="334-666")).message.text
        )
        for name in ("help", "stats", "leaderboard"):
            assert (await discord.slash(player, channel, name)).message.text
    slip = await discord.say(discord.ann, bare, f"<@{discord.bot.id}> @everyone")
    assert "no command" in slip.text
    assert discord.schema_checked or not os.environ.get("PUZZLEHOST_TEST_DATA")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"token": "not.the.token"}, "rejected the token"),
        ({"extra_toml": "message_content = true"}, "Message Content"),
    ],
)
async def test_a_bad_token_or_missing_intent_is_one_line(discord, tmp_path, settings, cause):
    async with BotProcess(discord, tmp_path, **settings) as bot:
        await bot.start(wait=False)
        assert await bot.exited() == 2
    [line] = [line for line in bot.output.splitlines() if not line.startswith("Invite")]
    assert cause in line and "not.the.token" not in line


async def test_uploads_as_people_save_them(discord, bot):
    saved = "パズル:\r\n□□□□\r\n□■■■\r\n□■■■\r\n\r\nきゃべつ、きのこ\r\n".encode("shift_jis")
    board = await discord.slash(discord.ann, discord.channel, "skeleton", file=("puzzle.txt", saved))
    assert "キヤベツ" in board.message.buttons and "Grade: logic" in board.message.text
    files = {"words.txt": b"cat\ncow\nten\nwon", "grid.csv": ".,A,.\n.,#,.\n.,.,.".encode("utf-16")}
    typed = await discord.say(discord.ann, discord.dm(discord.ann), "skeleton", files=files)
    assert "Fit all 4 words" in typed.text and "CAT" in typed.buttons
    huge = await discord.slash(discord.ann, discord.channel, "skeleton", file=("big.txt", b"x" * 300_000))
    assert huge.ephemeral and "256 KB" in huge.message.text
    named = await discord.say(discord.ann, discord.dm(discord.ann), f"skeleton file:{bot.config}")
    assert "Attach one file" in named.text


async def test_crossword_files_and_other_formats(discord, bot):
    ann, channel = discord.ann, discord.channel
    board = await discord.slash(ann, channel, "skeleton", file=("ring.puz", as_puz(RING)))
    assert "CAT" in board.message.buttons and "A (1, 2)" in board.message.text
    typed = await discord.say(ann, discord.dm(ann), "skeleton", files={"ring.ipuz": as_ipuz(RING)})
    assert "A (1, 2)" in typed.text
    other = await discord.say(ann, discord.dm(ann), "skeleton", files={"ring.jpz": zipped("ring.xml")})
    assert "`.jpz` crossword" in other.text
    photo = await discord.slash(ann, channel, "skeleton", file=("IMG_1.HEIC", bytes(300_000)))
    assert photo.ephemeral and "picture (`.heic`)" in photo.message.text


async def test_a_slow_answer_keeps_its_visibility(discord, bot):
    discord.downloading.clear()
    file = ("puzzle.txt", b".A./.#./... CAT COW TEN WON")
    answers = {
        private: await discord.slash(
            discord.add_user("ann"), discord.channel, "skeleton", file=file, private=private, wait=False
        )
        for private in (True, False)
    }
    for answer in answers.values():
        assert (await answer.acknowledged()).kind == interactions.DEFER_REPLY
    discord.downloading.set()
    for private, answer in answers.items():
        await answer.answered()
        assert answer.ephemeral == private and "Skeleton" in answer.message.text and not answer.followups


@pytest.mark.skipif(sys.platform != "linux", reason="needs SIGSTOP and /proc")
async def test_a_deferred_click_still_edits_its_board(discord, bot):
    board = (await discord.slash(discord.ann, discord.channel, "hanoi")).message
    workers = bot.workers()
    try:
        for worker in workers:
            os.kill(worker, signal.SIGSTOP)
        hint = await discord.click(discord.ann, board, board.button_beginning("Hint"), wait=False)
        assert (await hint.acknowledged()).kind == interactions.DEFER_UPDATE
    finally:
        for worker in workers:
            os.kill(worker, signal.SIGCONT)
    await hint.answered()
    assert hint.message.id == board.id and "💡" in hint.message.text and not hint.followups


async def test_a_public_answer_stays_public_when_every_call_is_slow(discord, bot):
    discord.latency = 0.25
    files = ("puzzle.txt", b".A./.#./... CAT COW TEN WON")
    together, upload = await asyncio.gather(
        discord.slash(discord.ann, discord.channel, "together", puzzle="hanoi"),
        discord.slash(discord.add_user("bob"), discord.channel, "skeleton", file=files),
    )
    [thread] = [channel for channel in discord.guild.channels if channel.parent]
    assert f"<#{thread.id}>" in together.message.text and "Skeleton" in upload.message.text
    assert not (together.ephemeral or together.followups or upload.ephemeral or upload.followups)


async def test_a_gateway_that_refuses_the_first_connection_is_named(discord, tmp_path):
    discord.gateway_url += "/closed"
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start(wait=False)
        assert await bot.exited() == 1
    assert "Cannot reach Discord's gateway" in bot.output.splitlines()[-1]
    assert "unknown route" in discord.problems.pop()
