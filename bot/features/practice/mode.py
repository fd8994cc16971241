"""A player has one open practice game of each puzzle in a space. The index `one_open_practice_game` holds that."""

from collections.abc import Sequence

from bot.features.standings import leaderboards
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.pages import leaderboard_button
from bot.features.standings.results import ScoredMode
from bot.host import Host
from bot.host.mode import review_button
from bot.host.request import Request
from bot.store.database import UNORDERED
from bot.store.records import Game, Instance
from puzzles.controls import Action, Button
from puzzles.i18n import _

DEFAULT_LEVEL = "easy"


class Practice(ScoredMode):
    name = "practice"

    def is_private(self, asked_for: bool) -> bool:
        return asked_for

    def leaderboards(self, puzzle: str) -> Sequence[Leaderboard]:
        return leaderboards.practice(puzzle), leaderboards.practice()

    def next_steps(self, game: Game) -> list[Button]:
        again = Action(
            game.puzzle, {"level": game.level or DEFAULT_LEVEL, "private": True if game.private else None}
        )
        return [
            Button(_("Play again") if game.level else _("New game"), again, "primary"),
            review_button(),
            leaderboard_button(_("Leaderboard"), "practice", game.puzzle),
        ]


PRACTICE = Practice()


async def open_game(host: Host, request: Request, puzzle: str) -> Game | None:
    where = (
        "WHERE g.space = ? AND g.player = ? AND g.puzzle = ? AND g.mode = 'practice' AND g.status = 'open'"
    )
    return await host.store.games.first(where, request.space, request.player, puzzle)


async def forfeit_rank(host: Host, request: Request, instance: Instance) -> None:
    """Opening the code of one's own unfinished game could show its answer, so that game loses its rank.

    One in this space is about to be abandoned instead, and that must count.
    """
    query = """UPDATE games SET level = ''
               WHERE instance = ? AND player = ? AND space <> ? AND mode = 'practice' AND status = 'open'"""
    async with host.store.transaction(UNORDERED) as sql:
        await sql(query, instance.id, request.player, request.space)
