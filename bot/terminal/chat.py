"""The terminal chat: a line in, a reply out."""

import asyncio
import hashlib
import json
import secrets
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from rich.console import Console

from bot.commands import dispatch
from bot.host import Host
from bot.host.jobs import Runner
from bot.host.messages import TERMINAL, Reply, Request, reporting
from bot.terminal.display import full_text, styled
from puzzles.decoding import MAX_BYTES
from puzzles.errors import Unreadable
from puzzles.i18n import _, language
from puzzles.text import plain, quote, tidy


def request_from(name: str) -> Request:
    """Terminal players are known by name alone. Their ids are negative, so none is a Discord id."""
    digest = hashlib.blake2b(tidy(name).casefold().encode(), digest_size=7).digest()
    return Request(
        secrets.token_hex(12),
        TERMINAL,
        -1 - int.from_bytes(digest),
        name,
        locale=language.get(),
        fetch=_local_file,
    )


async def _local_file(name: str) -> list[bytes]:
    path = Path(name.strip(" '\""))
    try:
        return [await asyncio.to_thread(lambda: read_file(path.expanduser()))]
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Unreadable(
            _("Cannot read {file}: {reason}.", file=quote(str(path), 200), reason=reason)
        ) from None


def read_file(path: Path) -> bytes:
    """No more than it takes to tell that a file is over the limit."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


async def show_progress(text: str) -> None:
    print(text, file=sys.stderr, end="\r" if sys.stderr.isatty() else "\n", flush=True)


async def _piped_lines() -> AsyncIterator[str]:
    while line := await asyncio.to_thread(sys.stdin.readline):
        yield line.rstrip("\r\n")


async def chat(host: Host, name: str, as_json: bool) -> None:
    console = Console(highlight=False, soft_wrap=True)
    if as_json or not sys.stdin.isatty():
        await _converse(host, name, _piped_lines(), None if as_json else console)
        return
    from bot.terminal.prompt import prompted_lines  # Slow to import, and a pipe has no use for it.

    console.print(
        styled(_("Try `/hanoi`, `/skeleton`, `/coins` or `/help`. `/quit` leaves; games are saved."))
    )
    stocking = asyncio.create_task(Runner(host, ["stock"]).serve())
    try:
        await _converse(host, name, prompted_lines(host, name), console)
    finally:
        stocking.cancel()
        await asyncio.wait([stocking])


async def _converse(host: Host, name: str, lines: AsyncIterator[str], console: Console | None) -> None:
    async for line in lines:
        request, reply = request_from(name), Reply("")
        if tidy(line):
            reply = await reporting(
                request, asyncio.create_task(dispatch.typed(host, request, line)), show_progress
            )
        text = full_text(reply)
        if console is None:
            print(json.dumps({"ok": reply.ok, "text": plain(text), "game": reply.game}), flush=True)
        elif text:
            console.print(styled(text), style=None if reply.ok else "red", end="\n\n")
