"""The things that exist on Discord. Ids are integers here and strings on the wire."""

import itertools
import time
from dataclasses import dataclass, field

from .permissions import Permission

EPOCH_MS = 1_420_070_400_000
EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 1, 2, 9, 10, 11, 12, 13, 14, 17

_counter = itertools.count()


def snowflake():
    """An id that holds the present time, from which discord.py works out when an interaction expires."""
    return (int(time.time() * 1000) - EPOCH_MS) << 22 | next(_counter) % (1 << 22)


def shard_of(guild_id, count):
    return (guild_id >> 22) % count


def snowflake_on(shard, count):
    """A server's id that falls on that shard: it is dated a few milliseconds earlier, as need be."""
    now = snowflake()
    return now - ((shard_of(now, count) - shard) % count << 22)


@dataclass(eq=False)
class User:
    name: str
    manager: bool = False
    bot: bool = False
    installed: bool = False  # Whether the app is on their account.
    takes_dms: bool = True
    roles: set = field(default_factory=set, repr=False)  # In all servers.
    id: int = field(default_factory=snowflake)


@dataclass(eq=False)
class Role:
    name: str
    permissions: int = 0
    position: int = 1
    managed: bool = False  # By an integration, as a bot's own role is.
    bot_id: int = 0  # Whose own role it is.
    id: int = field(default_factory=snowflake)


@dataclass(eq=False)
class Guild:
    name: str
    locale: str = "en-US"
    channels: list = field(default_factory=list, repr=False)
    roles: list = field(default_factory=list, repr=False)
    channel: "Channel" = field(default=None, repr=False)
    system_channel: "Channel" = field(default=None, repr=False)
    just_joined: bool = False  # Otherwise the bot has been a member for years.
    community: bool = False
    installed: bool = True  # Whether the server has the app. It may have that without the bot as a member.
    available: bool = True
    allowed: set = field(default_factory=set, repr=False)  # Members given every command under Integrations.
    departed: set = field(default_factory=set, repr=False)  # Everybody else is a member.
    id: int = field(default_factory=snowflake)

    def roles_of(self, user):
        return [role for role in self.roles if role in user.roles]


@dataclass(eq=False)
class Channel:
    """A server's text channel, a thread (it has a parent) or a DM (it has a recipient)."""

    name: str
    guild: Guild = None
    permissions: int = Permission.DEFAULT
    parent: "Channel" = None
    recipient: User = None
    allows: dict = field(default_factory=dict, repr=False)  # What its overwrites allow each role.
    hidden: bool = False  # From everyone whom no overwrite lets in.
    id: int = field(default_factory=snowflake)


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes = field(repr=False)
    alt: str
    id: int
    url: str = field(repr=False)


@dataclass(frozen=True)
class Message:
    """One version of a message. An edit makes a new one, so a test can keep this and click it later."""

    channel: Channel = field(repr=False)
    author: User = field(repr=False)
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    embeds: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list)
    flags: int = 0
    # Its `interaction_metadata`, if it answers an interaction.
    origin: dict = field(default=None, repr=False)
    id: int = field(default_factory=snowflake)

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def is_v2(self):
        return bool(self.flags & V2)

    @property
    def parts(self):
        """Every component, nested ones included, from top to bottom."""
        return flattened(self.components)

    @property
    def text(self):
        """All that it says, in either layout."""
        displays = [part["content"] for part in self.parts if part["type"] == TEXT]
        return "\n".join(displays) if self.is_v2 else self.content

    @property
    def controls(self):
        """Every button and select, out of their rows."""
        return [part for part in self.parts if part["type"] == BUTTON or "custom_id" in part]

    @property
    def media(self):
        """What its galleries, thumbnails and File components point at."""
        holders = [holder for part in self.parts for holder in part.get("items", [part])]
        return [holder[key] for holder in holders for key in ("media", "file") if key in holder]

    @property
    def buttons(self):
        return [label_of(control) for control in self.controls if control["type"] == BUTTON]

    def button_beginning(self, start):
        """The whole label, for a button whose label ends in a price. None if no such button can be tapped."""
        enabled = [each for each in self.controls if each["type"] == BUTTON and not each.get("disabled")]
        return next((label for label in map(label_of, enabled) if label.startswith(start)), None)

    @property
    def files(self):
        return {attachment.name: attachment.data for attachment in self.attachments}

    @property
    def alt_texts(self):
        return {attachment.name: attachment.alt for attachment in self.attachments}


def flattened(components):
    found = []
    for component in components:
        accessories = [component["accessory"]] if "accessory" in component else []
        found += [component, *flattened(component.get("components", [])), *accessories]
    return found


def label_of(button):
    return button.get("label") or (button.get("emoji") or {}).get("name")
