"""What is kept about authors and those who like their puzzles, and how it is given up."""

from bot.features.authoring import sightings, submissions
from bot.features.authoring.submissions import OPENS_AT, Submission
from bot.features.servers import days
from bot.host import Host
from bot.host.feature import Keeps
from bot.host.games.members_puzzles import DAY_REPLANNED
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.personal import ANONYMOUS
from bot.store.sweeps import Sweep, of_player, of_space

_ITS_INSTANCES = "FROM instances WHERE submission = ? AND submission <> 0"


async def _export(sql: Sql, player: int) -> Export:
    """An accepted puzzle's body is left out. It holds the answer, and may be sealed."""
    columns = "space, number, title, puzzle, level, state, reason, day, weekdays, body"
    own = await section(sql, columns, "FROM submissions WHERE author = ? ORDER BY id", player)
    for submission in own:
        if submission["state"] == submissions.ACCEPTED:
            del submission["body"]
    liked = "FROM likes JOIN submissions ON id = submission WHERE player = ?"
    return {"submissions": own, "likes": await section(sql, "space, number", liked, player)}


async def _take_back_unplayed(host: Host, player: int) -> None:
    """Those that have been in ranked play stay, because other players' results rest on them."""
    read = host.store.read
    await sightings.outlast_erasure(host, player)
    for submission in await submissions.select(read, "s.author = ? AND s.day <> ''", player):
        await _give_up_its_day(host, submission)
    for submission in await submissions.select(read, f"s.author = ? AND {OPENS_AT} = 0", player):
        await _delete(host, submission)


async def _give_up_its_day(host: Host, submission: Submission) -> None:
    """A daily that was made ahead is dropped, unless it has been posted or played."""
    today = await days.current(host.store.read, submission.space, host.now())
    if today and submission.day >= today.day:
        async with host.store.transaction(submission.space) as sql:
            await sql("UPDATE submissions SET day = '', weekdays = '' WHERE id = ?", submission.id)
        await DAY_REPLANNED(host, submission.space, submission.day)


async def _delete(host: Host, submission: Submission) -> None:
    """Managers' trials of it go too, since each holds the whole puzzle."""
    async with host.store.transaction(submission.space) as sql:
        if await sql(
            f"DELETE FROM submissions AS s WHERE id = ? AND {OPENS_AT} = 0 RETURNING id", submission.id
        ):
            await sql(f"DELETE FROM games WHERE instance IN (SELECT id {_ITS_INSTANCES})", submission.id)
            await sql(f"DELETE {_ITS_INSTANCES}", submission.id)


_WITHOUT_CREDIT = f"author = {ANONYMOUS}, title = '', reason = '', untold = 0, figures_told = 1"

KEEPS = Keeps(
    tables=("submissions", "likes", "sightings"),
    export=_export,
    withdraw=_take_back_unplayed,
    erase=(Sweep("submissions", "author = ?", anonymise=_WITHOUT_CREDIT), *of_player("likes")),
    purge=of_space("submissions"),  # Their likes and sightings go with them.
)
