"""Standings in words: rows, titles and scoring rules, for any message that shows them."""

from collections.abc import Sequence

from bot.features.calendar.local_dates import month_of
from bot.features.standings import leaderboards
from bot.features.standings.champions import Title
from bot.features.standings.leaderboards import CHAMPIONS, DUELS, RATING, STREAK, Leaderboard
from bot.features.standings.rows import Standing
from bot.features.standings.rules import RELAXED, SPEED
from bot.features.standings.streaks import Streak
from bot.host.replies.blocks import Row, Table
from bot.host.replies.spans import Bold, Rich, Verbatim, joined, say, unbroken
from bot.host.replies.wording import duration, puzzle_emoji
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, comma, ngettext

RULES = {
    SPEED: N_(
        "Points come first, and then time. The day's best keeps all its points, and the rest at least half."
    ),
    RELAXED: N_("Time does not count. Medium puzzles count double, and hard ones triple."),
}

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_MOST_HOLDERS_NAMED = 3
_LONGEST_NAME = 16


def figure(score: float) -> str:
    return f"{score:,.1f}".removesuffix(".0")


def table(standings: Sequence[Standing], leaderboard: Leaderboard, reader: int | None = None) -> Table:
    return Table([_row(standing, leaderboard, reader) for standing in standings])


def _row(standing: Standing, leaderboard: Leaderboard, reader: int | None) -> Row:
    medal = MEDALS.get(standing.rank, "") if standing.score > 0 else ""
    cells: list[Rich] = [Verbatim(standing.name), *_figures(standing, leaderboard)]
    if standing.player == reader:
        cells[-1] = (cells[-1], " ", _("◀ you"))
    return Row(standing.rank, cells, medal)


def _figures(standing: Standing, leaderboard: Leaderboard) -> list[Rich]:
    score = Bold(figure(standing.score))
    if leaderboard == CHAMPIONS:
        counts = {"🏆": standing.games, "🏅": round(standing.score) - standing.games}
        return [(f"{mark} ", Bold(str(count))) for mark, count in counts.items() if count]
    if leaderboard == RATING:
        return [(score, "?") if standing.games < leaderboards.PROVISIONAL_RACES else score]
    if leaderboard == DUELS:
        return [say("{won} of {played}", won=score, played=standing.games)]
    if leaderboard.is_form:
        return [score, rise(standing.rise)]
    if leaderboard == STREAK:
        return [score]
    return [score, duration(standing.millis)]


def rise(change: float | None) -> str:
    """Of form. None is for a member who had none before."""
    if change is None:
        return _("new")
    if round(change, 1) == 0:
        return "±0"
    return f"{'▲' if change > 0 else '▼'}{figure(abs(change))}"


def short_name(name: str) -> Verbatim:
    """For a line that names many members."""
    return Verbatim(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")


def some_of(named: Sequence[Rich], most: int = _MOST_HOLDERS_NAMED) -> Rich:
    """The first few, and how many others there are."""
    others = len(named[most:])
    return joined(comma(), [*named[:most], ngettext("{n} other", "{n} others", others) if others else ""])


def streak_line(streak: Streak) -> str:
    length = ngettext("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.current)
    return " · ".join(filter(None, [length, freezes(streak)]))


def freezes(streak: Streak) -> str:
    return ngettext("🧊 {n} freeze", "🧊 {n} freezes", streak.freezes) if streak.freezes else ""


def holders(title: Title) -> Rich:
    return some_of([Bold(Verbatim(name)) for name in title.holders.values()])


def title_line(title: Title) -> Rich:
    facts = {"names": holders(title), "score": figure(title.score)}
    day = title.leaderboard.first_day
    if title.name:
        name = Verbatim(title.name)
        return say("🏅 Champion of {contest}, {day}: {names} · {score}", contest=name, day=day, **facts)
    if title.leaderboard.period == "season":
        return say("🏆 Champion of {month}: {names} · {score}", month=month_of(day), **facts)
    return say("🏅 Champion of the week from {day}: {names} · {score}", day=day, **facts)


def by_puzzle(titles: Sequence[Title]) -> Rich:
    """Each puzzle's sign, with whoever leads it."""
    each = []
    for title in titles:
        names = some_of([short_name(name) for name in title.holders.values()])
        each.append(unbroken(puzzle_emoji(title.leaderboard.puzzle), names))
    return joined(" · ", each)


def leaderboard_button(label: str, board: str, puzzle: str | None = None, day: str | None = None) -> Button:
    return Button(label, Action("leaderboard", {"board": board, "puzzle": puzzle, "date": day}))


PAGE_SIZE = 10
