"""Checks that any puzzle should pass. Each takes a `Subject`, and raises `Failure` if the rule in its name is broken.

With pytest:

    @pytest.mark.parametrize("check", CHECKS)
    def test_my_puzzle(check):
        check(Subject(MyPuzzle(), follow_hint=lambda hint: f"flip {hint}"))
"""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from puzzles import naming
from puzzles.contract import Outcome, Puzzle, Status, View, dump, load
from puzzles.controls import MENU_SIZE, MOST_IN_A_ROW, MOST_PARTS, Button, Menu
from puzzles.declarations import LEVELS
from puzzles.errors import Refusal
from puzzles.testing.playing import Moment, by_hints, by_random_taps
from puzzles.testing.texts import awkward_texts
from puzzles.undo import Undoable, apply_move

_HOSTS_BUTTONS = 2  # Hint and Resign join the last row. The button for the rules can go in one of its own.
_LONGEST_BUTTON_LABEL = 80
_LONGEST_MENU_TEXT = 100
_LONGEST_ACTION = 70  # Of the 100 characters in a control's id. The host needs the rest.
_MOST_TEXT = 3000  # Of the 4,000 characters in a message.


@dataclass(frozen=True)
class Subject:
    """A puzzle under test, and what only its author knows about it."""

    puzzle: Puzzle[Any, Any]

    follow_hint: Callable[[Outcome], str]
    """Given the outcome of a hint, the line that a player would then type, such as `move AC`."""

    disguise: Callable[[Any], Any] = lambda instance: instance
    """Given an instance, one that differs only in its secret. It need not be sound. Leave it out if there is none."""

    stored: Sequence[tuple[str, str]] = ()
    """Instances and states as your earlier releases stored them, from `puzzles.contract.dump`."""

    seeds: Sequence[int] = (1, 2)

    @cached_property
    def openings(self) -> list[Moment]:
        makers = (self.puzzle.make, self.puzzle.ranked)
        made = [make({"level": level}, seed) for make in makers for level in LEVELS for seed in self.seeds]
        return [Moment(self.puzzle, instance, self.puzzle.start(instance)) for instance in made]

    @cached_property
    def hinted_games(self) -> list[list[Moment]]:
        return [list(by_hints(opening, self.follow_hint)) for opening in self.openings]

    @cached_property
    def moments(self) -> list[Moment]:
        """From games played by the hints, and from games of random taps."""
        tapped = [by_random_taps(opening, Random(number)) for number, opening in enumerate(self.openings)]
        return [moment for game in (*self.hinted_games, *tapped) for moment in game]


class Failure(AssertionError):
    pass


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise Failure(fault)


