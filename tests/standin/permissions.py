"""The permission bits that matter to the bot, and how they depend on each other."""

from enum import IntFlag


class Permission(IntFlag):
    KICK = 1 << 1
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    VIEW = 1 << 10
    SEND = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED = 1 << 14
    ATTACH = 1 << 15
    HISTORY = 1 << 16
    MANAGE_ROLES = 1 << 28
    CREATE_THREADS = 1 << 35
    SEND_IN_THREADS = 1 << 38

    DM = VIEW | SEND | EMBED | ATTACH | HISTORY
    DEFAULT = DM | CREATE_THREADS | SEND_IN_THREADS


def without(bits, lost):
    return int(bits) & ~int(lost)


def to_post(channel):
    return Permission.SEND_IN_THREADS if channel.parent else Permission.SEND


def effective(channel):
    """What the bot may do there. Losing View loses everything; losing Send loses Attach and Embed."""
    bits = (channel.parent or channel).permissions
    if not bits & Permission.VIEW:
        return 0
    if not bits & to_post(channel):
        return without(bits, Permission.ATTACH | Permission.EMBED)
    return int(bits)
