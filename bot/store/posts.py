"""The record of each message that the bot sends of its own accord. `bot.host.posts` does the sending."""

from dataclasses import astuple, dataclass, fields

from bot.store.database import Sql


@dataclass(frozen=True)
class Key:
    """Names a post, such as one server's daily post for one day."""

    space: int
    kind: str
    subject: str


@dataclass(frozen=True)
class Post:
    channel: int
    message: int = 0  # 0 until it is known to be out.
    tried_at: int = 0
    marker: str = ""  # Part of a button's id, to find it by. Empty if it certainly did not go out.
    shown: str = ""  # A digest of what it says. Empty if that is not known.
    role: int = 0  # That it pinged.
    refused_at: int = 0  # When Discord refused the latest send or edit, if it did.
    unread_since: int = 0  # When a search of the channel's history for it first failed, if one has.


_COLUMNS = ", ".join(column.name for column in fields(Post))
_THIS_POST = "space = ? AND kind = ? AND subject = ?"


async def get(sql: Sql, key: Key) -> Post | None:
    rows = await sql(f"SELECT {_COLUMNS} FROM posts WHERE {_THIS_POST}", *astuple(key))
    return Post(*rows[0]) if rows else None


async def sent(sql: Sql, key: Key) -> Post | None:
    """None unless it is known to be out."""
    post = await get(sql, key)
    return post if post and post.message else None


async def may_be_out(sql: Sql, key: Key) -> bool:
    post = await get(sql, key)
    return bool(post and (post.message or post.marker))


async def put(sql: Sql, key: Key, post: Post) -> None:
    await forget(sql, key)
    values = (*astuple(key), *astuple(post))
    marks = ", ".join("?" * len(values))
    await sql(f"INSERT INTO posts (space, kind, subject, {_COLUMNS}) VALUES ({marks})", *values)


async def forget(sql: Sql, key: Key) -> None:
    await sql(f"DELETE FROM posts WHERE {_THIS_POST}", *astuple(key))
