"""A moment in a solution, as a picture and as text."""

from dataclasses import dataclass

from puzzles import explanations
from puzzles.canvas import can_write
from puzzles.i18n import _
from puzzles.skeleton import picture
from puzzles.skeleton.frame import Cell, Frame, slots_of
from puzzles.skeleton.letters import OPEN


@dataclass(frozen=True)
class Scene:
    frame: Frame
    grid: Frame
    fresh: frozenset[Cell] = frozenset()  # The cells of the words that have just gone in.
    outlined: tuple[Cell, ...] = ()
    is_trial: bool = False  # Then the fresh words are only imagined, and the outlined slot is the dead end.

    def png(self) -> bytes:
        if not can_write("".join(self.grid)):
            return b""
        return picture.draw(
            self.frame,
            self.grid,
            self.outlined,
            fresh=self.fresh,
            is_mistake=self.is_trial,
            crossed=self.outlined if self.is_trial else (),
        ).png()

    def page(self, text: str) -> explanations.Step:
        patterns = [f"{name} {slot.read(self.grid)}" for name, slot in slots_of(self.frame).items()]
        alt = _("A skeleton grid. Slots: {slots}", slots=", ".join(patterns).replace(OPEN, "·"))
        return explanations.Step(text, self.png, picture.diagram(self.frame, self.grid), alt)
