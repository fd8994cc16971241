"""Deciding which requests to take on, so that nothing queues without bound and nobody crowds out another."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable
from weakref import WeakValueDictionary

import aiohttp
import discord

from bot.discord_ui.inbound import interactions, typed_commands
from bot.discord_ui.inbound.capacity import Capacity, count_down
from bot.host import Host
from bot.host.refusals import refusal_reply
from bot.runtime import metrics
from bot.runtime.throttle import Throttle
from puzzles.i18n import _, language, supported

log = logging.getLogger(__name__)

PER_SECOND = 5
BURST = 20
"""A player may give `PER_SECOND` commands a second, after a first burst of this many."""
MOST_IN_PROGRESS = 300
"""Less than a second's work. Past this, a request is told "busy" at once instead of waiting its turn."""
MOST_FOR_A_PLAYER = 20
MOST_TYPED = 100
"""Typed answers can queue behind a channel's rate limit, so they have places of their own."""
MOST_REFUSALS = 2000
"""Saying "busy" takes a call too. Past this many at once, a request gets no answer."""
REMEMBERED_INTERACTIONS = 5000
"""The ids of this many are kept, to recognise one that Discord delivers twice."""
DRAIN_SECONDS = 12


class Gate:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._throttle = host.throttle = Throttle(host.clock, PER_SECOND, BURST)
        self._warnings = Throttle(host.clock, 0.1, 1)  # Public warnings about a flood must not become one.
        self._interactions = Capacity(MOST_IN_PROGRESS, MOST_FOR_A_PLAYER)
        self._messages = Capacity(MOST_TYPED, for_a_player=1)
        self._refusals = Capacity(MOST_REFUSALS, for_a_player=MOST_REFUSALS // 10)
        self._seen = OrderedDict[int, asyncio.Event]()
        self._turns = WeakValueDictionary[int, asyncio.Lock]()
        self._lines_typed = Counter[int]()  # By each player, and not yet answered.
        self._typed_tasks: set[asyncio.Task[object]] = set()
        self._draining = False

    def is_stuck(self) -> bool:
        return self._interactions.is_stuck() or self._messages.is_stuck()

    async def drain(self) -> None:
        """Finish the requests in progress. New ones are ignored, since a newer process may be answering them."""
        self._draining = True
        if in_progress := {*self._interactions.in_progress, *self._typed_tasks}:
            await asyncio.wait(in_progress, timeout=DRAIN_SECONDS)

    async def interaction(self, interaction: discord.Interaction) -> None:
        if self._draining:
            return
        self._host.painter.workers.wake()  # After a rest, it then starts while the puzzle is being made.
        language.set(supported(str(interaction.locale)))
        asker = (interaction.user.id, interaction.guild_id or interaction.user.id)
        if interaction.type is discord.InteractionType.autocomplete:
            if self._interactions.admits(*asker):
                await _answer(self._interactions, asker, interactions.autocomplete(self._host, interaction))
            return
        if first := self._seen.get(interaction.id):
            # Discord has delivered this interaction twice, and will accept only one answer.
            # So the copy waits for the first, and is never played itself.
            await first.wait()
            await _answer(self._refusals, asker, interactions.handle(self._host, interaction, again=True))
            return

        done = self._seen[interaction.id] = asyncio.Event()
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        try:
            refusal = self._refusal_if_too_fast(interaction.user.id) or _refusal_if_full(
                self._interactions, asker
            )
            if not refusal:
                await _answer(self._interactions, asker, interactions.handle(self._host, interaction))
            elif self._refusals.admits(*asker):
                await _answer(
                    self._refusals, asker, interaction.response.send_message(refusal, ephemeral=True)
                )
        finally:
            done.set()

    async def message(self, message: discord.Message, line: str) -> None:
        if self._draining:
            return
        self._host.painter.workers.wake()
        player = message.author.id
        asker = (player, message.guild.id if message.guild else player)
        refusal = self._refusal_if_too_fast(player) or await self._play_in_turn(message, line, asker)
        if refusal and self._warnings.allows(player) and len(self._refusals.in_progress) < MOST_TYPED:
            await _answer(
                self._refusals, asker, typed_commands.answer(self._host, message, refusal_reply(refusal))
            )

    async def _play_in_turn(self, message: discord.Message, line: str, asker: tuple[int, int]) -> str:
        """A player's lines are played in the order typed, and take a place one at a time. Returns any refusal."""
        player = message.author.id
        self._messages.cancel_hung_requests(*asker)
        if self._lines_typed[player] >= MOST_FOR_A_PLAYER:
            return _("I am still working on your last request. Try again in a moment.")
        task = asyncio.current_task()
        assert task
        self._lines_typed[player] += 1
        self._typed_tasks.add(task)
        try:
            async with self._turns.setdefault(player, asyncio.Lock()):
                refusal = _refusal_if_full(self._messages, asker)
                if not refusal:
                    await _answer(
                        self._messages, asker, typed_commands.handle(self._client, self._host, message, line)
                    )
                return refusal
        finally:
            self._typed_tasks.discard(task)
            count_down(self._lines_typed, player)

    def _refusal_if_too_fast(self, player: int) -> str:
        if self._throttle.allows(player):
            return ""
        metrics.REQUESTS.labels("too_fast").inc()
        return _(
            "Too fast: the limit is {n} commands a second, and fewer on a very large board. That one was not played.",
            n=PER_SECOND,
        )


def _refusal_if_full(capacity: Capacity, asker: tuple[int, int]) -> str:
    if capacity.admits(*asker):
        return ""
    metrics.REQUESTS.labels("busy").inc()
    # It does not promise that nothing changed, because during an upgrade another process may have played it.
    return _("I am busy just now. Try again in a moment; `/board` shows where you stand.")


async def _answer(capacity: Capacity, asker: tuple[int, int], work: Awaitable[object]) -> None:
    try:
        with capacity.place(*asker), metrics.IN_HAND.track_inprogress(), metrics.ANSWER_SECONDS.time():
            await work
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        # Any move is committed, and /board shows it. A malformed answer is our bug.
        level = logging.ERROR if getattr(error, "code", 0) == 50035 else logging.WARNING
        log.log(level, "An answer did not reach Discord: %s", error)
