"""The dailies' line on the home card."""

from bot.features.calendar import days
from bot.features.daily import lineup, queries
from bot.features.servers import settings
from bot.features.standings import streaks
from bot.features.standings.wording import streak_line
from bot.host import Host
from bot.host.messages import Request
from bot.host.replies.spans import Bold, Rich, joined
from bot.host.replies.wording import puzzle_emoji
from puzzles.controls import Action, Button
from puzzles.i18n import _
from puzzles.registry import PUZZLES


async def on_the_home_card(host: Host, request: Request) -> tuple[Rich, Button]:
    read = host.store.read
    today = await days.today(host, request.space)
    server = await settings.get(read, request.space)
    streak = await streaks.of_player(read, request.space, request.player, host.now())
    finished = await queries.finished_puzzles(read, request.space, request.player, today.day)
    made = await lineup.current(host, server, today, today.day)
    on_offer = [*made.puzzles, *await lineup.still_to_make(host, server, made)]
    left = [name for name in PUZZLES if name in on_offer and name not in finished]

    if await lineup.is_off(host, server, today.day):
        state = _("none today, which is a day off")
    elif not left:
        state = _("all done")
    elif finished:
        state = _("to play: {puzzles}", puzzles="".join(map(puzzle_emoji, left)))
    else:
        state = _("the same for everyone")
    line = joined(" · ", [Bold(f"📅 {_('Dailies')}"), state])
    button = Button(_("Today's daily"), Action("daily"), "success" if left else "secondary")
    return joined("\n", [line, streak_line(streak) if streak.current else ""]), button
