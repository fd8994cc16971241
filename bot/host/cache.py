"""Facts about a space that every move needs, kept for a few seconds so that a move need not read them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from bot.store import Store
from bot.store.database import Sql

KEPT_MILLIS = 5000

T = TypeVar("T")


@dataclass
class _Kept(Generic[T]):
    since: int
    by_space: dict[int, T] = field(default_factory=dict)


class Recent(Generic[T]):
    """It may lag a few seconds behind another process's change. After one's own change, call `forget`."""

    def __init__(self, read: Callable[[Sql, int], Awaitable[T]]) -> None:
        self._read = read
        self._kept = WeakKeyDictionary[Store, _Kept[T]]()

    async def get(self, store: Store, space: int, now: int) -> T:
        kept = self._kept.get(store)
        if kept is None or abs(now - kept.since) > KEPT_MILLIS:
            kept = self._kept[store] = _Kept(since=now)
        if space not in kept.by_space:
            kept.by_space[space] = await self._read(store.read, space)
        return kept.by_space[space]

    def forget(self, store: Store) -> None:
        self._kept.pop(store, None)
