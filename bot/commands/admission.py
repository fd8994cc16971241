"""Where each command may be used, and by whom. All this is checked before anything is played."""

from dataclasses import replace

from bot.features.servers import settings
from bot.host import Host
from bot.host.inputs.command import Command
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Channel, joined, say
from puzzles.contract import Options
from puzzles.errors import Unreadable
from puzzles.i18n import _, paragraph

_MOST_CHANNELS_NAMED = 10


async def with_server_settings(host: Host, request: Request) -> Request:
    """The request, with what the server's managers have chosen: a language, and where play may be public."""
    if not request.in_server:
        return request
    now = host.now()
    server = await settings.RECENT.get(host.store, request.space, now)
    await settings.note_use(host.store, server, now)
    if not (server.language or server.public_channels):
        return request
    return replace(
        request,
        public_locale=server.language or request.public_locale,
        play_in=server.public_channels_besides(request.channel, request.parent),
    )


def is_kept_private(request: Request, command: Command) -> bool:
    """Whether the server allows no public play here. Managers' commands are not play."""
    return bool(request.play_in) and not (command.for_managers or command.for_organisers)


def admit(request: Request, command: Command, options: Options) -> None:
    in_dm = request.in_discord and not request.in_server
    needs_others = command.for_a_crowd or command.for_organisers
    if (command.for_managers and not request.in_server) or (needs_others and in_dm):
        raise Refused(_("That needs the bot to be in a Discord server."))
    if command.for_managers or command.for_organisers:
        _admit_manager(request, command, options)
    if is_kept_private(request, command):
        _admit_in_private(request, command)


def _admit_manager(request: Request, command: Command, options: Options) -> None:
    if not request.may_organise and command.hidden:
        raise Refused(_("That needs the Manage Server permission."))
    if not request.may_organise:
        raise Refused(say("`/{command}` needs the Manage Server permission.", command=command.name))
    for option in command.options:
        if option.required and option.name not in options:
            fault = _("`{name}:` needs a value.", name=option.name)
            raise Unreadable(paragraph(fault, _("Try `{example}`.", example=command.usage)))


def _admit_in_private(request: Request, command: Command) -> None:
    elsewhere = joined(" ", (Channel(int(channel)) for channel in request.play_in[:_MOST_CHANNELS_NAMED]))
    if command.for_a_crowd:
        raise Refused(say("Play is private in this channel. Try that in {channels}.", channels=elsewhere))
    if request.exposed:
        raise Refused(
            say(
                "Play is private in this channel. Use slash commands here, or type in {channels}.",
                channels=elsewhere,
            )
        )
