"""A day's puzzle is ranked until its day closes. After that it is in the archive, and can be replayed.

The index `one_ranked_attempt` gives each player one ranked game on it.
"""

from collections.abc import Sequence

from bot.features.daily.cards import card
from bot.features.standings import leaderboards
from bot.features.standings.leaderboards import STREAK, Leaderboard
from bot.features.standings.results import ScoredMode
from bot.features.standings.wording import leaderboard_button
from bot.host import Host
from bot.host.games.board import daily_button
from bot.host.mode import review_button
from bot.host.replies.blocks import Block
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _


class Daily(ScoredMode):
    name = "daily"
    ranked = True

    def leaderboards(self, puzzle: str) -> Sequence[Leaderboard]:
        return STREAK, leaderboards.all_time(puzzle), leaderboards.all_time()

    def label(self, game: Game) -> str:
        return _("daily {day}", day=game.day)

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        return await card(host, game, tally)

    def next_steps(self, game: Game) -> list[Button]:
        return [
            Button(_("Share"), Action("share", on_board=True), "success"),
            review_button(),
            Button(_("More dailies"), Action("daily")),
            leaderboard_button(_("Leaderboard"), "daily", day=game.day),
            Button(_("Remind me"), Action("remind", {"state": "on"})),
        ]


class Archive(ScoredMode):
    name = "archive"

    def label(self, game: Game) -> str:
        return _("{day}, unranked", day=game.day)

    def next_steps(self, game: Game) -> list[Button]:
        practise = Action(game.puzzle, {"level": game.level, "private": True})
        return [
            Button(_("Play again"), practise, "primary"),
            daily_button(),
            review_button(),
            leaderboard_button(_("Leaderboard"), "practice", game.puzzle),
        ]


DAILY = Daily()
ARCHIVE = Archive()
