"""Where the answer to a racer goes. A race has one live message, and any other view of it is a passing copy."""

from bot.features.competitions.announcements import key_of
from bot.features.competitions.race import wording
from bot.features.competitions.race.job import is_kept_current
from bot.features.competitions.race.records import Race
from bot.host import Host, posts
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Note
from bot.host.replies.spans import Time, say
from puzzles.i18n import speaking


async def as_new_message(host: Host, request: Request, race: Race) -> Reply:
    """The answer that opens a lobby becomes its live message."""
    with speaking(request.audience.language):
        reply = await wording.compose(host, race, can_tap=request.can_tap)
    if race.is_lobby:
        await posts.note_answer(host, key_of(race), race.channel, reply)
    return reply


async def in_place(host: Host, request: Request, race: Race) -> Reply:
    """For a click on a public message. If another is the live one, this one gives way to it."""
    live = await posts.note_click(host, key_of(race), race.channel, request.message)
    is_spare = request.message not in (0, live.message) and await _will_go_stale(host, race)
    with speaking(race.language or request.audience.language):
        reply = wording.pointer(race) if is_spare else await wording.compose(host, race)
    reply.in_place = True
    return reply


async def as_copy(host: Host, request: Request, race: Race) -> Reply:
    """A copy that will go stale says so. It is private, or else has no buttons to pass for a second lobby."""
    will_go_stale = await _will_go_stale(host, race)
    is_private = request.audience.private or (will_go_stale and not request.exposed)
    has_buttons = is_private or not will_go_stale
    with speaking(request.audience_for(is_private).language):
        reply = await wording.compose(host, race, aside=is_private, can_tap=request.can_tap and has_buttons)
        if will_go_stale:
            now = Time(host.now(), "clock")
            reply.blocks.append(Note(say("As of {time}. The race's own message stays up to date.", time=now)))
    if not has_buttons:
        reply.remove_controls()
    reply.private = is_private
    return reply


async def _will_go_stale(host: Host, race: Race) -> bool:
    """Whether a copy of the live message will fall behind it."""
    return not race.is_finished and await is_kept_current(host, race)
