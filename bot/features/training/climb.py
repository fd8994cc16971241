"""`/climb`: one game at each step, from the first, until one is not cleared.

A climb is known by the id of its first game, and has one result, whose points are the steps cleared.
"""

from collections.abc import Sequence

from bot.features.standings import leaderboards
from bot.features.standings.bars import check_not_barred
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.results import ScoredMode
from bot.features.standings.totals import recount
from bot.features.standings.wording import leaderboard_button
from bot.features.training import ladder
from bot.host import Host
from bot.host.games.loaded import LoadedGame
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command
from bot.host.inputs.options import PUZZLE
from bot.host.messages import Reply, Request
from bot.host.mode import HINT, review_button
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Note, Text
from bot.host.replies.spans import say
from bot.store.database import Sql
from bot.store.records import Game
from puzzles.contract import Options, Status, Tally
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, ngettext

PASS_MARK = 50
"""The points that clear a step. Most puzzles cannot be lost, so without it any patient player would reach the top."""

_ADD_A_STEP = """
    INSERT INTO results (game, space, player, mode, puzzle, day, status, points, weight, millis)
    VALUES (?, ?, ?, 'climb', ?, '', 'won', ?, 1, ?)
    ON CONFLICT (game) DO UPDATE SET points = excluded.points, millis = results.millis + excluded.millis"""


class Climbing(ladder.OnTheLadder, ScoredMode):
    name = "climb"
    gives_hints = False
    is_sealed_while_open = True

    def label(self, game: Game) -> str:
        return _("climb")

    def leaderboards(self, puzzle: str) -> Sequence[Leaderboard]:
        return leaderboards.climb(puzzle), leaderboards.climb()

    def earns_rank(self, game: Game) -> bool:
        return True

    def check_move(self, game: Game, request: Request, verb: str, now: int) -> None:
        if verb == HINT:
            raise Refused(say("A climb has no hints. `/train` has them, and a coach."))

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        if points >= PASS_MARK:
            climb = ladder.choices_of(game)["climb"]
            await sql(
                _ADD_A_STEP, climb, game.space, game.player, game.puzzle, ladder.step_of(game), game.millis
            )
            await recount(sql, game.space, [game.player], self.leaderboards(game.puzzle), game.moved_at)

    def opening_words(self, game: Game) -> list[Block]:
        return [Note(_("No hints. {n} points clear the step.", n=PASS_MARK))]

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        step = ladder.step_of(game)
        if _goes_on(game):
            return [Text(say("🧗 Step {n} is cleared.", n=step))]
        if _is_cleared(game):
            return [Text(say("🏔️ **The summit!** You cleared all {n} steps.", n=step))]
        over = ngettext("🧗 The climb is over: {n} step.", "🧗 The climb is over: {n} steps.", step - 1)
        too_few = [Note(_("A step needs {n} points.", n=PASS_MARK))] if game.status == Status.WON else []
        return [Text(over), *too_few]

    def next_steps(self, game: Game) -> list[Button]:
        label = _("Next") if _goes_on(game) else _("Climb again")
        return [
            Button(label, Action("climb", {"puzzle": game.puzzle}), "primary"),
            review_button(),
            leaderboard_button(_("Best climbs"), "climb", game.puzzle),
        ]


CLIMBING = Climbing()


def _is_cleared(game: Game) -> bool:
    return game.status == Status.WON and LoadedGame.of(game).tally.points >= PASS_MARK


def _goes_on(game: Game) -> bool:
    return _is_cleared(game) and ladder.step_of(game) < len(ladder.of(game.puzzle))


async def climb(host: Host, request: Request, options: Options) -> Reply:
    if request.game:
        return await reopen(host, request, request.game)
    puzzle = await ladder.puzzle_meant(host, request, CLIMBING, options)
    last = next(iter(await ladder.latest_games(host, request, CLIMBING, puzzle)), None)
    if last and last.is_open:
        return await reopen(host, request, last)
    await check_not_barred(host, request)

    so_far = ladder.choices_of(last) if last and _goes_on(last) else {"step": 0}
    step = so_far["step"] + 1
    game = await ladder.new_game(host, request, CLIMBING, puzzle, step)
    return await ladder.begin(host, request, game, {"climb": so_far.get("climb", game.id), "step": step})


CLIMB = Command(
    "climb",
    N_("Go up from step 1 until your first loss"),
    climb,
    options=(PUZZLE,),
    example="puzzle:hanoi",
    scene=ladder.scene,
)
