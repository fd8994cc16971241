"""The routes that take an interaction's token: its one first response, then edits and follow-ups."""

from dataclasses import replace

from . import payloads
from .errors import Refusal
from .interactions import CHOICES, DEADLINE, DEFER_REPLY, DEFER_UPDATE, MODAL, REPLY, TOKEN_LIFE, UPDATE
from .model import EPHEMERAL, LOADING, V2


def callback(discord, call, interaction_id, interaction_token):
    interaction = discord.interactions.get(interaction_token)
    if interaction is None or interaction.id != int(interaction_id):
        raise Refusal(10062)
    kind, data = call.body["type"], call.body.get("data") or {}
    if interaction.kind is not None:
        record_repeat(discord, call, interaction, kind, data)
        raise Refusal(40060)
    if call.time - interaction.sent > DEADLINE:
        raise Refusal(10062)
    if kind not in interaction.allowed_kinds:
        raise Refusal(50035, f"response type {kind} is not among {sorted(interaction.allowed_kinds)}")

    if kind in (REPLY, DEFER_REPLY):
        if kind == DEFER_REPLY:
            data = {"flags": (data.get("flags") or 0) & EPHEMERAL | LOADING}
        interaction.message = post_answer(discord, interaction, data, call.files)
        interaction.original_id = interaction.message.id
    elif kind in (UPDATE, DEFER_UPDATE):
        if kind == UPDATE:
            interaction.message = discord.edit(current(discord, interaction.source.id), data, call.files)
        interaction.original_id = interaction.source.id
    elif kind == MODAL:
        interaction.modal = data
    elif kind == CHOICES:
        interaction.choices = data["choices"]

    interaction.acknowledge(kind, call.time)
    if kind not in (DEFER_REPLY, DEFER_UPDATE):
        interaction.finish(call.time)
    return receipt(interaction) if call.query.get("with_response") in ("1", "true", "True") else None


def post_answer(discord, interaction, body, files):
    draft = discord.draft(interaction.channel, discord.bot, body, files)
    return discord.post(replace(draft, origin=interaction.metadata))


def receipt(interaction):
    summary = {"id": str(interaction.id), "type": interaction.payload["type"]}
    resource = {"type": interaction.kind}
    if message := interaction.message:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = bool(message.flags & LOADING)
        summary["response_message_ephemeral"] = message.ephemeral
        resource["message"] = payloads.message(message)
    return {"interaction": summary, "resource": resource}


def record_repeat(discord, call, interaction, kind, data):
    """Keep what the bot tried to say to a redelivered interaction. Nobody on Discord sees it."""
    repeat = next((each for each in interaction.repeats if each.kind is None), None)
    if repeat:
        if kind in (REPLY, UPDATE):
            repeat.message = discord.draft(interaction.channel, discord.bot, data, call.files)
        repeat.acknowledge(kind, call.time)
        repeat.finish(call.time)


def current(discord, message_id):
    if message_id not in discord.messages:
        raise Refusal(10008)
    return discord.messages[message_id]


def responded(discord, call, webhook_id, token):
    """The interaction behind a token, which works only after the first response and not for ever."""
    interaction = discord.interactions.get(token)
    if interaction is None or interaction.kind is None or int(webhook_id) != discord.bot.id:
        raise Refusal(10015)
    if call.time - interaction.sent > TOKEN_LIFE:
        raise Refusal(50027)
    return interaction


def named(discord, interaction, message_id):
    if message_id == "@original":
        return current(discord, interaction.original_id)
    if int(message_id) not in (interaction.original_id, *(each.id for each in interaction.followups)):
        raise Refusal(10008)
    return current(discord, int(message_id))


def follow_up(discord, call, webhook_id, webhook_token):
    interaction = responded(discord, call, webhook_id, webhook_token)
    v2_flag = (call.body.get("flags") or 0) & V2
    if v2_flag and call.files and not discord.takes_uploads_in_v2_follow_ups:
        raise Refusal(50035)
    original = discord.messages.get(interaction.original_id)
    if original and original.flags & LOADING:
        # Deprecated, but still so: this fills the placeholder, whose visibility is already fixed.
        discord.problems.append(f"{interaction}: a follow-up ended the deferral; edit @original instead")
        message = discord.edit(original, call.body | {"flags": v2_flag}, call.files)
    else:
        message = post_answer(discord, interaction, call.body, call.files)
    interaction.followups.append(message)
    if interaction.duration is None:
        interaction.message = interaction.closing_followup = message
    interaction.finish(call.time)
    return payloads.message(message)


def get_message(discord, call, webhook_id, webhook_token, message_id):
    return payloads.message(named(discord, responded(discord, call, webhook_id, webhook_token), message_id))


def edit_message(discord, call, webhook_id, webhook_token, message_id):
    interaction = responded(discord, call, webhook_id, webhook_token)
    message = discord.edit(named(discord, interaction, message_id), call.body, call.files)
    if message.id == interaction.original_id:
        interaction.message = message
        interaction.finish(call.time)
    return payloads.message(message)


def delete_message(discord, call, webhook_id, webhook_token, message_id):
    discord.delete_message(named(discord, responded(discord, call, webhook_id, webhook_token), message_id))


ROUTES = {
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"): callback,
    ("POST", "/webhooks/{webhook_id}/{webhook_token}"): follow_up,
    ("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"): get_message,
    ("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"): edit_message,
    ("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"): delete_message,
}
