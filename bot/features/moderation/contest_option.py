"""The options with which a ruling or an export names a contest."""

from bot.features.competitions.contest import lookup
from bot.features.competitions.contest.records import Contest
from bot.host import Host
from bot.host.inputs.options import Option
from puzzles.contract import Options
from puzzles.i18n import N_

BOARD = "contest"
"""The value of the option `board` that asks for the latest one."""

NAME = Option("contest", N_("A contest's name"))


def is_given(options: Options) -> bool:
    return NAME.name in options or options.get("board") == BOARD


async def contest_meant(host: Host, space: int, options: Options) -> Contest:
    return await lookup.latest_begun(host, space, options.get(NAME.name, ""))
