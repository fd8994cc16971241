"""A channel has one open shared game at a time. The index `one_open_shared_game` holds that."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.host import Host
from bot.host.blocks import Block, Text
from bot.host.games.loaded import LoadedGame
from bot.host.mode import RESIGN, Mode, review_button
from bot.host.request import Request
from bot.host.spans import Bold, Rich, Verbatim, joined, say
from bot.host.times import HOUR
from bot.store.records import Event, Game
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.errors import Illegal
from puzzles.i18n import _

IDLE = HOUR
MOST_CREDITED = 25


class Together(Mode):
    name = "shared"
    belongs_to_channel = True

    def is_private(self, asked_for: bool) -> bool:
        return False

    def check_move(self, game: Game, request: Request, verb: str, now: int) -> None:
        may_end_it = request.player == game.player or request.manager or now > game.moved_at + IDLE
        if verb == RESIGN and not may_end_it:
            raise Illegal(
                _("Until it has lain idle for an hour, only its starter or a manager can end a shared game.")
            )

    def players(self, game: Game) -> Rich:
        return _("everyone")

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        """Who made how many of the moves."""
        query = """SELECT player, name FROM players
                   WHERE space = ? AND player IN (SELECT actor FROM events WHERE game = ?)"""
        names = dict(await host.store.read(query, game.space, game.id))
        moves = await asyncio.to_thread(_moves_by_player, game, await host.store.games.log(game.id))
        credits = [
            (Verbatim(names.get(player) or _("an erased player")), " ", Bold(str(count)))
            for player, count in moves.most_common(MOST_CREDITED)
            if count
        ]
        return [Text(say("🤝 Moves made: {credit}", credit=joined(" · ", credits) or "-"))]

    def next_steps(self, game: Game) -> list[Button]:
        again = Action(f"together {game.puzzle} {game.level}")
        return [Button(_("Play again"), again, "primary"), review_button()]


TOGETHER = Together()


def _moves_by_player(game: Game, log: Iterable[Event]) -> Counter[int]:
    """Only the puzzle knows how many moves an event makes, so the log is replayed."""
    moves = Counter[int]()
    before = LoadedGame.of(replace(game, state=""))
    for event in log:
        after, _change = before.after(event, now=0)
        moves[event.actor] += after.tally.moves - before.tally.moves
        before = after
    return moves
