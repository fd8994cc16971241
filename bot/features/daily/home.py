"""The dailies' line on the home card."""

from bot.features.calendar import days
from bot.features.daily import lineup
from bot.features.servers import settings
from bot.features.standings import streaks
from bot.host import Host
from bot.host.messages import Request
from bot.host.replies.spans import Bold, Rich, joined
from bot.host.replies.wording import puzzle_name
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext


async def on_the_home_card(host: Host, request: Request) -> tuple[Rich, Button]:
    read = host.store.read
    today = await days.today(host, request.space)
    server = await settings.get(read, request.space)
    streak = await streaks.of_player(read, request.space, request.player, host.now())
    query = "SELECT puzzle FROM results WHERE space = ? AND player = ? AND mode = 'daily' AND day = ?"
    finished = {puzzle for (puzzle,) in await read(query, request.space, request.player, today.day)}
    left = [name for name in server.daily_puzzles if name not in finished]

    if await lineup.is_off(host, server, today.day):
        state = _("none today, which is a day off")
    elif not left:
        state = _("all done")
    elif finished:
        state = _("still to play: {puzzles}", puzzles=", ".join(map(puzzle_name, left)))
    else:
        state = _("the same puzzles for everyone here, with a leaderboard")
    parts: list[Rich] = [Bold(f"📅 {_('Daily puzzles')}"), state]
    if streak.current:
        parts.append(ngettext("🔥 your streak: {n} day", "🔥 your streak: {n} days", streak.current))
    return joined(" · ", parts), Button(
        _("Today's daily"), Action("daily"), "success" if left else "secondary"
    )
