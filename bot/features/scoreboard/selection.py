"""Which leaderboard a command's options ask for."""

from dataclasses import dataclass, replace

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of, names_a_month
from bot.features.calendar.local_dates import shifted
from bot.features.duels import outcomes
from bot.features.servers import settings
from bot.features.standings import leaderboards, rescoring, rows, rules
from bot.features.standings.leaderboards import ALL_PUZZLES, CHAMPIONS, PERIODS, RATING, STREAK, Leaderboard
from bot.features.standings.rules import Rules
from bot.host import Host
from bot.host.inputs.options import PUZZLE, Option, given_twice
from puzzles.contract import Options
from puzzles.i18n import N_

_BY_PUZZLE = {"practice": leaderboards.practice, "form": leaderboards.form, "climb": leaderboards.climb}
_FOR_ALL_PUZZLES = {"duels": leaderboards.DUELS, "streak": STREAK, "rating": RATING, "champions": CHAMPIONS}

_LAST = "last "  # Before a period: the one that ended most recently.

OPTIONS = (
    Option("board", N_("Which leaderboard"), choices=("daily", *_BY_PUZZLE, *_FOR_ALL_PUZZLES)),
    Option(
        "period",
        N_("For dailies: over which time (a season is a calendar month)"),
        choices=PERIODS,
        unlisted=(f"{_LAST}week", f"{_LAST}season"),
    ),
    PUZZLE,
    DATE,
)


@dataclass(frozen=True)
class Asked:
    kind: str  # A period of the dailies, or another value of `board`.
    day: str
    puzzle: str
    rules: Rules
    is_dated: bool  # Whether the day was named, and so must not move on with time.

    @property
    def leaderboard(self) -> Leaderboard:
        if self.kind in PERIODS:
            return leaderboards.daily(self.kind, self.day, self.rules, self.puzzle)
        return _FOR_ALL_PUZZLES.get(self.kind) or _BY_PUZZLE[self.kind](self.puzzle)

    @property
    def is_per_puzzle(self) -> bool:
        return self.kind not in _FOR_ALL_PUZZLES

    @property
    def options(self) -> dict[str, object]:
        """Those that ask for it again."""
        date = self.day if self.is_dated else None
        return {"date": date, "puzzle": self.puzzle or None, option_for(self.kind): self.kind}


def option_for(kind: str) -> str:
    return "period" if kind in PERIODS else "board"


async def asked_in(host: Host, space: int, options: Options) -> Asked:
    """Its leaderboard is then ready to read."""
    kind = options.get("board", "daily")
    if kind == "daily":
        kind = options.get("period", "season" if names_a_month(options) else "today")
    asked = Asked(
        kind=kind,
        day=date_of(options, await days.today(host, space)),
        puzzle=options.get("puzzle", ALL_PUZZLES),
        rules=await rules.of_space(host.store.read, space),
        is_dated="date" in options,
    )
    if kind.startswith(_LAST):
        asked = _for_last_period(asked)
    await rescoring.before_reading(host, space, asked.leaderboard)

    if kind == "duels":
        await outcomes.settle(host, space)

    left_to_us = not options.keys() & {"board", "period", "date"}
    if left_to_us and not await _has_rows(host, space, asked.leaderboard):
        asked = replace(asked, kind="season" if await _has_dailies(host, space) else "practice")
        await rescoring.before_reading(host, space, asked.leaderboard)
    return asked


def _for_last_period(asked: Asked) -> Asked:
    """`last week` is the period `week`, on the day before this week began."""
    if asked.is_dated:
        raise given_twice("date")
    period = asked.kind.removeprefix(_LAST)
    first_day, _last_day = leaderboards.bounds(period, asked.day)
    return replace(asked, kind=period, day=shifted(first_day, -1), is_dated=True)


async def _has_rows(host: Host, space: int, leaderboard: Leaderboard) -> bool:
    return bool(await rows.page(host.store.read, space, leaderboard, most=1))


async def _has_dailies(host: Host, space: int) -> bool:
    server = await settings.get(host.store.read, space)
    return bool(server.posting) or await _has_rows(host, space, leaderboards.all_time())
