"""The messages that the bot sends of its own accord, against the stand-in."""

import pytest

from bot.host.messages import Reply
from bot.host.notifier import Undeliverable
from bot.host.replies.blocks import Text
from bot.host.replies.spans import Role, Verbatim
from tests.standin import Permission

HELLO = Reply.of(Text("Hello"))


async def test_an_edit_keeps_the_roles_mention_and_allows_no_other(discord, connect):
    pinged, other = discord.add_role(discord.guild), discord.add_role(discord.guild)
    notifier = (await connect()).host.notifier
    post = Reply.of(Text((Role(pinged.id), " ", Verbatim(f"<@&{other.id}> @everyone"))))
    message = await notifier.send(discord.channel.id, post, "post", pinged.id)
    await notifier.edit(discord.channel.id, message, post)
    await notifier.edit(discord.channel.id, message, HELLO)
    sent, edited, plain = (call.body["allowed_mentions"] for call in discord.requests[-3:])
    assert sent == edited == {"parse": [], "roles": [pinged.id]}
    assert plain == {"parse": []}


async def test_no_call_is_made_that_is_known_to_be_hopeless(discord, connect):
    hidden = discord.add_channel(discord.guild, permissions=0).id
    mute = discord.add_channel(discord.guild, permissions=Permission.VIEW).id
    notifier = (await connect()).host.notifier
    discord.requests.clear()
    for hopeless in (
        lambda: notifier.send(mute, HELLO, "key"),
        lambda: notifier.thread(mute, 1, "Results"),
        lambda: notifier.find(mute, 0, "marker"),
        lambda: notifier.edit(hidden, 1, HELLO),
    ):
        with pytest.raises(Undeliverable):
            await hopeless()
    assert discord.requests == []

    discord.token = "reset"
    for key in ("first", "second"):
        with pytest.raises(ConnectionError):
            await notifier.send(discord.channel.id, HELLO, key)
    assert [call.status for call in discord.requests] == [401]


async def test_a_server_has_a_locale_only_if_it_chose_one(discord, connect):
    guilds = [discord.guild, discord.add_guild(community=True), discord.add_guild(locale="ja")]
    notifier = (await connect()).host.notifier
    assert [notifier.locale(guild.id) for guild in guilds] == ["", "en-US", "ja"]
