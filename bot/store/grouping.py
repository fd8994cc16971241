"""Group commit: writes that arrive while one commit is reaching the disk all share the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.store.database import UNORDERED, Database, Transaction

Item = TypeVar("Item")
Answer = TypeVar("Answer")

LARGEST_GROUP = 100


class GroupCommit(Generic[Item, Answer]):
    """Nobody waits for company, and nobody is answered before their own item is durable."""

    def __init__(
        self, database: Database, write: Callable[[Transaction, list[Item]], Awaitable[list[Answer]]]
    ) -> None:
        self._db, self._write = database, write
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def add(self, item: Item) -> Answer:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return await asyncio.shield(answer)

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:LARGEST_GROUP], self._waiting[LARGEST_GROUP:]
            try:
                async with self._db.transaction(UNORDERED) as sql:
                    answers = await self._write(sql, [item for item, _answer in group])
            except Exception as error:
                for _item, waiting in group:
                    waiting.set_exception(error)
            else:
                for (_item, waiting), answer in zip(group, answers):
                    waiting.set_result(answer)
