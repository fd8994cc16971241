"""What each leaderboard counts."""

from dataclasses import dataclass

from bot.features.servers.calendar import shifted, weekday

ALL_PUZZLES = ""
END_OF_TIME = "9999"
PERIODS = ("today", "week", "season", "all")
BEST_DAYS = 5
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
    first_day: str = ""
    last_day: str = END_OF_TIME
    last_games: int | None = None  # Only so many of the latest games count.
    best_days: int | None = None  # Only so many of the best days count.


STREAK = Leaderboard("streak", "daily")
"""A row is the length of a streak."""

RATING = Leaderboard("rating", "race")
"""A row is a rating. Races write these rows themselves."""


def practice(puzzle: str = ALL_PUZZLES) -> Leaderboard:
    return Leaderboard(f"practice:{puzzle}", "practice", puzzle, last_games=PRACTICE_GAMES)


def daily(period: str, day: str, puzzle: str = ALL_PUZZLES) -> Leaderboard:
    """The leaderboard for the period that holds `day`. Weeks begin on Monday, and a season is a month."""
    monday = shifted(day, -weekday(day))
    month = month_of(day)
    first_day, last_day = {
        "today": (day, day),
        "week": (monday, shifted(monday, 6)),
        "season": (f"{month}-01", f"{month}-31"),
        "all": ("", END_OF_TIME),
    }[period]
    return Leaderboard(
        key=f"{period}:{first_day}:{puzzle}",
        mode="daily",
        puzzle=puzzle,
        first_day=first_day,
        last_day=last_day,
        best_days=BEST_DAYS if period == "week" else None,
    )


def month_of(day: str) -> str:
    return day[: len("2027-03")]
