import pytest

from bot.commands import moves, shared_verbs
from bot.commands.catalogue import COMMANDS, TYPED
from bot.features.practice.commands import starter_for
from puzzles import naming
from puzzles.registry import PUZZLES


@pytest.fixture
def hosting(monkeypatch):
    """Host a puzzle in this process, for practice only. That is much quicker than installing it and starting one."""

    def host(puzzle):
        naming.check(puzzle, beside=list(PUZZLES.values()))
        monkeypatch.setitem(PUZZLES, puzzle.name, puzzle)
        verbs = shared_verbs.merged(verb for hosted in PUZZLES.values() for verb in moves.verbs_of(hosted))
        for command in (starter_for(puzzle), *verbs):
            monkeypatch.setitem(COMMANDS, command.name, command)
            monkeypatch.setitem(TYPED, command.name, command)

    return host
