"""Standings in words: rows, titles and scoring rules, for any message that shows them."""

from collections.abc import Sequence
from itertools import islice

from bot.features.calendar.local_dates import month_of
from bot.features.standings import leaderboards
from bot.features.standings.champions import Title
from bot.features.standings.leaderboards import CHAMPIONS, RATING, STREAK, Leaderboard
from bot.features.standings.rows import Standing
from bot.features.standings.rules import RELAXED, SPEED
from bot.host.replies.blocks import Row, Table
from bot.host.replies.spans import Bold, Rich, Verbatim, joined, say
from bot.host.replies.wording import duration
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, ngettext

RULES = {
    SPEED: N_(
        "Points come first, and then time. The day's best keeps all its points, and the rest at least half."
    ),
    RELAXED: N_("Time does not count. Medium puzzles count double, and hard ones triple."),
}

MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}
_MOST_HOLDERS_NAMED = 3


def figure(score: float) -> str:
    return f"{score:,.1f}".removesuffix(".0")


def table(standings: Sequence[Standing], leaderboard: Leaderboard, reader: int | None = None) -> Table:
    return Table([_row(standing, leaderboard, reader) for standing in standings])


def _row(standing: Standing, leaderboard: Leaderboard, reader: int | None) -> Row:
    medal = MEDALS.get(standing.rank, "") if standing.score > 0 else ""
    cells: list[Rich] = [(medal, Verbatim(standing.name)), *_figures(standing, leaderboard)]
    if standing.player == reader:
        cells[-1] = (cells[-1], " ", _("◀ you"))
    return Row(standing.rank, cells)


def _figures(standing: Standing, leaderboard: Leaderboard) -> list[Rich]:
    score = Bold(figure(standing.score))
    if leaderboard == CHAMPIONS:
        counts = {"🏆": standing.games, "🏅": round(standing.score) - standing.games}
        return [(f"{mark} ", Bold(str(count))) for mark, count in counts.items() if count]
    if leaderboard == RATING:
        return [(score, "?") if standing.games < leaderboards.PROVISIONAL_RACES else score]
    if leaderboard == STREAK:
        return [score]
    return [score, duration(standing.millis)]


def title_line(title: Title) -> Rich:
    names: list[Rich] = [Bold(Verbatim(name)) for name in islice(title.holders.values(), _MOST_HOLDERS_NAMED)]
    if others := len(title.holders) - len(names):
        names.append(ngettext("{n} other", "{n} others", others))
    facts = {"names": joined(", ", names), "score": figure(title.score)}
    first_day = title.leaderboard.first_day
    if title.name:
        name = Verbatim(title.name)
        return say("🏅 Champion of {contest}, {day}: {names} · {score}", contest=name, day=first_day, **facts)
    if title.leaderboard.period == "season":
        return say("🏆 Champion of the season {month}: {names} · {score}", month=month_of(first_day), **facts)
    return say("🏅 Champion of the week from {day}: {names} · {score}", day=first_day, **facts)


def leaderboard_button(label: str, board: str, puzzle: str | None = None, day: str | None = None) -> Button:
    return Button(label, Action("leaderboard", {"board": board, "puzzle": puzzle, "date": day}))


PAGE_SIZE = 10
