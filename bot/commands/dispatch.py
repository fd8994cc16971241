"""The front door. A typed line, a slash command and a click all end up in `_run`, and none of them raises."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from bot.commands import admission
from bot.commands.catalogue import COMMANDS, TYPED
from bot.commands.shared_verbs import SharedVerb, version_for
from bot.host import Host
from bot.host.feature import NEWS_FOR
from bot.host.games.loaded import LoadedGame
from bot.host.games.lookup import find, private_game, scene_of
from bot.host.games.redisplay import show_again
from bot.host.inputs import forms, questions
from bot.host.inputs.command import Command, Scene
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused, not_in_public, refusal_reply, refusal_reply_for
from bot.host.replies import control_ids
from bot.host.replies.control_ids import Pin
from bot.host.replies.spans import Markup, say
from bot.parsing import line as parsing
from bot.parsing.line import check_length, is_too_long, read_options, split_command
from bot.parsing.values import convert
from bot.runtime import metrics
from bot.store.database import StoreError, Superseded
from puzzles.contract import Options
from puzzles.controls import MENU_SIZE, MORE, Action, Choice
from puzzles.errors import Confidential, Illegal, Refusal
from puzzles.i18n import _, language, speaking

log = logging.getLogger(__name__)

TIME_LIMIT = 60
"""Seconds for a whole request. Each step has a limit of its own, so only one that has hung meets this."""

TIME_LIMIT_IF_SLOW = 240


@dataclass(frozen=True)
class _Call:
    """A command and its options, however they were given."""

    command: Command
    text: str = ""  # What follows the command's name in a line.
    given: Options = field(default_factory=dict)  # From Discord or a form, so still to be converted.
    pin: Pin | None = None
    reader: int | None = None  # Who may turn the pages of the message that was clicked.


async def typed(host: Host, request: Request, line: str, extra: Options | None = None) -> Reply:
    def read() -> _Call:
        command, text = split_command(line, TYPED)
        return _Call(command, text, given=extra or {})

    return await _answer(host, request, read)


async def slashed(host: Host, request: Request, name: str, options: Options) -> Reply:
    def read() -> _Call:
        if name not in TYPED:
            raise Refused(_("That command is out of date. Reload Discord and try again."))
        return _Call(TYPED[name], given=options)

    return await _answer(host, request, read)


async def clicked(
    host: Host, request: Request, control: str, values: Sequence[str] = (), fields: Options | None = None
) -> Reply:
    """A button, a menu with its picked `values`, or a form with its `fields`."""

    def read() -> _Call:
        click = control_ids.read(control)
        line = click.line
        if values and values[0].startswith(MORE) and line.split()[0] != "pick":
            line = f"pick {line.split()[0]}"  # Turning a menu's page is a draft, not a move.
        command, text = split_command(f"{line} {','.join(values)}".rstrip(), COMMANDS)
        return _Call(command, text, given=fields or {}, pin=click.pin, reader=click.reader)

    reply = await _answer(host, request, read)
    if fields:
        with suppress(StoreError):
            await forms.after_sending(host, request, control, fields, reply)
    return reply


async def repeated(host: Host, request: Request) -> Reply:
    """A request that has been dealt with already: show its board again, and play nothing."""
    return await _answer(host, request, lambda: _Call(_REPEAT))


async def _scene_of_repeat(host: Host, request: Request, options: Options) -> Scene:
    if game := await host.store.games.of_request(request.id):
        return scene_of(game)
    raise Refused(_("That request came twice, and the second changed nothing."))


_REPEAT = Command("repeat", "", show_again, hidden=True, scene=_scene_of_repeat)


async def suggest(host: Host, request: Request, name: str, option: str, given: Options) -> list[Choice]:
    """Values to offer while an option is typed."""
    command = TYPED.get(name)
    if isinstance(shared := command, SharedVerb):
        try:
            command = await version_for(host, request, shared)
            option, given = shared.option_names(command).get(option, option), shared.renamed(command, given)
        except (Refusal, StoreError):
            return []
    declared = command.option(option) if command else None
    if is_too_long(_texts_in(given)):
        return []
    with speaking(request.audience_for(private=True).language):
        if declared and declared.preview:
            with suppress(Refusal, StoreError):
                return (await declared.preview(host, request, given))[:MENU_SIZE]
        if declared and declared.like:
            with suppress(Refusal):
                return declared.like(given.get(option, ""))[:MENU_SIZE]
        if command and declared and declared.suggests:
            with suppress(Refusal, StoreError):
                game = await find(host, request, command.puzzle)
                if game.is_open:
                    return LoadedGame.of(game).view().suggest(option, given)[:MENU_SIZE]
    return []


def control_id(reply: Reply, action: Action | str) -> str:
    """The id for one of a reply's controls, which `clicked` takes back."""
    return control_ids.write(action, reply.pin)


def language_of(line: str) -> str:
    """The language in which a line names its command; empty if it names none, as `play music` does."""
    return parsing.language_of(line, TYPED)


