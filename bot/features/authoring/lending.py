"""Answering the dailies, races and contests, which ask for members' puzzles through the host's hooks."""

from dataclasses import replace

from bot.features.authoring import submissions
from bot.features.authoring.finding import number_in
from bot.features.authoring.submissions import ACCEPTED, DECLINED, Submission
from bot.features.servers import days
from bot.features.servers.calendar import weekday
from bot.features.servers.days import Day
from bot.host import Host, seals
from bot.host.games import instances
from bot.host.members_puzzles import Booking, MembersPuzzle
from bot.host.spans import say
from bot.runtime.line import Owner
from bot.store.database import Sql
from bot.store.instances import WAS_PLAYED
from bot.store.records import Instance
from puzzles.registry import PUZZLES
from puzzles.text import fold, one_line

_QUOTES = "\"'「」 "


async def named(host: Host, space: int, text: str) -> MembersPuzzle | None:
    accepted = await submissions.select(host.store.read, "s.space = ? AND s.state = 'accepted'", space)
    wanted = fold(one_line(text))
    for submission in accepted:
        titles = (wanted, wanted.strip(_QUOTES))
        has_that_title = bool(submission.title) and fold(submission.title) in titles
        if submission.puzzle in PUZZLES and (has_that_title or submission.number == number_in(text)):
            return _described(submission, host.now())
    return None


async def with_id(host: Host, id: int) -> MembersPuzzle | None:
    submission = await submissions.get(host.store.read, id)
    return _described(submission, host.now()) if submission else None


def _described(submission: Submission, now: int) -> MembersPuzzle:
    """Declining a puzzle also takes its title off the boards, since that may be why it was declined."""
    is_credited = submission.state != DECLINED
    return MembersPuzzle(
        id=submission.id,
        title=submission.title if is_credited else "",
        puzzle=submission.puzzle,
        level=submission.level,
        author=submission.name if is_credited else "",
        is_published=submission.is_published(now),
    )


async def for_ranked_play(host: Host, space: int, id: int, sealed_until: int) -> Instance | None:
    """It is in one ranked game at a time, because the first to end would give the other away."""
    submission = await submissions.get(host.store.read, id)
    if submission is None or submission.space != space or submission.state != ACCEPTED:
        return None
    instance = await submissions.new_instance(host.store.read, submission, host.now())
    if instance is None or await seals.is_near_copy_for(host, Owner("background", space), instance):
        return None
    return replace(instance, sealed_until=sealed_until, code=instances.new_code(host))


async def booking(host: Host, space: int, id: int) -> Booking | None:
    today = await days.today(host, space)
    clauses = "s.id = ? AND s.state = 'accepted' AND (s.day >= ? OR (s.day = '' AND s.weekdays <> ''))"
    booked = await submissions.first(host.store.read, clauses, id, today.day)
    if booked is None:
        return None
    words = say("That puzzle is kept for a daily. To free it: `/author accept number:{n}`.", n=booked.number)
    return Booking(contest=0, words=words)


async def due_on(host: Host, space: int, day: str) -> list[MembersPuzzle]:
    """Those that have that very day come first, and then the oldest of those that wait for its weekday."""
    clauses = """s.space = ? AND s.state = 'accepted' AND (s.day = ? OR (s.day = '' AND s.weekdays LIKE ?))
                 ORDER BY s.day DESC, s.number"""
    due = await submissions.select(host.store.read, clauses, space, day, f"%{weekday(day)}%")
    return [_described(submission, host.now()) for submission in due if submission.puzzle in PUZZLES]


async def made_daily(sql: Sql, id: int, day: str) -> None:
    """One that was waiting for a weekday now has its day, and so fills no other."""
    await sql("UPDATE submissions SET day = ? WHERE id = ? AND day = '' AND weekdays <> ''", day, id)


async def take_back_unplayed(sql: Sql, today: Day) -> None:
    """One whose day has passed with nobody playing it goes back to the queue, or waits for its weekday again."""
    played_that_day = f"""SELECT 1 FROM dailies d JOIN instances i ON i.id = d.instance
                          WHERE d.space = s.space AND d.day = s.day AND i.submission = s.id AND {WAS_PLAYED}"""
    query = f"""UPDATE submissions AS s SET day = ''
                WHERE space = ? AND day <> '' AND day < ? AND NOT EXISTS ({played_that_day})"""
    await sql(query, today.space, today.day)
