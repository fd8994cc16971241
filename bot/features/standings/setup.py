"""`/setup scoring`."""

from bot.features.calendar import days
from bot.features.servers import panel
from bot.features.servers.panel import Setting
from bot.features.servers.settings import Server
from bot.features.servers.setup import setup_command
from bot.features.standings import rules
from bot.features.standings.rules import RELAXED, SPEED
from bot.features.standings.wording import RULES
from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.replies.spans import say
from puzzles.contract import Options
from puzzles.i18n import N_, _, local_name


async def choose(host: Host, request: Request, options: Options) -> Reply:
    if "rule" not in options:
        return await panel.show(host, request, page="scoring")
    async with host.store.transaction(request.space) as sql:
        await rules.choose(sql, request.space, options["rule"])
    return await panel.show(host, request, panel.saved())


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    chosen = await rules.of_space(host.store.read, server.space)
    current = chosen.on((await days.today(host, server.space)).day)
    lines = [say("Scoring: **{rule}**", rule=local_name(current))]
    if chosen.latest != current:
        lines.append(say("From next month it is **{rule}**.", rule=local_name(chosen.latest)))
    names = {rule: local_name(rule) for rule in RULES}
    meanings = [say("**{rule}**: {meaning}", rule=names[rule], meaning=_(RULES[rule])) for rule in RULES]
    menu = panel.menu(request, _("Scoring"), SCORING.name, "rule", names, chosen.latest)
    return [Setting("scoring", "🏆", _("Scoring"), lines, notes=meanings, controls=[[menu]])]


SCORING = setup_command(
    "scoring",
    N_("Choose whether time counts in the dailies"),
    choose,
    options=(Option("rule", N_("speed counts time, and relaxed does not"), choices=(SPEED, RELAXED)),),
    example="rule:relaxed",
)
