"""What each leaderboard is called, and what it counts."""

from bot.features.calendar.local_dates import month_of
from bot.features.scoreboard.selection import Asked
from bot.features.standings import leaderboards
from bot.features.standings.leaderboards import ALL_PUZZLES, Leaderboard
from bot.features.standings.rules import RELAXED, SPEED
from bot.features.standings.wording import RULES
from bot.host.replies.wording import puzzle_name
from puzzles.i18n import N_, _

NAMES = {
    "today": N_("The day"),
    "week": N_("The week"),
    "season": N_("The season"),
    "all": N_("All time"),
    "form": N_("Form"),
    "duels": N_("Duels won"),
    "climb": N_("Best climbs"),
    "champions": N_("Hall of fame"),
    "practice": N_("Practice"),
    "streak": N_("Streaks"),
    "rating": N_("Race ratings"),
}


def name_of(asked: Asked) -> str:
    name = _(NAMES[asked.kind])
    return f"{name} · {puzzle_label(asked.puzzle)}" if asked.is_per_puzzle else name


def puzzle_label(puzzle: str) -> str:
    return _("All puzzles") if puzzle == ALL_PUZZLES else puzzle_name(puzzle)


def what_it_counts(asked: Asked) -> str:
    if asked.kind == "champions":
        return _("Who has won a week or a contest 🏅, or a season 🏆, which is a calendar month.")
    if asked.kind == "form":
        return _("How many in 100 of the others each player has beaten lately, and the change this week.")
    if asked.kind == "climb":
        return _("The most steps cleared in one climb")
    if asked.kind == "duels":
        return _("Weekly duels won, out of those played.")
    if asked.kind == "streak":
        return _("Puzzle days in a row with a daily played to its end.")
    if asked.kind == "rating":
        races = leaderboards.PROVISIONAL_RACES
        return _("A rating marked ? may move fast, since it rests on fewer than {n} races.", n=races)
    return _which_games(asked.leaderboard)


def scoring_rule(asked: Asked) -> str:
    """Empty for a leaderboard that is not a sum of scores."""
    if not asked.is_per_puzzle or asked.kind in ("form", "climb"):
        return ""
    return _(RULES[SPEED if asked.leaderboard.against_field else RELAXED])


def _which_games(leaderboard: Leaderboard) -> str:
    first_day = leaderboard.first_day
    best = leaderboard.best_days
    match leaderboard.period:
        case "today":
            return _("The dailies of {day}", day=first_day)
        case "week":
            return _("Best {n} days of the week from {day}", n=best, day=first_day)
        case "season" if best:
            return _("Best {n} days of {month}", n=best, month=month_of(first_day))
        case "season":
            return _("Every daily of {month}", month=month_of(first_day))
        case "all":
            return _("Every daily so far")
    return _("Last {n} games at a named level", n=leaderboard.last_games)
