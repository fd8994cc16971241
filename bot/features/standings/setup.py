"""`/setup scoring`."""

from bot.features.calendar import days
from bot.features.servers.settings import Server
from bot.features.servers.setup import setup_command, status
from bot.features.standings import rules
from bot.features.standings.rules import RELAXED, SPEED
from bot.features.standings.wording import RULES
from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Text
from bot.host.replies.spans import say
from puzzles.contract import Options
from puzzles.i18n import N_, _, local_name


async def choose(host: Host, request: Request, options: Options) -> Reply:
    if "rule" in options:
        async with host.store.transaction(request.space) as sql:
            await rules.choose(sql, request.space, options["rule"])
    return await status(host, request, options)


async def status_of(host: Host, request: Request, server: Server) -> list[Block]:
    chosen = await rules.of_space(host.store.read, server.space)
    current = chosen.on((await days.today(host, server.space)).day)
    lines = [say("Scoring is **{rule}**. {meaning}", rule=local_name(current), meaning=_(RULES[current]))]
    if chosen.latest != current:
        lines.append(
            say(
                "This month finishes under that rule. From next month it is **{rule}**. {meaning}",
                rule=local_name(chosen.latest),
                meaning=_(RULES[chosen.latest]),
            )
        )
    return [Text(line) for line in lines]


SCORING = setup_command(
    "scoring",
    N_("Choose whether time counts in the dailies"),
    choose,
    options=(Option("rule", N_("speed counts time, and relaxed does not"), choices=(SPEED, RELAXED)),),
    example="rule:relaxed",
)
