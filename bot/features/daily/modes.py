"""A day's puzzle is ranked until its day closes. After that it is in the archive, and can be replayed.

The index `one_ranked_attempt` gives each player one ranked game on it.
"""

from collections.abc import Sequence

from bot.features.standings import leaderboards
from bot.features.standings.leaderboards import ALL_PUZZLES, PERIODS, STREAK, Leaderboard
from bot.features.standings.pages import leaderboard_button
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.blocks import Block, Text
from bot.host.feature import is_offered
from bot.host.mode import review_button
from bot.host.wording import duration
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _

_SQUARES = 10


class Daily(ScoredMode):
    name = "daily"
    ranked = True

    def leaderboards(self, puzzle: str, day: str) -> Sequence[Leaderboard]:
        by_points = [
            leaderboards.daily(period, day, which) for period in PERIODS for which in (puzzle, ALL_PUZZLES)
        ]
        return [STREAK, *by_points]

    def label(self, game: Game) -> str:
        return _("daily {day}", day=game.day)

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        return card(game, tally)

    def next_steps(self, game: Game) -> list[Button]:
        return [
            Button(_("Share"), Action("share", on_board=True), "success"),
            review_button(),
            Button(_("More dailies"), Action("daily")),
            leaderboard_button(_("Leaderboard"), "daily"),
        ]


class Archive(ScoredMode):
    name = "archive"

    def label(self, game: Game) -> str:
        return _("{day}, unranked", day=game.day)

    def next_steps(self, game: Game) -> list[Button]:
        steps = [review_button(), leaderboard_button(_("Leaderboard"), "practice", game.puzzle)]
        if not is_offered(game.puzzle):
            return steps
        practise = Action(game.puzzle, {"level": game.level, "private": True})
        return [Button(_("Play again"), practise, "primary"), *steps]


DAILY = Daily()
ARCHIVE = Archive()


def card(game: Game, tally: Tally) -> list[Block]:
    """A result to show off. It says how well the game went, and nothing of how it was played."""
    full_squares, left_over = divmod(tally.points, 100 // _SQUARES)
    bar = "🟩" * full_squares
    if left_over:
        bar += "🟨"
    return [
        Text(bar.ljust(_SQUARES, "⬜")),
        Text(f"{_face(tally.points)} {tally.points}/100 · ⏱️ {duration(game.millis)} · 💡 {tally.hints}"),
    ]


def _face(points: int) -> str:
    if points == 100:
        return "🏆"
    return "✅" if points else "💔"
