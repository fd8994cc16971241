"""How a published puzzle went down: its solve rate, median time and likes."""

from statistics import median

from bot.host.replies.wording import duration
from bot.store.database import Sql
from puzzles.contract import Status
from puzzles.i18n import _

# A ranked game that was left open is a failure. An open replay may still be going on.
_FIRST_ATTEMPTS = """
    SELECT g.status, g.moved_at - g.started_at FROM instances i JOIN games g ON g.instance = i.id
    WHERE i.submission = ? AND i.submission <> 0 AND i.sealed_until <= ? AND g.seen = 0 AND g.mode <> 'trial'
          AND (g.status <> 'open' OR i.sealed_until > 0)
          AND NOT EXISTS (SELECT 1 FROM results WHERE game = g.id AND void = 1)"""

_LIKES_OF_OTHERS = (
    "SELECT COUNT(*) FROM likes JOIN submissions ON id = submission WHERE id = ? AND player <> author"
)


async def figures(sql: Sql, submission: int, now: int) -> str:
    """Players who had seen the puzzle before are not counted."""
    attempts = await sql(_FIRST_ATTEMPTS, submission, now)
    [(likes,)] = await sql(_LIKES_OF_OTHERS, submission)
    times = [millis for status, millis in attempts if status == Status.WON]
    parts = [_solve_rate(len(times), len(attempts))]
    if times:
        parts.append(_("median time {time}", time=duration(int(median(times)))))
    return " · ".join([*parts, f"👍 {likes}"])


def _solve_rate(solvers: int, players: int) -> str:
    if not players:
        return _("not played yet")
    return _(
        "{solvers} of {players} solved ({share:.0%})",
        solvers=solvers,
        players=players,
        share=solvers / players,
    )
