"""Doing work in batches: whatever arrives while one batch is running goes into the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Batcher(Generic[Item, Answer]):
    """A lone item starts at once. Under load, many items share the cost of one round trip."""

    def __init__(self, work: Callable[[list[Item]], Awaitable[list[Answer]]], largest: int) -> None:
        self._work = work
        self._largest = largest
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def add(self, item: Item) -> Answer:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._drain())
        return await answer

    async def _drain(self) -> None:
        while self._waiting:
            batch = self._waiting[: self._largest]
            del self._waiting[: self._largest]
            try:
                answers = await self._work([item for item, _answer in batch])
            except Exception as error:
                for _item, waiting in batch:
                    if not waiting.cancelled():  # An error that nobody reads would be logged at exit.
                        waiting.set_exception(error)
            else:
                for (_item, waiting), answer in zip(batch, answers):
                    if not waiting.cancelled():
                        waiting.set_result(answer)
