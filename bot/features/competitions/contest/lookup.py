"""Which contest a command means."""

from bot.features.competitions.contest import progress
from bot.features.competitions.contest.records import CONTESTS, LONGEST_NAME, Contest
from bot.features.competitions.records import CANCELLED, OVER
from bot.host import Host
from bot.host.games.lookup import find as find_game
from bot.host.inputs.options import Option, read_id
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.host.replies.spans import Quoted, Time, Verbatim, joined, say
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, comma
from puzzles.text import tidy

NAME = Option("name", N_("Which contest, where there are several"))
ID = Option("id", "", read=read_id, hidden=True)

_PAST_SEARCHED = 200


async def find(host: Host, request: Request, options: Options, to_change: bool = False) -> Contest:
    """That of the button or the board that was clicked, or the one that is named, or else the obvious one."""
    read = host.store.read
    if request.pin:
        found = await CONTESTS.of_instance(read, (await find_game(host, request)).instance.id)
    elif "id" in options:
        found = await CONTESTS.get(read, request.space, options["id"])
    else:
        return await named(host, request.space, options.get("name", ""), to_change)
    if found is None:  # One that is cancelled before its start is not kept.
        raise Refused(_("That contest was cancelled."), _all_contests())
    return await progress.current(host, found)


async def unfinished(host: Host, space: int) -> list[Contest]:
    """Each is brought up to date first, which may end it, and plan the next of its series."""
    contests = await CONTESTS.unfinished(host.store.read, space)
    if contests == [await progress.current(host, contest) for contest in contests]:
        return contests
    return await unfinished(host, space)


async def check_not_booked(host: Host, space: int, members_puzzle: int, besides: int = 0) -> None:
    """Any other use of a member's puzzle that is kept for a round would give it away. `besides` is a contest."""
    for contest in await CONTESTS.unfinished(host.store.read, space):
        has_it = any(planned.members_puzzle == members_puzzle for planned in contest.plan)
        if has_it and contest.id != besides and host.now() <= contest.ends_at:
            name = Quoted(contest.name, LONGEST_NAME)
            raise Refused(say("That puzzle is kept for a round of {name}.", name=name))


async def past(host: Host, space: int, most: int = _PAST_SEARCHED) -> list[Contest]:
    """Latest first."""
    clauses = f"space = ? AND state = '{OVER}' ORDER BY starts_at DESC LIMIT ?"
    return await CONTESTS.select(host.store.read, clauses, space, most)


async def named(host: Host, space: int, name: str, to_change: bool = False) -> Contest:
    """An open contest comes before a planned one, and that before the latest that is over."""
    coming = [contest for contest in await unfinished(host, space) if has_name(contest, name)]
    open_now = [contest for contest in coming if contest.is_open(host.now())]
    likely = coming if to_change else open_now or coming[:1]
    if len(likely) > 1:
        names = joined(comma(), (Quoted(contest.name, LONGEST_NAME) for contest in likely))
        raise Refused(say("There are several contests. Add `name:` with one of {names}.", names=names))
    return likely[0] if likely else await latest_over(host, space, name)


async def latest_begun(host: Host, space: int, name: str) -> Contest:
    """For standings and rulings, which a contest that has not started does not have."""
    contest = await named(host, space, name)
    if host.now() < contest.starts_at:
        return next((earlier for earlier in await past(host, space) if has_name(earlier, name)), contest)
    return contest


async def latest_over(host: Host, space: int, name: str) -> Contest:
    for contest in await past(host, space):
        if has_name(contest, name):
            return contest
    if not name:
        raise _none_here()
    raise Refused(
        say("No contest here is called {name}. `/contest list` shows them.", name=Quoted(name)),
        _all_contests(),
    )


def not_open(contest: Contest, now: int) -> Refused:
    """Why nobody can enter. An end is given by its date, since the next of a series has the same name."""
    name = Verbatim(contest.name)
    if contest.state == CANCELLED:
        return Refused(say("{name} is cancelled.", name=name), _all_contests())
    if now < contest.starts_at:
        return Refused(say("{name} starts at {time}.", name=name, time=Time(contest.starts_at)))
    reason = say("{name} is over. It ended {time}.", name=name, time=Time(contest.ends_at))
    return Refused(reason, _all_contests())


def _all_contests() -> Button:
    return Button(_("All contests"), Action("contest list"))


def has_name(contest: Contest, name: str) -> bool:
    """Every contest fits an empty name."""
    return tidy(name).casefold().strip("\"'") in ("", tidy(contest.name).casefold().strip("\"'"))


def _none_here() -> Refused:
    return Refused(say("There is no contest here. A manager can make one with `/contest create`."))
