"""One racer's game. The index `one_ranked_attempt` gives each racer one."""

from bot.features.standings.results import ScoredMode
from bot.store.records import Game
from puzzles.i18n import _


class Racing(ScoredMode):
    name = "race"
    ranked = True

    def earns_rank(self, game: Game) -> bool:
        """It feeds no leaderboard of points, but is ranked in its race."""
        return True

    def label(self, game: Game) -> str:
        return _("race")


RACE = Racing()
