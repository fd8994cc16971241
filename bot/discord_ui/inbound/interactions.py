"""Answering slash commands, clicks, forms and autocomplete, inside Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import InteractionType, app_commands

from bot.commands import dispatch
from bot.commands.progress import reporting
from bot.discord_ui.inbound import first_response, installs, slash_commands
from bot.discord_ui.inbound.attachments import download
from bot.discord_ui.inbound.late_answer import LateAnswer, is_about_the_message
from bot.discord_ui.inbound.membership import membership_of
from bot.discord_ui.rendering import modals
from bot.discord_ui.rendering.components import DrawnView
from bot.discord_ui.rendering.message import Rendered
from bot.discord_ui.rendering.render import render
from bot.discord_ui.rendering.server_language import chosen_locale
from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Markup
from puzzles.i18n import _, speaking

log = logging.getLogger(__name__)

LARGEST_PROMPT_UPLOAD = 200_000
"""Bytes. More could take the rest of the three seconds on a slow line, so the bot defers first."""

PATIENCE = 1.0
"""Seconds to wait before deferring. Most answers come sooner, and so take one call instead of two."""


def request_of(interaction: discord.Interaction) -> Request:
    """Where the app is only on somebody's account, each player plays in their own space, as in a DM."""
    user = interaction.user
    server = None if installs.is_account_install(interaction) else interaction.guild
    return Request(
        id=str(interaction.id),
        space=server.id if server else user.id,
        player=user.id,
        name=user.display_name,
        channel=interaction.channel_id or 0,
        parent=getattr(interaction.channel, "parent_id", 0),
        message=interaction.message.id if interaction.message else 0,
        locale=str(interaction.locale),
        public_locale=chosen_locale(server, interaction.guild_locale),
        manager=interaction.permissions.manage_guild or interaction.permissions.administrator,
        membership=membership_of(user),
    )


async def autocomplete(host: Host, interaction: discord.Interaction) -> None:
    name, options, focused = slash_commands.invocation(interaction.data or {})
    found = await dispatch.suggest(host, request_of(interaction), name, focused, options)
    await interaction.response.autocomplete(
        [app_commands.Choice(name=c.label[:100], value=c.value) for c in found]
    )


async def handle(host: Host, interaction: discord.Interaction, again: bool = False) -> None:
    """Carry out an interaction and answer it. `again` says that Discord has delivered it before."""
    request = request_of(interaction)
    data: Any = interaction.data
    work: Awaitable[Reply]
    if again:
        work = dispatch.repeated(host, request)
    elif interaction.type is InteractionType.application_command:
        name, options, _focused = slash_commands.invocation(data)
        if slash_commands.is_restricted(name) and installs.obeys_the_servers_permissions(interaction):
            request.manager = True  # Discord let them run it, so they manage the server or it allows them.
        uploads = data.get("resolved", {}).get("attachments", {}).values()
        request.fetch = partial(
            download, interaction.client, [(file["filename"], file["url"], file["size"]) for file in uploads]
        )
        work = dispatch.slashed(host, request, name, options)
    else:
        work = dispatch.clicked(
            host, request, data["custom_id"], data.get("values", []), modals.answers(data)
        )

    async def prepare() -> tuple[Reply, Rendered]:
        reply = await work
        if reply.private and reply.pin and _is_on_a_public_message(interaction):
            reply.in_place = False  # A game that has been made private must not go on in its old board.
        may_attach = not interaction.guild_id or interaction.app_permissions.attach_files
        return reply, await render(host, reply, may_attach, _replaces_a_card(interaction, reply))

    task = asyncio.create_task(prepare())
    await asyncio.wait([task], timeout=PATIENCE)
    try:
        if not (task.done() and await _answered_at_once(interaction, *task.result())):
            await _answer_late(host, interaction, request, task)
    except discord.HTTPException as error:
        if is_about_the_message(error):
            await _own_up(interaction)
        raise
    await _send_aside(host, interaction, task.result()[0])


async def _answered_at_once(interaction: discord.Interaction, reply: Reply, message: Rendered) -> bool:
    """False if the answer has to follow a deferral, which also leaves room to try it in other forms."""
    is_large = sum(len(upload.content) for upload in message.uploads) > LARGEST_PROMPT_UPLOAD
    if (
        is_large
        or _leaves_a_menu_picked(interaction, reply)
        or _turns_classic_into_card(interaction, reply, message)
    ):
        return False
    try:
        await _answer(interaction, reply, message)
    except discord.HTTPException as error:
        if not is_about_the_message(error):
            raise
        log.warning("Discord refused a first response, so the answer follows a deferral: %s", error)
        return False
    return True


