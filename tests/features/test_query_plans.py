"""A large server stays quick only if SQLite picks the right index, and it picks by the wording of a query."""

from tests.club import finish_in_order
from tests.store.plans import planned

WEEK = 7 * 86400


async def test_a_clubs_fortnight_reads_results_by_member_or_by_day(host, admin, ann, bob, wait, location):
    await admin("/setup daily 6:00 puzzles:coins level:easy")
    async with planned(host, location) as steps:
        for _week in range(2):
            await wait(WEEK)
            await finish_in_order(ann, bob)
            await wait(60)
            for line in ("/duel", "/stats", "/leaderboard form", "/leaderboard duels"):
                assert (await ann(line)).ok

    of_duels = {step for step, statement in steps if "FROM duels" in statement and "results_of" in step}
    assert of_duels and all("player=?" in step for step in of_duels)
    whole_history = [
        statement for step, statement in steps if "results_of" in step and step.endswith("(space=?)")
    ]
    assert [statement for statement in whole_history if "MAX(day)" not in statement] == []


async def test_playing_in_a_contest_does_not_rank_its_entrants(host, admin, ann, location):
    await admin("/contest create name:Cup window:1h minutes:30 rounds:hanoi easy, coins easy")
    async with planned(host, location) as steps:
        assert (await ann("/contest enter sure:yes")).ok
        assert (await ann("/contest play")).ok
    assert steps and not any("RANK()" in statement for _step, statement in steps)
