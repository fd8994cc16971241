"""What a member's roles allow. Discord looks only at the bot's rank when the bot gives a role, so this is our job."""

from dataclasses import dataclass

import discord

from bot.host.messages import Membership


def membership_of(user: discord.User | discord.Member) -> Membership:
    return _InServer(user) if isinstance(user, discord.Member) else Membership()


def manages_roles(member: discord.Member) -> bool:
    """In the server as a whole. In a channel, the same permission means only editing that channel's overwrites."""
    return member.guild_permissions.manage_roles


def outranks(member: discord.Member, role: discord.Role) -> bool:
    return member.id == member.guild.owner_id or member.top_role > role


@dataclass(frozen=True)
class _InServer(Membership):
    member: discord.Member

    def holds(self, role: int) -> bool:
        return self.member.get_role(role) is not None

    def may_make_roles(self) -> bool:
        return manages_roles(self.member)

    def may_give(self, role: int) -> bool:
        found = self.member.guild.get_role(role)
        return found is not None and manages_roles(self.member) and outranks(self.member, found)
