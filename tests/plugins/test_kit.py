"""The built-in puzzles pass the kit, and each of its checks fails on a puzzle that is broken in that way."""

from dataclasses import dataclass, replace
from itertools import count
from random import Random

import pytest

from examples.plugin.lights import Lights
from puzzles import testing
from puzzles.controls import Button, Choice, Menu
from puzzles.declarations import OptionSpec, Verb
from puzzles.errors import Unreadable
from puzzles.registry import BUILT_IN
from puzzles.testing import CHECKS, Failure, Subject
from tests.plugins.subjects import SUBJECTS
from tests.toy import Count, CountView, Number


def test_every_built_in_puzzle_is_a_subject():
    assert set(SUBJECTS) == BUILT_IN


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_built_in_puzzle_passes(name):
    subject = SUBJECTS[name]
    for check in CHECKS:
        check(subject)
    assert len(subject.moments) > 50


class Sound(Count):
    """The target is its secret."""

    verbs = (Verb("step", "Count one", "1", (OptionSpec("by", "How far"),)),)

    def make(self, options, seed):
        return Number(Random(seed).randint(4, 6))

    def read(self, instance, state, verb, options):
        if options.get("by", "1") != "1":
            raise Unreadable("One at a time.")
        return verb

    def apply(self, instance, state, move, outcome):
        return Number(state.value + 1) if move == "step" else state


class Clashing(Sound):
    name = "daily"


class Impure(Sound):
    calls = count()

    def apply(self, instance, state, move, outcome):
        return Number(state.value + next(self.calls) % 2)


class Leaking(Sound):
    def view(self, instance, state, draft, reveal):
        return CountView(instance.value - state.value)


class Misleading(Sound):
    def apply(self, instance, state, move, outcome):
        return Number(state.value + 7)


class Crashing(Sound):
    def read(self, instance, state, verb, options):
        int(options.get("by", 1))
        return verb


class Forgiving(Lights):
    def tally(self, instance, state):
        return super().tally(instance, replace(state, undone=0))


@dataclass(frozen=True)
class ViewWith(CountView):
    rows: list

    def controls(self):
        return self.rows


def with_controls(*rows):
    class Crowded(Sound):
        def view(self, instance, state, draft, reveal):
            return ViewWith(state.value, list(rows))

    return Crowded()


def buttons(numbers):
    return [Button(str(number), f"step {number}") for number in numbers]


def subject_of(puzzle, **more):
    return Subject(puzzle, lambda hint: "step", lambda target: replace(target, value=99), **more)


@pytest.mark.parametrize("check", CHECKS)
def test_the_puzzle_is_sound_before_it_is_broken(check):
    assert check(subject_of(Sound())) is None


BROKEN = [
    (testing.commands_can_be_registered, subject_of(Clashing()), "`daily` is taken"),
    (testing.a_replay_equals_the_snapshot, subject_of(Impure()), "must be pure"),
    (testing.stored_games_load, subject_of(Sound(), stored=[('{"target": 3}', '{"value": 0}')]), "Loading"),
    (testing.the_view_holds_no_secret, subject_of(Leaking()), "depends on the secret"),
    (testing.hints_finish_the_game, subject_of(Misleading()), "leaves .* open"),
    (testing.undo_wins_nothing_back, Subject(Forgiving(), "press {}".format), "wins back a move"),
    (testing.no_text_crashes_the_reader, subject_of(Crashing()), "ValueError"),
    *(
        (testing.controls_fit_discords_limits, subject_of(with_controls(*rows)), fault)
        for rows, fault in [
            ([buttons(range(6)), []], "over 5 buttons"),
            ([buttons(range(4))], "no room for Hint"),
            ([buttons([number]) for number in range(17)], "number over 32"),
            ([[Button("x" * 81, "step")]], "cannot be a button's label"),
            ([[Menu("Far", "step", [Choice(str(n), str(n)) for n in range(26)])], []], "1 to 25 choices"),
        ]
    ),
]


@pytest.mark.parametrize(("check", "subject", "fault"), BROKEN, ids=[fault for *_rest, fault in BROKEN])
def test_a_check_fails_on_a_broken_puzzle(check, subject, fault):
    with pytest.raises(Failure, match=fault):
        check(subject)


def test_every_check_has_a_broken_puzzle():
    assert {check for check, *_rest in BROKEN} == set(CHECKS)
