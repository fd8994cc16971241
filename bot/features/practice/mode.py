"""Practice games, and those that are put aside.

A player has one open practice game of each puzzle in a space. The index `one_open_practice_game` holds that.
"""

import json
from collections.abc import Sequence
from itertools import pairwise

from bot.features.standings import leaderboards
from bot.features.standings.leaderboards import Leaderboard
from bot.features.standings.results import ScoredMode
from bot.features.standings.wording import leaderboard_button
from bot.host.games.board import daily_button
from bot.host.messages import Request
from bot.host.mode import Mode, review_button
from bot.host.refusals import Refused
from bot.host.replies.wording import level_name
from bot.store.records import Game
from puzzles.controls import Action, Button
from puzzles.declarations import LEVELS
from puzzles.i18n import _

DEFAULT_LEVEL = "easy"
_NEXT_LEVEL = dict(pairwise(LEVELS))


class Practice(ScoredMode):
    name = "practice"

    def is_private(self, asked_for: bool) -> bool:
        return asked_for

    def leaderboards(self, puzzle: str) -> Sequence[Leaderboard]:
        return leaderboards.practice(puzzle), leaderboards.practice()

    def next_steps(self, game: Game) -> list[Button]:
        again = _("Play again") if game.level else _("New game")
        steps = [Button(again, _another(game, game.level or DEFAULT_LEVEL), "primary")]
        if harder := _NEXT_LEVEL.get(game.level):
            steps.append(Button(_("Try {level}", level=level_name(harder)), _another(game, harder)))
        return [
            *steps,
            daily_button(),
            review_button(),
            leaderboard_button(_("Leaderboard"), "practice", game.puzzle),
        ]


def _another(game: Game, level: str) -> Action:
    choices = json.loads(game.choices or "{}")
    return Action(game.puzzle, {"level": level, **choices, "private": True if game.private else None})


class Aside(Mode):
    """An untouched game that made way for another. It is not a loss, and it comes back, so it is not a reroll."""

    name = "aside"
    is_offered_again = False

    def check_move(self, game: Game, request: Request, verb: str, now: int) -> None:
        take_up = Button(_("Take it up again"), Action("resume", {"game": game.id}), "primary")
        raise Refused(_("That game was put aside when you started another."), take_up)


PRACTICE = Practice()
ASIDE = Aside()