@contextmanager
def _no_error(doing: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise Failure(f"{doing}: {type(error).__name__}: {error}") from error


def commands_can_be_registered(subject: Subject) -> None:
    with _no_error("Checking the declarations"):
        naming.check(subject.puzzle)


def a_replay_equals_the_snapshot(subject: Subject) -> None:
    puzzle = subject.puzzle
    for moment in subject.moments:
        state = puzzle.start(moment.instance)
        for move, outcome in moment.log:
            state = apply_move(puzzle, moment.instance, state, move, outcome)
        _require(state == moment.state, f"Replaying {moment.log} gives another state. `apply` must be pure.")


def stored_games_load(subject: Subject) -> None:
    puzzle = subject.puzzle
    for moment in subject.moments:
        with _no_error("Storing a game and loading it"):
            instance = load(puzzle.instance_type, dump(moment.instance))
            state = load(puzzle.state_type, dump(moment.state))
        _require((instance, state) == (moment.instance, moment.state), f"{state} changed in storage.")
    for old_instance, old_state in subject.stored:
        with _no_error(f"Loading {old_instance} with {old_state}"):
            old = Moment(puzzle, load(puzzle.instance_type, old_instance), load(puzzle.state_type, old_state))
            _shown(old.view())


def the_view_holds_no_secret(subject: Subject) -> None:
    for moment in subject.moments:
        if moment.status is Status.OPEN:
            twin = replace(moment, instance=subject.disguise(moment.instance))
            view, twins_view = moment.view(), twin.view()
            is_same = vars(view) == vars(twins_view) and _shown(view) == _shown(twins_view)
            _require(is_same, f"After {moment.log}, the view depends on the secret.")


def _shown(view: View) -> tuple[Any, ...]:
    texts = (view.rules(), view.caption(False), view.prompt(), view.notes(), view.diagram(), view.alt())
    return *texts, view.summary(), view.controls(), view.files()


def hints_finish_the_game(subject: Subject) -> None:
    with _no_error("Following the hints"):
        games = subject.hinted_games
    for *_earlier, last in games:
        _require(last.status is Status.WON, f"Following the hints leaves {last.instance} {last.status}.")
        with _no_error("Reviewing and explaining a finished game"):
            subject.puzzle.review(last.instance, last.log, False)
            pickle.dumps(subject.puzzle.explain(last.instance))


def undo_wins_nothing_back(subject: Subject) -> None:
    """Only the default undo is checked. A puzzle with its own sets its own price."""
    for moment in subject.moments:
        if isinstance(moment.state, Undoable) and moment.state.trail and moment.status is Status.OPEN:
            before = subject.puzzle.tally(moment.instance, moment.state)
            after = subject.puzzle.tally(moment.instance, moment.after("undo").state)
            _require(
                after.moves >= before.moves and after.hints >= before.hints,
                f"After {moment.log}, an undo wins back a move or a hint. `tally` must count `undone` and `hints`.",
            )


def controls_fit_discords_limits(subject: Subject) -> None:
    for moment in subject.moments:
        if moment.status is not Status.OPEN:
            continue
        view = moment.view()
        rows = view.controls()
        _require(bool(rows), "There must be a row, even an empty one, for Hint and Resign to join.")
        _require(
            len(rows) + sum(map(len, rows)) <= MOST_PARTS, f"Rows and controls number over {MOST_PARTS}."
        )
        _require(
            len(rows[-1]) + _HOSTS_BUTTONS <= MOST_IN_A_ROW, "The last row has no room for Hint and Resign."
        )
        for row in rows:
            _require(len(row) <= MOST_IN_A_ROW, f"A row has over {MOST_IN_A_ROW} buttons.")
            is_alone = len(row) == 1 and row is not rows[-1]
            _require(
                is_alone or not any(isinstance(part, Menu) for part in row), "A menu needs a row to itself."
            )
        controls = [control for row in rows for control in row]
        for control in controls:
            _check_control(control)
        text = view.rules() + view.caption(True) + view.prompt()
        _require(len(text) <= _MOST_TEXT, f"The board has over {_MOST_TEXT} characters of text.")


def _check_control(control: Button | Menu) -> None:
    if isinstance(control.action, str):
        _require(
            len(control.action) <= _LONGEST_ACTION,
            f"`{control.action}` is over {_LONGEST_ACTION} characters.",
        )
    if isinstance(control, Button):
        _require(
            0 < len(control.label) <= _LONGEST_BUTTON_LABEL, f"`{control.label}` cannot be a button's label."
        )
        return
    _require(0 < len(control.choices) <= MENU_SIZE, f"A menu needs 1 to {MENU_SIZE} choices.")
    _require(
        control.least <= control.most <= len(control.choices),
        "A menu asks for more picks than it has choices.",
    )
    for text in (
        control.placeholder,
        *(part for choice in control.choices for part in (choice.label, choice.value)),
    ):
        _require(0 < len(text) <= _LONGEST_MENU_TEXT, f"`{text}` cannot be part of a menu.")


def no_text_crashes_the_reader(subject: Subject) -> None:
    """Any text must be read or refused."""
    puzzle = subject.puzzle
    for game in subject.hinted_games[:: len(subject.seeds)]:
        moment = game[len(game) // 2 - 1]
        for verb in ("hint", "undo"):
            with _no_error(f"Reading `{verb}`"), suppress(Refusal):
                game[0].after(verb)
        moves = [move.partition(" ")[2] for move, _outcome in game[-1].log]
        for declared in puzzle.verbs:
            for text in awkward_texts([declared.example, *moves]):
                with _no_error(f"Reading `{declared.name} {text[:50]}`"), suppress(Refusal):
                    moment.after(f"{declared.name} {text}")


CHECKS = (
    commands_can_be_registered,
    a_replay_equals_the_snapshot,
    stored_games_load,
    the_view_holds_no_secret,
    hints_finish_the_game,
    undo_wins_nothing_back,
    controls_fit_discords_limits,
    no_text_crashes_the_reader,
)
