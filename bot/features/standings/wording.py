"""Leaderboards in words: their names, what they count, and their rows."""

from collections.abc import Sequence
from itertools import islice

from bot.features.servers.calendar import month_of
from bot.features.standings import leaderboards
from bot.features.standings.asking import Asked
from bot.features.standings.champions import Title
from bot.features.standings.leaderboards import ALL_PUZZLES, CHAMPIONS, RATING, STREAK, Leaderboard
from bot.features.standings.rows import Standing
from bot.features.standings.rules import RELAXED, SPEED
from bot.host.blocks import Row, Table
from bot.host.spans import Bold, Rich, Verbatim, joined, say
from bot.host.wording import duration, puzzle_name
from puzzles.i18n import N_, _, ngettext

NAMES = {
    "today": N_("The day"),
    "week": N_("The week"),
    "season": N_("The season"),
    "all": N_("All time"),
    "champions": N_("Hall of fame"),
    "practice": N_("Practice"),
    "streak": N_("Streaks"),
    "rating": N_("Race ratings"),
}

RULES = {
    SPEED: N_(
        "Points come first, and then time. The day's best keeps all its points, and the rest at least half."
    ),
    RELAXED: N_("Time does not count. Medium puzzles count double, and hard ones triple."),
}

MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}
_MOST_HOLDERS_NAMED = 3


def name_of(asked: Asked) -> str:
    name = _(NAMES[asked.kind])
    return f"{name} · {puzzle_label(asked.puzzle)}" if asked.is_per_puzzle else name


def puzzle_label(puzzle: str) -> str:
    return _("All puzzles") if puzzle == ALL_PUZZLES else puzzle_name(puzzle)


def what_it_counts(asked: Asked) -> str:
    if asked.kind == "champions":
        return _("Who has won a week or a contest 🏅, or a season 🏆, which is a calendar month.")
    if asked.kind == "streak":
        return _("Puzzle days in a row with a daily played to its end.")
    if asked.kind == "rating":
        races = leaderboards.PROVISIONAL_RACES
        return _("A rating marked ? may move fast, since it rests on fewer than {n} races.", n=races)
    rule = SPEED if asked.leaderboard.against_field else RELAXED
    return f"{_which_games(asked.leaderboard)} {_(RULES[rule])}"


def _which_games(leaderboard: Leaderboard) -> str:
    first_day = leaderboard.first_day
    match leaderboard.period:
        case "today":
            return _("The dailies of {day}.", day=first_day)
        case "week":
            return _(
                "Each player's best {n} days of the week from {day}.", n=leaderboard.best_days, day=first_day
            )
        case "season" if leaderboard.best_days:
            return _(
                "A season is a calendar month. Each player's best {n} days of {month} count.",
                n=leaderboard.best_days,
                month=month_of(first_day),
            )
        case "season":
            return _(
                "A season is a calendar month. Every daily of {month} counts.", month=month_of(first_day)
            )
        case "all":
            return _("Every daily so far.")
    return _("Each player's last {n} games at a named level.", n=leaderboard.last_games)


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
