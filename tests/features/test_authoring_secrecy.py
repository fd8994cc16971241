"""A member's puzzle is published only by being played, and earns no rank for anyone who knows it."""

import pytest

from bot.features.servers import presence
from tests.players import SERVER, Player, refusal, solve

pytestmark = pytest.mark.both_databases

HOUR, DAY = 3600, 86400
DETOUR = "/author submit hanoi title:Detour paste:ABCA to CABB"
CUP = "/contest create name:Cup window:1h minutes:9 rounds:Detour, coins"


async def done(player, *lines):
    for line in lines:
        reply = await player(line)
        assert reply.ok, reply.text
    return reply


async def days_pass(wait, days):
    for _day in range(days):
        await wait(DAY)


@pytest.fixture(
    params=[
        "outage",
        "posts off",
        "day off",
        "removal",
        "nobody plays",
        "only its author plays",
        "contest cancelled",
        "contest unplayed",
        "race unopened",
    ]
)
async def never_played(request, host, admin, ann, bob, clock, wait):
    """Ann's puzzle was made ready for ranked play, and ten days have passed with no such play."""
    await done(ann, DETOUR)
    await done(admin, "/setup daily 6:00 puzzles:hanoi", "/author accept 1")
    await wait()
    if request.param.startswith("contest"):
        await done(admin, CUP)
    elif request.param == "race unopened":
        await done(admin, "/race title:1")
        await done(bob, "/race join", "/race start")
    else:
        await done(admin, "/author accept 1 date:tomorrow")
        await wait(DAY / 2)
    assert await host.store.read("SELECT 1 FROM instances WHERE submission <> 0 AND sealed_until > 0")
    match request.param:
        case "outage":
            clock.advance(1.5 * DAY)
        case "posts off":
            await done(admin, "/setup off")
        case "day off":
            await done(admin, "/setup daily days:mon")
        case "removal":
            await presence.leave(host, SERVER)
        case "only its author plays":
            await wait(DAY / 2)
            await solve(ann)
        case "contest cancelled":
            await done(admin, "/contest cancel sure:yes")
    await days_pass(wait, 10)


async def test_it_goes_back_to_the_queue(never_played, admin, bob):
    assert "Detour" not in (await bob("/author list")).text
    for line in ("/author play 1", "/race title:1"):
        refusal(await bob(line))
    for line in ("/solutions 2027-03-02", "/contest solutions round:1", "/daily hanoi 2027-03-02"):
        reply = await bob(line)
        assert "Detour" not in reply.text and "✍️" not in reply.text
    queue = await admin("/author queue")
    assert "Detour" in queue.text and "kept for a race or a contest" in queue.text
    await done(admin, "/race title:1")


async def copies_kept(host):
    return await host.store.read(
        "SELECT id FROM submissions UNION SELECT id FROM instances WHERE submission <> 0"
    )


async def test_it_goes_with_its_author(never_played, host, ann):
    await done(ann, "/mydata erase sure:yes")
    assert await copies_kept(host) == []


async def test_one_that_is_on_offer_when_its_author_is_erased_goes_if_nobody_plays(host, admin, ann, wait):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1", CUP)
    await done(ann, "/mydata erase sure:yes")
    await host.store.jobs.schedule("hourly", 0, "", 0)
    await wait(2 * HOUR)
    assert await copies_kept(host) == []
    assert (await admin("/contest solutions")).ok


@pytest.mark.parametrize("booking", ["date:tomorrow", "weekday:fri"])
async def test_one_that_is_kept_for_a_daily_is_not_spent_on_anything_else(admin, ann, booking):
    await done(ann, DETOUR)
    await done(admin, f"/author accept 1 {booking}")
    for line in ("/race title:1", CUP):
        assert "kept for a daily" in refusal(await admin(line))


async def test_nor_is_one_that_is_kept_for_a_contest(admin, ann):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1", f"{CUP} start:tomorrow", "/contest edit rounds:coins, Detour")
    for line in ("/race title:1", "/author accept 1 date:tomorrow", CUP.replace("Cup", "Other")):
        assert "kept for a round of `Cup`" in refusal(await admin(line))
    await done(admin, "/contest cancel sure:yes", "/race title:1")


async def test_a_lobby_does_not_spend_one_that_was_booked_meanwhile(admin, ann, bob):
    await done(ann, DETOUR)
    await done(admin, "/author accept 1", "/race title:1", "/author accept 1 date:friday")
    assert "Detour" not in (await done(bob, "/race join", "/race start", "/race play")).text


@pytest.mark.parametrize("erases", [False, True])
@pytest.mark.parametrize("read_in", ["a member's puzzle", "a generated one", "another's review"])
async def test_a_solution_read_in_one_server_earns_no_rank_in_another(
    host, admin, ann, bob, wait, read_in, erases
):
    if read_in != "a generated one":
        await done(ann, DETOUR)
        await done(admin, "/author accept 1 date:today")
    view = (await bob("/daily hanoi")).game["view"]
    await solve(bob)
    await wait(DAY)
    await done(admin, f"/review player:<@{bob.id}>" if read_in == "another's review" else "/solutions hanoi")

    eve, reader, stranger = (Player(host, name, space=2000, manager=True) for name in ("Eve", "Admin", "Dee"))
    tower = f"{view['state']} to {view['goal']} {view['pegs']} pegs {view['rule']}"
    await done(eve, f"/author submit hanoi title:Borrowed paste:{tower}", "/author accept 1 date:today")
    if erases:
        await done(reader, "/mydata erase sure:yes")
    assert "earns no rank" in (await reader("/daily hanoi")).text
    assert "earns no rank" not in (await stranger("/daily hanoi")).text
