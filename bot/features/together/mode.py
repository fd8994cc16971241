"""A channel has one open shared game at a time, even after the game has moved into a thread.

The indexes `one_open_shared_game` and `one_shared_game_from_a_channel` hold that.
"""

from functools import partial

from bot.features.together import partners
from bot.host import Host
from bot.host.games.board import daily_button
from bot.host.messages import Request
from bot.host.mode import RESIGN, Mode, review_button
from bot.host.replies.blocks import Block, Text
from bot.host.replies.spans import Bold, Rich, Verbatim, joined, say
from bot.host.times import HOUR
from bot.store.records import Game, Write
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.errors import Illegal, Refusal
from puzzles.i18n import _

IDLE = HOUR
MOST_CREDITED = 25


class Together(Mode):
    name = "shared"
    belongs_to_channel = True

    def is_private(self, asked_for: bool) -> bool:
        return False

    def check_move(self, game: Game, request: Request, verb: str, now: int) -> None:
        may_end_it = request.player == game.player or request.manager or abs(now - game.moved_at) > IDLE
        if verb == RESIGN and not may_end_it:
            raise Illegal(
                _("Until it has lain idle for an hour, only its starter or a manager can end a shared game.")
            )

    def players(self, game: Game) -> Rich:
        return _("everyone")

    def records_for_event(self, game: Game, request: Request, moves: int) -> list[Write]:
        return [partial(partners.add_moves, game=game, request=request, moves=moves)]

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        try:
            counts = await partners.credits(host, game)
        except Refusal:  # The workers are busy, and the board matters more than its credits.
            return []
        credits = [(Verbatim(name or _("an erased player")), " ", Bold(str(moves))) for name, moves in counts]
        return [Text(say("🤝 Moves made: {credit}", credit=joined(" · ", credits[:MOST_CREDITED]) or "-"))]

    def next_steps(self, game: Game) -> list[Button]:
        again = Action(f"together {game.puzzle} {game.level}")
        return [Button(_("Play again"), again, "primary"), daily_button(), review_button()]


TOGETHER = Together()
