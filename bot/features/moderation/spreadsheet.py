"""`/setup export`: a whole leaderboard as a CSV file."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.features.competitions.contest import standings as contest_standings
from bot.features.moderation import contest_option
from bot.features.scoreboard import captions, hall_of_fame, selection
from bot.features.servers.setup import setup_command
from bot.features.standings import rows
from bot.features.standings.leaderboards import CHAMPIONS, DUELS, STREAK, Leaderboard
from bot.features.standings.rows import Standing
from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import File, Heading, Note
from bot.host.replies.spans import Rich, Verbatim
from puzzles.contract import Options
from puzzles.i18n import N_, _, ngettext
from puzzles.text import tidy

_NOT_TEXT_IN_EXCEL = tuple("=+-@#$(.'0123456789")
_ON_EVERY_SHEET = (N_("rank"), N_("name"), N_("member"), N_("score"))
_TIME_AND_GAMES = (N_("seconds"), N_("games"))


async def export(host: Host, request: Request, options: Options) -> Reply:
    if contest_option.is_given(options):
        contest = await contest_option.contest_meant(host, request.space, options)
        entrants = await contest_standings.ranked(host.store.read, contest)
        return await _file(host, request, "contest", Verbatim(contest.name), entrants, _TIME_AND_GAMES)

    asked = await selection.asked_in(host, request.space, options)
    if asked.kind == "champions":
        standings = hall_of_fame.ranked(await hall_of_fame.titles(host, request.space))
    else:
        standings = await rows.everyone(host.store.read, request.space, asked.leaderboard)
    name = "-".join(filter(None, asked.leaderboard.key.split(":")))
    reply = await _file(
        host, request, name, captions.name_of(asked), standings, _columns_of(asked.leaderboard)
    )
    reply.blocks.append(Note(captions.what_it_counts(asked)))
    return reply


def _columns_of(leaderboard: Leaderboard) -> Sequence[str]:
    """Those after the score. Only a leaderboard that adds up results has their time."""
    if leaderboard.period or leaderboard.last_games:
        return _TIME_AND_GAMES
    counts = {STREAK.key: [], CHAMPIONS.key: [N_("seasons")], DUELS.key: [N_("duels")]}
    return counts.get(leaderboard.key, [N_("games")])


async def _file(
    host: Host, request: Request, name: str, title: Rich, standings: Sequence[Standing], extra: Sequence[str]
) -> Reply:
    titles = {column: _(column) for column in (*_ON_EVERY_SHEET, *extra)}
    content = await host.workers.run(request.owner, as_csv, titles, standings)
    players = ngettext("{n} player", "{n} players", len(standings))
    return Reply.of(Heading(title, [players]), File(f"{name}.csv", content))


def as_csv(titles: Mapping[str, str], standings: Sequence[Standing]) -> bytes:
    """`titles` has one for each column that is wanted. Excel needs the byte order mark to read UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(titles), extrasaction="ignore")
    writer.writerows([titles, *map(_cells, standings)])
    return text.getvalue().encode("utf-8-sig")


def _cells(row: Standing) -> dict[str, object]:
    return {
        "rank": row.rank,
        "name": _as_text(row.name),
        "member": f"<@{row.player}>",  # Excel would round a bare id.
        "score": f"{row.score:.3f}".rstrip("0").removesuffix("."),
        "seconds": row.millis / 1000,
        **dict.fromkeys(("games", "seasons", "duels"), row.games),
    }


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number, a date or a truth value."""
    plain = tidy(name).upper()
    return f"'{name}" if plain.startswith(_NOT_TEXT_IN_EXCEL) or plain in ("TRUE", "FALSE") else name


_BOARD, *_OTHERS = selection.OPTIONS
_OPTIONS = (replace(_BOARD, choices=(*_BOARD.choices, contest_option.BOARD)), *_OTHERS, contest_option.NAME)

EXPORT = setup_command(
    "export",
    N_("Get a leaderboard as a CSV file"),
    export,
    options=_OPTIONS,
    example="period:season",
    about_members=True,
)
