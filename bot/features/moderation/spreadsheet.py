"""`/setup export`: a whole leaderboard as a CSV file."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace

from bot.features.competitions.contest import standings as contest_standings
from bot.features.moderation import contest_option
from bot.features.scoreboard import captions, hall_of_fame, selection
from bot.features.servers.setup import setup_command
from bot.features.standings import rows
from bot.features.standings.leaderboards import CHAMPIONS, DUELS
from bot.features.standings.rows import Standing
from bot.host import Host
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import File, Heading, Note
from bot.host.replies.spans import Rich, Verbatim
from puzzles.contract import Options
from puzzles.i18n import N_, _, ngettext
from puzzles.text import tidy

_NOT_TEXT_IN_EXCEL = tuple("=+-@#$(.'0123456789")


async def export(host: Host, request: Request, options: Options) -> Reply:
    if contest_option.is_given(options):
        contest = await contest_option.contest_meant(host, request.space, options)
        entrants = await contest_standings.ranked(host.store.read, contest)
        return await _file(host, request, "contest", Verbatim(contest.name), entrants)

    asked = await selection.asked_in(host, request.space, options)
    if asked.kind == "champions":
        standings = hall_of_fame.ranked(await hall_of_fame.titles(host, request.space))
    else:
        standings = await rows.everyone(host.store.read, request.space, asked.leaderboard)
    name = "-".join(filter(None, asked.leaderboard.key.split(":")))
    reply = await _file(host, request, name, captions.name_of(asked), standings)
    reply.blocks.append(Note(captions.what_it_counts(asked)))
    return reply


async def _file(host: Host, request: Request, name: str, title: Rich, standings: Sequence[Standing]) -> Reply:
    last_column = {CHAMPIONS.key: _("seasons"), DUELS.key: _("duels")}.get(name, _("games"))
    header = [_("rank"), _("name"), _("member"), _("score"), _("seconds"), last_column]
    content = await host.workers.run(request.owner, as_csv, header, standings)
    players = ngettext("{n} player", "{n} players", len(standings))
    return Reply.of(Heading(title, [players]), File(f"{name}.csv", content))


def as_csv(header: Sequence[str], standings: Sequence[Standing]) -> bytes:
    """Excel needs the byte order mark to read UTF-8. It would round an id, so each is written as a mention."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    for row in standings:
        score = f"{row.score:.3f}".rstrip("0").removesuffix(".")
        writer.writerow(
            [row.rank, _as_text(row.name), f"<@{row.player}>", score, row.millis / 1000, row.games]
        )
    return text.getvalue().encode("utf-8-sig")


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
