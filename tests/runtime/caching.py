"""A pool of workers that does each piece of the bot's work only once.

Every test starts from the same seed, so many ask for the very same puzzles and pictures.
"""

import pickle

from bot.runtime.workers import Workers
from puzzles.i18n import language


class CachingWorkers(Workers):
    def __init__(self, **settings):
        super().__init__(**settings)
        self._results = {}

    async def run(self, owner, function, *arguments, **limits):
        """A cached result still passes through a worker, so that owners and the queue are treated as usual."""
        if not is_the_bots_own(function):
            return await super().run(owner, function, *arguments, **limits)
        call = pickle.dumps((function, arguments, language.get(), limits))
        if call in self._results:
            return await super().run(owner, pickle.loads, self._results[call], **limits)
        result = await super().run(owner, function, *arguments, **limits)
        self._results[call] = pickle.dumps(result)
        return result


def is_the_bots_own(function):
    """Those depend on their arguments alone. A test's own function may not."""
    unwrapped = getattr(function, "func", function)
    return unwrapped.__module__.startswith(("bot.", "puzzles."))
