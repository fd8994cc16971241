"""A competition is ranked by another feature, as a contest is. Rulings, exports and the hall of fame cover it too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.features.standings.rows import Standing
from bot.host import Host
from bot.host.feature import Hook
from bot.host.options import Option
from bot.host.reply import Refused
from puzzles.contract import Options
from puzzles.i18n import N_, _

BOARD = "contest"
"""The value of the option `board` that asks for the latest one."""

NAME = Option("contest", N_("A contest's name"))


@dataclass(frozen=True)
class Competition:
    name: str  # A manager's own text.
    mode: str
    instances: Mapping[int, int]  # By their rounds' numbers.
    standings: Sequence[Standing]


NAMED = Hook[[Host, int, str], Competition]()
"""Asks for a space's competition by name, or with no name for its latest. A listener refuses if there is none."""


def is_asked_for(options: Options) -> bool:
    return NAME.name in options or options.get("board") == BOARD


async def asked_in(host: Host, space: int, options: Options) -> Competition:
    for competition in await NAMED(host, space, options.get(NAME.name, "")):
        return competition
    raise Refused(_("There is no contest here."))
