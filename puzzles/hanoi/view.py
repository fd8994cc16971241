"""What a Hanoi player sees. Nothing in this puzzle is secret."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from puzzles.contract import View
from puzzles.controls import Button, Rows, in_rows
from puzzles.hanoi import picture, signs
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules import Tower, fits, restriction, routes, stack
from puzzles.i18n import _, ngettext


def in_words(tower: Tower, position: str) -> str:
    """A position as `A: 3 2, B: -, C: 1`, each peg from the bottom up."""
    pegs = []
    for peg in tower.letters:
        disks = " ".join(map(str, stack(position, peg)))
        pegs.append(f"{peg}: {disks or '-'}")
    return ", ".join(pegs)


def described(tower: Tower, position: str) -> str:
    return _(
        "Tower of Hanoi. Disks from the bottom up: {now}. Goal: {goal}.",
        now=in_words(tower, position),
        goal=in_words(tower, tower.goal),
    )


def text_board(tower: Tower, position: str) -> str:
    """The board, with the rule's signs below it, and the goal above unless that is plain."""
    board = f"{picture.diagram(tower, position)}\n{signs.in_text(tower)}".rstrip()
    if tower.is_whole or position == tower.goal:
        return board
    return "\n".join([_("GOAL"), picture.diagram(tower, tower.goal), "", _("NOW"), board])


def step_buttons(tower: Tower, position: str, verb: str, hinted: str = "") -> list[list[Button]]:
    """A button for each pair of pegs. At most one direction is ever legal, so it points that way."""
    allowed = routes(tower.pegs, tower.rule)
    buttons = []
    for one, other in combinations(tower.letters, 2):
        directions = [step for step in (one + other, other + one) if step in allowed]
        if not directions:
            continue
        legal = [step for step in directions if fits(position, step)]
        step = legal[0] if legal else directions[0]
        buttons.append(
            Button(
                label=arrow(step),
                action=f"{verb} {step}",
                style="success" if step == hinted else "primary",
                disabled=not legal,
            )
        )
    return in_rows(buttons, 3)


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
        return "\n".join([self._goal(), self._rule(), _("Tap a move, or type several: `/move AB BC`.")])

    def _goal(self) -> str:
        tower = self.tower
        if tower.is_whole:
            return _("Move the whole tower to peg {peg}, in as few moves as you can.", peg=tower.goal[0])
        return _(
            "Move {disks} disks on {pegs} pegs to match the goal, in as few moves as you can.",
            disks=tower.disks,
            pegs=tower.pegs,
        )

    def _rule(self) -> str:
        if self.tower.rule == "adjacent":
            return _(
                "Move one top disk at a time, to a neighbouring peg only, and never onto a smaller disk."
            )
        if self.tower.rule == "cyclic":
            return _(
                "Move one top disk at a time, one peg to the right ({ring}), and never onto a smaller disk.",
                ring=self.tower.ring,
            )
        classic = _("Move one top disk at a time, never onto a smaller disk.")
        return f"{classic} {restriction(self.tower)}".strip()

    def how_to_type(self) -> str:
        return _("Type a move, or several: `/move AB BC`.")

    def caption(self, with_rules: bool) -> str:
        lines = [
            ngettext(
                "{n} move · best possible {par}", "{n} moves · best possible {par}", self.moves, par=self.par
            )
        ]
        if self.tower.rule != "classic" and not with_rules:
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
        board = described(self.tower, self.position)
        if not self.last_step:
            return board
        return board + " " + _("Last move: {step}.", step=arrow(self.last_step))

    def controls(self) -> Rows:
        steps = step_buttons(self.tower, self.position, verb="move", hinted=self.hint)
        undo = Button(_("Undo"), action="undo", disabled=not self.can_undo)
        return [*steps, [undo]]