async def _answer(host: Host, original: Request, read: Callable[[], _Call]) -> Reply:
    """It leaves the reply's language set, for the pictures and diagrams that are drawn afterwards."""
    request = original
    language.set(request.audience_for(private=True).language)
    try:
        async with asyncio.timeout(TIME_LIMIT) as time_limit:
            if host.watch_clock:
                await host.watch_clock()
            request = await admission.with_server_settings(host, original)
            language.set(request.audience_for(private=True).language)
            await host.store.names.follow(request.space, request.player, request.name)
            reply = await _run_or_ask(host, request, read(), original, time_limit)
        outcome = "ok" if reply.ok else "refused"
    except Exception as error:
        reply, outcome = _explain(request, error)
    metrics.REQUESTS.labels(outcome).inc()
    if outcome in ("ok", "refused"):
        await _add_news(host, request, reply)
    language.set(request.audience_for(reply.private).language)
    return reply


async def _add_news(host: Host, request: Request, reply: Reply) -> None:
    """News can wait for another command, so nothing here may lose the answer."""
    if not reply.form:
        with suppress(StoreError):
            news = await NEWS_FOR(host, request)
            reply.aside = "\n".join(filter(None, [reply.aside, *(each.text for each in news)]))
            reply.aside_steps = [step for each in news for step in each.steps]


async def _run_or_ask(
    host: Host, request: Request, call: _Call, waiting: Request, time_limit: asyncio.Timeout
) -> Reply:
    if isinstance(shared := call.command, SharedVerb):
        version = await version_for(host, replace(request, pin=call.pin or request.pin), shared)
        check_length(_texts_in(call.given))
        text, given = shared.unboxed(version, call.given)
        call = replace(call, command=version, text=call.text or text, given=given)
    options = await questions.with_kept_options(host, request, _options_of(call))
    try:
        return await _run(host, request, call, options, waiting, time_limit)
    except questions.SeveralReadings as doubt:
        return await questions.which_one(host, request, call.command, options, doubt)


async def _run(
    host: Host,
    request: Request,
    call: _Call,
    options: dict[str, Any],
    waiting: Request,
    time_limit: asyncio.Timeout,
) -> Reply:
    """`waiting` is the front end's own copy of the request."""
    command = call.command
    if command.opens_form and not options:
        options = {"command": command.name}
        command = COMMANDS["form"]
    admission.admit(request, command, options)

    # Who sees the answer is decided here, once, before any slow work.
    if call.pin:
        request = replace(request, pin=call.pin)
    scene = await command.scene(host, request, options)
    on_anothers_page = call.reader not in (None, request.player)
    audience = request.audience_for(
        scene.private or on_anothers_page or admission.is_kept_private(request, command)
    )
    if audience.private and request.exposed:
        raise private_game() if scene.game else not_in_public()
    with speaking(audience.language):
        waiting.settle(audience, progress=_(scene.progress) if scene.progress else waiting.progress)
    request = replace(request, audience=audience, game=scene.game)
    if scene.progress:
        time_limit.reschedule(asyncio.get_running_loop().time() + TIME_LIMIT_IF_SLOW)

    if "file" in options and request.fetch:
        options["file"] = await request.fetch(options["file"])
    elif isinstance(options.get("file"), str):
        raise Illegal(_("Files cannot be sent from here. Paste the text instead."))
    reply = await command.run(host, request, options)

    reply.private = reply.private or audience.private
    if reply.ok and reply.private and request.exposed:
        raise not_in_public()
    if call.reader is not None:
        reply.in_place = not on_anothers_page
    return reply


def _options_of(call: _Call) -> dict[str, Any]:
    check_length(_texts_in(call.given))
    options = read_options(call.command, call.text)
    for option in call.command.options:
        if call.given.get(option.name, "") != "":
            options[option.name] = convert(option, call.given[option.name])
    return options


def _texts_in(options: Options) -> str:
    return "".join(value for value in options.values() if isinstance(value, str))


def _explain(request: Request, error: Exception) -> tuple[Reply, str]:
    """The one place that tells a player's slip from the database's trouble and from our bug.

    Returns the answer, and the outcome to count it under.
    """
    if isinstance(error, Confidential) and request.exposed:
        return refusal_reply(Markup(error.in_public)), "refused"
    if isinstance(error, Refusal):
        return refusal_reply_for(error), "refused"
    if isinstance(error, Superseded):
        log.warning("%s", error)
        return refusal_reply(
            say("I am being upgraded. Try again in a moment; `/board` shows where you stand.")
        ), "database"
    if isinstance(error, StoreError):
        log.warning("The database is unavailable: %s", error)
        return refusal_reply(
            say("I could not reach my database. Please try again; `/board` shows where you stand.")
        ), "database"
    if isinstance(error, TimeoutError):
        log.warning("Request %s hung, and was given up", request.id)
        return refusal_reply(say("That took too long, so I gave up. `/board` shows where you stand.")), "hung"
    reference = secrets.token_hex(4)
    log.error(
        "Unexpected error, reference %s (request %s, space %d)",
        reference,
        request.id,
        request.space,
        exc_info=error,
    )
    apology = say(
        "Something went wrong on my side. The bot's owner can find `{reference}` in the log.",
        reference=reference,
    )
    return refusal_reply(apology), "error"
