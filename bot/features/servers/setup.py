"""`/setup status`, `channels` and `language`. Other features add their own commands to the family."""

import re

from bot.features.servers import panel, settings
from bot.features.servers.panel import Setting
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.inputs.command import Command, Handler, in_private, in_private_if_possible
from bot.host.inputs.options import Option, read_mention
from bot.host.messages import Reply, Request
from bot.host.replies.spans import Channel, joined, say
from bot.host.replies.wording import language_name
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.i18n import LANGUAGES, N_, _, supported
from puzzles.text import tidy

_AUTO = "auto"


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
    return await panel.show(host, request, page=options.get("page", ""))


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    return [await _language(host, request, server), _channels(request, server)]


async def _language(host: Host, request: Request, server: Server) -> Setting:
    in_use = supported(await host.public_locale(request.space))
    names = {code: language_name(code) for code in LANGUAGES} | {_AUTO: _("The server's own language")}
    menu = panel.menu(request, _("Language"), LANGUAGE.name, "language", names, server.language or _AUTO)
    return Setting(
        "language",
        "🌐",
        _("Language"),
        [say("Public messages: **{language}**", language=language_name(in_use))],
        notes=[_("Private answers are in each member's own language.")],
        controls=[[menu]],
    )


def _channels(request: Request, server: Server) -> Setting:
    def button(label: str, **options: object) -> Button:
        return Button(label, panel.action(request, CHANNELS.name, **options))

    allowed = server.public_channels.split()
    buttons = []
    if _here(request) not in allowed:
        buttons.append(button(_("Add this channel") if allowed else _("Only this channel"), here="yes"))
    elif len(allowed) > 1:
        buttons.append(button(_("Remove this channel"), here="no"))
    if allowed:
        buttons.append(button(_("Any channel"), channels="all"))
    channels = joined(" ", (Channel(int(channel)) for channel in allowed)) or _("any channel")
    return Setting(
        "channels",
        "💬",
        _("Channels"),
        [say("Public play: **{channels}**", channels=channels)],
        notes=[_("Elsewhere, slash commands and buttons answer in private.")],
        controls=[buttons],
    )


def _here(request: Request) -> str:
    return str(request.parent or request.channel)


async def set_channels(host: Host, request: Request, options: Options) -> Reply:
    if not options:
        return await panel.show(host, request, page="channels")
    chosen = options.get("channels", "")
    if "here" in options:
        server = await settings.get(host.store.read, request.space)
        others = [channel for channel in server.public_channels.split() if channel != _here(request)]
        chosen = " ".join([*others, _here(request)] if options["here"] else others)
    await settings.change(host.store, request.space, public_channels=chosen)
    return await panel.show(host, request, panel.saved())


async def set_language(host: Host, request: Request, options: Options) -> Reply:
    chosen = "" if options["language"] == _AUTO else options["language"]
    await settings.change(host.store, request.space, language=chosen)
    return await panel.show(host, request, panel.saved())


def _read_channels(text: str) -> str:
    if tidy(text).lower() in ("all", "any", "everywhere", "すべて"):
        return ""
    words = re.findall(r"<[^<>]*>|[^\s,<]+", text) or [text]
    ids = dict.fromkeys(read_mention("#", word) for word in words)
    return " ".join(map(str, ids))


STATUS = setup_command(
    "status", N_("See and change this server's settings"), status, options=(Option("page", "", hidden=True),)
)

CHANNELS = setup_command(
    "channels",
    N_("Name the channels where play may be public"),
    set_channels,
    options=(
        Option("channels", N_("Channel mentions, or: all"), read=_read_channels),
        Option("here", "", "flag", hidden=True),
    ),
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
            choices=(*LANGUAGES, _AUTO),
            required=True,
        ),
    ),
    example="language:ja",
)
