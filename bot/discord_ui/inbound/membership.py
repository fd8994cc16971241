"""Which roles the sender of a request holds, and which they may ask the bot to give.

When the bot gives a role, Discord checks only the bot's rank. So the bot must check the rank of whoever asked.
"""

from dataclasses import dataclass

import discord

from bot.discord_ui.outbound.role_checks import manages_roles, outranks
from bot.host.messages import Membership


def membership_of(user: discord.User | discord.Member) -> Membership:
    return _InServer(user) if isinstance(user, discord.Member) else Membership()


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
