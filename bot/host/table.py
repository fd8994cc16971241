"""A stored game brought together with its puzzle's rules."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bot.host.scoring import result_of
from bot.store.records import Change, Event, Game
from puzzles.contract import Draft, Puzzle, Status, Tally, View, dump, load
from puzzles.registry import PUZZLES

START, RESIGN = "start", "resign"
"""The two events that the host makes itself. Neither changes a puzzle's state."""


@dataclass(frozen=True)
class Table:
    game: Game
    puzzle: Puzzle[Any, Any]
    instance: Any
    state: Any

    @classmethod
    def of(cls, game: Game) -> "Table":
        puzzle = PUZZLES[game.puzzle]
        instance = load(puzzle.instance_type, game.instance.body)
        state = load(puzzle.state_type, game.state) if game.state else puzzle.start(instance)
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
        game = replace(
            self.game, state=dump(state), status=status.value, version=self.game.version + 1, moved_at=now
        )
        result = None if status is Status.OPEN or game.mode == "shared" else result_of(game, tally.points)
        return Table(game, self.puzzle, self.instance, state), Change(game, event, result)

    def moves_by_player(self, log: Iterable[Event]) -> Counter[int]:
        table, moves = Table.of(replace(self.game, state="")), Counter[int]()
        for event in log:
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
