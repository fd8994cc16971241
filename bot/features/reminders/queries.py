"""Who wants reminders. The choice holds in every server, and each member who wants them has one job."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store import Store, jobs
from bot.store.database import Sql
from bot.store.exports import Export, section
from bot.store.jobs import NO_SPACE

JOB = "remind"


class State(StrEnum):
    ON = "on"
    OFF = "off"
    BOUNCED = "bounced"  # Off, because the member takes no DMs from the bot.


@dataclass(frozen=True)
class Reminder:
    player: int
    state: State = State.OFF
    language: str = "en"
    sent_at: int = 0  # It outlasts turning reminders off, so that turning them on again brings no second DM.


async def get(sql: Sql, player: int) -> Reminder:
    rows = await sql("SELECT state, language, sent_at FROM reminders WHERE player = ?", player)
    if not rows:
        return Reminder(player)
    [(state, language, sent_at)] = rows
    return Reminder(player, State(state), language, sent_at)


async def turn_on(store: Store, player: int, language: str, now: int) -> None:
    query = """INSERT INTO reminders (player, state, language) VALUES (?, ?, ?)
               ON CONFLICT (player) DO UPDATE SET state = excluded.state, language = excluded.language"""
    async with store.transaction(player) as sql:
        await sql(query, player, State.ON.value, language)
        await jobs.schedule(sql, JOB, NO_SPACE, str(player), now)


async def turn_off(store: Store, player: int, state: State = State.OFF) -> None:
    async with store.transaction(player) as sql:
        await sql("UPDATE reminders SET state = ? WHERE player = ?", state.value, player)
        await jobs.cancel(sql, JOB, NO_SPACE, str(player))


async def claim(store: Store, reminder: Reminder, now: int) -> bool:
    """Use up the day's one DM. False if another process has, or if reminders were turned off meanwhile."""
    query = "UPDATE reminders SET sent_at = ? WHERE player = ? AND state = ? AND sent_at = ? RETURNING 1"
    async with store.transaction(reminder.player) as sql:
        return bool(await sql(query, now, reminder.player, State.ON.value, reminder.sent_at))


async def give_back(store: Store, reminder: Reminder) -> None:
    """Undo `claim`, for a DM that certainly did not go out."""
    async with store.transaction(reminder.player) as sql:
        await sql("UPDATE reminders SET sent_at = ? WHERE player = ?", reminder.sent_at, reminder.player)


async def export(sql: Sql, player: int) -> Export:
    columns = "state, language, sent_at"
    return {"reminders": await section(sql, columns, "FROM reminders WHERE player = ?", player)}
