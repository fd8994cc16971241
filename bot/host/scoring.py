"""How results count: the weight of each level, and the leaderboards that a game feeds."""

from bot.store.records import Board, Game, Result

WEIGHTS = {"easy": 1, "medium": 2, "hard": 3}
PRACTICE_GAMES = 20


def practice_board(puzzle: str) -> Board:
    return Board(f"practice:{puzzle}", "practice", puzzle, last_games=PRACTICE_GAMES)


def result_of(game: Game, points: int) -> Result:
    weight = WEIGHTS.get(game.level, 0)
    return Result(points, weight, (practice_board(game.puzzle), practice_board("")) if weight else ())
