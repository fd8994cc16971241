"""Fetching the files that a player attached."""

import aiohttp
import discord

from puzzles.errors import Unreadable
from puzzles.formats import check_large_file, check_size, named
from puzzles.i18n import _


async def download(client: discord.Client, attached: list[tuple[str, str, int]], _typed: str) -> list[bytes]:
    """Each attachment is a name, a URL from Discord and a size. `_typed`, a path, is only for the terminal."""
    if not 1 <= len(attached) <= 2:
        raise Unreadable(_("Attach one file, or two: the frame and the words."))
    for name, _url, size in attached:
        check_large_file(name, size)
    check_size(sum(size for _name, _url, size in attached))
    try:
        return [named(await client.http.get_from_cdn(url), name) for name, url, _size in attached]
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Unreadable(_("I could not download that file. Please send it again.")) from None
