"""One racer's game. The index `one_ranked_attempt` gives each racer one."""

from bot.features.race import message, queries, table
from bot.features.race.ending import has_ended
from bot.features.race.queries import OVER
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.blocks import Block, Table, Text
from bot.host.mode import review_button
from bot.host.spans import say
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _

LEADERS_SHOWN = 5


class Racing(ScoredMode):
    name = "race"
    ranked = True

    def earns_rank(self, game: Game) -> bool:
        """It feeds no leaderboard of points, but is ranked in its race."""
        return True

    def label(self, game: Game) -> str:
        return _("race")

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        """The leaders and the player's own place. A board has no room for 25 rows."""
        race = await queries.of_game(host.store.read, game)
        if race is None:
            return []
        racers = await queries.racers(host.store.read, race)
        rows = table.rows_by_player(race, racers)
        shown = {*list(rows)[:LEADERS_SHOWN], game.player}
        standings = Table([row for player, row in rows.items() if player in shown])
        if race.state == OVER:
            return [standings, message.verdict(race, racers)]
        if has_ended(race, racers, host.now()):
            return [
                standings,
                Text(say("The race is over. `/race action:standings` shows what it did to the ratings.")),
            ]
        return [standings, Text(say("Others are still racing. `/race action:standings` shows the latest."))]

    def next_steps(self, game: Game) -> list[Button]:
        standings = Action("race", {"action": "standings"}, on_board=True)
        return [Button(_("Standings"), standings, "primary"), review_button()]


RACE = Racing()
