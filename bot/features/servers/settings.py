"""Each server's settings."""

from dataclasses import dataclass, fields

from bot.host.cache import Recent
from bot.host.times import HOUR
from bot.store import Store
from bot.store.database import Sql
from puzzles.registry import PUZZLES

ROTATING = "rotating"
"""Among the names of a server's puzzles, it asks for one of them a day, in turn."""


@dataclass(frozen=True)
class Server:
    """The defaults also serve DMs and the terminal, which have no row."""

    space: int
    posting: bool = False  # Whether it gets a daily post.
    channel: int = 0  # For that post.
    role: int = 0  # That the post pings.
    post_time: str = "00:00"  # When one puzzle day turns into the next.
    zone: str = "UTC"
    puzzles: str = ""  # Names with spaces between, or empty for all.
    public_channels: str = ""  # Ids with spaces between, or empty for all.
    language: str = ""  # Of public messages, or empty for the server's own.
    failure: str = ""  # Why a post last failed.
    failed_at: int = 0
    left_at: int = 0  # When the bot was found not to be a member, or 0 while it is one.
    used_at: int = 0  # Roughly when the app was last used since then.
    level: str = ""  # Of every daily, or empty to rise through the week.
    words: str = ""  # The word list, or empty for each puzzle's own choice.
    weekdays: str = ""  # Those with a post, as digits from 0 for Monday, or empty for all.
    theme: str = ""  # Of the dailies: a theme's name, `rotating`, or empty for none.
    puzzles_at_setup: str = ""  # What an empty `puzzles` means, once dailies have been set up.
    was_member: bool = False  # The bot has been seen there. A server can also have the app without the bot.

    @property
    def gets_posts(self) -> bool:
        return bool(self.posting) and not self.left_at

    @property
    def daily_puzzles(self) -> list[str]:
        """If it has chosen none that is still installed, it gets them all."""
        chosen = [name for name in self.puzzles.split() if name != ROTATING] or self.puzzles_at_setup.split()
        return [name for name in PUZZLES if name in chosen] or list(PUZZLES)

    @property
    def rotates(self) -> bool:
        return ROTATING in self.puzzles.split()

    def public_channels_besides(self, *here: int) -> list[str]:
        """Where play may be public instead. Empty if it may be public in one of these channels."""
        allowed = self.public_channels.split()
        return [] if any(str(channel) in allowed for channel in here) else allowed


_COLUMNS = ", ".join(column.name for column in fields(Server))


async def stored(sql: Sql, space: int) -> Server | None:
    rows = await sql(f"SELECT {_COLUMNS} FROM servers WHERE space = ?", space)
    return Server(*rows[0]) if rows else None


async def get(sql: Sql, space: int) -> Server:
    return await stored(sql, space) or Server(space)


RECENT = Recent(get)
"""For the path of every move."""


async def with_posts(sql: Sql) -> list[Server]:
    rows = await sql(f"SELECT {_COLUMNS} FROM servers WHERE posting = 1 AND left_at = 0")
    return [Server(*row) for row in rows]


async def update(sql: Sql, space: int, **settings: object) -> Server:
    """The names of the settings come from our code, never from a player."""
    marks = ", ".join("?" for _name in settings)
    assignments = ", ".join(f"{name} = excluded.{name}" for name in settings)
    query = f"""INSERT INTO servers (space, {", ".join(settings)}) VALUES (?, {marks})
                ON CONFLICT (space) DO UPDATE SET {assignments} RETURNING {_COLUMNS}"""
    [row] = await sql(query, space, *settings.values())
    return Server(*row)


async def delete(sql: Sql, space: int) -> None:
    await sql("DELETE FROM servers WHERE space = ?", space)


async def note_use(store: Store, server: Server, now: int) -> None:
    """A server can have the app without the bot. Its use then keeps its data from being purged."""
    if server.left_at and now > server.used_at:
        rounded_up = now + HOUR  # So that this writes once an hour at most.
        await change(store, server.space, used_at=rounded_up)


async def change(store: Store, space: int, **settings: object) -> None:
    """Like `update`, in a commit of its own. This process sees the change at once."""
    async with store.transaction(space) as sql:
        await update(sql, space, **settings)
    RECENT.forget(store)
