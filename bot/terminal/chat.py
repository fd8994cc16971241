"""The terminal chat: a line in, a reply out."""

import asyncio
import hashlib
import json
import secrets
import sys
from collections.abc import AsyncIterator

from rich.console import Console

from bot.commands import dispatch
from bot.host import Host
from bot.host.messages import TERMINAL, Reply, Request
from bot.terminal.display import full_text, styled
from puzzles.i18n import _
from puzzles.text import plain, tidy


def request_from(name: str) -> Request:
    """Terminal players are known by name alone. Their ids are negative, so none is a Discord id."""
    digest = hashlib.blake2b(tidy(name).casefold().encode(), digest_size=7).digest()
    return Request(secrets.token_hex(12), TERMINAL, -1 - int.from_bytes(digest), name)


async def _piped_lines() -> AsyncIterator[str]:
    while line := await asyncio.to_thread(sys.stdin.readline):
        yield line.rstrip("\r\n")


async def chat(host: Host, name: str, as_json: bool) -> None:
    console = Console(highlight=False, soft_wrap=True)
    lines = _piped_lines()
    if sys.stdin.isatty() and not as_json:
        from bot.terminal.prompt import prompted_lines  # Slow to import, and a pipe has no use for it.

        console.print(
            styled(_("Try `/hanoi`, `/skeleton`, `/coins` or `/help`. `/quit` leaves; games are saved."))
        )
        lines = prompted_lines(host, name)
    async for line in lines:
        reply = await dispatch.typed(host, request_from(name), line) if tidy(line) else Reply("")
        text = full_text(reply)
        if as_json:
            print(json.dumps({"ok": reply.ok, "text": plain(text), "game": reply.game}), flush=True)
        elif text:
            console.print(styled(text), style=None if reply.ok else "red", end="\n\n")
