"""Which contest a command means."""

from bot.features.contest import progress, queries
from bot.features.contest.records import LONGEST_NAME, Contest
from bot.host import Host
from bot.host.games.finding import find as find_game
from bot.host.members_puzzles import Booking
from bot.host.options import Option, read_id
from bot.host.reply import Refused
from bot.host.request import Request
from bot.host.spans import Quoted, joined, say
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _
from puzzles.text import tidy

NAME = Option("name", N_("Which contest, where there are several"))
ID = Option("id", "", read=read_id, hidden=True)

_PAST_SEARCHED = 200


async def find(host: Host, request: Request, options: Options, to_change: bool = False) -> Contest:
    """That of the button or the board that was clicked, or the one that is named, or else the obvious one."""
    read = host.store.read
    if request.pin:
        found = await queries.of_instance(read, (await find_game(host, request)).instance.id)
    elif "id" in options:
        found = await queries.get(read, request.space, options["id"])
    else:
        return await named(host, request.space, options.get("name", ""), to_change)
    if found is None:
        raise _none_here()
    return await progress.current(host, found)


async def unfinished(host: Host, space: int) -> list[Contest]:
    """Each is brought up to date first, which may end it, and plan the next of its series."""
    contests = await queries.unfinished(host.store.read, space)
    if contests == [await progress.current(host, contest) for contest in contests]:
        return contests
    return await unfinished(host, space)


async def booking(host: Host, space: int, members_puzzle: int) -> Booking | None:
    for contest in await queries.unfinished(host.store.read, space):
        if host.now() <= contest.ends_at and any(
            each.members_puzzle == members_puzzle for each in contest.plan
        ):
            name = Quoted(contest.name, LONGEST_NAME)
            return Booking(contest.id, say("That puzzle is kept for a round of {name}.", name=name))
    return None


async def named(host: Host, space: int, name: str, to_change: bool = False) -> Contest:
    """An open contest comes before a planned one, and that before the latest that is over."""
    coming = [contest for contest in await unfinished(host, space) if has_name(contest, name)]
    open_now = [contest for contest in coming if contest.is_open(host.now())]
    likely = coming if to_change else open_now or coming[:1]
    if len(likely) > 1:
        names = joined(", ", (Quoted(contest.name, LONGEST_NAME) for contest in likely))
        raise Refused(say("There are several contests. Add `name:` with one of {names}.", names=names))
    return likely[0] if likely else await latest_over(host, space, name)


async def latest_begun(host: Host, space: int, name: str) -> Contest:
    """For standings and rulings, which a contest that has not started does not have."""
    contest = await named(host, space, name)
    if host.now() < contest.starts_at:
        past = await queries.past(host.store.read, space, _PAST_SEARCHED)
        return next((earlier for earlier in past if has_name(earlier, name)), contest)
    return contest


async def latest_over(host: Host, space: int, name: str) -> Contest:
    for contest in await queries.past(host.store.read, space, _PAST_SEARCHED):
        if has_name(contest, name):
            return contest
    if not name:
        raise _none_here()
    listing = Button(_("All contests"), Action("contest list"))
    raise Refused(
        say("No contest here is called {name}. `/contest list` shows them.", name=Quoted(name)), listing
    )


def has_name(contest: Contest, name: str) -> bool:
    """Every contest fits an empty name."""
    return tidy(name).casefold().strip("\"'") in ("", tidy(contest.name).casefold().strip("\"'"))


def _none_here() -> Refused:
    return Refused(say("There is no contest here. A manager can make one with `/contest create`."))
