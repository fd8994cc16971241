"""A tiny puzzle with only the required parts: count up to a target. Its title begins like Coins."""

from dataclasses import dataclass

from puzzles.contract import Puzzle, Review, Status, Tally, View
from puzzles.controls import Button
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.lessons import Page


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class CountView(View):
    count: int

    def summary(self):
        return {"count": self.count}

    def rules(self):
        return "Reach the target.\nGo up by one.\nUse `/step`."

    def caption(self, with_rules):
        return f"At {self.count}"

    def diagram(self):
        return "|" * self.count

    def picture(self):
        return b""

    def alt(self):
        return self.diagram()

    def controls(self):
        return [[Button("Step", "step")]]


class Count(Puzzle):
    name = "count"
    title = "Count"
    emoji = "🔢"
    instance_type = state_type = Number

    def make(self, options, seed):
        return Number(options.get("target", 2))

    def start(self, instance):
        return Number(0)

    def read(self, instance, state, verb, options):
        return verb

    def decide(self, instance, state, move):
        return ""

    def apply(self, instance, state, move, outcome):
        return Number(state.value + 1)

    def tally(self, instance, state):
        return Tally(Status.WON if state == instance else Status.OPEN, state.value, instance.value, 0, 100)

    def view(self, instance, state, draft, reveal):
        return CountView(state.value)

    def review(self, instance, log, best):
        return Review("Well counted.")


def first_page(answer):
    return Page("One, two.")


class CountWithExtras(Count):
    """It also declares a level, an option, a verb and a lesson."""

    options = (level_option(("easy", "epic")), OptionSpec("target", "Where to stop", "number"))
    verbs = (Verb("step", "Count one", example=""),)
    lesson = (first_page,)
    level_weights = {"epic": 7}  # noqa: RUF012
