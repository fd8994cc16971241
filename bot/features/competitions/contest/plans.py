"""Turning a manager's options into a contest, and a contest back into options."""

import re
from dataclasses import replace

from bot.features.calendar import local_dates, time_options
from bot.features.competitions.contest import lookup, records
from bot.features.competitions.contest.records import WEEKLY, Contest
from bot.features.competitions.records import PLANNED, Round
from bot.features.daily import members_dailies
from bot.host import Host, members_puzzles
from bot.host.inputs.options import WORDS
from bot.host.refusals import Refused
from bot.host.replies.spans import Quoted, Time, say
from bot.host.times import DAY, MINUTE
from bot.parsing.lists import choices_in
from bot.parsing.when import lengths
from bot.store.submissions import Submission
from puzzles.contract import Options
from puzzles.declarations import LEVELS
from puzzles.errors import Unreadable
from puzzles.i18n import _, local_name
from puzzles.registry import PUZZLES

_BETWEEN_ROUNDS = ",;、，；\n"
_QUOTES = '"“”「」'
_QUOTED = f"[{_QUOTES}][^{_QUOTES}]+[{_QUOTES}]"
_ROUND = re.compile(rf" *{_QUOTED} *(?![^{_BETWEEN_ROUNDS}])|[^{_BETWEEN_ROUNDS}]+")
"""A title that holds a comma is written in quotes."""


async def changed(host: Host, contest: Contest, options: Options) -> Contest:
    """The contest with those options applied. Any that is left out keeps its value."""
    now = host.now()
    if "start" in options:
        moment, zone = time_options.start_meant(options, contest.zone, now)
        start, skipped = round(moment.timestamp() * 1000), local_dates.skipped_in(moment)
    else:
        zone = time_options.zone_meant(options, "", contest.zone, now)
        start, skipped = contest.starts_at, 0
    keeps_its_start = start == contest.starts_at and not skipped
    if start + MINUTE <= now:
        raise Refused(say("That start, {time}, is past.", time=Time(start)))
    if start > now + records.FURTHEST_START:
        raise Refused(_("A contest must start within a year."))
    minutes = options.get("minutes", min(contest.minutes, options.get("window", contest.window) // MINUTE))
    result = replace(
        contest,
        name=" ".join(options.get("name", contest.name).split()),
        channel=options.get("channel", contest.channel),
        zone=zone,
        starts_at=start,
        first_at=contest.first_at if keeps_its_start else start,
        first_skipped=contest.first_skipped if keeps_its_start else skipped,
        ends_at=start + options.get("window", contest.window),
        minutes=minutes,
        plan=await _rounds(host, contest, options["rounds"]) if "rounds" in options else contest.plan,
        repeats=options.get("repeat", contest.repeats),
        state=PLANNED,
        revision=contest.revision + 1,
    )
    check(result)
    return result


def check(contest: Contest) -> None:
    if not 1 <= len(contest.name) <= records.LONGEST_NAME:
        raise Refused(_("A contest needs a `name` of at most {n} characters.", n=records.LONGEST_NAME))
    if not contest.plan:
        raise Refused(say("A contest needs rounds, as in `rounds:hanoi easy, coins hard`."))
    if not MINUTE <= contest.window <= records.LONGEST_WINDOW:
        raise Refused(_("The window can be from 1 minute to {n} days long.", n=records.LONGEST_WINDOW // DAY))
    if not 1 <= contest.minutes <= contest.window // MINUTE:
        raise Refused(_("`minutes` must be at least 1, and must fit inside the window."))
    if contest.repeats == WEEKLY and contest.window > 7 * DAY:
        raise Refused(_("A weekly contest's window can be at most 7 days long."))


async def _rounds(host: Host, contest: Contest, text: str) -> tuple[Round, ...]:
    parts = [part.strip() for part in _ROUND.findall(text) if part.strip()]
    rounds: list[Round] = []
    for part in parts:
        rounds += _generated(part) or [await _members(host, contest, part)]
        if len(rounds) > records.MOST_ROUNDS:
            raise Refused(_("A contest can have at most {n} rounds.", n=records.MOST_ROUNDS))
    chosen = [planned.members_puzzle for planned in rounds if planned.members_puzzle]
    if len(set(chosen)) < len(chosen):
        raise Refused(_("A member's puzzle can be only one of the rounds."))
    return tuple(rounds)


def _generated(text: str) -> list[Round]:
    """Reads `hanoi easy`, `hard coins`, and several with no comma between. Empty if it is something else."""
    kinds = {"puzzle": tuple(PUZZLES), "level": LEVELS, "words": WORDS.choices}
    kind_of = {name: kind for kind, names in kinds.items() for name in names}
    try:
        chosen = choices_in(text, tuple(kind_of), Unreadable)
    except Unreadable:
        return []
    groups: list[dict[str, str]] = [{}]
    for name in chosen:
        kind = kind_of[name]
        if kind in groups[-1]:
            groups.append({})
        groups[-1][kind] = name
    if not all("puzzle" in group for group in groups):
        return []
    return [Round(group["puzzle"], group.get("level", LEVELS[0]), group.get("words", "")) for group in groups]


async def _members(host: Host, contest: Contest, text: str) -> Round:
    if own := await members_puzzles.named(host, contest.space, text):
        await members_dailies.check_not_booked(host, contest.space, own.id)
        await lookup.check_not_booked(host, contest.space, own.id, besides=contest.id)
        return Round(own.puzzle, own.level, members_puzzle=own.id)
    raise Refused(
        say(
            "{text} is not a round. Give a puzzle and a level, as in `hanoi easy`, "
            "or the title of a member's accepted puzzle.",
            text=Quoted(text),
        )
    )


def _spellings(own: Submission) -> list[str]:
    """The ways to write it as one round, plainest first. Its number always serves."""
    number = f"#{own.number}"
    if set(own.title) & set(_QUOTES):
        return [number]
    bare = [] if set(own.title) & set(_BETWEEN_ROUNDS) else [own.title]
    return [*bare, f'"{own.title}"', number]


async def _round_as_typed(host: Host, planned: Round) -> str:
    """A member's puzzle that can no longer be had is written as the generated one that stands in for it."""
    own = await members_puzzles.with_id(host, planned.members_puzzle)
    for text in _spellings(own) if own else []:
        if own and not _generated(text) and await members_puzzles.named(host, own.space, text) == own:
            return text
    return " ".join(map(local_name, filter(None, [planned.puzzle, planned.level, planned.words])))


async def as_typed(host: Host, contest: Contest) -> dict[str, str]:
    """For the form that edits it."""
    rounds = [await _round_as_typed(host, planned) for planned in contest.plan]
    return {
        "name": contest.name,
        "start": local_dates.written(local_dates.local(contest.starts_at, contest.zone)),
        "window": lengths.written(contest.window),
        "minutes": str(contest.minutes),
        "rounds": ", ".join(rounds),
    }
