"""Roles and reminders through the real client, against the stand-in."""

import pytest

from bot.host.jobs import Runner
from bot.host.messages import Reply
from bot.host.notifier import DmsClosed, Gone, Undeliverable
from bot.host.replies.blocks import Text
from tests.players import Player
from tests.standin import Permission


@pytest.fixture
def manager(discord):
    """Both the manager and the bot have Manage Roles, and the bot ranks higher."""
    manager = discord.add_user("mod", manager=True)
    for holder, position in ((manager, 5), (discord.bot, 7)):
        discord.add_role(
            discord.guild, holders=[holder], permissions=Permission.MANAGE_ROLES, position=position
        )
    return manager


async def solve(host, discord):
    player = Player(host, "ann", space=discord.guild.id)
    player.id = discord.ann.id
    await player.win(await player("/daily coins"))


async def test_from_set_up_to_roles_and_a_reminder(discord, manager, connect, clock):
    ann, channel = discord.ann, discord.channel
    solver, pinged = discord.add_role(discord.guild), discord.add_role(discord.guild)
    host = (await connect()).host
    runner = Runner(host)

    await discord.slash(manager, channel, "setup roles", solver=solver)
    await discord.slash(manager, channel, "setup daily", time="0:00", puzzles="coins", role=pinged)
    await runner.catch_up()
    [post] = discord.history(channel)
    for expected in ({pinged}, set()):
        assert (await discord.click(ann, post, "🔔 Pings on/off")).ephemeral
        assert ann.roles == expected

    await discord.slash(ann, channel, "remind", state="on")
    await solve(host, discord)
    clock.advance(5)
    await runner.catch_up()
    assert ann.roles == {solver}

    for moment in ("2027-03-02 00:00", "2027-03-02 21:00"):
        clock.set(moment)
        await runner.catch_up()
    assert ann.roles == set()
    [dm] = discord.history(discord.dm(ann))
    assert f"<#{channel.id}>" in dm.text
    assert "Reminders are off" in (await discord.click(ann, dm, "Stop reminders")).message.text


async def test_which_roles_are_refused(discord, manager, connect):
    guild = discord.guild
    local_moderator = discord.add_role(guild)
    discord.allow(discord.channel, local_moderator, Permission.MANAGE_MESSAGES)
    reasons = {
        discord.add_role(guild, permissions=Permission.KICK): "moderation rights",
        discord.add_role(guild, permissions=Permission.ADMINISTRATOR): "moderation rights",
        local_moderator: f"moderation rights in <#{discord.channel.id}>",
        discord.add_role(guild, managed=True): "integration",
        discord.add_role(guild, position=6): "by hand",
        discord.add_role(guild, position=8): "not below mine",
    }
    harmless = discord.add_role(guild, permissions=Permission.DEFAULT)
    await connect()

    async def answer(user, role):
        return (await discord.slash(user, discord.channel, "setup roles", champion=role)).message.text

    for role, reason in reasons.items():
        assert reason in await answer(manager, role)
    assert "by hand" in await answer(discord.add_user("junior", manager=True), harmless)
    assert "Champion: " in await answer(manager, harmless)
    assert "Champion: " in await answer(discord.owner, harmless)


async def test_posts_work_without_manage_roles(discord, connect):
    role = discord.add_role(discord.guild)
    host = (await connect()).host
    refused = await discord.slash(discord.owner, discord.channel, "setup roles", solver=role)
    assert "Manage Roles" in refused.message.text
    await discord.slash(
        discord.owner, discord.channel, "setup daily", time="0:00", puzzles="coins", role=role
    )
    await Runner(host).catch_up()
    [post] = discord.history(discord.channel)
    assert post.buttons == ["Play Coins", "Rules"]


async def test_a_reminder_names_a_server_that_has_no_posts(discord, connect, clock):
    host = (await connect()).host
    await solve(host, discord)
    await discord.slash(discord.ann, discord.channel, "remind", state="on")
    clock.set("2027-03-02 21:00")
    await Runner(host).catch_up()
    [dm] = discord.history(discord.dm(discord.ann))
    assert "in Puzzle club" in dm.text


async def test_what_discords_refusals_mean(discord, manager, connect):
    guild, ann = discord.guild, discord.ann
    role = discord.add_role(guild)
    notifier = (await connect()).host.notifier

    ann.takes_dms = False
    with pytest.raises(DmsClosed):
        await notifier.send_dm(ann.id, Reply.of(Text("Hello")), "key")

    guild.departed.add(ann)
    with pytest.raises(Gone):
        await notifier.give_role(guild.id, ann.id, role.id)

    discord.bot.roles.clear()  # The bot is not told.
    discord.requests.clear()
    for _attempt in range(2):
        with pytest.raises(Undeliverable):
            await notifier.give_role(guild.id, manager.id, role.id)
    assert [call.status for call in discord.requests] == [403]


async def test_a_channel_that_the_bot_cannot_see_makes_a_ping_role_unsafe(discord, manager, connect):
    staff = discord.add_role(discord.guild, "staff")
    host = (await connect()).host
    await discord.slash(manager, discord.channel, "setup daily", time="0:00", puzzles="coins", role=staff)
    await Runner(host).catch_up()
    [post] = discord.history(discord.channel)

    secret = discord.add_channel(discord.guild, permissions=0, name="staff")
    secret.hidden = True
    discord.allow(secret, staff, Permission.VIEW)
    assert (
        "cannot change your pings" in (await discord.click(discord.ann, post, "🔔 Pings on/off")).message.text
    )
    assert (
        "`/setup roles new:yes`"
        in (await discord.slash(manager, discord.channel, "setup status")).message.text
    )

    without_manage_roles = discord.add_user("junior", manager=True)
    refused = await discord.slash(without_manage_roles, discord.channel, "setup roles", new=True)
    assert "Manage Roles" in refused.message.text
    await discord.slash(manager, discord.channel, "setup roles", new=True)
    await discord.click(discord.ann, post, "🔔 Pings on/off")
    assert [(role.name, role.permissions) for role in discord.ann.roles] == [("Puzzle pings", 0)]
