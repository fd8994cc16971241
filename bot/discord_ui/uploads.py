"""Fetching the files that a player attached."""

import aiohttp
import discord

from puzzles.decoding import check_size
from puzzles.errors import Unreadable
from puzzles.i18n import _


async def download(client: discord.Client, attached: list[tuple[str, int]], _name: str) -> list[bytes]:
    """Each attachment is a URL from Discord and a size. Whatever the player typed names nothing here."""
    if not 1 <= len(attached) <= 2:
        raise Unreadable(_("Attach one file, or two: the frame and the words."))
    check_size(sum(size for _url, size in attached))
    try:
        return [await client.http.get_from_cdn(url) for url, _size in attached]
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise Unreadable(_("I could not download that file. Please send it again.")) from None
