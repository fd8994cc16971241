"""The option with which a manager looks at another member's results."""

from functools import partial

from bot.host.inputs.options import Option, read_mention
from bot.host.messages import Request
from bot.host.refusals import Refused, not_in_public
from puzzles.contract import Options
from puzzles.i18n import N_, _

PLAYER = Option("player", N_("For managers: another member"), "player", read=partial(read_mention, "@"))


def whom(request: Request, options: Options) -> int:
    """The member that a command is about. Only a manager may name another, and only in private."""
    player: int = options.get("player", request.player)
    if player != request.player and not (request.manager and request.in_server):
        raise Refused(_("Looking at another member's games needs the Manage Server permission."))
    if player != request.player and request.exposed:
        raise not_in_public()
    return player
