"""A stored game brought together with its puzzle's rules."""

import logging
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.host.scoring import result_of
from bot.store.records import Change, Event, Game
from puzzles.contract import Draft, Puzzle, Status, Tally, View, dump, load
from puzzles.errors import Refusal
from puzzles.i18n import _
from puzzles.registry import PUZZLES

log = logging.getLogger(__name__)

START, RESIGN = "start", "resign"
"""The two events that the host makes itself. Neither changes a puzzle's state."""


class Damaged(Refusal):
    """A stored game cannot be read. It can still be abandoned, and no other game is affected."""


def _changed(game: Game, event: Event, now: int, state: str, status: Status, points: int) -> Change:
    game = replace(game, state=state, status=status.value, version=game.version + 1, moved_at=now)
    counted = status is not Status.OPEN and game.mode != "shared"
    return Change(game, event, result_of(game, points) if counted else None)


def abandoned(game: Game, request: str, actor: int, now: int) -> Change:
    """This does not need to read the game."""
    return _changed(game, Event(request, actor, RESIGN), now, game.state, Status.ABANDONED, 0)


@dataclass(frozen=True)
class Table:
    game: Game
    puzzle: Puzzle[Any, Any]
    instance: Any
    state: Any

    @classmethod
    def of(cls, game: Game) -> "Table":
        try:
            puzzle = PUZZLES[game.puzzle]
            instance = load(puzzle.instance_type, game.instance.body)
            state = load(puzzle.state_type, game.state) if game.state else puzzle.start(instance)
        except (KeyError, ValueError) as error:
            log.warning("Game %d cannot be read (%s)", game.id, type(error).__name__)
            raise Damaged(
                _(
                    "Game `{id}` is damaged and cannot be read. Start afresh with `/{name} level:easy`, or `/resign`.",
                    id=game.id,
                    name=game.puzzle,
                )
            ) from error
        return cls(game, puzzle, instance, state)

    @property
    def is_open(self) -> bool:
        return self.game.status == Status.OPEN

    @cached_property
    def tally(self) -> Tally:
        return self.puzzle.tally(self.instance, self.state)

    def is_sealed(self, now: int) -> bool:
        return now < self.game.instance.sealed_until

    def view(self, draft: Draft | None = None, reveal: bool = False) -> View:
        return self.puzzle.view(self.instance, self.state, draft or {}, reveal)

    def after(self, event: Event, now: int) -> tuple["Table", Change]:
        """The table after an event, and what the store must record. Live play and replay both come here."""
        state = self.state
        if event.move not in (START, RESIGN):
            state = self.puzzle.apply(self.instance, state, event.move, event.outcome)
        tally = self.puzzle.tally(self.instance, state)
        status = Status.ABANDONED if event.move == RESIGN else tally.status
        change = _changed(self.game, event, now, dump(state), status, tally.points)
        return Table(change.game, self.puzzle, self.instance, state), change

    def moves_by_player(self, events: Iterable[Event]) -> Counter[int]:
        table, moves = Table.of(replace(self.game, state="")), Counter[int]()
        for event in events:
            before, (table, _change) = table.tally.moves, table.after(event, 0)
            moves[event.actor] += table.tally.moves - before
        return moves

    def summary(self, now: int, view: View | None = None) -> dict[str, Any]:
        """The `game` object of `chat --json`."""
        game, tally = self.game, self.tally
        return {
            "puzzle": game.puzzle,
            "status": game.status,
            "ranked": game.ranked,
            "mode": game.mode,
            "level": game.level or None,
            "day": game.day or None,
            "moves": tally.moves,
            "par": tally.par,
            "hints": tally.hints,
            "points": None if self.is_open else tally.points,
            "code": None if self.is_sealed(now) else game.instance.code,
            "view": (view or self.view()).summary(),
        }
