"""Who is at the terminal, and the files that they can name."""

import asyncio
import hashlib
import secrets
from pathlib import Path

from bot.host.messages import TERMINAL, Request
from puzzles.errors import Unreadable
from puzzles.formats import MAX_BYTES, named
from puzzles.i18n import _
from puzzles.text import quote, tidy


def request_from(name: str, locale: str) -> Request:
    return Request(
        id=secrets.token_hex(12),
        space=TERMINAL,
        player=_id_of(name),
        name=name,
        locale=locale,
        fetch=_local_file,
    )


def _id_of(name: str) -> int:
    """Terminal players are known by name alone. Their ids are negative, so none is a Discord id."""
    digest = hashlib.blake2b(tidy(name).casefold().encode(), digest_size=7).digest()
    return -1 - int.from_bytes(digest)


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
        return named(file.read(MAX_BYTES + 1), path.name)
