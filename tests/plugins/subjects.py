"""What the kit must be told about each built-in puzzle."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from puzzles.coins.rules.scale import World
from puzzles.dance.teach.hints import Hint
from puzzles.registry import PUZZLES
from puzzles.testing import Subject
from tests.seeded import ROOT


def stored(name):
    query = """SELECT i.body, g.state FROM games g JOIN instances i ON i.id = g.instance
               WHERE i.puzzle = ? AND g.state <> ''"""
    games = []
    for fixture in sorted(ROOT.glob("tests/fixtures/format-*.sqlite")):
        with closing(sqlite3.connect(f"{fixture.as_uri()}?immutable=1", uri=True)) as database:
            games += database.execute(query, [name]).fetchall()
    return games


def subject(name, follow_hint, **more):
    return Subject(PUZZLES[name], follow_hint, stored=stored(name), seeds=[1], **more)


def hanoi_move(hint):
    return f"move {hint.split()[0]}"


def skeleton_move(hint):
    _rule, slot, word = hint.split(";")[-1].split()
    return f"place {word} {slot}"


def without_its_fill(instance):
    return replace(instance, sheet=replace(instance.sheet, solution=instance.sheet.frame))


def coins_move(hint):
    return hint.split(";")[0]


def with_other_fakes(instance):
    """Players are told whether the scale is the devious one, which has no secret."""
    return replace(instance, secret=instance.secret and World((0,), "unheard of"))


def dance_move(hint):
    return Hint.of(hint).move


def with_another_answer(instance):
    return replace(instance, solution=(1,), key=None)


SUBJECTS = {
    "hanoi": subject("hanoi", hanoi_move),
    "skeleton": subject("skeleton", skeleton_move, disguise=without_its_fill),
    "coins": subject("coins", coins_move, disguise=with_other_fakes),
    "dance": subject("dance", dance_move, disguise=with_another_answer),
}
