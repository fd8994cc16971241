"""One racer's game. The index `one_ranked_attempt` gives each racer one."""

from bot.features.competitions.race import table, wording
from bot.features.competitions.race.progress import has_ended
from bot.features.competitions.race.records import RACES, racers_in
from bot.features.competitions.records import OVER
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.mode import review_button
from bot.host.replies.blocks import Block, Table, Text
from bot.host.replies.spans import say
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
        race = await RACES.of_instance(host.store.read, game.instance.id)
        if race is None:
            return []
        racers = await racers_in(host.store.read, race)
        rows = table.rows_by_player(race, racers)
        shown = {*list(rows)[:LEADERS_SHOWN], game.player}
        standings = Table([row for player, row in rows.items() if player in shown])
        if race.state == OVER:
            return [standings, wording.verdict(race, racers)]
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
