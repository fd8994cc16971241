"""A stored game, brought together with its puzzle's rules and its mode."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from bot.host import seals
from bot.host.feature import mode_of
from bot.host.installed_puzzles import not_installed
from bot.host.messages import Request
from bot.host.mode import HINT, HOSTS_EVENTS, RESIGN, STOPPED, Mode
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from bot.store.events import keep_drafts
from bot.store.records import Change, Event, Game
from puzzles.contract import Draft, Puzzle, Status, Tally, View, dump, load
from puzzles.registry import PUZZLES
from puzzles.undo import apply_move

log = logging.getLogger(__name__)


class Damaged(Refused):
    """A stored game cannot be read. It can still be abandoned, and no other game is affected."""


@dataclass(frozen=True)
class LoadedGame:
    game: Game
    puzzle: Puzzle[Any, Any]
    instance: Any
    state: Any

    @classmethod
    def of(cls, game: Game) -> "LoadedGame":
        if game.puzzle not in PUZZLES:
            raise Damaged(not_installed(game.puzzle))
        puzzle = PUZZLES[game.puzzle]
        try:
            instance = load(puzzle.instance_type, game.instance.body)
            state = load(puzzle.state_type, game.state) if game.state else puzzle.start(instance)
        except (KeyError, ValueError) as error:
            log.warning("Game %d cannot be read (%s)", game.id, type(error).__name__)
            raise Damaged(
                say(
                    "Game `{id}` is damaged and cannot be read. Start afresh with `/{name} level:easy`, or `/resign`.",
                    id=game.id,
                    name=game.puzzle,
                )
            ) from error
        return cls(game, puzzle, instance, state)

    @property
    def mode(self) -> Mode:
        return mode_of(self.game)

    @cached_property
    def tally(self) -> Tally:
        return self.puzzle.tally(self.instance, self.state)

    @property
    def gave_up(self) -> bool:
        """Ending a game by a guess, with no move made, is as good as resigning."""
        status = self.game.status
        return status == Status.ABANDONED or (status in (Status.LOST, Status.LUCKY) and not self.tally.moves)

    def view(self, draft: Draft | None = None, reveal: bool = False) -> View:
        return self.puzzle.view(self.instance, self.state, draft or {}, reveal)

    def after(self, event: Event, now: int) -> "LoadedGame":
        """The game after an event. Live play and replay both come here."""
        state = self.state
        if event.move not in HOSTS_EVENTS:
            state = apply_move(self.puzzle, self.instance, state, event.move, event.outcome)
        tally = self.puzzle.tally(self.instance, state)
        status = Status.ABANDONED if event.move == RESIGN else tally.status
        return LoadedGame(_advanced(self.game, dump(state), status, now), self.puzzle, self.instance, state)

    def change_to(self, moved: "LoadedGame", event: Event, request: Request) -> Change:
        """What the store must record for the event that led from here to there."""
        points = moved.tally.points if moved.game.status == Status.WON else 0
        return _change(moved.game, event, request, moves=moved.tally.moves - self.tally.moves, points=points)

    def summary(self, now: int, view: View | None = None) -> dict[str, Any]:
        """The `game` object of `chat --json`."""
        game = self.game
        return {
            "puzzle": game.puzzle,
            "status": game.status,
            "ranked": self.mode.ranked,
            "mode": game.mode,
            "level": game.level or None,
            "day": game.day or None,
            "moves": self.tally.moves,
            "par": self.tally.par,
            "hints": self.tally.hints,
            "points": None if game.is_open else self.tally.points,
            "code": None if seals.is_sealed(game.instance, now) else game.instance.code or None,
            "view": (view or self.view()).summary(),
            **self.mode.facts(game),
        }


def is_readable(game: Game) -> bool:
    try:
        LoadedGame.of(game)
    except Damaged:
        return False
    return True


def abandoning(game: Game, request: Request, event_id: str, now: int) -> Change:
    """This works on a damaged game too, because it does not read the game's state."""
    ended = _advanced(game, game.state, Status.ABANDONED, now)
    return _change(ended, Event(event_id, request.player, RESIGN), request, moves=0, points=0)


def _advanced(game: Game, state: str, status: Status, now: int) -> Game:
    moved_at = max(now, game.started_at)  # No game takes a negative time, even if the clock is set back.
    return replace(game, state=state, status=status.value, version=game.version + 1, moved_at=moved_at)


def _change(game: Game, event: Event, request: Request, moves: int, points: int) -> Change:
    mode = mode_of(game)
    also = mode.records_for_event(game, request, moves)
    if event.move in (HINT, STOPPED):
        also.append(partial(keep_drafts, game=game))
    if not game.is_open:
        also.append(partial(mode.record_finish, game=game, points=points))
    return Change(game, event, also)
