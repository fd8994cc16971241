"""The front door. A typed line, a slash command and a click all end up in `_run`, and never raise.

A control's id is `target|line`, where the line is an ordinary command. The target is `game.version`
for a board, `@player` for a message that this player may turn the pages of, or empty.
"""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.commands.catalogue import COMMANDS
from bot.commands.model import Command
from bot.commands.parser import check_length, parse
from bot.host import Host, finding, play
from bot.host.messages import Pin, Reply, Request, slip
from bot.host.table import Table
from bot.runtime import metrics
from bot.store.database import StoreError
from puzzles.contract import Options
from puzzles.controls import MENU_SIZE, MORE, Choice
from puzzles.errors import Confidential, Illegal, Refusal, Unreadable
from puzzles.i18n import LANGUAGES, _, names
from puzzles.text import tidy

log = logging.getLogger(__name__)

TYPED = {name: command for name, command in COMMANDS.items() if not command.hidden}


def control_id(reply: Reply, action: str) -> str:
    """An action with no target of its own is pinned to the reply's board."""
    if "|" in action:
        return action
    return f"{reply.pin.game}.{reply.pin.version}|{action}" if reply.pin else f"|{action}"


def language_of(line: str) -> str:
    """The language in which a line names its command; empty if it names none."""
    word = tidy(line).lower().lstrip("/").split(maxsplit=1)[:1]
    return next((code for code in LANGUAGES for name in TYPED if [names(name.split()[0])[code]] == word), "")


async def typed(host: Host, request: Request, line: str, extra: Options | None = None) -> Reply:
    async def work() -> Reply:
        command, options = parse(line, TYPED)
        return await _run(host, request, command, options, extra or {})

    return await _guarded(host, request, work)


async def slashed(host: Host, request: Request, name: str, options: Options) -> Reply:
    async def work() -> Reply:
        if name not in TYPED:
            raise Unreadable(_("That command is out of date. Reload Discord and try again."))
        return await _run(host, request, TYPED[name], {}, options)

    return await _guarded(host, request, work)


async def clicked(
    host: Host, request: Request, control: str, values: Sequence[str] = (), fields: Options | None = None
) -> Reply:
    """A button, a menu with its picked `values`, or a form with its `fields`."""

    async def work() -> Reply:
        target, _bar, line = control.partition("|")
        if target[:1].isdecimal():
            request.pin = Pin(*map(int, target.split(".")))
        if values and values[0].startswith(MORE) and line.split()[0] != "pick":
            line = f"pick {line.split()[0]}"  # Turning a menu's page is a draft, not a move.
        command, options = parse(f"{line} {','.join(values)}".rstrip(), COMMANDS)
        reply = await _run(host, request, command, options, fields or {})
        if target.startswith("@"):
            reply.in_place = target == f"@{request.player}"
            reply.private |= not reply.in_place
        return reply

    return await _guarded(host, request, work)


async def repeated(host: Host, request: Request) -> Reply:
    """A request that has been dealt with already: show its board again, and play nothing."""

    async def work() -> Reply:
        if game := await host.store.games.of_request(request.id):
            return await play.reopen(host, request, game)
        raise Illegal(_("That request came twice, and the second changed nothing."))

    return await _guarded(host, request, work)


async def suggest(host: Host, request: Request, name: str, option: str, given: Options) -> list[Choice]:
    """Values to offer while an option is typed."""
    request.answer_in(private=True)
    command = TYPED.get(name)
    declared = command.option(option) if command else None
    if declared and declared.like:
        return declared.like(given.get(option, ""))[:MENU_SIZE]
    if command and declared and declared.suggests:
        with suppress(Refusal, StoreError):
            table = Table.of(await finding.find(host, request, command.puzzle))
            return table.view().suggest(option, given)[:MENU_SIZE] if table.is_open else []
    return []


async def _run(host: Host, request: Request, command: Command, parsed: Options, given: Options) -> Reply:
    check_length(sum(len(value) for value in given.values() if isinstance(value, str)))
    options = dict(parsed)
    for option in command.options:
        if given.get(option.name, "") != "":
            options[option.name] = option.convert(given[option.name])
    if command.opens_form and not options:
        command, options = COMMANDS["form"], {"command": command.name}
    _admit(request, command, options)
    if "file" in options and request.fetch:
        options["file"] = await request.fetch(options["file"])
    reply = await command.run(host, request, options)
    reply.private |= request.quiet
    if reply.ok and reply.private and request.exposed:
        raise Illegal(_("That answer is private, and this channel is not. Use the slash command."))
    return reply


def _admit(request: Request, command: Command, options: Options) -> None:
    """Refuse what may not be done here, before anything is played."""
    in_dm = request.in_discord and not request.in_server
    if (command.for_managers and not request.in_server) or (command.for_a_crowd and in_dm):
        raise Illegal(_("That needs the bot to be in a Discord server."))
    if command.for_managers:
        if not request.manager:
            raise Illegal(_("`/{command}` needs the Manage Server permission.", command=command.name))
        if lacking := [o.name for o in command.options if o.required and o.name not in options]:
            raise Unreadable(
                _("`{name}:` needs a value.", name=lacking[0])
                + " "
                + _("Try `{example}`.", example=command.usage)
            )
    elif request.play_in and not request.pin:  # A pinned control edits a message that is there already.
        request.quiet = True
        where = " ".join(f"<#{channel}>" for channel in request.play_in[:10])
        if command.for_a_crowd:
            raise Illegal(_("Play is private in this channel. Try that in {channels}.", channels=where))
        if request.exposed:
            raise Illegal(
                _(
                    "Play is private in this channel. Use slash commands here, or type in {channels}.",
                    channels=where,
                )
            )


async def _guarded(host: Host, request: Request, work: Callable[[], Awaitable[Reply]]) -> Reply:
    """The one place that tells a player's slip from the database's trouble and from our bug."""
    request.answer_in(private=True)
    outcome = "refused"
    try:
        if request.in_server:
            server = await host.store.servers.cached(request.space)
            request.public_locale = server.language or request.public_locale
            public = server.public_channels.split()
            request.play_in = [] if {str(request.channel), str(request.parent)} & set(public) else public
            request.answer_in(private=True)
        reply = await work()
        outcome = "ok" if reply.ok else "refused"
        return reply
    except Confidential as refusal:
        return slip(refusal.in_public if request.exposed else str(refusal))
    except Refusal as refusal:
        return slip(str(refusal))
    except StoreError as error:
        outcome = "database"
        log.warning("The database is unavailable: %s", error)
        return slip(_("I could not reach my database. Please try again; `/board` shows where you stand."))
    except Exception:
        outcome, reference = "error", secrets.token_hex(4)
        log.exception(
            "Unexpected error, reference %s (request %s, space %d)", reference, request.id, request.space
        )
        return slip(
            _(
                "Something went wrong on my side. The bot's owner can find `{reference}` in the log.",
                reference=reference,
            )
        )
    finally:
        metrics.REQUESTS.labels(outcome).inc()
