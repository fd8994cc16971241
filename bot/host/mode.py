"""A mode is a way of playing any puzzle, such as practice or a race. The game loop asks it what differs."""

from bot.host import Host
from bot.host.messages import Request
from bot.host.replies.blocks import Block
from bot.host.replies.spans import Rich, Verbatim
from bot.host.replies.wording import level_name
from bot.store.database import Sql
from bot.store.records import Game, Write
from puzzles.contract import Tally
from puzzles.controls import Action, Button
from puzzles.i18n import _

START = "start"
RESIGN = "resign"
STOPPED = "(stopped)"  # By the coach. The event's outcome is the move that was not played.
HOSTS_EVENTS = (START, RESIGN, STOPPED)
"""None of these changes a puzzle's state."""

HINT = "hint"

_EVERYONE = 0


class Mode:
    """The defaults describe one player's private game, which counts for nothing."""

    name = ""
    """Stored with each game, so it must never change."""

    ranked = False
    """Whether several players compete on one sealed instance, with one attempt each."""

    belongs_to_channel = False
    """Whether moves typed in the game's channel go to it, whoever types them."""

    is_offered_again = True
    """Whether `/board` and the home card offer a player their open game in this mode."""

    is_coached = False
    """Whether a move that loses par or the proof is stopped and explained."""

    gives_hints = True

    is_sealed_while_open = False
    """Whether it is sealed for its own player until it is over. `bot.store.instances` must name such a mode too."""

    # Who sees it, and who may move

    def is_private(self, asked_for: bool) -> bool:
        """Whether a new game is for its player's eyes only. `asked_for` says whether they asked for that."""
        return True

    def drafter(self, request: Request) -> int:
        """Whose draft a player sees. Everyone at a channel's board sees the same pans, and loads them together."""
        return _EVERYONE if self.belongs_to_channel else request.player

    def may_move(self, game: Game, request: Request) -> bool:
        if self.belongs_to_channel:
            return request.space == game.space
        return request.player == game.player

    def check_move(self, game: Game, request: Request, verb: str, now: int) -> None:
        """Raise a `Refusal` if the mode forbids this player this kind of move."""

    def needs_confirming(self, request: Request, verb: str) -> bool:
        """No single tap or command throws a game away, or costs a rank. The terminal never asks."""
        return request.can_tap and (verb == RESIGN or (verb == HINT and self.ranked))

    # When it counts

    def is_late(self, game: Game, moved_at: int) -> bool:
        """Whether a move at that time is too late to rank.

        The closing millisecond itself is in time, because the last finisher's move can be what closes a race.
        """
        return self.ranked and moved_at > (game.deadline or game.instance.sealed_until)

    # What it records

    def earns_rank(self, game: Game) -> bool:
        return False

    def records_for_event(self, game: Game, request: Request, moves: int) -> list[Write]:
        """What else to write in the commit of any event, which added so many to the game's count of moves."""
        return []

    async def record_finish(self, sql: Sql, game: Game, points: int) -> None:
        """Runs inside the commit of a game's last move."""

    # What its board says

    def label(self, game: Game) -> str:
        """What kind of game this is, for its heading."""
        return ""

    def difficulty(self, game: Game) -> str:
        return level_name(game.level)

    def facts(self, game: Game) -> dict[str, object]:
        """More for the `game` object of `chat --json`."""
        return {}

    def opening_words(self, game: Game) -> list[Block]:
        """More to show before the first move."""
        return []

    def players(self, game: Game) -> Rich:
        return Verbatim(game.name)

    async def closing_words(self, host: Host, game: Game, tally: Tally) -> list[Block]:
        """More to show on a finished board."""
        return []

    def next_steps(self, game: Game) -> list[Button]:
        """The buttons on a finished board."""
        return [review_button()]


def review_button() -> Button:
    return Button(_("Review"), Action("review", on_board=True))
