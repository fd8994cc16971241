"""The rules, hints, reviews and boards, with no bot around them."""

from dataclasses import replace
from io import BytesIO
from random import Random
from statistics import mean

import pytest
from PIL import Image

from puzzles.dance.notation import read_columns
from puzzles.dance.rules.key import Key
from puzzles.dance.teach import review
from puzzles.dance.teach.hints import Hint
from puzzles.declarations import LEVELS
from puzzles.errors import Illegal, Refusal
from puzzles.testing import CHECKS, Subject
from tests.oracles import dance_covers
from tests.puzzles.dance import strategies
from tests.puzzles.dance.grids import dailies, habanero
from tests.puzzles.dance.strategies import DANCE, Game, live_marks

# Row C has the only lone mark. The solution is 1 and 3.
TINY = DANCE.make({"paste": "oo../.ooo/..o./o..o"}, 0)

SUBJECT = Subject(
    DANCE,
    follow_hint=lambda outcome: Hint.of(outcome).move,
    disguise=lambda instance: replace(instance, solution=(1,), key=Key(2, (1,))),
    # tests/plugins/test_kit.py runs the same checks with seed 1.
    seeds=[2],
    stored=[
        (
            '{"grid":{"height":2,"marks":[[0],[0,1]]},"solution":[2],"key":null}',
            '{"choices":{"kept":[1],"dropped":[]},"trail":[{"kept":[],"dropped":[]}],"moves":1,"taken_back":0,'
            '"hints":{"taken":1,"showing":"{\\"move\\":\\"release 1\\"}","depth":1},"noting":false}',
        )
    ],
)


def played(instance, *lines):
    game = Game(instance)
    for line in lines:
        game.play(line)
    return game


def view_of(game):
    return DANCE.view(game.instance, game.state, {}, False)


@pytest.mark.parametrize("check", CHECKS)
def test_the_kit(check):
    check(SUBJECT)


@pytest.mark.parametrize(
    "text",
    [
        "3 5 6 7",
        "7,6,5,3,",
        "3, 5-7",
        "３、５〜７",
        "3 and 5 to 7",
        "[3, 5..7]",
        "#3 c5 – 7.",
        "3列と5から7まで",
        "3 7-5 3",
    ],
)
def test_columns_as_people_type_them(text):
    assert read_columns(text, 9) == {3, 5, 6, 7}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "which columns"),
        ("0", "no column 0"),
        ("2-37", "no column 37"),
        ("B", "`B` is not"),
        ("1.5", "`1.5`"),
        ("-3", "`-3`"),
    ],
)
def test_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_columns(text, 9)


def test_random_play_follows_the_rules():
    rng = Random(0)
    wins = 0
    for instance in dailies("easy"):
        rows = instance.grid.text_rows()
        game, history, taken_back = Game(instance), [(set(), set())], 0
        while not game.points and len(game.log) < 30:
            kept, dropped = history[-1]
            verb = rng.choice(["keep", "keep", "keep", "drop", "release", "undo"])
            named = set(rng.sample([*instance.grid.columns, *instance.solution * 2], rng.randint(1, 2)))
            after = {
                "keep": (kept | named, dropped - named),
                "drop": (kept - named, dropped | named),
                "release": (kept - named, dropped - named),
                "undo": history[-2:][0],
            }[verb]
            line = f"{verb} {' '.join(map(str, named))}"
            has_clash = any(sum(row[column - 1] == "o" for column in after[0]) > 1 for row in rows)
            if has_clash or after == (kept, dropped):
                with pytest.raises(Illegal):
                    game.play(line)
                continue
            assert game.play(line) == ""
            history = history[:-1] if verb == "undo" else [*history, after]
            taken_back += len(kept - after[0])
            shown = view_of(game).summary()
            assert (set(shown["kept"]), set(shown["dropped"])) == after
            is_won = [tuple(shown["kept"])] == dance_covers(rows)
            assert game.points == (max(1, 100 - 15 * taken_back) if is_won else 0)
            wins += is_won
    assert wins


@pytest.mark.parametrize("taking_back", ["release 2", "drop 2", "undo"])
def test_every_way_of_taking_back_a_kept_column_costs_the_same(taking_back):
    assert played(TINY, "keep 2", taking_back, "keep 1 3").points == 85


