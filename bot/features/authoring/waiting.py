"""Telling managers that members' puzzles are waiting: at their next private answer, and on the panel."""

from weakref import WeakKeyDictionary

from bot.features.servers.panel import Setting
from bot.features.servers.settings import Server
from bot.host import Host
from bot.host.cache import Recent
from bot.host.feature import News
from bot.host.messages import Request
from bot.store import Store
from bot.store.database import Sql
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext


async def _authors_by_submission(sql: Sql, space: int) -> dict[int, int]:
    return dict(await sql("SELECT id, author FROM submissions WHERE space = ? AND state = 'waiting'", space))


RECENT = Recent(_authors_by_submission)

_known = WeakKeyDictionary[Store, dict[tuple[int, int], set[int]]]()
"""The submissions that each manager has heard of, by space and player. A restart costs only a reminder."""


async def news_for(host: Host, request: Request) -> News:
    """It says how many there are, and nothing about them."""
    if request.exposed or not (request.manager and request.in_server):
        return News()
    waiting = await RECENT.get(host.store, request.space, host.now())
    known = _known.get(host.store, {}).get((request.space, request.player), set())
    if all(id in known or author == request.player for id, author in waiting.items()):
        return News()
    await note_told(host, request)
    return News(f"📥 {_how_many(len(waiting))}", [_queue_button()])


async def note_told(host: Host, request: Request) -> None:
    waiting = await RECENT.get(host.store, request.space, host.now())
    _known.setdefault(host.store, {})[request.space, request.player] = set(waiting)


async def status_of(host: Host, request: Request, server: Server) -> list[Setting]:
    waiting = await RECENT.get(host.store, server.space, host.now())
    if not waiting:
        return []
    line = _("Members' puzzles waiting: {n}", n=len(waiting))
    return [Setting("queue", "📥", _("The queue"), [line], shortcut=_queue_button())]


def _queue_button() -> Button:
    return Button(_("The queue"), Action("author queue"), "primary")


def _how_many(n: int) -> str:
    return ngettext(
        "{n} member's puzzle is waiting in `/author queue`.",
        "{n} members' puzzles are waiting in `/author queue`.",
        n,
    )
