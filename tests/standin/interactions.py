"""One thing a person did, and the record of how the bot answered."""

import asyncio
import secrets
import time

from . import payloads
from .model import snowflake
from .permissions import effective

# What the person did.
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
# How the bot may answer.
REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9

DEADLINE = 3
TOKEN_LIFE = 15 * 60


class Interaction:
    def __init__(self, discord, payload, channel, source=None):
        self.discord = discord
        self.payload = payload
        self.id = int(payload["id"])
        self.channel = channel
        self.source = source  # the message whose button or select was used
        self.sent = time.monotonic()
        self.original_id = None  # the message that "@original" names
        self.repeats = []

        self.kind = None  # the type of the first response
        self.latency = None  # seconds until the first response
        self.duration = None  # seconds until the final answer
        self.message = None  # @original as last written, or the follow-up that ended a deferral
        self.closing_followup = None  # the follow-up that ended a deferral, whatever was edited afterwards
        self.followups = []
        self.modal = None
        self.choices = None
        self._acknowledged = asyncio.Event()
        self._answered = asyncio.Event()

    def __repr__(self):
        data = self.payload["data"]
        return f"<Interaction {data.get('name') or data['custom_id']!r} kind={self.kind} {self.message}>"

    @property
    def ephemeral(self):
        return self.message is not None and self.message.ephemeral

    @property
    def metadata(self):
        """What each message that answers it says of it."""
        payload = self.payload
        user = payload.get("user") or payload["member"]["user"]
        return {key: payload[key] for key in ("id", "type", "authorizing_integration_owners")} | {
            "user": user
        }

    @property
    def allowed_kinds(self):
        if self.payload["type"] == AUTOCOMPLETE:
            return {CHOICES}
        kinds = {REPLY, DEFER_REPLY, DEFER_UPDATE, UPDATE} if self.source else {REPLY, DEFER_REPLY}
        return kinds if self.payload["type"] == SUBMISSION else kinds | {MODAL}

    def acknowledge(self, kind, when):
        self.kind, self.latency = kind, when - self.sent
        self._acknowledged.set()

    def finish(self, when):
        if self.duration is None:
            self.duration = when - self.sent
        self._answered.set()

    async def acknowledged(self, timeout=None):
        """Wait for the first response, even if that is only a deferral."""
        await self.discord.within(self._acknowledged.wait(), lambda: f"a response to {self}", timeout)
        return self

    async def answered(self, timeout=None):
        """Wait for the final answer: after a deferral, that is an edit of @original or a follow-up."""
        await self.discord.within(self._answered.wait(), lambda: f"the final answer to {self}", timeout)
        return self


def owners(user, guild, source, on_accounts):
    """The installs that authorize an interaction. A click names the account behind the clicked message."""
    found = {}
    if guild is None or guild.installed:
        found["0"] = str(guild.id if guild else 0)
    if source and source.origin and "1" in source.origin["authorizing_integration_owners"]:
        found["1"] = source.origin["authorizing_integration_owners"]["1"]
    elif user.installed and on_accounts:
        found["1"] = str(user.id)
    return found


def payload(bot, kind, data, user, channel, source, locale, on_accounts=True):
    """The body of INTERACTION_CREATE. `on_accounts` is whether an account's install offers the command."""
    guild = channel.guild
    body = {
        "id": str(snowflake()),
        "token": secrets.token_hex(16),
        "application_id": str(bot.id),
        "version": 1,
        "type": kind,
        "data": data,
        "channel_id": str(channel.id),
        "channel": payloads.channel(channel, bot),
        "locale": locale,
        "app_permissions": str(effective(channel)),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": owners(user, guild, source, on_accounts),
        "context": 0 if guild else 1,
    }
    if source:
        body["message"] = payloads.message(source)
    if guild is None:
        return body | {"user": payloads.user(user)}
    return body | {
        "guild": {"id": str(guild.id), "locale": guild.locale, "features": payloads.features(guild)},
        "guild_id": str(guild.id),
        "guild_locale": guild.locale,
        "member": payloads.member(user, guild),
    }
