"""The interactive prompt, with history and completion."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import suppress

from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from bot.commands.catalogue import TYPED
from bot.commands.dispatch import suggest
from bot.commands.shared_verbs import version_for
from bot.host import Host
from bot.parsing.line import SLASH_KEYS
from bot.store.database import StoreError
from bot.terminal.player import request_from
from puzzles.errors import Refusal
from puzzles.i18n import language


class Commands(Completer):
    """Completes command names, options, choices, and whatever the player's game suggests."""

    def __init__(self, host: Host, name: str) -> None:
        self._host = host
        self._request = request_from(name, language.get())

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterable[Completion]:
        return ()  # The prompt only ever asks the asynchronous way.

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        first, *others = document.text_before_cursor.lstrip("/ ").lower().split(" ")
        typed = others[-1] if others else first
        words = [] if others else [*TYPED, "quit"]
        if others and (command := TYPED.get(first)):
            with suppress(Refusal, StoreError):
                command = await version_for(self._host, self._request, command)
            for option in command.offered:
                offered = await suggest(self._host, self._request, first, option.name, {})
                words += [choice.value for choice in offered]
                if not option.required:
                    words += [f"{option.name}:{choice}" for choice in option.choices or [""]]
        for word in words:
            if word.lower().startswith(typed):
                yield Completion(word, -len(typed))


def _history() -> History:
    try:
        return FileHistory(user_state_path("puzzlehost", appauthor=False, ensure_exists=True) / "history")
    except OSError:
        return InMemoryHistory()


async def prompted_lines(host: Host, name: str) -> AsyncIterator[str]:
    session = PromptSession[str](f"{name}> ", history=_history(), completer=Commands(host, name))
    while True:
        try:
            line = await session.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return
        if line.strip(" /" + SLASH_KEYS).lower() in ("quit", "exit"):
            return
        yield line
