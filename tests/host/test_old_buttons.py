"""The buttons on messages that earlier releases posted go on working."""

import pytest

from bot.commands import dispatch


@pytest.mark.parametrize(
    ("posted", "said"),
    [
        ("|daily puzzle:hanoi date:2027-03-01", "daily 2027-03-01"),
        ("|solutions 2027-02-28", "no such daily"),
        ("|together hanoi easy", "everyone"),
        ("|hanoi level:easy private:yes", "best possible 7"),
        ("|race action:join id:1", "called off"),
        ("@1|learn hanoi page:2 answer:BA1", "2/5"),
        ("@1| leaderboard puzzle:coins period:week page:2", "The week"),
        ("1.0|move AC", "That game is gone"),
    ],
)
async def test_buttons_that_were_posted(host, ann, posted, said):
    assert said in (await dispatch.clicked(host, ann.request(), posted)).text
