"""`/leaderboard`: a page of one leaderboard, with the reader's own row."""

from dataclasses import dataclass
from math import ceil

from bot.features.servers import days
from bot.features.servers.dates import DATE, date_of
from bot.features.standings import leaderboards, rows
from bot.features.standings.leaderboards import ALL_PUZZLES, PERIODS, RATING, STREAK, Leaderboard
from bot.features.standings.rows import Standing
from bot.host import Host
from bot.host.blocks import Block, Controls, Heading, Note, Row, Table, Text
from bot.host.command import Command
from bot.host.options import PAGE, PUZZLE, Option
from bot.host.reply import Reply
from bot.host.request import Request
from bot.host.spans import Bold, Rich, Verbatim
from bot.host.wording import duration, puzzle_name
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

PAGE_SIZE = 10
_MEDALS = {1: "🥇 ", 2: "🥈 ", 3: "🥉 "}
_TITLES = {
    "today": N_("Daily points"),
    "week": N_("The week"),
    "season": N_("The season"),
    "all": N_("All time"),
    "practice": N_("Practice"),
    "streak": N_("Streaks"),
    "rating": N_("Race ratings"),
}


@dataclass(frozen=True)
class _Asked:
    """Which leaderboard a reader has asked for."""

    kind: str  # A key of `_TITLES`.
    day: str
    puzzle: str

    @property
    def leaderboard(self) -> Leaderboard:
        if self.kind in PERIODS:
            return leaderboards.daily(self.kind, self.day, self.puzzle)
        return {"practice": leaderboards.practice(self.puzzle), "streak": STREAK, "rating": RATING}[self.kind]

    @property
    def is_per_puzzle(self) -> bool:
        return self.leaderboard not in (STREAK, RATING)


@dataclass(frozen=True)
class _Page:
    number: int
    standings: list[Standing]
    has_next: bool


async def show(host: Host, request: Request, options: Options) -> Reply:
    read = host.store.read
    asked = await _asked(host, request.space, options)
    page = await _page(read, request.space, asked.leaderboard, max(1, options.get("page", 1)))
    with speaking(request.audience.language):
        blocks: list[Block] = [Heading(_title(asked)), Note(_what_it_counts(asked))]
        blocks.append(table(page.standings, asked.leaderboard, request.player))
        if not page.standings:
            blocks.append(Text(_("Nobody is on this board yet.")))
        elif all(standing.player != request.player for standing in page.standings):
            blocks += await _own_row(read, request, asked.leaderboard)

        controls = _menus(request, asked, date=asked.day if "date" in options else None)
        if page.number > 1 or page.has_next:
            blocks.append(Note(_("Page {page}", page=page.number)))
            controls.append(
                _page_buttons(request, asked, page, date=asked.day if "date" in options else None)
            )
    return Reply.of(*blocks, Controls(controls))


async def _asked(host: Host, space: int, options: Options) -> _Asked:
    day = date_of(options, await days.today(host, space))
    puzzle = options.get("puzzle", ALL_PUZZLES)
    kind = options.get("board", "daily")
    if kind == "daily":
        kind = options.get("period", "today")
    asked = _Asked(kind, day, puzzle)
    left_to_us = not options.keys() & {"board", "period", "date"}
    if left_to_us and not await rows.page(host.store.read, space, asked.leaderboard, most=1):
        return _Asked("practice", day, puzzle)  # Nobody has finished today's yet.
    return asked


async def _page(sql: Sql, space: int, leaderboard: Leaderboard, number: int) -> _Page:
    """A number past the end gives the last page."""
    # One row more than a page says whether there is a next one, without counting them all.
    found = await rows.page(sql, space, leaderboard, most=PAGE_SIZE + 1, skip=(number - 1) * PAGE_SIZE)
    if number > 1 and not found:
        last = ceil(await rows.count(sql, space, leaderboard) / PAGE_SIZE)
        return await _page(sql, space, leaderboard, max(1, last))
    return _Page(number, found[:PAGE_SIZE], has_next=len(found) > PAGE_SIZE)


async def _own_row(sql: Sql, request: Request, leaderboard: Leaderboard) -> list[Block]:
    own = await rows.of_player(sql, request.space, leaderboard, request.player)
    if own is None:
        return [Note(_("You are not on this board yet."))]
    return [Text("…"), table([own], leaderboard, request.player)]


