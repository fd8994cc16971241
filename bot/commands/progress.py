"""Keeping a player informed while a slow answer is made."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import TypeVar

from bot.host.messages import Request

T = TypeVar("T")

_SECONDS_BETWEEN_NOTES = 3


async def reporting(request: Request, task: asyncio.Task[T], tell: Callable[[str], Awaitable[object]]) -> T:
    """Wait for a task. If the request has a progress note, tell it after a second and then now and again."""
    for seconds in count(1):
        done, _pending = await asyncio.wait([task], timeout=1)
        if done:
            break
        if request.progress and seconds % _SECONDS_BETWEEN_NOTES == 1:
            with suppress(Exception):  # A lost progress note must not lose the answer.
                await tell(f"{request.progress} {seconds} s")
    return task.result()
