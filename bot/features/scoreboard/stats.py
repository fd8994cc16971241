"""`/stats`: one player's results."""

from dataclasses import dataclass

from bot.features.calendar import days
from bot.features.calendar.local_dates import monday_of
from bot.features.scoreboard import history_picture, recap, selection
from bot.features.scoreboard.player_option import PLAYER, whom
from bot.features.standings import form, leaderboards, rescoring, rows, streaks
from bot.features.standings.wording import figure, freezes, rise
from bot.features.training import overview as training
from bot.host import Host
from bot.host.inputs.command import Command, Scene
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Member, Verbatim, say
from bot.host.replies.wording import duration, ordinal, puzzle_name
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

_PERFECT = 100


@dataclass(frozen=True)
class _Record:
    """One player's finished games of one puzzle."""

    played: int
    won: int
    perfect: int
    points: int
    fastest: int | None


@dataclass(frozen=True)
class _Member:
    space: int
    player: int


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    if "period" in options:
        return Scene(private=not request.exposed)
    return Scene(private=whom(request, options) != request.player)


async def show(host: Host, request: Request, options: Options) -> Reply:
    if "period" in options and options.get("player", request.player) != request.player:
        raise Refused(_("A recap of the week is only for its own member."))
    if "period" in options:
        return await recap.show(host, request, options["period"])
    read = host.store.read
    member = _Member(request.space, whom(request, options))
    today = (await days.today(host, member.space)).day
    await rescoring.before_reading(host, member.space, leaderboards.form())
    in_form = await rows.of_player(read, member.space, leaderboards.form(), member.player)
    form_after = await form.by_day(read, member.space, member.player, history_picture.first_day(today))
    name = Verbatim(request.name) if member.player == request.player else Member(member.player)
    season = (await selection.asked_in(host, member.space, {"period": "season"})).leaderboard
    standing = await rows.of_player(read, member.space, season, member.player)
    streak = await streaks.of_player(read, member.space, member.player, host.now())
    records = await _records(read, member)
    with speaking(request.audience.language):
        blocks: list[Block] = [
            Heading(say("Statistics for {name}", name=name)),
            Text(_("🔥 Daily streak: {n} (best {best})", n=streak.current, best=streak.best)),
            Text(freezes(streak)),
        ]
        if in_form:
            change = rise(await form.rise_in_week(read, member.space, member.player, monday_of(today)))
            blocks.append(Text(say("📈 Form **{form}** · {rise}", form=figure(in_form.score), rise=change)))
        if standing and standing.score:
            place = ordinal(standing.rank)
            blocks.append(
                Text(_("🏅 This month: {place}, with {score}", place=place, score=figure(standing.score)))
            )
        for puzzle in PUZZLES:
            blocks += await _about_puzzle(read, member, puzzle, records.get(puzzle))
        if records:
            blocks += history_picture.blocks(today, streak, form_after if in_form else {})
        if member.player == request.player:
            blocks += await training.blocks(read, member.space, member.player)
            blocks.append(Controls([[Button(_("My week"), Action("stats", {"period": "week"}))]]))
    return Reply.of(*blocks, card=True)


async def _about_puzzle(sql: Sql, member: _Member, puzzle: str, record: _Record | None) -> list[Block]:
    if record is None:
        return [Text(f"{puzzle_name(puzzle)} · {_('no games yet')}")]
    summary = _("{won} of {played} won", won=record.won, played=record.played)
    details = [
        _("{n} perfect", n=record.perfect),
        _("average {points}", points=round(record.points / record.played)),
    ]
    if record.fastest is not None:
        details.append(_("fastest {time}", time=duration(record.fastest)))
    if standing := await rows.of_player(sql, member.space, leaderboards.practice(puzzle), member.player):
        details.append(_("practice rank {rank}", rank=standing.rank))
    return [Text(f"{puzzle_name(puzzle)} · {summary}"), Note(" · ".join(details))]


async def _records(sql: Sql, member: _Member) -> dict[str, _Record]:
    query = """SELECT puzzle, COUNT(*), COUNT(*) FILTER (WHERE status = 'won'), COUNT(*) FILTER (WHERE points = ?),
                      SUM(points), MIN(millis) FILTER (WHERE status = 'won')
               FROM results WHERE space = ? AND player = ? AND void = 0 AND mode <> 'climb' GROUP BY puzzle"""
    found = await sql(query, _PERFECT, member.space, member.player)
    return {puzzle: _Record(*figures) for puzzle, *figures in found}


_PERIOD = Option(
    "period", N_("A recap of this week or the last, which you can share"), choices=tuple(recap.PERIODS)
)

STATS = Command("stats", N_("See your own results"), show, options=(PLAYER, _PERIOD), scene=_scene)
