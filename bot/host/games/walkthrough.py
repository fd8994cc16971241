"""A puzzle's explanation, a screen at a time. Step 0 is the screen that offers it, and each caller has its own."""

from dataclasses import dataclass, replace

from bot.host import Host
from bot.host.inputs.options import Option
from bot.host.installed_puzzles import puzzle_called
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note, Picture, Text
from bot.host.replies.spans import Markup, say
from bot.store.records import Instance
from puzzles.contract import Options, load
from puzzles.controls import Action, Button
from puzzles.explanations import Explanation
from puzzles.i18n import N_, _

STEP = Option("step", N_("Which step of the explanation, from 1"), "number")


@dataclass(frozen=True)
class Walkthrough:
    explanation: Explanation
    step: int
    action: Action  # Shows this message again. The buttons add a step to it.
    can_tap: bool

    def idea(self) -> list[Block]:
        idea = self.explanation.idea
        return [Text(say("💡 **The idea:** {idea}", idea=Markup(idea)))] if idea else []

    def screen(self) -> list[Block]:
        """The words and the picture of a step after 0."""
        steps = self.explanation.steps
        shown = steps[self.step - 1]
        return [
            Note(_("Step {number} of {count}", number=self.step, count=len(steps))),
            Text(Markup(shown.text)),
            Picture(draw=shown.draw, alt=shown.alt or shown.diagram, diagram=lambda: shown.diagram),
        ]

    def navigation(self) -> list[Block]:
        """The ways forwards and back."""
        if not self.explanation.steps:
            return []
        is_last = self.step == len(self.explanation.steps)
        if not self.can_tap:
            return [] if is_last else [Note(say("Add `step:{n}` to see the next step.", n=self.step + 1))]
        if self.step == 0:
            return [Controls([[Button(_("Step by step ▶"), self._to(1), "primary")]])]
        back = Button(_("◀ Back"), self._to(self.step - 1))
        forward = Button(_("Next ▶"), self._to(self.step + 1), "primary", disabled=is_last)
        return [Controls([[back, forward]])]

    def _to(self, step: int) -> Action:
        return replace(self.action, options={**self.action.options, "step": step})


async def of(
    host: Host, request: Request, instance: Instance, options: Options, action: Action
) -> Walkthrough:
    puzzle = puzzle_called(instance.puzzle)
    explanation = await host.workers.run(
        request.owner, puzzle.explain, load(puzzle.instance_type, instance.body)
    )
    step = options.get("step", 0)
    if not 0 <= step <= len(explanation.steps):
        raise Refused(say("`step` can be from 0 to {n} for this puzzle.", n=len(explanation.steps)))
    return Walkthrough(explanation, step, action, request.can_tap)
