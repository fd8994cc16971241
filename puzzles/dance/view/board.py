"""What a Column Dance player sees. A grid that is too large for a board is sent as a file."""

from dataclasses import asdict, dataclass
from typing import Any

from puzzles.contract import Move, View
from puzzles.controls import Button, Rows
from puzzles.dance.formats import grid_text
from puzzles.dance.rules.grid import Columns, Position
from puzzles.dance.rules.key import Key
from puzzles.dance.rules.points import TAKE_BACK_COST
from puzzles.dance.view import controls
from puzzles.dance.view.scene import Scene, choices_in_words, corner
from puzzles.i18n import _, ngettext, paragraph
from puzzles.tables.notes import Notes, sentences


@dataclass(frozen=True)
class DanceView(View):
    position: Position
    undo: Button
    panel: controls.Panel
    taken_back: int = 0
    hinted: Move = ""  # The move, once a hint has given it.
    advice: str = ""  # The hint in words.
    hint_rows: tuple[int, ...] = ()
    hint_cost: int = 0
    pointed_at: Columns = frozenset()  # What the last move changed, or what the hint says to.
    solution: tuple[int, ...] = ()  # Only once the game is over, like the key.
    key: Key | None = None
    reader_notes: Notes = ()  # On the first board of a member's own grid: how it was read.

    def summary(self) -> dict[str, Any]:
        position = self.position
        return {
            "rows": position.grid.text_rows(),
            "kept": sorted(position.kept),
            "dropped": sorted(position.dropped),
            "taken_back": self.taken_back,
            "solution": list(self.solution) or None,
            "key": {**asdict(self.key), "weights": list(self.key.weights)} if self.key else None,
        }

    def rules(self) -> str:
        goal = _("Keep columns so that each row has exactly one mark.")
        rule = _("There is exactly one way.")
        terms = _(
            "Columns **clash** if they mark the same row, and one that can still be kept "
            "is **live**. Taking back a kept column costs {cost} points.",
            cost=TAKE_BACK_COST,
        )
        deductions = _(
            "Keep a row's **lone mark**. In a **nest**, one row's marks all lie in another, whose other columns go. "
            "A **blocker** would leave a row no mark, and a **trial** shows that a column would do so later."
        )
        return "\n".join([goal, rule, paragraph(terms, deductions, self.how_to_type())])

    def how_to_type(self) -> str:
        if not self._is_a_board:
            return _("Answer with all your columns at once, as in `/keep 3 7 12`.")
        return _(
            "Type `/keep 3 7`. `/drop 2` notes a column as ruled out, and `/release 3` takes one back "
            "(−{cost} if it was kept).",
            cost=TAKE_BACK_COST,
        )

    def caption(self, with_rules: bool) -> str:
        lines = [self._status(), *sentences(self.reader_notes)]
        if not self._is_a_board:
            lines += self._about_the_file()
        if self.key:
            lines.append(_key_in_words(self.key))
        return "\n".join(filter(None, lines))

    def _status(self) -> str:
        """The one thing that matters most: a hint, or a dead end, or else the progress."""
        position = self.position
        grid = position.grid
        if self.advice:
            return f"💡 {self.advice}"
        if position.stuck_rows and not self.solution:
            row = grid.row_name(position.stuck_rows[0])
            return _("⚠️ Row {row} has no mark left. Take something back.", row=row)
        counts = []
        if not position.is_solved and not self.solution:
            settled = len(position.settled)
            counts.append(_("Rows settled: {settled} of {rows}", settled=settled, rows=grid.height))
        if self.taken_back:
            counts.append(ngettext("{n} column taken back", "{n} columns taken back", self.taken_back))
        return " · ".join(counts)

    def _about_the_file(self) -> list[str]:
        grid = self.position.grid
        where = _(
            "The file has all {rows} rows and {columns} columns, with `o` for a mark. Columns count from 1.",
            rows=grid.height,
            columns=grid.width,
        )
        return [where, *choices_in_words(self.position)]

    def hint_price(self) -> int:
        return self.hint_cost

    def diagram(self) -> str:
        return self._scene().diagram() if self._is_a_board else corner(self.position.grid)

    def picture(self) -> bytes:
        return self._scene().png() if self._is_a_board else b""

    def alt(self) -> str:
        if self._is_a_board:
            return self._scene().alt()
        grid = self.position.grid
        return _("A grid of {rows} rows and {columns} columns.", rows=grid.height, columns=grid.width)

    def controls(self) -> Rows:
        if self._is_a_board:
            return controls.for_a_board(self.position, self.panel, self.hinted, self.undo)
        return controls.for_a_file(self.position, self.hinted, self.undo)

    def files(self) -> dict[str, bytes]:
        if self._is_a_board:
            return {}
        return {"dance.txt": f"{grid_text.write(self.position.grid, self.key)}\n".encode()}

    @property
    def _is_a_board(self) -> bool:
        return self.position.grid.fits_a_board

    def _scene(self) -> Scene:
        if self.solution:
            return Scene(Position(self.position.grid).keeping(self.solution))
        return Scene(self.position, self.hint_rows, self.pointed_at)


def _key_in_words(key: Key) -> str:
    how = _(
        "🔑 **The key** gives each row a weight. Modulo {prime}, the marks of a solution's column add up to 0, "
        "and any other's to 1. All rows add up to 0, so no other column fits.",
        prime=key.prime,
    )
    return f"{how}\n`{' '.join(map(str, key.weights))}`"