def test_notes_are_free_and_win_nothing():
    game = played(TINY, "drop 1-4", "undo", "drop 2 3 4", "release 3")
    assert not game.points
    game.play("keep 1 3")
    assert game.points == 100


@pytest.mark.parametrize("level", LEVELS)
def test_guessing_earns_less_than_asking_for_hints(level):
    rng = Random(0)
    hinted = mean(strategies.by_hints_when_stuck(instance).points for instance in dailies(level))
    for choose in strategies.GUESSES.values():
        games = [strategies.by_guessing(instance, choose, rng) for instance in dailies(level) * 5]
        assert mean(game.points for game in games) < hinted


@pytest.mark.parametrize(
    ("opening", "reason", "move"),
    [
        ((), "Row C has only one mark left", "/keep 3"),
        (("keep 2",), "one column that you kept is not", "/release 2"),
        (("drop 1 2",), "one column that you dropped", "/release 1"),
    ],
)
def test_a_hint_gives_the_reason_and_then_the_move(opening, reason, move):
    game = played(TINY, *opening, "hint")
    first = view_of(game)
    assert reason in first.caption(False) and move not in first.caption(False) and not first.pointed_at
    game.play("hint")
    game.play("hint")
    assert move in view_of(game).caption(False)
    assert game.state.hints.taken == 2 and view_of(game).hint_price() == 0


@pytest.mark.parametrize("level", LEVELS)
def test_hints_finish_a_board_that_is_full_of_mistakes(level):
    for instance in dailies(level)[:4]:
        decoy = min(set(instance.grid.columns) - set(instance.solution))
        game = strategies.by_hints(instance, f"drop 1-{instance.grid.width}", f"keep {decoy}")
        assert game.points and game.state.taken_back == 1


def test_hints_finish_a_habanero_grid_without_showing_its_key():
    game = strategies.by_hints(habanero())
    assert game.points and view_of(game).key is None and b"key" not in view_of(game).files()["dance.txt"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_review_credits_a_player_who_notes_their_reasoning(level):
    for instance in dailies(level):
        moves = [move for move, _ in strategies.by_hints(instance).log if move != "hint"]
        assert "Every column was forced" in DANCE.review(instance, played(instance, *moves).log, False).text


def test_dropping_the_rest_of_a_row_does_not_make_a_guess_forced():
    found = []
    for instance in dailies("medium"):
        start = view_of(Game(instance)).position
        for marks in live_marks(instance.grid.text_rows()).values():
            [column] = marks.intersection(instance.solution)
            if column not in review.forced(start) and not marks & review.ruled_out(start):
                game = played(instance, f"drop {' '.join(map(str, marks - {column}))}", f"keep {column}")
                found += review.verdicts(instance, game.log).values()
    assert set(found) == {review.UNFORCED}


def test_a_review_names_hints_and_wrong_columns():
    game = played(TINY, "keep 2", "undo", "hint", "hint", "keep 3", "keep 1")
    text = DANCE.review(TINY, game.log, False).text
    assert "kept them: 1" in text and "by a hint: 3" in text and "in the solution: 2" in text
    assert "Every column" not in text
    assert "cannot tell" in DANCE.review(TINY, played(TINY, "keep 1 3").log, False).text


def test_the_text_board_and_the_alt_text():
    view = view_of(played(TINY, "keep 4", "drop 2"))
    assert view.diagram().splitlines() == [
        "  1 2 3 4",
        "A - - . . !",
        "B . - - @ ok",
        "C . . - . !",
        "D - . . @ ok",
        "    x   @",
    ]
    assert "Kept: 4. Dropped: 2." in view.alt() and "A: -; C: -" in view.alt()
    assert "Row A has no mark left" in view.caption(False)


def test_the_picture_tells_positions_apart_in_black_and_white():
    openings = [(), ("keep 3",), ("drop 3",), ("keep 3", "drop 2"), ("drop 2",)]
    pictures = [Image.open(BytesIO(view_of(played(TINY, *lines)).picture())) for lines in openings]
    inked = {picture.convert("L").point(lambda grey: 255 * (grey > 80)).tobytes() for picture in pictures}
    assert len(inked) == len(openings)
