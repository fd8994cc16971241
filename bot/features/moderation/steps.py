"""The buttons that lead from one piece of a moderator's work to the next, and their place on the panel."""

from collections.abc import Sequence

from bot.features.servers.panel import Setting
from bot.features.servers.settings import Server
from bot.features.standings import bars
from bot.host import Host
from bot.host.messages import Request
from bot.host.replies.spans import Member, Rich, joined, say
from bot.store.records import Game
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext

BARS_ON_THE_PANEL = 4
BARS_ON_THE_PAGE = 30


def review(game: Game) -> Button:
    return Button(_("Review"), _about("review", game), "primary")


def void(game: Game) -> Button:
    return Button(_("Void…"), _about("setup void", game), "danger")


def _about(command: str, game: Game) -> Action:
    return Action(command, {"player": f"<@{game.player}>", "game": game.id})


def flags() -> Button:
    return Button(_("Flags"), Action("setup flags"))


def log() -> Button:
    return Button(_("Rulings"), Action("setup log"))


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    """Who is barred is never said in public."""
    if request.exposed:
        return []
    barred = await bars.everyone(host.store.read, server.space)
    notes = [say("`/setup bar` bars a member, and `/setup unbar` lets them back.")]
    if len(barred) > BARS_ON_THE_PANEL:
        notes.insert(0, _names(barred[BARS_ON_THE_PANEL:], BARS_ON_THE_PAGE))
    line = say("Barred from ranked play: {members}", members=_names(barred, BARS_ON_THE_PANEL))
    lines = [line if barred else _("Nobody is barred.")]
    buttons = [flags(), log(), Button(_("Export"), Action("setup export"))]
    return [Setting("moderation", "🛡️", _("Fair play"), lines, notes, controls=[buttons], shortcut=flags())]


def _names(players: Sequence[int], most: int) -> Rich:
    names: list[Rich] = [Member(player) for player in players[:most]]
    if others := len(players) - len(names):
        names.append(ngettext("{n} other", "{n} others", others))
    return joined(" · ", names)
