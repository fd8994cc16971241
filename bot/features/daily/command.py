"""`/daily`: a day's line-up, or a game on one of its puzzles."""

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of
from bot.features.calendar.days import Day
from bot.features.calendar.local_dates import next_day_on, shifted, start_of
from bot.features.daily import announcement, lineup, posted_days, queries
from bot.features.daily.lineup import Lineup
from bot.features.daily.modes import ARCHIVE, DAILY
from bot.features.servers import settings
from bot.features.servers.settings import Server
from bot.features.standings.bars import check_not_barred
from bot.host import Host, members_puzzles, seals
from bot.host.games import start
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command, in_private_if_possible
from bot.host.inputs.options import PUZZLE, Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Heading, Text
from bot.host.replies.spans import CommandLine, Time, joined, say
from bot.host.replies.wording import puzzle_name
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking

ARCHIVE_DAYS = 366


async def daily(host: Host, request: Request, options: Options) -> Reply:
    today = await days.today(host, request.space)
    day = date_of(options, today)
    if day < shifted(today.day, -ARCHIVE_DAYS):
        raise Refused(_("Past dailies go back {n} days.", n=ARCHIVE_DAYS))

    server = await settings.get(host.store.read, request.space)
    if day == today.day and await lineup.is_off(host, server, day):
        with speaking(request.audience.language):
            return await _day_off(host, server, today)

    wanted = options.get("puzzle", "")
    found = await lineup.make(host, request.owner, server, today, day, only=wanted)
    if wanted and wanted not in found.puzzles:
        raise Refused(
            say("This server has no daily {puzzle}. `/daily` shows what it has.", puzzle=puzzle_name(wanted))
        )
    if wanted and request.audience.private:
        return await _play(host, request, found, wanted, today)
    with speaking(request.audience.language):
        return await _announcement(host, request, found, today, with_rules=options.get("rules", False))


async def _day_off(host: Host, server: Server, today: Day) -> Reply:
    next_post = Time(start_of(server, next_day_on(server, today.day)))
    news = say("Today is a day off, which breaks no streak. The next dailies come at {time}.", time=next_post)
    buttons = [Button(_("Leaderboard"), Action("leaderboard"))]
    before = await posted_days.last_held_before(host.store.read, today)
    if before and host.now() >= before.closes_at:
        buttons.append(Button(_("Solutions"), Action("solutions")))
    return Reply.of(Text(news), Controls([buttons]))


async def _announcement(host: Host, request: Request, found: Lineup, today: Day, with_rules: bool) -> Reply:
    blocks: list[Block] = [Heading(announcement.title(found))]
    if with_rules or not request.can_tap:
        blocks += await announcement.rules(host, found)
    else:
        blocks += await announcement.credits(host, found)
    if found.day == today.day:
        blocks.append(announcement.deadline(today))
    if not request.can_tap:
        blocks.append(Text(joined(" · ", (CommandLine(f"daily {name}") for name in found.puzzles))))

    finished: set[str] = set()
    if request.audience.private and found.day == today.day:
        finished = await queries.finished_puzzles(host.store.read, request.space, request.player, found.day)
    rules = [] if with_rules else [announcement.rules_button(found)]
    return Reply.of(*blocks, Controls([announcement.play_buttons(found, finished), rules]))


async def _play(host: Host, request: Request, found: Lineup, puzzle: str, today: Day) -> Reply:
    """Resume the player's game, or start their one ranked attempt, or else an unranked replay."""
    instance = found.puzzles[puzzle]
    sealed = seals.is_sealed(instance, host.now())
    earlier = await host.store.games.latest_on(instance.id, request.player, [DAILY.name, ARCHIVE.name])
    if earlier and (sealed or earlier.is_open):
        return await reopen(host, request, earlier)
    if sealed and found.day != today.day:
        opens = Time(seals.opens_at(instance))
        raise Refused(say("That day is over. It opens for unranked play at {time}.", time=opens))
    if sealed:
        await check_not_barred(host, request)
    mode = DAILY if sealed else ARCHIVE
    own = await members_puzzles.with_id(host, instance.submission)
    level = own.level if own else found.level
    game = start.new_game(host, request, instance, mode, level, day=found.day)
    return await start.begin_or_resume(host, request, game)


COMMAND = Command(
    "daily",
    N_("Play today's puzzles, or a past day's"),
    daily,
    options=(PUZZLE, DATE, Option("rules", "", "flag", hidden=True)),
    example="puzzle:skeleton",
    scene=in_private_if_possible,
)
