"""Which mentions in a message Discord may treat as real. A member's own text never holds one."""

from collections.abc import Iterable, Iterator

import discord

from bot.host.messages import Reply
from bot.host.replies.blocks import Note, Text
from bot.host.replies.spans import Bold, Member, Rich, Role, Span


def only_roles(roles: Iterable[int]) -> discord.AllowedMentions:
    allowed = discord.AllowedMentions.none()
    allowed.roles = [discord.Object(role) for role in roles] or False
    return allowed


def pings(reply: Reply, role: int) -> discord.AllowedMentions:
    """Whom a new message notifies: the role, unless that is 0, and each `Member` span that asks for it."""
    members = [span.id for span in _spans_of(reply) if isinstance(span, Member) and span.ping]
    allowed = only_roles([role] if role else [])
    allowed.users = [discord.Object(member) for member in dict.fromkeys(members)] or False
    return allowed


def roles_named(reply: Reply) -> set[int]:
    """The roles that the bot itself put in the text, as `Role` spans."""
    return {span.id for span in _spans_of(reply) if isinstance(span, Role)}


def _spans_of(reply: Reply) -> Iterator[Span]:
    lines = [block.content for block in reply.blocks if isinstance(block, Text | Note)]
    return _spans_in(tuple(lines))


def _spans_in(rich: Rich) -> Iterator[Span]:
    match rich:
        case Bold(content):
            yield from _spans_in(content)
        case Span():
            yield rich
        case tuple():
            for part in rich:
                yield from _spans_in(part)
