"""Where the answer to a racer goes. A race has one live message, and any other view of it is a passing copy."""

from bot.features.race import live, message, queries
from bot.features.race.queries import OVER, Race
from bot.host import Host
from bot.host.blocks import Note
from bot.host.reply import Reply
from bot.host.request import Request
from bot.host.spans import Time, say
from puzzles.i18n import speaking


async def as_new_message(host: Host, request: Request, race: Race) -> Reply:
    """The answer that opens a lobby becomes its live message."""
    with speaking(request.audience.language):
        reply = await message.compose(host, race)
    if not race.shown:
        await queries.note_shown(host.store, race, live.digest(reply))
    return reply


async def in_place(host: Host, request: Request, race: Race) -> Reply:
    """For a click on a public message. If another is the live one, this one gives way to it."""
    is_spare = live.is_kept_current(race) and request.message not in (0, race.message)
    with speaking(race.language or request.audience.language):
        reply = (
            message.pointer(race) if is_spare and race.state != OVER else await message.compose(host, race)
        )
    await queries.note_click(host.store, race)
    reply.in_place = True
    return reply


async def as_copy(host: Host, request: Request, race: Race) -> Reply:
    """A copy that will go stale says so. It is private, or else has no buttons to pass for a second lobby."""
    will_go_stale = live.is_kept_current(race) and race.state != OVER
    is_private = request.audience.private or (will_go_stale and not request.exposed)
    with speaking(request.audience_for(is_private).language):
        reply = await message.compose(host, race, aside=is_private)
        if will_go_stale:
            now = Time(host.now(), "clock")
            reply.blocks.append(Note(say("As of {time}. The race's own message stays up to date.", time=now)))
    if will_go_stale and not is_private:
        reply.remove_controls()
    reply.private = is_private
    return reply
