"""The terminal chat: a line in, a reply out."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Callable
from functools import partial

from rich.console import Console

from bot.commands import dispatch
from bot.commands.progress import reporting
from bot.host import Host
from bot.host.jobs import Runner
from bot.host.messages import Reply
from bot.host.replies.spans import say
from bot.terminal.display import shown, styled
from bot.terminal.player import request_from
from puzzles.i18n import language
from puzzles.text import tidy


async def chat(host: Host, name: str, as_json: bool) -> None:
    await host.store.delete_expired_copies(host.clock())  # No hourly job runs here.
    console = Console(highlight=False, soft_wrap=True)
    show = _print_json if as_json else partial(_print_text, console)
    if as_json or not sys.stdin.isatty():
        await _answer_lines(host, name, _piped_lines(), show)
        return
    from bot.terminal.prompt import prompted_lines  # Slow to import, and a pipe has no use for it.

    console.print(
        styled(say("Try `/hanoi`, `/skeleton`, `/coins` or `/help`. `/quit` leaves; games are saved."))
    )
    stocking = asyncio.create_task(Runner(host, ["stock"]).serve())
    try:
        await _answer_lines(host, name, prompted_lines(host, name), show)
    finally:
        stocking.cancel()
        await asyncio.wait([stocking])


async def _answer_lines(
    host: Host, name: str, lines: AsyncIterator[str], show: Callable[[Reply], None]
) -> None:
    async for line in lines:
        if not tidy(line):
            show(Reply.of())
            continue
        request = request_from(name, language.get())
        answering = asyncio.create_task(dispatch.typed(host, request, line))
        show(await reporting(request, answering, _print_progress))


async def _piped_lines() -> AsyncIterator[str]:
    while line := await asyncio.to_thread(sys.stdin.readline):
        yield line.rstrip("\r\n")


def _print_json(reply: Reply) -> None:
    answer = {"ok": reply.ok, "text": shown(reply).plain, "game": reply.game}
    if reply.standings is not None:
        answer["standings"] = reply.standings
    print(json.dumps(answer), flush=True)


def _print_text(console: Console, reply: Reply) -> None:
    if text := shown(reply):
        console.print(text, style=None if reply.ok else "red", end="\n\n")


async def _print_progress(text: str) -> None:
    print(text, file=sys.stderr, end="\r" if sys.stderr.isatty() else "\n", flush=True)
