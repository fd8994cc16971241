"""The routes that take the bot's token. A handler returns the response's JSON, or None for 204."""

from . import payloads
from .errors import Refusal
from .model import EPHEMERAL, snowflake
from .permissions import Permission, effective, to_post, without


def visible_channel(discord, channel_id):
    channel = discord.channels.get(int(channel_id))
    if channel is None:
        raise Refusal(10003)
    if not (effective(channel) and discord.has_bot(channel)):
        raise Refusal(50001)
    return channel


def visible_message(discord, channel_id, message_id):
    channel = visible_channel(discord, channel_id)
    message = discord.messages.get(int(message_id))
    if message is None or message.channel is not channel or message.ephemeral:
        raise Refusal(10008)
    return message


def require(channel, permission, code=50013):
    if not effective(channel) & permission:
        raise Refusal(code)


def get_user(discord, call):
    return payloads.user(discord.bot)


def get_application(discord, call):
    return payloads.application(discord.bot, discord.owner, discord.allow_message_content)


def get_gateway(discord, call):
    limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": 1, "session_start_limit": limit}


def get_commands(discord, call, application_id):
    if int(application_id) != discord.bot.id:
        raise Refusal(50001, "that is not the bot's application id")
    return discord.commands


def put_commands(discord, call, application_id):
    """Overwrite the list. A command that was there before keeps its id."""
    ids = {command["name"]: command["id"] for command in get_commands(discord, call, application_id)}
    common = {"type": 1, "application_id": application_id, "version": str(snowflake())}
    discord.commands = [
        common | command | {"id": ids.get(command["name"]) or str(snowflake())} for command in call.body
    ]
    discord.syncs += 1
    return discord.commands


def get_channel(discord, call, channel_id):
    return payloads.channel(visible_channel(discord, channel_id), discord.bot)


def get_history(discord, call, channel_id):
    """Newest first. Without Read Message History, Discord answers with nothing instead of refusing."""
    channel = visible_channel(discord, channel_id)
    limit = int(call.query.get("limit", 50))
    if not 1 <= limit <= 100:
        raise Refusal(50035, f"a history limit of {limit} is not within 1-100")
    if not effective(channel) & Permission.HISTORY:
        return []
    after, before = int(call.query.get("after", 0)), int(call.query.get("before", 1 << 64))
    found = [message for message in discord.history(channel) if after < message.id < before]
    page = found[:limit] if "after" in call.query else found[-limit:]
    return [payloads.message(message) for message in reversed(page)]


def create_message(discord, call, channel_id):
    channel = visible_channel(discord, channel_id)
    require(channel, to_post(channel))
    if channel.recipient and not channel.recipient.takes_dms:
        raise Refusal(50007)
    if call.files:
        require(channel, Permission.ATTACH)
    if call.body.get("embeds"):
        require(channel, Permission.EMBED)
    if call.body.get("message_reference"):
        require(channel, Permission.HISTORY, 160002)

    # Nonces belong to the author, not the channel: a repeat finds the earlier message wherever it is.
    nonce = call.body.get("nonce")
    if call.body.get("enforce_nonce") and nonce in discord.nonces:
        if discord.nonces[nonce] not in discord.messages:
            raise Refusal(10008)
        return payloads.message(discord.messages[discord.nonces[nonce]])

    body = call.body | {"flags": without(call.body.get("flags") or 0, EPHEMERAL)}
    message = discord.post(discord.draft(channel, discord.bot, body, call.files))
    if nonce is not None:
        discord.nonces[nonce] = message.id
    return payloads.message(message)


def get_message(discord, call, channel_id, message_id):
    message = visible_message(discord, channel_id, message_id)
    require(message.channel, Permission.HISTORY, 50001)
    return payloads.message(message)


def own_message(discord, channel_id, message_id):
    message = visible_message(discord, channel_id, message_id)
    if message.author is not discord.bot:
        raise Refusal(50013)
    return message


def edit_message(discord, call, channel_id, message_id):
    message = own_message(discord, channel_id, message_id)
    if call.files:
        require(message.channel, Permission.ATTACH)
    return payloads.message(discord.edit(message, call.body, call.files))


def delete_message(discord, call, channel_id, message_id):
    discord.delete_message(own_message(discord, channel_id, message_id))


def start_thread(discord, call, channel_id, message_id):
    message = visible_message(discord, channel_id, message_id)
    if message.channel.guild is None or message.channel.parent:
        raise Refusal(50024)
    require(message.channel, Permission.CREATE_THREADS)
    if message.id in discord.channels:
        raise Refusal(160004)
    return payloads.channel(discord.add_thread(message, call.body["name"]), discord.bot)


def open_dm(discord, call):
    """This works even for somebody who takes no DMs. Sending is what fails."""
    return payloads.channel(discord.dm(discord.users[int(call.body["recipient_id"])]), discord.bot)


def member_and_role(discord, guild_id, user_id, role_id):
    """Both, if the bot may give or take that role. Discord looks at the bot's rank alone."""
    guild = discord.guilds.get(int(guild_id))
    if guild is None:
        raise Refusal(10004)
    role = next((each for each in guild.roles if each.id == int(role_id)), None)
    if role is None:
        raise Refusal(10011)
    own = guild.roles_of(discord.bot)
    manages = any(each.permissions & (Permission.MANAGE_ROLES | Permission.ADMINISTRATOR) for each in own)
    outranks = any(each.position > role.position for each in own)
    if role.managed or not (manages and outranks):
        raise Refusal(50013)
    user = discord.users.get(int(user_id))
    if user is None or user in guild.departed:
        raise Refusal(10007)
    return user, role


def create_role(discord, call, guild_id):
    guild = discord.guilds[int(guild_id)]
    role = discord.add_role(guild, call.body["name"], permissions=int(call.body["permissions"]))
    return payloads.role(role)


def give_role(discord, call, **ids):
    user, role = member_and_role(discord, **ids)
    user.roles.add(role)


def take_role(discord, call, **ids):
    user, role = member_and_role(discord, **ids)
    user.roles.discard(role)


# Routes are spelled as in Discord's OpenAPI document, so that they also name each request's schema.
ROUTES = {
    ("GET", "/users/@me"): get_user,
    ("GET", "/oauth2/applications/@me"): get_application,
    ("GET", "/gateway/bot"): get_gateway,
    ("GET", "/applications/{application_id}/commands"): get_commands,
    ("PUT", "/applications/{application_id}/commands"): put_commands,
    ("GET", "/channels/{channel_id}"): get_channel,
    ("GET", "/channels/{channel_id}/messages"): get_history,
    ("POST", "/channels/{channel_id}/messages"): create_message,
    ("GET", "/channels/{channel_id}/messages/{message_id}"): get_message,
    ("PATCH", "/channels/{channel_id}/messages/{message_id}"): edit_message,
    ("DELETE", "/channels/{channel_id}/messages/{message_id}"): delete_message,
    ("POST", "/channels/{channel_id}/messages/{message_id}/threads"): start_thread,
    ("POST", "/users/@me/channels"): open_dm,
    ("POST", "/guilds/{guild_id}/roles"): create_role,
    ("PUT", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"): give_role,
    ("DELETE", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}"): take_role,
}
