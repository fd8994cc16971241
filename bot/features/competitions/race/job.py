"""The job that follows a race, and its three posts: the live message, and notices of the start and the end.

The live message begins as the answer to `/race`. It is the lobby, then the standings, and at last the result.
"""

from contextlib import suppress

from bot.features.competitions import announcements, queries
from bot.features.competitions.announcements import Announcement, key_of
from bot.features.competitions.race import progress, wording
from bot.features.competitions.race.lobby import REFRESH
from bot.features.competitions.race.records import RACES, Race, racers_in
from bot.features.competitions.records import OVER
from bot.host import Host, posts
from bot.host.messages import TERMINAL
from bot.host.notifier import Undeliverable
from bot.host.times import HOUR
from bot.store import posts as post_records
from bot.store.jobs import Job
from bot.store.posts import Key
from puzzles.i18n import language, speaking

NEWS_FOR = HOUR
"""How long after its end a race's result is still worth a new message."""


async def follow(host: Host, job: Job) -> int | None:
    race = await RACES.get(host.store.read, job.space, int(job.subject))
    if race is None:
        return None
    race = await progress.current(host, race)
    retry_at = None
    # After a refusal only the result is tried, since Discord blocks bots that it keeps refusing.
    if race.space != TERMINAL and (race.is_finished or await is_kept_current(host, race)):
        with speaking(race.language or language.get()):
            retry_at = await _tell_channel(host, race)
    if race.is_called_off:
        async with host.store.transaction(race.space) as sql:
            await queries.remove(sql, race)
            await post_records.forget(sql, key_of(race))
    return retry_at if race.is_finished else min(host.now() + REFRESH, race.ends_at)


async def is_kept_current(host: Host, race: Race) -> bool:
    """Whether the bot can show the race in its channel by itself."""
    return race.space != TERMINAL and not await _was_refused(host, key_of(race))


async def _was_refused(host: Host, key: Key) -> bool:
    post = await post_records.get(host.store.read, key)
    return bool(post and post.refused_at)


async def _tell_channel(host: Host, race: Race) -> int | None:
    is_news = not race.is_called_off and host.now() < race.ends_at + NEWS_FOR
    wanted = [Announcement("", await wording.compose(host, race), is_due=is_news, live=True)]
    if race.state == OVER:
        notice = wording.end_notice(race, await racers_in(host.store.read, race))
        wanted.append(Announcement("end", notice, is_due=is_news))
    retry_at = await announcements.publish(host, race, wanted)
    if race.is_running and not retry_at:
        await _announce_start(host, race)
    return retry_at


async def _announce_start(host: Host, race: Race) -> None:
    """It is not tried again after a refusal, because the live message has the same button."""
    key = key_of(race, "start")
    if not await post_records.sent(host.store.read, key) and not await _was_refused(host, key):
        notice = wording.start_notice(race, await racers_in(host.store.read, race))
        with suppress(Undeliverable):
            await posts.send_once(host, key, race.channel, notice)
