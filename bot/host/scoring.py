"""How results count: the weight of each level, and the leaderboards that a game feeds."""

from datetime import date, timedelta

from bot.store.records import STREAK, Board, Game, Result

WEIGHTS = {"easy": 1, "medium": 2, "hard": 3, "habanero": 4}
PRACTICE_GAMES = 20
PERIODS = ("today", "week", "season", "all")
BEST_DAYS = 5


def practice_board(puzzle: str) -> Board:
    return Board(f"practice:{puzzle}", "practice", puzzle, last_games=PRACTICE_GAMES)


def daily_board(period: str, day: str, puzzle: str) -> Board:
    """The board for the period that holds `day`. Weeks begin on Monday, and a season is a month."""
    monday = date.fromisoformat(day) - timedelta(date.fromisoformat(day).weekday())
    first, last = {
        "today": (day, day),
        "week": (str(monday), str(monday + timedelta(6))),
        "season": (f"{day[:7]}-01", f"{day[:7]}-31"),
        "all": ("", "9999"),
    }[period]
    best_days = BEST_DAYS if period == "week" else None
    return Board(f"{period}:{first}:{puzzle}", "daily", puzzle, (first, last), best_days=best_days)


def boards_of(mode: str, puzzle: str, day: str) -> tuple[Board, ...]:
    if mode == "daily":
        return STREAK, *(daily_board(period, day, which) for period in PERIODS for which in (puzzle, ""))
    return (practice_board(puzzle), practice_board("")) if mode == "practice" else ()


def result_of(game: Game, points: int) -> Result:
    late = game.ranked and game.moved_at >= game.instance.sealed_until
    boards = boards_of(game.mode, game.puzzle, game.day) if game.level in WEIGHTS and not late else ()
    return Result(points, WEIGHTS[game.level] if boards else 0, boards)
