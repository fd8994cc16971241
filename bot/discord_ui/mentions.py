"""Which mentions in a message Discord may treat as real. A member's own text never holds one."""

from collections.abc import Iterable, Iterator

import discord

from bot.host.blocks import Note, Text
from bot.host.reply import Reply
from bot.host.spans import Bold, Rich, Role


def only_roles(roles: Iterable[int]) -> discord.AllowedMentions:
    allowed = discord.AllowedMentions.none()
    allowed.roles = [discord.Object(role) for role in roles] or False
    return allowed


def roles_named(reply: Reply) -> set[int]:
    """The roles that the bot itself put in the text, as `Role` spans."""
    lines = [block.content for block in reply.blocks if isinstance(block, Text | Note)]
    return set(_roles_in(tuple(lines)))


def _roles_in(rich: Rich) -> Iterator[int]:
    match rich:
        case Role(id):
            yield id
        case Bold(content):
            yield from _roles_in(content)
        case tuple():
            for part in rich:
                yield from _roles_in(part)