async def _own_up(interaction: discord.Interaction) -> None:
    """Discord has refused the answer in every form. The member must not be left waiting for it."""
    words = _("Discord would not show my answer. `/board` shows where you stand.")
    with suppress(discord.HTTPException):
        if not interaction.response.is_done():
            await interaction.response.send_message(words, ephemeral=True)
        elif interaction.message is None:
            await interaction.edit_original_response(content=words)
        else:
            await interaction.followup.send(words, ephemeral=True)


def _leaves_a_menu_picked(interaction: discord.Interaction, reply: Reply) -> bool:
    """A menu keeps its choice until it is redrawn, and picking the same one again then sends nothing."""
    return "values" in (interaction.data or {}) and not reply.in_place and not reply.form


async def _redraw_menus(interaction: discord.Interaction) -> None:
    """Any edit does it. A message with files gets an empty one, since its components no longer name them."""
    assert interaction.message
    drawn: list[Any] = [part.to_dict() for part in interaction.message.components]
    view = DrawnView(drawn, is_v2=interaction.message.flags.components_v2)
    with suppress(discord.HTTPException):  # The answer is out, and the message may be gone.
        if interaction.message.attachments:
            await interaction.edit_original_response()
        else:
            await interaction.edit_original_response(view=view)


async def _send_aside(host: Host, interaction: discord.Interaction, reply: Reply) -> None:
    if reply.aside:
        aside = Reply.of(Text(Markup(reply.aside)), Controls([reply.aside_steps]))
        message = await render(host, aside, may_attach=False)
        await interaction.followup.send(**message.to_send(), ephemeral=True)


def _is_on_a_public_message(interaction: discord.Interaction) -> bool:
    message = interaction.message
    return message is not None and not message.flags.ephemeral and _others_can_see(interaction)


def _replaces_a_card(interaction: discord.Interaction, reply: Reply) -> bool:
    return reply.in_place and interaction.message is not None and interaction.message.flags.components_v2


def _turns_classic_into_card(interaction: discord.Interaction, reply: Reply, message: Rendered) -> bool:
    """Such an answer is always deferred, because only a deferred one can be tried again if Discord refuses it."""
    replaces = reply.in_place and interaction.message is not None and not reply.form
    return replaces and message.is_card and not _replaces_a_card(interaction, reply)


def _is_ephemeral(interaction: discord.Interaction, reply: Reply) -> bool:
    """A DM is private already, and an ephemeral board would not outlast a reload there."""
    return reply.private and (_others_can_see(interaction) or not reply.ok)


def _others_can_see(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is not None or interaction.context.private_channel


async def _answer(interaction: discord.Interaction, reply: Reply, message: Rendered) -> None:
    if reply.form and interaction.type is not InteractionType.modal_submit:
        await interaction.response.send_modal(modals.modal(reply.form))
    elif reply.in_place and interaction.message:
        await first_response.replace_clicked(interaction, message)
    else:
        await first_response.send(interaction, message, ephemeral=_is_ephemeral(interaction, reply))


async def _answer_late(
    host: Host, interaction: discord.Interaction, request: Request, task: asyncio.Task[tuple[Reply, Rendered]]
) -> None:
    hidden = request.audience.private and _others_can_see(interaction)
    try:
        await interaction.response.defer(ephemeral=hidden, thinking=interaction.message is None)
    finally:
        # The move is finished even if the deferral failed.
        # Progress notes are plain text, so that either a card or a classic message can replace them.
        show_progress = interaction.edit_original_response if interaction.message is None else _say_nothing
        reply, message = await reporting(request, task, lambda text: show_progress(content=text))

    async def without_uploads() -> Rendered:
        with speaking(request.audience_for(reply.private).language):
            return await render(host, reply, may_attach=False, replaces_a_card=message.is_card)

    answer = LateAnswer(interaction, message, without_uploads, _is_ephemeral(interaction, reply))
    if interaction.message is None and answer.hidden and not hidden:
        # The deferral fixed this message as public, so the answer has to go in another.
        with speaking(request.audience.language):
            await interaction.edit_original_response(content=_("I have answered in private."))
        await answer.follow_up()
    elif interaction.message is None or reply.in_place:
        await answer.replace_original()
    else:
        await answer.follow_up()
        if _leaves_a_menu_picked(interaction, reply):
            await _redraw_menus(interaction)


async def _say_nothing(content: str) -> None:
    """After a click the original response is the board, which a progress note must not replace."""
