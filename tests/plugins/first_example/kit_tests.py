from dataclasses import replace

import pytest
from lights import Lights

from puzzles.testing import CHECKS, Subject

LIGHTS = Subject(
    Lights(),
    follow_hint=lambda lamp: f"press {lamp}",
    disguise=lambda instance: replace(instance, answer=tuple(range(1, len(instance.answer) + 1))),
    stored=[('{"lit": [1, 2, 5], "answer": [1]}', '{"lit": [1, 2, 5]}')],
)


@pytest.mark.parametrize("check", CHECKS)
def test_the_contract(check):
    check(LIGHTS)
