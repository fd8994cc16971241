"""`/setup roles`, and the roles' part of `/setup status`."""

from dataclasses import replace
from functools import partial

from bot.features.roles import choices, ping, prizes
from bot.features.roles.choices import Choices
from bot.features.servers import panel, settings
from bot.features.servers.panel import Setting
from bot.features.servers.settings import Server
from bot.features.servers.setup import setup_command
from bot.host import Host
from bot.host.inputs.options import Option, given_twice, read_mention
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Text
from bot.host.replies.spans import Markup, Rich, Role, say
from puzzles.contract import Options
from puzzles.controls import Button
from puzzles.i18n import N_, _, speaking

_PRIZES = ("champion", "solver")


async def set_roles(host: Host, request: Request, options: Options) -> Reply:
    """Options that are left out keep their values. If any is refused, nothing changes."""
    server = await settings.get(host.store.read, request.space)
    changes = _prize_changes(host, request, options)
    if options.get("new") and not options.get("ping", True):
        raise given_twice("ping")
    if options.get("new"):
        server = await _ping_a_new_role(host, request)
        changes |= _open_to_all(server.role)
    else:
        changes |= _ping_changes(host, request, options, server)
    if changes:
        async with host.store.transaction(request.space) as sql:
            chosen = replace(await choices.get(sql, request.space), **changes)
            if ping.is_vouched_for(server, chosen) and server.role in chosen.prizes:
                raise _refusal(server.role, ping.fault_of(host, server, chosen))
            await choices.save(sql, request.space, chosen)
            await prizes.schedule(sql, request.space, host.now())

    # Discord tells the bot of a new role a moment later, so it cannot be checked yet.
    if options.get("new"):
        made = say("I made {role}. Daily posts will ping it, with a button to join.", role=Role(server.role))
        return Reply.of(Text(made), Controls([[panel.button()]]))
    return await panel.show(host, request, *([panel.saved()] if changes else []), page="roles")


def _prize_changes(host: Host, request: Request, options: Options) -> dict[str, int]:
    changes = {}
    for prize in _PRIZES:
        is_turned_off = options.get("off") in (prize, "all")
        if is_turned_off and prize in options:
            raise given_twice(prize)
        if is_turned_off:
            changes[prize] = 0
        elif prize in options:
            changes[prize] = _checked_role(host, request, options[prize])
    return changes


def _ping_changes(host: Host, request: Request, options: Options, server: Server) -> dict[str, int]:
    if "ping" not in options:
        return {}
    if not options["ping"]:
        return {"ping_button": 0, "vouched": 0, "trusted": 0}
    if not server.role:
        raise Refused(say("The daily post pings no role. Name one with `/setup daily role:`."))
    return _open_to_all(_checked_role(host, request, server.role))


def _open_to_all(role: int) -> dict[str, int]:
    return {"ping_button": 1, "vouched": role, "trusted": role}


async def _ping_a_new_role(host: Host, request: Request) -> Server:
    """No channel can name a role that has just been made, so this one is harmless whatever the bot cannot see."""
    if not request.membership.may_make_roles():
        raise Refused(_("Making a role needs the Manage Roles permission."))
    with speaking(request.public_language):
        name = _("Puzzle pings")
    try:
        role = await host.notifier.make_role(request.space, name)
    except OSError as error:
        raise Refused(_("Discord did not answer. Try again in a moment.")) from error
    await settings.change(host.store, request.space, role=role)
    return await settings.get(host.store.read, request.space)


def _checked_role(host: Host, request: Request, role: int) -> int:
    """The bot must not do for a manager what they could not do themselves."""
    if fault := host.notifier.check_role(request.space, role).fault:
        raise _refusal(role, fault)
    if not request.membership.may_give(role):
        reason = _("You could not give that role by hand. That takes Manage Roles, and a role above it.")
        raise _refusal(role, reason)
    return role


def _refusal(role: int, reason: str) -> Refused:
    return Refused(_cannot_give(role, reason))


def _cannot_give(role: int, reason: str) -> Rich:
    return say("⚠️ I cannot give {role}. {reason}", role=Role(role), reason=Markup(reason))


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    chosen = await choices.get(host.store.read, server.space)
    prize_lines = _prize_lines(host, server, chosen) or [_("I give no roles as prizes.")]
    return [
        Setting(
            "roles",
            "🎖️",
            _("Roles"),
            [*prize_lines, *_ping_lines(host, server, chosen)],
            notes=[say("`/setup roles champion: solver:` names the prize roles.")],
            controls=[[button] for button in _buttons(host, request, server, chosen)],
        )
    ]


def _buttons(host: Host, request: Request, server: Server, chosen: Choices) -> list[Button]:
    def button(label: str, **options: str) -> Button:
        return Button(label, panel.action(request, COMMAND.name, **options))

    buttons = []
    if chosen.champion:
        buttons.append(button(_("Stop giving the champion's role"), off="champion"))
    if chosen.solver:
        buttons.append(button(_("Stop giving the solvers' role"), off="solver"))
    if _pings_a_role(host, server) and ping.is_joinable(host, server, chosen):
        buttons.append(button(_("Remove the button to join"), ping="no"))
    elif server.posting:
        buttons.append(button(_("Make a new role to ping"), new="yes"))
    return buttons


def _pings_a_role(host: Host, server: Server) -> bool:
    return bool(server.posting and server.role) and host.notifier.has_role(server.space, server.role)


def _prize_lines(host: Host, server: Server, chosen: Choices) -> list[Rich]:
    lines = []
    if chosen.champion:
        lines.append(say("Champion: {role}", role=Role(chosen.champion)))
    if chosen.solver:
        lines.append(say("Today's solvers: {role}", role=Role(chosen.solver)))
    for role in sorted(chosen.prizes):
        if fault := host.notifier.check_role(server.space, role).fault:
            lines.append(_cannot_give(role, fault))
    return lines


def _ping_lines(host: Host, server: Server, chosen: Choices) -> list[Rich]:
    if not _pings_a_role(host, server):
        return []
    role = Role(server.role)
    if not ping.is_vouched_for(server, chosen):
        return [say("The post has no button to join {role}. `/setup roles ping:yes` adds one.", role=role)]
    if fault := ping.fault_of(host, server, chosen):
        return [_cannot_give(server.role, fault)]
    if ping.may_open_a_channel(host, server, chosen):
        advice = say(
            "The post has no button to join {role}, which may open a private channel. "
            "`/setup roles new:yes` makes a safe role to ping instead. "
            "If you have checked every channel, `/setup roles ping:yes` adds the button.",
            role=role,
        )
        return [advice]
    return [say("Posts have a button to join {role}.", role=role)]


_read_role = partial(read_mention, "@&")

COMMAND = setup_command(
    "roles",
    N_("Give roles to the champion and to today's solvers"),
    set_roles,
    options=(
        Option("champion", N_("A role for the reigning champion"), "role", read=_read_role),
        Option("solver", N_("A role for those who have solved a daily today"), "role", read=_read_role),
        Option("off", N_("Stop giving a role, and take it back"), choices=(*_PRIZES, "all")),
        Option("ping", N_("Whether the daily post has a button to join its ping role"), "flag"),
        Option("new", N_("Make a new role for the daily post to ping, which members can join"), "flag"),
    ),
    example="champion:@Champion solver:@Solver",
)
