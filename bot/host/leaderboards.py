"""`/leaderboard`: a page of one board, with the reader's own row."""

from bot.host import Host, calendar, daily
from bot.host.messages import Reply, Request
from bot.host.ratings import PROVISIONAL_RACES
from bot.host.scoring import BEST_DAYS, PERIODS, PRACTICE_GAMES, daily_board, practice_board
from bot.host.words import duration, puzzle_name
from bot.store.records import RATING, STREAK, Board, Standing
from puzzles.contract import Options
from puzzles.controls import Button, Choice, Menu
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES
from puzzles.text import literal

PAGE = 10
BOARDS = ("daily", "practice", "streak", "rating")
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


def _board(view: str, day: str, puzzle: str) -> tuple[Board, str]:
    """A board, and a line on what it counts."""
    if view == "rating":
        return RATING, _(
            "A rating marked ? is provisional: it rests on fewer than {n} races.", n=PROVISIONAL_RACES
        )
    if view == "streak":
        return STREAK, _("Puzzle days in a row with a daily played to its end.")
    if view == "practice":
        return practice_board(puzzle), _(
            "Each player's last {n} games at a named level, weighted by level.", n=PRACTICE_GAMES
        )
    board = daily_board(view, day, puzzle)
    return board, {
        "today": _("{day}, weighted by level.", day=day),
        "week": _("Each player's best {n} days of the week from {day}.", n=BEST_DAYS, day=board.days[0]),
        "season": _("Every daily of {month}.", month=day[:7]),
        "all": _("Every daily so far."),
    }[view]


async def leaderboard(host: Host, request: Request, options: Options) -> Reply:
    standings, space, puzzle = host.store.standings, request.space, options.get("puzzle", "")
    day = daily.date_of(options, await calendar.today(host, space))
    view = options.get("period", "today") if options.get("board", "daily") == "daily" else options["board"]
    asked = options.keys() & {"board", "period", "date"}
    if not asked and not await standings.page(space, daily_board(view, day, puzzle).key, 0, 1):
        view = "practice"  # Nobody has finished today's yet.
    request.answer_in(private=False)
    board, about = _board(view, day, puzzle)

    # One row more than a page says whether there is a next one, without counting the whole board.
    page = max(1, options.get("page", 1))
    rows = await standings.page(space, board.key, (page - 1) * PAGE, PAGE + 1)
    if page > 1 and not rows:
        page = max(1, -(-await standings.size(space, board.key) // PAGE))
        rows = await standings.page(space, board.key, (page - 1) * PAGE, PAGE)
    rows, last_page = rows[:PAGE], page + (len(rows) > PAGE)
    by_puzzle = board not in (STREAK, RATING)
    lines = [f"**{_(_TITLES[view])}" + f" · {puzzle_name(puzzle)}" * by_puzzle + "**", f"-# {about}"]
    lines += [standing_line(row, request.player, view) for row in rows]
    if not rows:
        lines.append(_("Nobody is on this board yet."))
    elif all(row.player != request.player for row in rows):
        own = await standings.row(space, board.key, request.player)
        lines += (
            ["…", standing_line(own, request.player, view)]
            if own
            else [_("-# You are not on this board yet.")]
        )

    def turn(*parts: str) -> str:
        return " ".join([f"@{request.player}|leaderboard", *filter(None, parts)])

    date, which = f"date:{day}" * ("date" in options), f"puzzle:{puzzle}" * bool(puzzle)
    views = [Choice(_(title), _as_option(name), name == view) for name, title in _TITLES.items()]
    puzzles = [
        Choice(puzzle_name(name), f"puzzle:{name}" if name else "page:1", name == puzzle)
        for name in ("", *PUZZLES)
    ]
    controls: list[list[Button | Menu]] = [
        [Menu(_("Which leaderboard"), turn(date, which), views)],
        [Menu(_("Which puzzle"), turn(date, _as_option(view)), puzzles)] * by_puzzle,
    ]
    if last_page > 1:
        lines.append(_("-# Page {page}", page=page))
        steps = ((_("Previous"), page - 1), (_("Next"), page + 1))
        controls.append(
            [
                Button(
                    label,
                    turn(date, which, _as_option(view), f"page:{to}"),
                    disabled=not 1 <= to <= last_page,
                )
                for label, to in steps
            ]
        )
    return Reply("\n".join(lines), controls=controls)


def _as_option(view: str) -> str:
    return f"period:{view}" if view in PERIODS else f"board:{view}"


def standing_line(row: Standing, reader: int = 0, view: str = "today") -> str:
    medal = _MEDALS.get(row.rank, "") if row.points > 0 else ""
    time = {"streak": "", "rating": "?" * (row.games < PROVISIONAL_RACES)}.get(
        view, f" · {duration(row.millis)}"
    )
    you = " " + _("◀ you") if row.player == reader else ""
    return f"`{row.rank:>2}` {medal}{literal(row.name)} · **{row.points:,}**{time}{you}"
