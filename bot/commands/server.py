"""The commands around the games: dailies, standings, a player's data, and a server's set-up."""

from functools import partial

from bot.commands import values
from bot.commands.games import PUZZLE
from bot.commands.model import Command, Handler, Option
from bot.host import daily, leaderboards, privacy, setup, stats
from bot.host.scoring import PERIODS
from puzzles.i18n import LANGUAGES, N_
from puzzles.registry import PUZZLES

DATE = Option("date", N_("A puzzle day, such as 2027-03-14 or yesterday"), read=values.day)
PLAYER = Option("player", N_("Which member"), "player", required=True, read=partial(values.mention, "@"))
REASON = Option("reason", N_("Why, for the log"))
RESULT = (
    PLAYER,
    Option("puzzle", N_("Which puzzle"), choices=tuple(PUZZLES), required=True),
    DATE,
    Option("board", N_("A daily, or their latest practice game"), choices=("daily", "practice")),
    REASON,
)

DAILY = (
    Command(
        "daily", N_("Play today's puzzles, or a past day's"), daily.daily, (PUZZLE, DATE), "puzzle:skeleton"
    ),
    Command("solutions", N_("See a past day's solutions"), daily.solutions, (PUZZLE, DATE), "yesterday"),
    Command("share", "", daily.share, hidden=True),
    Command(
        "leaderboard",
        N_("See who leads"),
        leaderboards.leaderboard,
        (
            Option("board", N_("Which leaderboard"), choices=leaderboards.BOARDS),
            Option("period", N_("For daily points: over which time"), choices=PERIODS),
            PUZZLE,
            DATE,
            Option("page", N_("Which page"), "number"),
        ),
        "board:daily period:week",
    ),
    Command("stats", N_("See your own results"), stats.stats),
    Command(
        "mydata",
        N_("Export or erase what is kept about you"),
        privacy.mydata,
        (
            Option("action", N_("What to do"), choices=("export", "erase")),
            Option("sure", N_("Erase without asking again"), "flag"),
        ),
        "export",
    ),
)


def _setup(name: str, about: str, run: Handler, example: str = "", *options: Option) -> Command:
    rest = next((option.name for option in options if option.name in ("reason", "channels")), "")
    return Command(f"setup {name}", about, run, options, example, rest, for_managers=True)


GROUPS = {"setup": N_("Set up and moderate puzzles in this server")}
SETUP = (
    _setup(
        "daily",
        N_("Post daily puzzles in a channel"),
        setup.set_daily,
        "#puzzles 9am Asia/Tokyo",
        Option("channel", N_("Where to post"), "channel", read=partial(values.mention, "#")),
        Option("time", N_("When, such as 9am or 21:30"), read=values.time_of_day),
        Option(
            "zone", N_("The time zone, such as America/New_York"), read=values.zone, like=values.zones_like
        ),
        Option("puzzles", N_("Which puzzles, such as: hanoi coins"), read=values.puzzles),
        Option("role", N_("A role to ping"), "role", read=partial(values.mention, "@&")),
        Option("ping", N_("Set to no to stop pinging a role"), "flag"),
    ),
    _setup("status", N_("Show the next post and the last failure"), setup.status),
    _setup("off", N_("Stop the daily posts"), setup.off),
    _setup(
        "channels",
        N_("Name the channels where play may be public"),
        setup.channels,
        "#games #puzzles",
        Option("channels", N_("Channel mentions, or: all"), read=values.channels),
    ),
    _setup(
        "language",
        N_("Choose the language of public messages"),
        setup.set_language,
        "ja",
        Option(
            "language",
            N_("A language, or auto for the server's own"),
            choices=(*LANGUAGES, "auto"),
            required=True,
        ),
    ),
    _setup(
        "void",
        N_("Strike a result from the standings"),
        partial(setup.void, action="void"),
        "@member hanoi",
        *RESULT,
    ),
    _setup(
        "restore",
        N_("Count a voided result again"),
        partial(setup.void, action="restore"),
        "@member hanoi",
        *RESULT,
    ),
    _setup(
        "bar",
        N_("Bar a member from ranked play and the leaderboards"),
        partial(setup.bar, action="bar"),
        "@member",
        PLAYER,
        REASON,
    ),
    _setup("unbar", N_("Lift a bar"), partial(setup.bar, action="unbar"), "@member", PLAYER, REASON),
    _setup("log", N_("Show the moderators' latest rulings"), setup.rulings),
)
