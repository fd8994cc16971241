"""One racer's game. The index `one_ranked_attempt` gives each racer one."""

from bot.features.competitions.race import table, wording
from bot.features.competitions.race.progress import has_ended
from bot.features.competitions.race.records import RACES, racers_in
from bot.features.competitions.records import OVER
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.messages import TERMINAL
from bot.host.mode import review_button
from bot.host.replies.blocks import Block, Note, Table, Text
from bot.host.replies.spans import say
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _


class Racing(ScoredMode):
    name = "race"
    ranked = True

    def earns_rank(self, game: Game) -> bool:
        """It feeds no leaderboard of points, but is ranked in its race."""
        return True

    def label(self, game: Game) -> str:
        return _("race")

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        """The leader and the player's own place. A board has no room for more."""
        race = await RACES.of_instance(host.store.read, game.instance.id)
        if race is None:
            return []
        racers = await racers_in(host.store.read, race)
        rows = table.rows_by_player(race, racers)
        shown = {*list(rows)[:1], game.player}
        standings = Table([row for player, row in rows.items() if player in shown])
        is_over = has_ended(race, racers, host.now())
        words: list[Block] = [
            standings,
            Text(_("The race is over.") if is_over else _("Others are still racing.")),
        ]
        if race.state == OVER:
            return [*words, *wording.why_unrated(race, racers)]
        if race.space == TERMINAL:
            words.append(Note(say("`/race action:standings` shows the latest.")))
        return words

    def next_steps(self, game: Game) -> list[Button]:
        standings = Action("race", {"action": "standings"}, on_board=True)
        return [Button(_("Standings"), standings, "primary"), review_button()]


RACE = Racing()
