"""A submission in words. None of them gives its puzzle away."""

from bot.features.authoring.schedule import WEEK, with_weekday
from bot.host.replies.spans import Bold, Code, Rich, Verbatim, joined, say
from bot.host.replies.wording import level_name, puzzle_name
from bot.parsing.when import weekdays
from bot.store.submissions import DECLINED, WAITING, WITHDRAWN, Submission
from puzzles.i18n import _


def title(submission: Submission) -> str:
    """A member's own text, still to be escaped."""
    return submission.title or _("Untitled")


def headline(submission: Submission) -> Rich:
    name = (Code(f"#{submission.number}"), " ", Bold(Verbatim(title(submission))))
    author = say("by {author}", author=Verbatim(submission.name)) if submission.name else ""
    return joined(" · ", [name, author, puzzle_name(submission.puzzle), level_name(submission.level)])


def status(submission: Submission, now: int) -> str:
    if submission.state == WAITING:
        return _("Waiting for a manager.")
    if submission.state == WITHDRAWN:
        return _("Withdrawn.")
    if submission.state == DECLINED:
        return _("Declined.")
    if submission.day:
        return _("Accepted as the daily of {day}.", day=with_weekday(submission.day))
    if submission.weekdays:
        days = weekdays.written("" if submission.weekdays == WEEK else submission.weekdays)
        return _("Accepted as a daily, for the next free day of these: {days}.", days=days)
    if submission.is_published(now):
        return _("Published.")
    return _("Accepted, and kept for a race or a contest.")
