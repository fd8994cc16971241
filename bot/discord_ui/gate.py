"""Deciding which requests to take on, so that nothing queues without bound and no player crowds out another."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.discord_ui import interactions, typed
from bot.discord_ui.throttle import Throttle
from bot.host import Host
from bot.host.reply import slip
from bot.runtime import metrics
from puzzles.i18n import _, language, supported

log = logging.getLogger(__name__)

PER_SECOND = 5
BURST = 20
MOST_IN_HAND = 250
"""Less than a second's work. Past this, a request is told "busy" at once instead of waiting its turn."""
MOST_TYPED = 100
"""Typed answers can queue behind a channel's rate limit, so they have a share of their own."""
MOST_REFUSALS = 2000
REMEMBERED = 5000
DRAIN_SECONDS = 12

InHand = set[asyncio.Task[object]]


class Gate:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._throttle = Throttle(host.clock, PER_SECOND, BURST)
        self._warnings = Throttle(host.clock, 0.1, 1)  # Public warnings about a flood must not become one.
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._seen: OrderedDict[int, asyncio.Event] = OrderedDict()
        self._interactions = InHand()
        self._messages = InHand()
        self._refusals = InHand()
        self._draining = False

    async def interaction(self, interaction: discord.Interaction) -> None:
        if self._draining:
            return
        language.set(supported(str(interaction.locale)))
        full = len(self._interactions) >= MOST_IN_HAND
        if interaction.type is discord.InteractionType.autocomplete:
            if not full:
                await self._answer(self._interactions, interactions.autocomplete(self._host, interaction))
            return
        if first := self._seen.get(interaction.id):
            # Only one answer can reach the player, so a second delivery must not race the first, or be played
            # after the first was refused.
            await first.wait()
            await self._answer(self._refusals, interactions.handle(self._host, interaction, again=True))
            return
        done = self._seen[interaction.id] = asyncio.Event()
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        try:
            if not (refusal := self._refusal(interaction.user.id, full)):
                await self._answer(self._interactions, interactions.handle(self._host, interaction))
            elif len(self._refusals) < MOST_REFUSALS:
                await self._answer(self._refusals, interaction.response.send_message(refusal, ephemeral=True))
        finally:
            done.set()

    async def message(self, message: discord.Message, line: str) -> None:
        if self._draining:
            return
        if not (refusal := self._refusal(message.author.id, len(self._messages) >= MOST_TYPED)):
            await self._answer(self._messages, self._in_turn(message, line))
        elif self._warnings.allows(message.author.id) and len(self._refusals) < MOST_TYPED:
            await self._answer(self._refusals, typed.answer(self._host, message, slip(refusal)))

    async def drain(self) -> None:
        """Finish the requests in hand. New ones get no refusal, since a newer process may be playing them."""
        self._draining = True
        if in_hand := self._interactions | self._messages:
            await asyncio.wait(in_hand, timeout=DRAIN_SECONDS)

    async def _in_turn(self, message: discord.Message, line: str) -> None:
        # Only so that one player's lines are played in the order typed: safety is the store's job.
        async with self._turns.setdefault(message.author.id, asyncio.Lock()):
            await typed.handle(self._client, self._host, message, line)

    def _refusal(self, player: int, full: bool) -> str:
        if not self._throttle.allows(player):
            metrics.REQUESTS.labels("too_fast").inc()
            return _("Too fast: the limit is {n} commands a second. That one was not played.", n=PER_SECOND)
        if full:
            metrics.REQUESTS.labels("busy").inc()
            return _("I am busy just now, and nothing was changed. Try again in a moment.")
        return ""

    async def _answer(self, among: InHand, work: Awaitable[object]) -> None:
        task = asyncio.current_task()
        assert task
        among.add(task)
        try:
            with metrics.IN_HAND.track_inprogress(), metrics.ANSWER_SECONDS.time():
                await work
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # Any move is committed, and /board shows it. A malformed answer is our bug.
            level = logging.ERROR if getattr(error, "code", 0) == 50035 else logging.WARNING
            log.log(level, "An answer did not reach Discord: %s", error)
        finally:
            among.discard(task)
