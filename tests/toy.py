"""A tiny puzzle with only the required parts: count up to a target. Its title begins like Coins."""

from dataclasses import dataclass

from puzzles.contract import Puzzle, Review, Status, Tally, View
from puzzles.controls import Button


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
