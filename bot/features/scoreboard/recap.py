"""A recap is one member's week in a few lines. It is private until they share it."""

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of
from bot.features.calendar.local_dates import monday_of, shifted
from bot.features.duels import outcomes
from bot.features.standings import form, leaderboards, rescoring, rows, rules, streaks
from bot.features.standings.leaderboards import COUNTED
from bot.features.standings.wording import figure, rise, short_name
from bot.host import Host
from bot.host.inputs.command import Command
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, Verbatim, say
from bot.host.replies.wording import ordinal, short_day_name
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import _, ngettext, speaking

PERIODS = {"week": 0, "last week": -7}
"""How many days after this week's Monday each begins."""


async def show(host: Host, request: Request, period: str) -> Reply:
    week = shifted(monday_of((await days.today(host, request.space)).day), PERIODS[period])
    with speaking(request.audience.language):
        other_period, label = ("last week", _("Last week")) if period == "week" else ("week", _("This week"))
        buttons = [Button(label, Action("stats", {"period": other_period}, reader=request.player))]
        if request.in_server and request.audience.private:
            buttons.insert(0, Button(_("Share"), Action("shareweek", {"date": week}), "success"))
        return Reply.of(*await _blocks(host, request, week), Controls([buttons]))


async def share(host: Host, request: Request, options: Options) -> Reply:
    week = monday_of(date_of(options, await days.today(host, request.space)))
    with speaking(request.audience.language):
        blocks = await _blocks(host, request, week)
    if request.audience.private:
        blocks.append(Note(_("Play is private in this channel, so only you can see this card.")))
    return Reply.of(*blocks)


async def _blocks(host: Host, request: Request, week: str) -> list[Block]:
    read, space, player = host.store.read, request.space, request.player
    of_the_week = leaderboards.daily("week", week, await rules.of_space(read, space))
    await rescoring.before_reading(host, space, leaderboards.form())
    lines: list[Rich] = [await _days_played(host, request, week)]
    if standing := await rows.of_player(read, space, of_the_week, player):
        query = f"""SELECT COUNT(*) FILTER (WHERE status = 'won'), COUNT(*) FILTER (WHERE points = 100) FROM results r
                    WHERE space = ? AND player = ? AND mode = 'daily' AND day BETWEEN ? AND ? AND {COUNTED}"""
        [(solved, perfect)] = await read(query, space, player, week, of_the_week.last_day)
        lines.append(_("✅ {solved} solved, {perfect} perfect", solved=solved, perfect=perfect))
        lines.append(
            _(
                "🏅 {place} in the week, with {score}",
                place=ordinal(standing.rank),
                score=figure(standing.score),
            )
        )
        if shares := await form.latest_shares(read, space, player, before=shifted(week, 7)):
            change = rise(await form.rise_in_week(read, space, player, week))
            lines.append(say("📈 Form **{form}** · {rise}", form=figure(form.of(shares)), rise=change))
    for duel in await outcomes.of_week(read, space, week, player):
        score = Bold(f"{duel.taken}–{duel.given}")
        lines.append(("⚔️ ", short_name(duel.name), " ", score, " ", short_name(duel.rivals_name)))
    title = say("{name}'s week from {day}", name=Verbatim(request.name), day=short_day_name(week))
    return [Heading(title), *map(Text, lines)]


async def _days_played(host: Host, request: Request, week: str) -> str:
    streak = await streaks.of_player(host.store.read, request.space, request.player, host.now())
    square_of = dict.fromkeys(streak.frozen, "🧊") | dict.fromkeys(streak.played, "🟩")
    squares = [square_of.get(shifted(week, later), "⬜") for later in range(7)]
    return f"{''.join(squares)} {ngettext('{n} day', '{n} days', squares.count('🟩'))}"


SHARE = Command("shareweek", "", share, options=(DATE,), hidden=True)
