"""What is kept about authors and those who like their puzzles, and how it is given up."""

from bot.features.calendar import days
from bot.features.daily import lineup
from bot.host import Host
from bot.host.feature import Keeps
from bot.store import sightings, submissions
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.submissions import ITS_RANKED_INSTANCES, OPENS_AT, Submission
from bot.store.sweeps import Sweep, of_player, of_space

_ITS_INSTANCES = "FROM instances WHERE submission = ? AND submission <> 0"


async def _export(sql: Sql, player: int) -> Export:
    """An accepted puzzle's body is left out. It holds the answer, and may be sealed."""
    columns = "space, number, title, puzzle, level, state, reason, day, weekdays, body"
    own = await section(sql, columns, "FROM submissions WHERE author = ?", player)
    for submission in own:
        if submission["state"] == submissions.ACCEPTED:
            del submission["body"]
    liked = "FROM likes JOIN submissions ON id = submission WHERE player = ?"
    return {
        "submissions": own,
        "likes": await section(sql, "space, number", liked, player),
        "answers_read": await section(
            sql, "space, fingerprint", "FROM solutions_read WHERE player = ?", player
        ),
    }


async def _take_back_unplayed(host: Host, player: int) -> None:
    """Delete an erased author's puzzles. Those that were played for rank stay, as others' results rest on them."""
    read = host.store.read
    await sightings.outlast_erasure(host.store.database, player)
    for submission in await submissions.select(read, "s.author = ? AND s.day <> ''", player):
        await _give_up_its_day(host, submission)
    await _delete_unplayed(host, player)


async def delete_unplayed_of_the_erased(host: Host) -> None:
    """A puzzle that is on offer outlasts its author's erasure. If nobody then plays it, this deletes it."""
    await _delete_unplayed(host, ANONYMOUS)


async def _delete_unplayed(host: Host, author: int) -> None:
    for submission in await submissions.select(host.store.read, f"s.author = ? AND {OPENS_AT} = 0", author):
        await _delete_unless_on_offer(host, submission)


async def _give_up_its_day(host: Host, submission: Submission) -> None:
    """A daily that was made ahead is dropped, unless it has been posted or played."""
    today = await days.today(host, submission.space)
    if submission.day >= today.day:
        async with host.store.transaction(submission.space) as sql:
            await sql("UPDATE submissions SET day = '', weekdays = '' WHERE id = ?", submission.id)
        await lineup.follow_plan(host, submission.space, submission.day)


async def _delete_unless_on_offer(host: Host, submission: Submission) -> None:
    """Managers' trials of it go too, since each holds the whole puzzle."""
    await days.today(host, submission.space)  # This takes it off the dailies of any day that has passed.
    on_offer = f"EXISTS (SELECT 1 {ITS_RANKED_INSTANCES} AND sealed_until > ?)"
    query = f"DELETE FROM submissions AS s WHERE id = ? AND {OPENS_AT} = 0 AND NOT {on_offer} RETURNING id"
    async with host.store.transaction(submission.space) as sql:
        if await sql(query, submission.id, host.now()):
            await sql(f"DELETE FROM dailies WHERE instance IN (SELECT id {_ITS_INSTANCES})", submission.id)
            await sql(f"DELETE FROM games WHERE instance IN (SELECT id {_ITS_INSTANCES})", submission.id)
            await sql(f"DELETE {_ITS_INSTANCES}", submission.id)


_WITHOUT_CREDIT = f"author = {ANONYMOUS}, title = '', reason = '', untold = 0, figures_told = 1"

KEEPS = Keeps(
    tables=("submissions", "likes", "sightings", "solutions_read"),
    export=_export,
    withdraw=_take_back_unplayed,
    erase=(
        Sweep("submissions", "author = ?", anonymise=_WITHOUT_CREDIT),
        *of_player("likes", "solutions_read"),
    ),
    purge=of_space("submissions", "solutions_read"),  # Likes and sightings go with their submissions.
)
