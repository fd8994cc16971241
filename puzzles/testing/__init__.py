"""Checks that any puzzle should pass. With pytest:

@pytest.mark.parametrize("check", CHECKS)
def test_my_puzzle(check):
    check(Subject(MyPuzzle(), follow_hint=lambda hint: f"flip {hint}"))
"""

from puzzles.testing.checks import CHECKS, Failure
from puzzles.testing.playing import Subject

__all__ = ["CHECKS", "Failure", "Subject"]