def table(standings: list[Standing], leaderboard: Leaderboard, reader: int | None = None) -> Table:
    return Table([_row(standing, leaderboard, reader) for standing in standings])


def _row(standing: Standing, leaderboard: Leaderboard, reader: int | None) -> Row:
    medal = _MEDALS.get(standing.rank, "") if standing.points > 0 else ""
    cells: list[Rich] = [(medal, Verbatim(standing.name)), Bold(f"{standing.points:,}")]
    if leaderboard not in (STREAK, RATING):
        cells.append(duration(standing.millis))
    if leaderboard == RATING and standing.games < leaderboards.PROVISIONAL_RACES:
        cells[-1] = (cells[-1], "?")
    if standing.player == reader:
        cells[-1] = (cells[-1], " ", _("◀ you"))
    return Row(standing.rank, cells)


def _title(asked: _Asked) -> str:
    title = _(_TITLES[asked.kind])
    return f"{title} · {_puzzle_label(asked.puzzle)}" if asked.is_per_puzzle else title


def _puzzle_label(puzzle: str) -> str:
    return _("All puzzles") if puzzle == ALL_PUZZLES else puzzle_name(puzzle)


def _what_it_counts(asked: _Asked) -> str:
    match asked.kind:
        case "today":
            return _("{day}, weighted by level.", day=asked.day)
        case "week":
            monday = asked.leaderboard.first_day
            return _(
                "Each player's best {n} days of the week from {day}.", n=leaderboards.BEST_DAYS, day=monday
            )
        case "season":
            return _("Every daily of {month}.", month=leaderboards.month_of(asked.day))
        case "all":
            return _("Every daily so far.")
        case "practice":
            games = leaderboards.PRACTICE_GAMES
            return _("Each player's last {n} games at a named level, weighted by level.", n=games)
        case "streak":
            return _("Puzzle days in a row with a daily played to its end.")
    races = leaderboards.PROVISIONAL_RACES
    return _("A rating marked ? is provisional: it rests on fewer than {n} races.", n=races)


def _menus(request: Request, asked: _Asked, date: str | None) -> list[list[Button | Menu]]:
    """A menu's choice is one more option for its action."""
    kinds = [
        Choice(_(title), f"{_option_for(kind)}:{kind}", kind == asked.kind) for kind, title in _TITLES.items()
    ]
    same_puzzle = _turn(request, date=date, puzzle=asked.puzzle or None)
    menus: list[list[Button | Menu]] = [[Menu(_("Which leaderboard"), same_puzzle, kinds)]]
    if asked.is_per_puzzle:
        # A choice cannot be empty, so the one for all puzzles gives an option that changes nothing.
        values = {ALL_PUZZLES: "page:1"} | {name: f"puzzle:{name}" for name in PUZZLES}
        puzzles = [Choice(_puzzle_label(name), value, name == asked.puzzle) for name, value in values.items()]
        same_kind = _turn(request, date=date, **{_option_for(asked.kind): asked.kind})
        menus.append([Menu(_("Which puzzle"), same_kind, puzzles)])
    return menus


def _page_buttons(request: Request, asked: _Asked, page: _Page, date: str | None) -> list[Button | Menu]:
    same = {"date": date, "puzzle": asked.puzzle or None, _option_for(asked.kind): asked.kind}
    return [
        Button(_("Previous"), _turn(request, **same, page=page.number - 1), disabled=page.number == 1),
        Button(_("Next"), _turn(request, **same, page=page.number + 1), disabled=not page.has_next),
    ]


def _turn(request: Request, **options: object) -> Action:
    return Action("leaderboard", options, reader=request.player)


def _option_for(kind: str) -> str:
    return "period" if kind in PERIODS else "board"


def leaderboard_button(label: str, board: str, puzzle: str | None = None) -> Button:
    return Button(label, Action("leaderboard", {"board": board, "puzzle": puzzle}))


LEADERBOARD = Command(
    "leaderboard",
    N_("See who leads"),
    show,
    options=(
        Option("board", N_("Which leaderboard"), choices=("daily", "practice", "streak", "rating")),
        Option("period", N_("For daily points: over which time"), choices=PERIODS),
        PUZZLE,
        DATE,
        PAGE,
    ),
    example="board:daily period:week",
)
