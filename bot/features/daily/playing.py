"""`/daily`: a day's line-up, or a game on one of its puzzles."""

from bot.features.daily import lineup
from bot.features.daily.lineup import Lineup
from bot.features.daily.modes import ARCHIVE, DAILY
from bot.features.servers import days, settings
from bot.features.servers.calendar import shifted
from bot.features.servers.dates import DATE, date_of
from bot.features.servers.days import Day
from bot.features.standings.bars import check_not_barred
from bot.host import Host
from bot.host.blocks import Block, Controls, Heading, Text
from bot.host.command import Command, in_private_if_possible
from bot.host.games import starting
from bot.host.games.reopening import reopen
from bot.host.options import PUZZLE
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import CommandLine, Time, joined, say
from bot.host.wording import puzzle_name
from bot.store.records import Instance
from puzzles.contract import Options
from puzzles.i18n import N_, _, speaking

ARCHIVE_DAYS = 366


async def daily(host: Host, request: Request, options: Options) -> Reply:
    today = await days.today(host, request.space)
    day = date_of(options, today)
    if day < shifted(today.day, -ARCHIVE_DAYS):
        raise Refused(_("Past dailies go back {n} days.", n=ARCHIVE_DAYS))

    wanted = options.get("puzzle")
    chosen = lineup.chosen_by(await settings.get(host.store.read, request.space))
    needed = [name for name in chosen if wanted in (None, name)]
    puzzles = await lineup.make(host, request.owner, today, day, needed)
    if wanted and wanted not in puzzles:
        raise Refused(
            say("This server has no daily {puzzle}. `/daily` shows what it has.", puzzle=puzzle_name(wanted))
        )
    if wanted and request.audience.private:
        return await _play(host, request, puzzles[wanted], day, today)
    with speaking(request.audience.language):
        return _announcement(request, puzzles, day, today)


def _announcement(request: Request, puzzles: Lineup, day: str, today: Day) -> Reply:
    blocks: list[Block] = [Heading(lineup.title(day)), *lineup.rules(puzzles)]
    if day == today.day:
        blocks.append(lineup.deadline(today))
    if not request.can_tap:
        blocks.append(Text(joined(" · ", (CommandLine(f"daily {name}") for name in puzzles))))
    return Reply.of(*blocks, Controls([lineup.play_buttons(day, puzzles)]))


async def _play(host: Host, request: Request, instance: Instance, day: str, today: Day) -> Reply:
    """Resume the player's game, or start their one ranked attempt, or else an unranked replay."""
    sealed = host.now() < instance.sealed_until
    earlier = await host.store.games.latest_on(instance.id, request.player, [DAILY.name, ARCHIVE.name])
    if earlier and (sealed or earlier.is_open):
        return await reopen(host, request, earlier)
    if sealed and day != today.day:
        opens = Time(instance.sealed_until)
        raise Refused(say("That day is over. It opens for unranked play at {time}.", time=opens))
    if sealed:
        await check_not_barred(host, request)
    mode = DAILY if sealed else ARCHIVE
    game = starting.new_game(host, request, instance, mode, lineup.level_on(day), day=day)
    return await starting.begin_or_resume(host, request, game)


COMMAND = Command(
    "daily",
    N_("Play today's puzzles, or a past day's"),
    daily,
    options=(PUZZLE, DATE),
    example="puzzle:skeleton",
    scene=in_private_if_possible,
)
