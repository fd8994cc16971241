"""The optional health and Prometheus endpoints."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.config import ConfigError
from bot.discord_ui.client import PuzzleBot
from bot.runtime import metrics
from bot.store.database import StoreError


@asynccontextmanager
async def monitoring(bot: PuzzleBot) -> AsyncIterator[None]:
    settings = bot.host.settings.monitor
    if not settings.port:
        yield
        return
    from aiohttp import web  # Most bots have no use for its memory.

    async def health(request: web.Request) -> web.Response:
        checks = {"discord": bot.is_connected(), "database": True, "requests": not bot.gate.is_stuck()}
        try:
            await asyncio.wait_for(bot.host.store.note("health"), 3)
        except (StoreError, TimeoutError):
            checks["database"] = False
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def prometheus_metrics(request: web.Request) -> web.Response:
        metrics.SERVERS.set(len(bot.guilds))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", prometheus_metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            raise ConfigError(
                f"Cannot listen on port {settings.port} of {settings.host}: {error.strerror}."
            ) from None
        yield
    finally:
        await runner.cleanup()
