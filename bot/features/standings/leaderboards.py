"""What each leaderboard counts."""

from dataclasses import dataclass

from bot.features.calendar.local_dates import monday_of, month_of, shifted
from bot.features.standings.rules import SPEED, Rules

ALL_PUZZLES = ""
END_OF_TIME = "9999"
PERIODS = ("today", "week", "season", "all")
BEST_DAYS_OF_A_WEEK = 5
BEST_DAYS_OF_A_SEASON = 15
PRACTICE_GAMES = 20
PROVISIONAL_RACES = 5

COUNTED = "r.weight > 0 AND r.void = 0"
"""SQL that is true of a result `r` that leaderboards may count."""


@dataclass(frozen=True)
class Leaderboard:
    """Which of a player's results add up to their row."""

    key: str  # Stored with each row, so it must never change.
    mode: str
    puzzle: str = ALL_PUZZLES
    period: str = ""
    first_day: str = ""
    last_day: str = END_OF_TIME
    last_games: int | None = None  # Only so many of the latest games count.
    best_days: int | None = None  # Only so many of the best days count.
    against_field: bool = False  # It adds up scores against each day's field, not weighted points.
    best_game_only: bool = False
    is_form: bool = False  # A row is a mean of shares, as `bot.features.standings.form` defines it.

    @property
    def worth(self) -> str:
        """SQL for what a result `r` adds to its player's row."""
        return "r.score" if self.against_field else "r.points * r.weight"

    @property
    def scale(self) -> int:
        """Rows hold whole numbers, so that equal totals compare equal. Scores are kept in thousandths."""
        return 1000 if self.against_field or self.is_form else 1


STREAK = Leaderboard("streak", "daily")
"""A row is the length of a streak."""

RATING = Leaderboard("rating", "race")
"""A row is a rating. Races write these rows themselves."""

CHAMPIONS = Leaderboard("champions", "daily")
"""A row is a number of titles. These rows are not stored."""


DUELS = Leaderboard("duels", "daily")
"""A row is a number of duels won. Duels write these rows themselves."""


def form(puzzle: str = ALL_PUZZLES) -> Leaderboard:
    return Leaderboard(f"form:{puzzle}", "daily", puzzle, is_form=True)


def practice(puzzle: str = ALL_PUZZLES) -> Leaderboard:
    return Leaderboard(f"practice:{puzzle}", "practice", puzzle, last_games=PRACTICE_GAMES)


def climb(puzzle: str = ALL_PUZZLES) -> Leaderboard:
    """A climb has one result, whose points are the steps that it cleared."""
    return Leaderboard(f"climb:{puzzle}", "climb", puzzle, best_game_only=True)


def all_time(puzzle: str = ALL_PUZZLES) -> Leaderboard:
    return Leaderboard(f"all::{puzzle}", "daily", puzzle, period="all")


def daily(period: str, day: str, rules: Rules, puzzle: str = ALL_PUZZLES) -> Leaderboard:
    """The leaderboard for the period that holds `day`. It is under the rule of the period's first day."""
    if period == "all":
        return all_time(puzzle)
    first_day, last_day = bounds(period, day)
    against_field = rules.on(first_day) == SPEED
    best_days = {"week": BEST_DAYS_OF_A_WEEK, "season": BEST_DAYS_OF_A_SEASON if against_field else None}
    return Leaderboard(
        key=f"{period}:{first_day}:{puzzle}",
        mode="daily",
        puzzle=puzzle,
        period=period,
        first_day=first_day,
        last_day=last_day,
        best_days=best_days.get(period),
        against_field=against_field,
    )


def bounds(period: str, day: str) -> tuple[str, str]:
    """Weeks begin on Monday, and a season is a month. Days are only compared, so every month can end on the 31st."""
    monday = monday_of(day)
    return {
        "today": (day, day),
        "week": (monday, shifted(monday, 6)),
        "season": (f"{month_of(day)}-01", f"{month_of(day)}-31"),
    }[period]
