"""An announcement is one of a competition's posts in its channel, such as its standings or its podium."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from bot.features.competitions.records import Competition
from bot.host import Host, posts
from bot.host.messages import Reply
from bot.host.notifier import AFTER_A_REFUSAL, Undeliverable
from bot.host.times import DAY
from bot.store import posts as post_records
from bot.store.posts import Key

log = logging.getLogger(__name__)

TOO_LATE_TO_SEND = DAY  # After the competition's end.


@dataclass(frozen=True)
class Announcement:
    name: str
    reply: Reply
    is_due: bool  # It is sent only while it is due. Once it is out, it is kept true for good.
    live: bool = False  # As for `posts.publish`.


def key_of(competition: Competition, name: str = "") -> Key:
    return Key(competition.space, competition.kind, f"{competition.id} {name}".strip())


async def publish(host: Host, competition: Competition, announcements: Iterable[Announcement]) -> int | None:
    """Returns when to try again, if Discord refused something. After one refusal, nothing new is sent."""
    was_refused = False
    retry_at = None
    for announcement in announcements:
        key = key_of(competition, announcement.name)
        try:
            if announcement.is_due and not was_refused:
                await posts.publish(host, key, competition.channel, announcement.reply, announcement.live)
            else:
                await posts.correct(host, key, announcement.reply, announcement.live)
        except Undeliverable as error:
            log.warning("Cannot post a %s in server %d: %s", competition.kind, competition.space, error)
            was_refused = True
            is_in_time = host.now() < competition.ends_at + TOO_LATE_TO_SEND
            if is_in_time or await post_records.sent(host.store.read, key):
                retry_at = host.now() + AFTER_A_REFUSAL
    return retry_at
