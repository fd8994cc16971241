"""A post is a message that the bot sends of its own accord. It is sent once, and then kept current.

Each attempt is recorded before the message is sent. After a crash or a lost answer nobody knows whether it
went out, so the channel's history is searched for its first button. No other post there may have that button.
If the history stays unreadable, the post is sent again, because a double does less harm than none.

Everything here raises `Undeliverable` if Discord refuses, and leaves it to the caller when to try again.
"""

from dataclasses import replace

from bot.host import Host
from bot.host.messages import Reply
from bot.host.notifier import Gone, Undeliverable
from bot.host.times import MINUTE
from bot.store import posts as records
from bot.store.posts import Key, Post

REPEATS_ARE_DROPPED_FOR = 2 * MINUTE
"""For this long, Discord itself drops a message that repeats the key of an earlier one."""

WAIT_FOR_HISTORY = 5 * MINUTE


async def publish(host: Host, key: Key, channel: int, reply: Reply, live: bool = False) -> Post:
    """Send it if it is not out, and otherwise bring it up to date.

    A `live` post is one that members play through, such as a lobby. It may have begun as the answer to a
    command, and a new one takes its place if it is lost. Any other post that is deleted stays deleted.
    """
    return await correct(host, key, reply, live) or await _send(host, key, channel, reply)


async def send_once(host: Host, key: Key, channel: int, reply: Reply, ping: int = 0) -> Post:
    """Like `publish`, but one that is out is left as it is. `ping` is a role."""
    return await _locate(host, key, live=False) or await _send(host, key, channel, reply, ping)


async def correct(host: Host, key: Key, reply: Reply, live: bool = False) -> Post | None:
    """Like `publish`, but it sends nothing new. None if the post is not out."""
    post = await records.get(host.store.read, key)
    if post and post.shown == reply.digest:
        return post
    post = await _locate(host, key, live)
    if post is None:
        return None
    try:
        await host.notifier.edit(post.channel, post.message, reply)
    except Undeliverable as refusal:
        if live:
            return None
        if not isinstance(refusal, Gone):
            raise
    return await _record(host, key, replace(post, shown=reply.digest, refused_at=0))


async def note_answer(host: Host, key: Key, channel: int, reply: Reply) -> None:
    """This answer to a command is a live post. Discord does not give an answer's id, so it is found later."""
    answer = Post(channel, tried_at=host.now(), marker=_marker_of(reply), shown=reply.digest)
    async with host.store.transaction(key.space) as sql:
        if not await records.get(sql, key):
            await records.put(sql, key, answer)


async def note_click(host: Host, key: Key, channel: int, message: int) -> Post:
    """A click's answer will rewrite this message. If the live post's id is not known yet, this is it."""
    async with host.store.transaction(key.space) as sql:
        post = await records.get(sql, key) or Post(channel)
        if message and not post.message:
            post = replace(post, message=message, refused_at=0)  # A bot that may not send may still edit.
        await records.put(sql, key, replace(post, shown=""))
    return post


async def _locate(host: Host, key: Key, live: bool) -> Post | None:
    """The post, if it is out."""
    post = await records.get(host.store.read, key)
    if post is None or post.message:
        return post
    message = await _search_history(host, key, post, live) if post.marker else None
    return await _record(host, key, replace(post, message=message)) if message else None


async def _search_history(host: Host, key: Key, post: Post, live: bool) -> int | None:
    find = host.notifier.find_any if live else host.notifier.find
    try:
        return await find(post.channel, post.tried_at, post.marker)
    except Gone:
        return None
    except (Undeliverable, ConnectionError) as error:
        # A live post can take the place of its lost self. Any other has a key, by which Discord drops a repeat.
        is_safe_to_send = isinstance(error, Undeliverable) if live else _is_recent(host, post)
        if is_safe_to_send:
            return None
        if not post.unread_since:
            await _record(host, key, replace(post, unread_since=host.now()))
        elif host.now() - post.unread_since >= WAIT_FOR_HISTORY:
            return None
        raise


def _is_recent(host: Host, post: Post) -> bool:
    return 0 <= host.now() - post.tried_at < REPEATS_ARE_DROPPED_FOR


async def _send(host: Host, key: Key, channel: int, reply: Reply, ping: int = 0) -> Post:
    name = f"{key.kind} {key.subject}"
    attempt = Post(channel, tried_at=host.now(), marker=_marker_of(reply), role=ping)
    earlier = await records.get(host.store.read, key)
    if earlier and earlier.message:
        name += f" after {earlier.message}"  # Or Discord would drop it as a repeat of the lost one.
    elif earlier and earlier.marker and _is_recent(host, earlier):
        attempt = replace(attempt, tried_at=earlier.tried_at)

    await _record(host, key, attempt)
    try:
        message = await host.notifier.send(channel, reply, name, ping)
    except Undeliverable:
        await _record(host, key, replace(attempt, marker="", refused_at=host.now()))
        raise
    return await _record(host, key, replace(attempt, message=message, shown=reply.digest))


def _marker_of(reply: Reply) -> str:
    return str(reply.controls[0][0].action).removeprefix("|")


async def _record(host: Host, key: Key, post: Post) -> Post:
    async with host.store.transaction(key.space) as sql:
        await records.put(sql, key, post)
    return post
