"""What a Hanoi player sees. Nothing in this puzzle is secret."""

from dataclasses import dataclass
from typing import Any

from puzzles.contract import View
from puzzles.controls import Button, Rows
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules.tower import Tower, restriction
from puzzles.hanoi.view import picture
from puzzles.hanoi.view.controls import step_buttons
from puzzles.hanoi.view.text import alt_text, text_board
from puzzles.i18n import _, ngettext, paragraph


@dataclass(frozen=True)
class HanoiView(View):
    tower: Tower
    par: int
    position: str
    moves: int
    can_undo: bool
    hint: str  # The step, once a hint has given it.
    advice: str  # The hint in words.
    last_step: str = ""  # The step that led here. After an undo, that is the step back.
    hint_cost: int = 0

    def summary(self) -> dict[str, Any]:
        tower = self.tower
        return {
            "state": self.position,
            "goal": tower.goal,
            "pegs": tower.pegs,
            "rule": tower.rule,
            "par": self.par,
            "hint": self.hint or None,
        }

    def rules(self) -> str:
        """A tower's own restriction is in the caption, which every board has."""
        goal = _("Match the goal in fewest moves.")
        rule = _("No disk may go on a smaller one.")
        return "\n".join(
            [goal, rule, _("Only a peg's top disk moves. Tap a move, or type several: `/move AB BC`.")]
        )

    def how_to_type(self) -> str:
        return _("Type a move, or several: `/move AB BC`.")

    def caption(self, with_rules: bool) -> str:
        lines = [
            ngettext(
                "{n} move · best possible {par}", "{n} moves · best possible {par}", self.moves, par=self.par
            )
        ]
        if self.tower.rule != "classic":
            lines.append(restriction(self.tower))
        if self.advice:
            lines.append(f"💡 {self.advice}")
        return "\n".join(lines)

    def hint_price(self) -> int:
        return self.hint_cost

    def diagram(self) -> str:
        return text_board(self.tower, self.position)

    def picture(self) -> bytes:
        return picture.draw(self.tower, self.position, last_step=self.last_step).png()

    def alt(self) -> str:
        board = alt_text(self.tower, self.position)
        if not self.last_step:
            return board
        return paragraph(board, _("Last move: {step}.", step=arrow(self.last_step)))

    def controls(self) -> Rows:
        steps = step_buttons(self.tower, self.position, verb="move", hinted=self.hint)
        undo = Button(_("Undo"), action="undo", disabled=not self.can_undo)
        return [*steps, [undo]]
