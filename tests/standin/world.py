"""Servers, channels, people and messages. Each change is announced to the bot as Discord would."""

from collections import defaultdict
from dataclasses import replace
from urllib.parse import quote

from . import layouts, payloads
from .errors import Refusal
from .gateway import GUILDS, Gateway
from .model import (
    EPHEMERAL,
    LOADING,
    V2,
    Attachment,
    Channel,
    Guild,
    Message,
    Role,
    User,
    snowflake,
    snowflake_on,
)
from .permissions import Permission, effective


class World:
    def __init__(self):
        self.origin = None  # "http://127.0.0.1:PORT", once the server listens
        self.gateway = Gateway(self)
        self.bot = User("puzzlehost", bot=True)
        self.owner = User("owner", manager=True)
        self.users = {self.owner.id: self.owner}
        self.guilds = {}
        self.channels = {}
        self.messages = {}
        self.attachments = {}
        self.nonces = {}
        # Discord's documentation leaves these two open, so a test can have them either way.
        self.takes_uploads_in_v2_follow_ups = True
        self.takes_uploads_in_conversions = True
        self.shows_words_beside_a_role = False
        self._dms = {}
        self._posted = defaultdict(list)

    def add_user(self, name, manager=False, installed=False):
        """Somebody who is a member of every server. A manager has Manage Server in all of them."""
        user = User(name, manager, installed=installed)
        self.users[user.id] = user
        return user

    def add_guild(self, name="Puzzle club", locale="en-US", shard=(0, 1), community=False, just_joined=False):
        """`shard` is a shard's number and how many there are, as in IDENTIFY."""
        guild = Guild(name, locale, community=community, just_joined=just_joined, id=snowflake_on(*shard))
        guild.channel = self._keep(Channel("general", guild))
        self.guilds[guild.id] = guild
        self.gateway.dispatch("GUILD_CREATE", payloads.guild(guild, self.bot, self.owner), GUILDS)
        return guild

    def add_guild_without_bot(self, installed):
        """A server that the gateway never lists. If `installed`, it has the app without the `bot` scope."""
        guild = Guild("Elsewhere", installed=installed)
        guild.channel = self._keep(Channel("general", guild))
        return guild

    def remove_guild(self, guild):
        """Throw the bot out. The channels still exist, but it has no access to them."""
        del self.guilds[guild.id]
        for channel in guild.channels:
            channel.permissions = 0
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)}, GUILDS)

    def add_role(self, guild, name="puzzlers", holders=(), **traits):
        """`traits` are those of a `Role`, such as its permissions and its position."""
        role = Role(name, **traits)
        guild.roles.append(role)
        self._tell_of_role("GUILD_ROLE_CREATE", guild, role)
        for holder in holders:
            holder.roles.add(role)
        if self.bot in holders:  # Without the Server Members intent, a bot hears only of itself.
            data = payloads.member(self.bot, guild) | {"guild_id": str(guild.id)}
            self.gateway.dispatch("GUILD_MEMBER_UPDATE", data, GUILDS)
        return role

    def change_role(self, guild, role, **traits):
        vars(role).update(traits)
        self._tell_of_role("GUILD_ROLE_UPDATE", guild, role)

    def delete_role(self, guild, role):
        guild.roles.remove(role)
        data = {"guild_id": str(guild.id), "role_id": str(role.id)}
        self.gateway.dispatch("GUILD_ROLE_DELETE", data, GUILDS)

    def allow(self, channel, role, permissions):
        """Give a role an overwrite in a channel."""
        channel.allows[role] = permissions
        self._tell("CHANNEL_UPDATE", channel)

    def add_channel(self, guild, permissions=Permission.DEFAULT, name="puzzles"):
        """`permissions` are the bot's: an integer, a Permission or a discord.Permissions."""
        channel = self._keep(Channel(name, guild, getattr(permissions, "value", permissions)))
        self._tell("CHANNEL_CREATE", channel)
        return channel

    def set_permissions(self, channel, permissions):
        channel.permissions = getattr(permissions, "value", permissions)
        self._tell("CHANNEL_UPDATE", channel)

    def add_thread(self, message, name):
        """A thread takes the id of the message it starts from."""
        thread = self._keep(Channel(name, message.channel.guild, parent=message.channel, id=message.id))
        self._tell("THREAD_CREATE", thread)
        return thread

    def delete_channel(self, channel):
        for gone in [each for each in channel.guild.channels if channel in (each, each.parent)]:
            channel.guild.channels.remove(gone)
            del self.channels[gone.id]
            for message_id in self._posted.pop(gone.id, []):
                self.messages.pop(message_id, None)
        self._tell("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel)

    def dm(self, user):
        if user not in self._dms:
            self._dms[user] = self._keep(Channel(user.name, permissions=Permission.DM, recipient=user))
        return self._dms[user]

    def has_bot(self, channel):
        return channel.guild is None or channel.guild.id in self.guilds

    def history(self, channel):
        """What everybody can see in the channel now, oldest first."""
        return [self.messages[each] for each in self._posted[channel.id] if each in self.messages]

    def forget_nonces(self):
        """Let the few minutes pass for which Discord remembers a nonce."""
        self.nonces.clear()

    def upload(self, name, data, alt=None):
        file_id = snowflake()
        url = f"{self.origin}/attachments/{file_id}/{quote(name, safe='')}"
        self.attachments[file_id] = Attachment(name, data, alt, file_id, url)
        return self.attachments[file_id]

    def draft(self, channel, author, body, files):
        """The message that a request body describes, not yet posted."""
        return self._revise(Message(channel, author, flags=body.get("flags") or 0), body, files)

    def post(self, message):
        self.messages[message.id] = message
        if not message.ephemeral:
            self._posted[message.channel.id].append(message.id)
            if effective(message.channel) and self.has_bot(message.channel):
                self.gateway.announce(message)
        return message

    def edit(self, message, body, files):
        flags = body.get("flags") or 0
        if flags & EPHEMERAL and not message.ephemeral:
            raise Refusal(50035, "a public message cannot be made ephemeral")
        if message.is_v2 and body.get("flags") is not None and not flags & V2:
            raise Refusal(50035, "the V2 flag cannot be taken off")
        converts = flags & V2 and not message.flags & (V2 | LOADING)
        if converts and files and not self.takes_uploads_in_conversions:
            raise Refusal(50035)
        edited = self._revise(replace(message, flags=message.flags & ~LOADING | flags & V2), body, files)
        if not (edited.content.strip() or edited.attachments or edited.components or edited.embeds):
            raise Refusal(50006, "the edit leaves the message empty")
        self.messages[edited.id] = edited
        return edited

    def delete_message(self, message):
        del self.messages[message.id]

    def _revise(self, message, body, files):
        """Fields left out stay. `attachments` lists every file that survives; without it, uploads add up."""
        empty = {"content": "", "components": [], "embeds": []}
        changes = {key: body[key] or empty[key] for key in empty if key in body}
        listed = {int(entry["id"]): entry for entry in body.get("attachments") or []}
        kept = [old for old in message.attachments if "attachments" not in body or old.id in listed]
        added = [
            self.upload(name, data, listed.get(index, {}).get("description"))
            for index, (name, data) in enumerate(files)
        ]
        revised = replace(message, attachments=kept + added, **changes)
        if revised.is_v2 and (problems := list(layouts.v2_message(revised))):
            raise Refusal(50035, "; ".join(problems))
        return revised

    def _keep(self, channel):
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels.append(channel)
        return channel

    def _tell_of_role(self, event, guild, role):
        self.gateway.dispatch(event, {"guild_id": str(guild.id), "role": payloads.role(role)}, GUILDS)

    def _tell(self, event, channel):
        self.gateway.dispatch(event, payloads.channel(channel, self.bot), GUILDS)
