"""Whether a role can be handed out, and safely. It is all read from the cache, so it costs no call."""

import discord

from bot.host.notifier import RoleCheck
from puzzles.i18n import _

MODERATION = (
    "administrator",
    "ban_members",
    "deafen_members",
    "kick_members",
    "manage_channels",
    "manage_events",
    "manage_expressions",
    "manage_guild",
    "manage_messages",
    "manage_nicknames",
    "manage_roles",
    "manage_threads",
    "manage_webhooks",
    "mention_everyone",
    "moderate_members",
    "move_members",
    "mute_members",
    "pin_messages",
    "view_audit_log",
    "view_creator_monetization_analytics",
    "view_guild_insights",
)


def manages_roles(member: discord.Member) -> bool:
    """Whether the member has Manage Roles in the server. In a channel, that permission means something else."""
    return member.guild_permissions.manage_roles


def outranks(member: discord.Member, role: discord.Role) -> bool:
    return member.id == member.guild.owner_id or member.top_role > role


def check(guild: discord.Guild | None, role_id: int) -> RoleCheck:
    if guild is None or guild.unavailable:
        return RoleCheck(obstacle=_("That needs the bot to be in a Discord server."))
    role = guild.get_role(role_id)
    if role is None:
        return RoleCheck(obstacle=_("This server no longer has that role."))
    allowances = _allowances(role)
    return RoleCheck(
        obstacle=_obstacle(role),
        danger=_danger(role, allowances),
        opens_channels=any(allowed.view_channel for allowed in allowances.values())
        or _hides_a_channel(guild),
    )


def _hides_a_channel(guild: discord.Guild) -> bool:
    """Discord does not show the real overwrites of a channel that the bot cannot view, so any role may open it."""
    return any(not channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def needs_manage_roles() -> str:
    return _("I need the Manage Roles permission. Give it to my role, under Server Settings → Roles.")


def _obstacle(role: discord.Role) -> str:
    if role.is_default():
        return _("Everyone has that role already.")
    if role.managed:
        return _("That role belongs to an integration, so nobody can give it.")
    if not manages_roles(role.guild.me):
        return needs_manage_roles()
    if not outranks(role.guild.me, role):
        return _("That role is not below mine. Drag mine above it, under Server Settings → Roles.")
    return ""


def _danger(role: discord.Role, allowances: dict[int, discord.Permissions]) -> str:
    # A new role starts with a copy of everyone's permissions, which give its holders nothing more.
    beyond_everyones = role.permissions & ~role.guild.default_role.permissions
    if _moderates(beyond_everyones):
        return _("That role carries moderation rights.")
    for channel, allowed in allowances.items():
        if _moderates(allowed):
            return _("That role carries moderation rights in {channel}.", channel=f"<#{channel}>")
    return ""


def _moderates(permissions: discord.Permissions) -> bool:
    return any(getattr(permissions, right) for right in MODERATION)


def _allowances(role: discord.Role) -> dict[int, discord.Permissions]:
    """What each channel's overwrite allows the role, by the channel's id."""
    found = {}
    for channel in role.guild.channels:
        overwrite = channel.overwrites_for(role)
        if not overwrite.is_empty():
            found[channel.id], _denied = overwrite.pair()
    return found
