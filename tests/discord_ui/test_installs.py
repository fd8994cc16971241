"""The real process in each kind of install and server. The scenes share one process, which is slow to start."""

import sqlite3
from contextlib import closing

from tests.standin import interactions


async def test_each_kind_of_install_and_server(discord, bot, monkeypatch):
    await an_account_plays_in_its_own_space(discord, monkeypatch)
    await clicks_on_an_accounts_message_stay_out_of_the_server(discord, bot)
    await a_server_without_the_bot_plays_by_interactions(discord, bot)
    await only_a_chosen_language_overrides_the_members(discord)
    await integrations_can_open_setup_to_a_member(discord, monkeypatch)
    await a_manager_hears_of_the_queue_and_changes_a_setting(discord)
    assert " ERROR " not in bot.output


def spaces_played_in(bot, player):
    with closing(sqlite3.connect(bot.database)) as database:
        return {
            space for (space,) in database.execute("SELECT space FROM games WHERE player = ?", [player.id])
        }


def authorized_as(patch, **fields):
    ordinary = interactions.payload
    patch.setattr(interactions, "payload", lambda *arguments: ordinary(*arguments) | fields)


async def solved_hanoi(discord, player, channel):
    await discord.slash(player, channel, "hanoi", disks=2)
    return (await discord.slash(player, channel, "move", moves="AB AC BC")).message


async def an_account_plays_in_its_own_space(discord, monkeypatch):
    ann = discord.add_user("ann", installed=True)
    channel = discord.add_guild_without_bot(installed=False).channel
    await discord.slash(ann, discord.dm(ann), "hanoi", disks=4)
    assert " 15" in (await discord.slash(ann, channel, "move", moves="AB")).message.text
    assert "in a Discord server" in (await discord.slash(ann, channel, "race")).message.text
    with monkeypatch.context() as patch:
        # Other people's DMs, where a daily must not be seen.
        authorized_as(patch, context=2, authorizing_integration_owners={"1": str(ann.id)})
        daily = await discord.slash(ann, discord.dm(ann), "daily", puzzle="coins", locale="ja")
    assert daily.ephemeral and daily.message.button_beginning("ヒント")
    assert {tuple(c["integration_types"]) for c in discord.commands if c["name"] != "setup"} == {(0, 1)}


async def clicks_on_an_accounts_message_stay_out_of_the_server(discord, bot):
    owner = discord.add_user("owner", installed=True)
    guild = discord.add_guild_without_bot(installed=False)
    guests_board = await solved_hanoi(discord, owner, guild.channel)
    for guild.installed in (False, True):
        bystander = discord.add_user("bystander")
        await discord.click(bystander, guests_board, "New game")
        assert spaces_played_in(bot, bystander) == {bystander.id}

    member = discord.add_user("member")
    await discord.click(member, await solved_hanoi(discord, owner, guild.channel), "New game")
    assert spaces_played_in(bot, member) == {guild.id}


async def a_server_without_the_bot_plays_by_interactions(discord, bot):
    guild = discord.add_guild_without_bot(installed=True)
    ann, bob = discord.add_user("ann"), discord.add_user("bob")
    for name, options in (("hanoi", {}), ("daily", {"puzzle": "hanoi"}), ("together", {"puzzle": "hanoi"})):
        board = (await discord.slash(ann, guild.channel, name, **options)).message
        hinted = await discord.click(ann, board, board.button_beginning("Hint"))
        assert hinted.message.id == board.id and hinted.message.text != board.text
    lobby = (await discord.slash(ann, guild.channel, "race", puzzle="hanoi")).message
    await discord.click(bob, lobby, "Join")
    race = (await discord.click(bob, lobby, "Start")).message
    assert (await discord.click(bob, race, "Open my board")).message.files
    assert spaces_played_in(bot, ann) == spaces_played_in(bot, bob) == {guild.id}


async def only_a_chosen_language_overrides_the_members(discord):
    async def answered_in_japanese(guild):
        kei = discord.add_user("kei")
        slashed = (await discord.slash(kei, guild.channel, "hanoi", locale="ja")).message
        clicked = (await discord.click(kei, slashed, "A→B", locale="ja")).message
        typed = await discord.say(kei, guild.channel, f"<@{discord.bot.id}> ハノイ")
        return [bool(board.button_beginning("ヒント")) for board in (slashed, clicked, typed)]

    ordinary = await discord.invite()
    assert all(await answered_in_japanese(ordinary))
    assert not any(await answered_in_japanese(await discord.invite(community=True)))
    await discord.slash(discord.owner, ordinary.channel, "setup language", language="en")
    assert not any(await answered_in_japanese(ordinary))


async def integrations_can_open_setup_to_a_member(discord, monkeypatch):
    helper, channel = discord.add_user("helper", installed=True), (await discord.invite()).channel
    channel.guild.allowed.add(helper)
    status = (await discord.slash(helper, channel, "setup status")).message
    assert "Public messages" in status.text

    typed = await discord.say(helper, channel, f"<@{discord.bot.id}> setup status")
    clicked = await discord.click(helper, status, custom_id="|setup status")
    with monkeypatch.context() as patch:
        authorized_as(patch, authorizing_integration_owners={"0": str(channel.guild.id), "1": str(helper.id)})
        through_an_account = await discord.slash(helper, channel, "setup status")
    for refusal in (typed, clicked.message, through_an_account.message):
        assert "Manage Server" in refusal.text


async def a_manager_hears_of_the_queue_and_changes_a_setting(discord):
    manager, channel = discord.add_user("manager", manager=True), discord.channel
    await discord.slash(
        discord.ann, channel, "author submit", puzzle="hanoi", title="Detour", paste="ABCA to CABB"
    )
    asked = await discord.slash(manager, channel, "setup status")
    await discord.until(lambda: asked.followups, "the news of the queue")
    assert "Detour" in (await discord.click(manager, asked.followups[0], "The queue")).message.text
    page = await discord.select(manager, asked.message, "Change a setting", ["page:scoring"])
    panel = await discord.select(manager, page.message, "Scoring", ["rule:relaxed"])
    assert "Saved" in panel.message.text
