"""A perfect player's next tap on a board. It knows the game, but uses only the controls that the board shows."""

import re
from dataclasses import dataclass, field
from typing import Any

from bot.host.games.loaded import LoadedGame
from bot.host.replies import control_ids
from puzzles.controls import MORE
from puzzles.hanoi.solver.shortest import solution
from puzzles.skeleton.teach import hints
from tests import oracles

Control = dict[str, Any]


@dataclass(frozen=True)
class Touch:
    """One use of a control, and so one round trip to the bot."""

    control: Control
    values: list[str] = field(default_factory=list)  # What is picked, in a menu.

    @property
    def custom_id(self) -> str:
        return str(self.control["custom_id"])

    @property
    def line(self) -> str:
        return _line_of(self.control)

    @property
    def taps(self) -> int:
        """A menu has to be opened. One that takes several values has to be closed too."""
        if not self.values:
            return 1
        return 1 + len(self.values) + (self.control["max_values"] > 1)


@dataclass(frozen=True)
class Board:
    controls: list[Control]

    def running(self, line: str) -> list[Control]:
        return [control for control in self.controls if _line_of(control) == line]

    def get(self, line: str) -> Control | None:
        return next(iter(self.running(line)), None)

    def __getitem__(self, line: str) -> Control:
        [control] = self.running(line)
        return control


def next_touch(controls: list[Control], loaded: LoadedGame) -> Touch:
    plan = {"hanoi": _hanoi, "skeleton": _skeleton, "coins": _coins, "dance": _dance}[loaded.game.puzzle]
    return plan(Board(controls), loaded)


def _line_of(control: Control) -> str:
    return control_ids.read(control["custom_id"]).line.strip()


def _hanoi(board: Board, loaded: LoadedGame) -> Touch:
    step = next(iter(solution(loaded.instance.tower, loaded.state.position)))
    return Touch(board[f"move {step}"])


def _skeleton(board: Board, loaded: LoadedGame) -> Touch:
    """The words go in the order that the hints would give them."""
    slot, word = hints.find(loaded.instance.sheet, list(loaded.state.placed), stage=0).split()[-2:]
    pick = next(line for line in map(_line_of, reversed(board.controls)) if line.startswith("pick"))
    for line, value in ((f"place {slot}", word), (pick, slot)):
        if button := board.get(f"{line} {value}"):
            return Touch(button)
        if touch := _from_menus(board, line, value):
            return touch
    raise LookupError(f"nothing leads to {word} in {slot} on {board}")


def _from_menus(board: Board, line: str, value: str) -> Touch | None:
    """Pick the value where it is offered, or else turn a page."""
    offers = [(menu, option["value"]) for menu in board.running(line) for option in menu["options"]]
    wanted = [offer for offer in offers if offer[1] == value]
    page_turns = [offer for offer in offers if offer[1].startswith(MORE)]
    return next((Touch(menu, [picked]) for menu, picked in wanted + page_turns), None)


def _dance(board: Board, loaded: LoadedGame) -> Touch:
    column = min(set(loaded.instance.solution) - set(loaded.state.choices.kept))
    return Touch(board["keep"], [str(column)])


def _coins(board: Board, loaded: LoadedGame) -> Touch:
    verb, _space, rest = oracles.best_line(loaded.summary(0)).removeprefix("/").partition(" ")
    if verb == "weigh":
        left, right = rest.split(" vs ")
        return _fill(board["pick left"], left) or _fill(board["pick right"], right) or _button(board, "weigh")
    if not board.get("pick accused"):
        return Touch(board["pick mode accuse"])
    claim = board.get(f"pick claim {rest.split()[-1]}")
    if claim and not claim["label"].startswith("✓"):
        return Touch(claim)
    return _fill(board["pick accused"], rest) or _button(board, "accuse")


def _fill(menu: Control, coins: str) -> Touch | None:
    """None if the menu holds just those coins already. The spare is in no menu."""
    spans = [range(int(first), int(last or first) + 1) for first, last in re.findall(r"(\d+)-?(\d*)", coins)]
    options = menu["options"]
    wanted = [option["value"] for option in options if any(int(option["value"]) in span for span in spans)]
    picked = [option["value"] for option in options if option["default"]]
    return Touch(menu, wanted) if wanted != picked else None


def _button(board: Board, verb: str) -> Touch:
    return Touch(next(control for control in board.controls if _line_of(control).split()[0] == verb))
