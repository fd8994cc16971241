"""`/setup void`, `restore`, `bar`, `unbar` and `log`."""

from dataclasses import replace
from functools import partial

from bot.features.servers import days
from bot.features.servers.dates import DATE_BEFORE_TEXT, date_of
from bot.features.servers.settings import Server
from bot.features.servers.setup import setup_command
from bot.features.standings import bars, competitions, rulings
from bot.features.standings.rulings import Ruling
from bot.features.standings.telling import UNTOLD, subject_name
from bot.host import Host
from bot.host.blocks import Block, Text
from bot.host.command import Command
from bot.host.options import PUZZLE, Option, read_mention
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import Member, Quoted, Rich, Time, joined, say
from bot.store.personal import ANONYMOUS
from bot.store.records import new_id
from puzzles.contract import Options
from puzzles.i18n import N_, _, ngettext

LONGEST_REASON = 200
RULINGS_SHOWN = 30
BARS_SHOWN = 30

_WHAT_WAS_DONE = {
    "void": N_("{moderator} voided {subject} for {player}."),
    "restore": N_("{moderator} restored {subject} for {player}."),
    "bar": N_("{moderator} barred {player} from ranked play and the leaderboards."),
    "unbar": N_("{moderator} lifted the bar on {player}."),
}


async def void(host: Host, request: Request, options: Options, action: str) -> Reply:
    meant = _in_a_competition if competitions.is_asked_for(options) else _daily_or_practice
    ruling, games = await meant(host, _ruling(host, request, options, action), options)
    if not games:
        raise Refused(say("That player has no such result for {subject}.", subject=_subject(ruling)))
    if not await rulings.void(host.store, ruling, games):
        raise Refused(
            _("That result is void already.") if action == "void" else _("That result is not void.")
        )
    UNTOLD.forget(host.store)
    return Reply.of(Text(_described(ruling)))


async def _daily_or_practice(host: Host, ruling: Ruling, options: Options) -> tuple[Ruling, list[int]]:
    """The ruling with its subject, and the games that it is about."""
    if "puzzle" not in options:
        raise Refused(say("Say which result, with `puzzle:` or `contest:`."))
    mode = options.get("board", "daily")
    puzzle = options["puzzle"]
    day = date_of(options, await days.today(host, ruling.space)) if mode == "daily" else ""
    games = await rulings.latest_result(host.store.read, ruling, mode, puzzle, day)
    return replace(ruling, subject=f"{puzzle} {day or mode}"), games


async def _in_a_competition(host: Host, ruling: Ruling, options: Options) -> tuple[Ruling, list[int]]:
    """Every round, unless `round` or `puzzle` picks some."""
    competition = await competitions.asked_in(host, ruling.space, options)
    number = options.get("round")
    puzzle = options.get("puzzle", "")
    chosen = [id for place, id in enumerate(competition.instances, 1) if number in (None, place)]
    games = await rulings.results_on(host.store.read, ruling, competition.mode, chosen, puzzle)
    subject = " ".join(filter(None, [competition.name, f"#{number}" if number else "", puzzle]))
    return replace(ruling, subject=subject), games


def _subject(ruling: Ruling) -> Quoted:
    return Quoted(subject_name(ruling.subject), LONGEST_REASON)


async def bar(host: Host, request: Request, options: Options, action: str) -> Reply:
    ruling = _ruling(host, request, options, action)
    if not await rulings.bar(host.store, ruling):
        raise Refused(
            _("That player is barred already.") if action == "bar" else _("That player is not barred.")
        )
    return Reply.of(Text(_described(ruling)))


async def log(host: Host, request: Request, options: Options) -> Reply:
    latest = await rulings.latest(host.store.read, request.space, RULINGS_SHOWN)
    if not latest:
        return Reply.of(Text(_("No moderator has made a ruling here.")))
    return Reply.of(*(Text((Time(ruling.made_at), " ", _described(ruling))) for ruling in latest))


async def status_of(host: Host, server: Server) -> list[Block]:
    barred = await bars.everyone(host.store.read, server.space)
    if not barred:
        return []
    names: list[Rich] = [Member(player) for player in barred[:BARS_SHOWN]]
    if others := len(barred) - len(names):
        names.append(ngettext("{n} other", "{n} others", others))
    return [Text(say("Barred from ranked play: {members}.", members=joined(", ", names)))]


def _ruling(host: Host, request: Request, options: Options, action: str) -> Ruling:
    now = host.now()
    return Ruling(
        id=new_id(now),
        space=request.space,
        moderator=request.player,
        player=options["player"],
        action=action,
        subject="",
        reason=options.get("reason", "").strip()[:LONGEST_REASON],
        made_at=now,
    )


def _described(ruling: Ruling) -> Rich:
    sentence = say(
        _WHAT_WAS_DONE[ruling.action],
        moderator=_member(ruling.moderator),
        player=_member(ruling.player),
        subject=_subject(ruling),
    )
    return (sentence, " ", Quoted(ruling.reason, LONGEST_REASON)) if ruling.reason else sentence


def _member(player: int) -> Rich:
    return _("an erased player") if player == ANONYMOUS else Member(player)


_PLAYER = Option("player", N_("Which member"), "player", required=True, read=partial(read_mention, "@"))
_REASON = Option("reason", N_("Why, for the log"))
_WHICH_MODE = Option(
    "board",
    N_("A daily, their latest practice game, or the latest contest"),
    choices=("daily", "practice", competitions.BOARD),
)
_ROUND = Option("round", N_("Which round"), "number", needs_name=True)  # A reason may begin with a number.


def _on_a_result(action: str, about: str) -> Command:
    options = (_PLAYER, PUZZLE, DATE_BEFORE_TEXT, _WHICH_MODE, _REASON, competitions.NAME, _ROUND)
    run = partial(void, action=action)
    return setup_command(
        action, about, run, options=options, example="player:@member puzzle:hanoi", rest="reason"
    )


def _on_a_member(action: str, about: str) -> Command:
    run = partial(bar, action=action)
    return setup_command(
        action, about, run, options=(_PLAYER, _REASON), example="player:@member", rest="reason"
    )


COMMANDS = (
    _on_a_result("void", N_("Strike a result from the standings")),
    _on_a_result("restore", N_("Count a voided result again")),
    _on_a_member("bar", N_("Bar a member from ranked play and the leaderboards")),
    _on_a_member("unbar", N_("Lift a bar")),
    setup_command("log", N_("Show the moderators' latest rulings"), log),
)
