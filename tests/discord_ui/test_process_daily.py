"""Daily posts from the real process, through Discord's faults."""

import sqlite3
from contextlib import closing

import pytest

from tests.standin import Permission


@pytest.fixture
def set_up(discord):
    manager = discord.add_user("mod", manager=True)

    async def set_up(where=discord.channel, **options):
        answer = await discord.slash(manager, where, "setup daily", channel=where, time="0:00", **options)
        return answer.message

    return set_up


def recorded(bot):
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute("SELECT COUNT(*) FROM posts WHERE kind = 'daily' AND message > 0").fetchone()[
            0
        ]


async def test_from_set_up_to_a_shared_card(discord, bot, set_up):
    mute = discord.add_channel(discord.guild, permissions=Permission.VIEW | Permission.SEND)
    assert "Missing: Attach Files, Read Message History" in (await set_up(mute)).text
    zones = await discord.autocomplete(discord.ann, discord.channel, "setup daily", zone="tok")
    assert "Asia/Tokyo" in str(zones.choices[0])
    assert "Manage Server" in (await discord.say(discord.ann, mute, f"<@{discord.bot.id}> setup off")).text

    discord.fail("POST", "/messages$", 429)
    discord.fail("POST", "/messages$", 503, after=True)
    await set_up(role=discord.add_role(discord.guild))
    await discord.until(lambda: recorded(bot))
    [post] = discord.history(discord.channel)
    board = await discord.click(discord.ann, post, "Play Coins")
    assert board.ephemeral
    asked = await discord.click(discord.ann, board.message, "Resign")
    ended = await discord.click(discord.ann, asked.message, "Yes, resign")
    assert f"<#{post.id}>" in (await discord.click(discord.ann, ended.message, "Share")).message.text
    assert (await discord.slash(discord.ann, discord.channel, "stats")).message.files
    assert (await discord.slash(discord.ann, discord.channel, "mydata", action="export")).message.files


async def test_a_question_about_a_zone_outlives_a_restart(discord, bot):
    manager = discord.owner
    line = f"<@{discord.bot.id}> setup daily 7:30pm Russia puzzles:coins"
    question = await discord.say(manager, discord.channel, line)
    slashed = await discord.slash(
        manager, discord.channel, "contest create", name="A", rounds="coins", zone="IST"
    )
    await bot.kill()
    await bot.start()
    assert "Manage Server" in (await discord.click(discord.ann, question, "Asia/Omsk")).message.text
    assert "19:30, `Asia/Omsk`" in (await discord.click(manager, question, "Asia/Omsk")).message.text
    assert "announced" in (await discord.click(manager, slashed.message, "Asia/Kolkata")).message.text


async def test_a_kill_between_sending_and_recording_posts_once(discord, bot, set_up):
    held = discord.hold("POST", "/messages$")
    await set_up()
    await held.reached()
    await bot.kill()
    discord.forget_nonces()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE jobs SET leased_until = 0")  # Spares the test the lease's 15 seconds.
    await bot.start()
    await discord.until(lambda: recorded(bot))
    assert len(discord.history(discord.channel)) == 1
