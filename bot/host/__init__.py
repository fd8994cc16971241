"""What all features share: the game loop, requests and replies, and the job runner."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from random import Random, SystemRandom

from bot.config import Settings
from bot.host.notifier import Notifier
from bot.runtime.painter import Painter
from bot.runtime.throttle import Throttle
from bot.runtime.workers import Workers
from bot.store import Store, open_store
from puzzles.errors import Refusal
from puzzles.i18n import LANGUAGES, catalogue
from puzzles.registry import PLUG_INS, PUZZLES

log = logging.getLogger(__name__)


@dataclass
class Host:
    """The services that a request may need."""

    settings: Settings
    store: Store
    workers: Workers
    clock: Callable[[], float] = time.time
    notifier: Notifier = field(default_factory=Notifier)
    painter: Painter = field(default_factory=lambda: Painter(Workers(1, niceness=0)))
    idle_workers: Workers = field(default_factory=lambda: Workers(1, niceness=19))
    background: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held around slow work that no player is waiting for, so that it takes one worker at most."""
    random: Random = field(default_factory=SystemRandom)
    """Every puzzle and code comes from this. Only a test should make it predictable."""
    throttle: Throttle | None = None
    """A front end that limits each player's rate puts its throttle here, to be told of heavy work."""

    watch_clock: Callable[[], Awaitable[None]] | None = None
    """Each request calls this, so that none acts on a jump that has not been noticed. The job runner sets it."""

    def now(self) -> int:
        """Milliseconds since 1970."""
        return int(self.clock() * 1000)

    async def public_locale(self, space: int) -> str:
        return await self.store.chosen_language(space) or self.notifier.locale(space)

    async def warm_up(self) -> None:
        """Start the workers and load each puzzle's data there, so that the first player does not wait."""
        for code in LANGUAGES:
            catalogue(code)
        for puzzle in PUZZLES.values():
            try:
                instance = await self.workers.run("warm-up", puzzle.make, {"level": "easy"}, 0)
                view = puzzle.view(instance, puzzle.start(instance), {}, False)
                await self.painter.paint(view.picture)
            except Refusal:
                continue
            except Exception:  # It may be a plug-in's, and the other puzzles can still be played.
                log.exception("The puzzle %s cannot make a game", puzzle.name)


@asynccontextmanager
async def open_host(settings: Settings, random: Random | None = None) -> AsyncIterator[Host]:
    for plug_in in PLUG_INS:
        log.log(logging.WARNING if plug_in.fault else logging.INFO, "%s", plug_in.news)
    async with open_store(settings.storage.database) as store:
        host = Host(settings, store, Workers(), random=random or SystemRandom())
        with closing(host.workers), closing(host.painter.workers), closing(host.idle_workers):
            yield host
