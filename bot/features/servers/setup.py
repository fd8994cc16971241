"""`/setup status`, `channels` and `language`. Other features add their own commands to the family."""

import re

from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.feature import Hook
from bot.host.inputs.command import Command, Handler, in_private, in_private_if_possible
from bot.host.inputs.options import Option, read_mention
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Text
from bot.host.replies.spans import Channel, Rich, joined, say
from bot.host.replies.wording import language_name
from puzzles.contract import Options
from puzzles.i18n import LANGUAGES, N_, _, supported
from puzzles.text import tidy

STATUS_OF = Hook[[Host, Request, Server], list[Block]]()
"""Asks what else `/setup status` should say about a server."""


def setup_command(
    name: str,
    about: str,
    run: Handler,
    *,
    options: tuple[Option, ...] = (),
    example: str = "",
    rest: str = "",
    about_members: bool = False,
) -> Command:
    """One that is `about_members` is never answered in public."""
    return Command(
        f"setup {name}",
        about,
        run,
        options=options,
        example=example,
        rest=rest,
        for_managers=True,
        scene=in_private if about_members else in_private_if_possible,
    )


async def status(host: Host, request: Request, options: Options) -> Reply:
    server = await settings.get(host.store.read, request.space)
    language = supported(await host.public_locale(request.space))
    from_features = await STATUS_OF(host, request, server)
    return Reply.of(
        *(block for blocks in from_features for block in blocks),
        Text(_("Public messages are in {language}.", language=language_name(language))),
        Text(_where_play_is_public(server)),
    )


def _where_play_is_public(server: Server) -> Rich:
    if not server.public_channels:
        return _("Play may be public in any channel.")
    channels = joined(" ", (Channel(int(channel)) for channel in server.public_channels.split()))
    return say("Play is public in {channels}, and private elsewhere.", channels=channels)


async def set_channels(host: Host, request: Request, options: Options) -> Reply:
    if "channels" in options:
        await settings.change(host.store, request.space, public_channels=options["channels"])
    return await status(host, request, options)


async def set_language(host: Host, request: Request, options: Options) -> Reply:
    chosen = "" if options["language"] == "auto" else options["language"]
    await settings.change(host.store, request.space, language=chosen)
    return await status(host, request, options)


def _read_channels(text: str) -> str:
    if tidy(text).lower() in ("all", "any", "everywhere", "すべて"):
        return ""
    words = re.findall(r"<[^<>]*>|[^\s,<]+", text) or [text]
    ids = dict.fromkeys(read_mention("#", word) for word in words)
    return " ".join(map(str, ids))


STATUS = setup_command("status", N_("Show the next post and the last failure"), status)

CHANNELS = setup_command(
    "channels",
    N_("Name the channels where play may be public"),
    set_channels,
    options=(Option("channels", N_("Channel mentions, or: all"), read=_read_channels),),
    example="channels:#games #puzzles",
    rest="channels",
)

LANGUAGE = setup_command(
    "language",
    N_("Choose the language of public messages"),
    set_language,
    options=(
        Option(
            "language",
            N_("A language, or auto for the server's own"),
            choices=(*LANGUAGES, "auto"),
            required=True,
        ),
    ),
    example="language:ja",
)
