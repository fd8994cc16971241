"""The coach stops a move that loses par or the proof, and says why. A player who makes it again keeps it."""

from bot.host import Host
from bot.host.games.loaded import LoadedGame
from bot.host.messages import Request
from bot.host.mode import HINT, HOSTS_EVENTS, STOPPED
from bot.host.replies.blocks import Block, Note, Text
from bot.host.replies.spans import Markup
from bot.runtime.task_queue import Kind
from bot.store.records import Event
from puzzles.i18n import _, speaking
from puzzles.undo import UNDO


async def objection(host: Host, request: Request, loaded: LoadedGame, event: Event) -> str:
    """Why the move should not be played, or nothing."""
    if not loaded.mode.is_coached or event.move in (*HOSTS_EVENTS, HINT, UNDO):
        return ""
    last = await host.store.games.last_event(loaded.game)
    if (last.move, last.outcome) == (STOPPED, event.move):
        return ""
    question = (loaded.instance, loaded.state, event.move, event.outcome)
    with speaking(request.audience.language):
        return await host.workers.run(request.owner, loaded.puzzle.coach, *question, kind=Kind.MOVE)


def stopping(event: Event) -> Event:
    """What is logged in place of the move."""
    return Event(event.request, event.actor, STOPPED, outcome=event.move)


def words(reason: str) -> list[Block]:
    return [
        Text(("🧭 ", Markup(reason))),
        Note(_("Retry for free, or repeat it to keep it.")),
    ]
