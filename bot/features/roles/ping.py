"""The button under the daily post, with which members join or leave the role that it pings."""

from dataclasses import replace

from bot.features.roles import choices, grants
from bot.features.roles.choices import Choices
from bot.features.roles.grants import Grant, State
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.inputs.command import Command, in_private
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Role, say
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import _


def is_vouched_for(server: Server, chosen: Choices) -> bool:
    return bool(server.role and chosen.ping_button) and chosen.vouched == server.role


def fault_of(host: Host, server: Server, chosen: Choices) -> str:
    """Why members must not join the ping role, whoever has vouched for it. Empty if they may."""
    if server.role in chosen.prizes:
        return _("One role cannot be both a prize and open to all.")
    return host.notifier.check_role(server.space, server.role).fault


def may_open_a_channel(host: Host, server: Server, chosen: Choices) -> bool:
    """Such a role may be for staff. It is looked at each time, because a channel can change at any time."""
    return (
        chosen.trusted != server.role and host.notifier.check_role(server.space, server.role).opens_channels
    )


def is_joinable(host: Host, server: Server, chosen: Choices) -> bool:
    if not is_vouched_for(server, chosen):
        return False
    return not fault_of(host, server, chosen) and not may_open_a_channel(host, server, chosen)


async def vouch_if_fit(host: Host, request: Request, role: int) -> None:
    """Naming a role to ping vouches for it, if the manager could give it by hand and it has no fault."""
    is_fit = request.membership.may_give(role) and not host.notifier.check_role(request.space, role).fault
    async with host.store.transaction(request.space) as sql:
        chosen = await choices.get(sql, request.space)
        vouched = role if is_fit or role == chosen.vouched else 0
        if vouched != chosen.vouched:
            await choices.save(sql, request.space, replace(chosen, vouched=vouched))


async def buttons(host: Host, server: Server) -> list[Button]:
    chosen = await choices.get(host.store.read, server.space)
    return [Button(_("🔔 Pings on/off"), Action("pings"))] if is_joinable(host, server, chosen) else []


async def join_or_leave(host: Host, request: Request, options: Options) -> Reply:
    server = await settings.get(host.store.read, request.space)
    if not is_joinable(host, server, await choices.get(host.store.read, server.space)):
        raise Refused(say("I cannot change your pings here. A manager can see why with `/setup status`."))
    grant = Grant(request.space, request.player, server.role)
    is_joining = options.get("join", not request.membership.holds(server.role))
    try:
        return await (_join if is_joining else _leave)(host, grant)
    except OSError as error:
        raise Refused(_("Discord did not answer. Try again in a moment.")) from error


async def _join(host: Host, grant: Grant) -> Reply:
    await grants.record(host.store, grant, State.JOINED)
    await host.notifier.give_role(grant.space, grant.player, grant.role)
    text = say("You now have {role}, so each daily post will ping you.", role=Role(grant.role))
    undo = Button(_("Stop pinging me"), Action("pings", {"join": False}, reader=grant.player))
    return Reply.of(Text(text), Controls([[undo]]))


async def _leave(host: Host, grant: Grant) -> Reply:
    await host.notifier.take_role(grant.space, grant.player, grant.role)
    await grants.forget(host.store, grant)
    text = say("You no longer have {role}, so daily posts will not ping you.", role=Role(grant.role))
    undo = Button(_("Ping me"), Action("pings", {"join": True}, reader=grant.player))
    return Reply.of(Text(text), Controls([[undo]]))


COMMAND = Command(
    "pings",
    "",
    join_or_leave,
    options=(Option("join", "", "flag", hidden=True),),
    hidden=True,
    scene=in_private,
)
