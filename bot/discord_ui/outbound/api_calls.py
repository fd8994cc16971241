"""The rate limit and the error handling that every outbound call to Discord's API shares."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.host import Host
from bot.host.notifier import Undeliverable
from puzzles.i18n import _

PER_SECOND = 40
"""Of Discord's 50 requests a second. The rest are left for answers to typed commands."""

_BAD_TOKEN_PAUSE = 600
"""Seconds without calls after a 401. Discord counts refusals over ten minutes."""


def nonce_for(recipient: int, key: str) -> str:
    """Discord keeps only the first of the messages that carry one nonce within a few minutes."""
    return hashlib.sha256(f"{recipient} {key}".encode()).hexdigest()[:25]


def refusal(error: discord.HTTPException) -> Undeliverable:
    return Undeliverable(_("Discord refused: {reason}", reason=error.text))


class RateLimiter:
    """Lets callers through one at a time. The rate is for the whole bot, and its shards share it evenly."""

    def __init__(self, host: Host, per_second: float) -> None:
        self._host = host
        self._per_second = per_second
        self._turn = asyncio.Lock()

    async def wait(self) -> None:
        async with self._turn:
            settings = self._host.settings.discord
            await asyncio.sleep(settings.shard_count / len(settings.shards) / self._per_second)


class ApiCalls:
    """Spaces out calls, and raises `Undeliverable` for a bad request or `ConnectionError` for one to retry."""

    def __init__(self, host: Host) -> None:
        self._limiter = RateLimiter(host, PER_SECOND)
        self._paused_until = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Make one call inside this. What a 403 or a 404 means is left for the caller to say."""
        await self._limiter.wait()
        if time.monotonic() < self._paused_until:
            raise ConnectionError("Discord has rejected the bot's token.")
        try:
            yield
        except (discord.Forbidden, discord.NotFound):
            raise
        except discord.HTTPException as error:
            if error.status == HTTPStatus.BAD_REQUEST:
                raise refusal(error) from error
            if error.status == HTTPStatus.UNAUTHORIZED:
                self._paused_until = time.monotonic() + _BAD_TOKEN_PAUSE
            raise ConnectionError(str(error)) from error
        except aiohttp.ClientError as error:
            raise ConnectionError(str(error)) from error
