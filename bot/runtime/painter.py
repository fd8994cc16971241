"""Drawing pictures in a process of their own. In threads they fight the event loop for the interpreter."""

import logging
import traceback
from collections.abc import Callable

from bot.runtime.batching import Batcher
from bot.runtime.workers import Workers
from puzzles.errors import Refusal
from puzzles.i18n import language

log = logging.getLogger(__name__)

Order = tuple[Callable[[], bytes], str]  # What to draw, and in which language.


def _draw_all(orders: list[Order]) -> list[bytes | str]:
    """Each picture, or the traceback of its failure."""
    drawn: list[bytes | str] = []
    for draw, code in orders:
        language.set(code)
        try:
            drawn.append(draw())
        except Exception:
            drawn.append(traceback.format_exc())
    return drawn


class Painter:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._orders = Batcher[Order, bytes | str](
            lambda orders: workers.run(self, _draw_all, orders), largest=16
        )

    async def paint(self, draw: Callable[[], bytes]) -> bytes:
        """Nothing, if it cannot be drawn: the move is made by now, and must still be answered."""
        try:
            drawn = await self._orders.add((draw, language.get()))
        except Refusal as error:
            log.warning("No picture: %s", error)
            return b""
        if isinstance(drawn, str):
            log.error("No picture: %s", drawn)
            return b""
        return drawn
