"""What a Hanoi player sees. Nothing in this puzzle is secret."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

from puzzles.contract import View
from puzzles.controls import Button, Rows, in_rows
from puzzles.hanoi import picture
from puzzles.hanoi.notation import arrow
from puzzles.hanoi.rules import Tower, fits, routes, stack
from puzzles.i18n import _, ngettext


def in_words(tower: Tower, position: str) -> str:
    """A position as `A: 3 2, B: -, C: 1`, each peg from the bottom up."""
    return ", ".join(f"{peg}: {' '.join(map(str, stack(position, peg))) or '-'}" for peg in tower.letters)


def step_buttons(tower: Tower, position: str, verb: str, hinted: str = "") -> list[list[Button]]:
    """A button for each pair of pegs. At most one direction is ever legal, so it points that way."""
    buttons = []
    allowed = routes(tower.pegs, tower.rule)
    for a, b in combinations(tower.letters, 2):
        if ways := [step for step in (a + b, b + a) if step in allowed]:
            step = max(ways, key=lambda way: fits(position, way))
            label, action = arrow(step), f"{verb} {step}"
            buttons.append(
                Button(label, action, "success" if step == hinted else "primary", not fits(position, step))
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
    advice: str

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
        tower = self.tower
        goal = _("Move the whole tower to peg {peg}, in as few moves as you can.", peg=tower.goal[0])
        if not tower.is_whole:
            goal = _(
                "Move {disks} disks on {pegs} pegs to match the goal, in as few moves as you can.",
                disks=tower.disks,
                pegs=tower.pegs,
            )
        rule = {
            "classic": _("Move one top disk at a time, never onto a smaller disk."),
            "adjacent": _(
                "Move one top disk at a time, to a neighbouring peg only, and never onto a smaller disk."
            ),
            "cyclic": _(
                "Move one top disk at a time, one peg to the right ({ring}), and never onto a smaller disk.",
                ring="→".join(tower.letters + "A"),
            ),
        }[tower.rule]
        return "\n".join([goal, rule, _("Tap a move, or type several: `/move AB BC`.")])

    def how_to_type(self) -> str:
        return _("Type a move, or several: `/move AB BC`.")

    def caption(self, with_rules: bool) -> str:
        lines = [ngettext("{n} move · par {par}", "{n} moves · par {par}", self.moves, par=self.par)]
        if self.tower.rule == "cyclic" and not with_rules:
            lines.append(_("Cyclic: {ring} only.", ring="→".join(self.tower.letters + "A")))
        elif self.tower.rule == "adjacent" and not with_rules:
            lines.append(_("Adjacent: neighbouring pegs only."))
        return "\n".join([*lines, f"💡 {self.advice}"] if self.advice else lines)

    def diagram(self) -> str:
        board = picture.diagram(self.tower, self.position)
        if self.tower.is_whole or self.position == self.tower.goal:
            return board
        return "\n".join([_("GOAL"), picture.diagram(self.tower, self.tower.goal), "", _("NOW"), board])

    def picture(self) -> bytes:
        return picture.draw(self.tower, self.position).png()

    def alt(self) -> str:
        return _(
            "Tower of Hanoi. Disks from the bottom up: {now}. Goal: {goal}.",
            now=in_words(self.tower, self.position),
            goal=in_words(self.tower, self.tower.goal),
        )

    def controls(self) -> Rows:
        undo = Button(_("Undo"), "undo", disabled=not self.can_undo)
        return [*step_buttons(self.tower, self.position, "move", self.hint), [undo]]
