"""One round of one entrant's contest. The index `one_contest_attempt` gives each entrant one."""

import json

from bot.features.competitions import entrants, queries
from bot.features.competitions.contest import standings, wording
from bot.features.competitions.contest.records import CONTESTS
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.mode import review_button
from bot.host.replies.blocks import Block
from bot.store.database import Sql
from bot.store.records import Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _

STANDINGS_WAIT = 30_000
"""How long the channel's standings wait after a finish, so that one edit covers the finishes that follow."""


class ContestRound(ScoredMode):
    name = "contest"
    ranked = True

    def weight(self, game: Game) -> int:
        return 1

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        await super().record_finish(sql, game, points)
        if contest := await CONTESTS.of_instance(sql, game.instance.id):
            await queries.wake(sql, contest, by=game.moved_at + STANDINGS_WAIT)

    def label(self, game: Game) -> str:
        return _("contest, round {n}", n=json.loads(game.choices)["round"])

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        contest = await CONTESTS.of_instance(host.store.read, game.instance.id)
        if contest is None:
            return []
        points = await standings.points_by_round(host.store.read, contest, game.player)
        entrant = await entrants.get(host.store.read, contest, game.player)
        return wording.own_progress(contest, entrant, points, host.now()) if entrant else []

    def next_steps(self, game: Game) -> list[Button]:
        buttons = [review_button()]
        if not self.is_late(game, game.moved_at):
            if not game.seen:
                buttons.insert(0, Button(_("Standings"), Action("contest standings", on_board=True)))
            if not json.loads(game.choices).get("last"):
                buttons.insert(0, Button(_("Next round"), Action("contest play", on_board=True), "primary"))
        return buttons


CONTEST = ContestRound()
