"""Making, giving and taking back roles. Each is checked first, so that Discord seldom has to refuse."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import discord

from bot.discord_ui.outbound import role_checks
from bot.discord_ui.outbound.api_calls import ApiCalls, refusal
from bot.host import Host
from bot.host.notifier import Gone, RoleCheck, Undeliverable
from bot.host.times import MINUTE
from puzzles.i18n import _

_PAUSE = 10 * MINUTE
"""How long to leave a server alone after an unexpected refusal, as when it demands two-factor authentication."""


@dataclass(frozen=True)
class _Pause:
    until: int
    reason: str


class RoleGiver:
    def __init__(self, client: discord.Client, host: Host, calls: ApiCalls) -> None:
        self._client = client
        self._host = host
        self._calls = calls
        self._pauses: dict[int, _Pause] = {}  # By server.

    def check(self, space: int, role: int) -> RoleCheck:
        found = role_checks.check(self._client.get_guild(space), role)
        pause = self._pauses.get(space)
        if pause and self._host.now() < pause.until and not found.obstacle:
            return replace(found, obstacle=_("Discord refused: {reason}", reason=pause.reason))
        return found

    async def make(self, space: int, name: str) -> int:
        async with self._api_call(space):
            guild = self._client.get_guild(space)
            if guild is None or not role_checks.manages_roles(guild.me):
                raise Undeliverable(role_checks.needs_manage_roles())
            role = await guild.create_role(
                name=name, permissions=discord.Permissions.none(), mentionable=True
            )
        return role.id

    async def give(self, space: int, player: int, role: int) -> None:
        async with self._api_call(space):
            if fault := self.check(space, role).fault:
                raise Undeliverable(fault)
            await self._client.http.add_role(space, player, role)

    async def take(self, space: int, player: int, role: int) -> None:
        async with self._api_call(space):
            if obstacle := self.check(space, role).obstacle:
                raise Undeliverable(obstacle)
            await self._client.http.remove_role(space, player, role)

    @asynccontextmanager
    async def _api_call(self, space: int) -> AsyncIterator[None]:
        """The role is checked inside this, because it can change while the call waits for its turn."""
        guild = self._client.get_guild(space)
        if guild and guild.unavailable:
            raise ConnectionError("The server is unavailable.")
        try:
            async with self._calls.turn():
                yield
        except discord.NotFound as error:
            raise Gone(_("Discord refused: {reason}", reason=error.text)) from error
        except discord.Forbidden as error:
            self._pauses[space] = _Pause(self._host.now() + _PAUSE, error.text)
            raise refusal(error) from error
