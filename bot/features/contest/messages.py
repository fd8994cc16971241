"""Contests in words."""

from collections.abc import Mapping, Sequence

from bot.features.contest.records import CANCELLED, MONTHLY, OVER, WEEKLY, Contest, Entry, Round
from bot.features.standings.rows import Standing
from bot.features.standings.wording import MEDALS, figure
from bot.host.blocks import Block, Heading, Note, Row, Table, Text
from bot.host.spans import Bold, Rich, Time, Verbatim, joined, say
from bot.host.times import MINUTE
from bot.host.wording import duration, level_name, puzzle_name
from bot.parsing.when import lengths
from puzzles.controls import Action
from puzzles.i18n import N_, _

_REPEATS = {WEEKLY: N_("It repeats every week."), MONTHLY: N_("It repeats every month.")}


def action(command: str, contest: Contest, **options: object) -> Action:
    return Action(f"contest {command}", {**options, "id": contest.id})


def heading(contest: Contest, *details: Rich) -> Heading:
    return Heading(("🏟️ ", Verbatim(contest.name)), details)


def state_of(contest: Contest, now: int) -> Rich:
    if contest.state == CANCELLED:
        return _("cancelled")
    if contest.state == OVER:
        return say("ended {time}", time=Time(contest.ends_at))
    if now < contest.starts_at:
        return say("starts {time}", time=Time(contest.starts_at))
    return say("open until {time}", time=Time(contest.ends_at))


def round_line(number: int, planned: Round, *details: Rich) -> Text:
    parts = [puzzle_name(planned.puzzle), level_name(planned.level), *details]
    return Text((Bold(f"{number}"), " ", joined(" · ", parts)))


def terms(contest: Contest) -> list[Block]:
    clock = lengths.written(contest.minutes * MINUTE)
    times = {"start": Time(contest.starts_at), "end": Time(contest.ends_at), "clock": clock}
    if contest.window > contest.minutes * MINUTE:
        when = say(
            "Start whenever you like from {start}. You then have **{clock}** on a clock of your own. "
            "Every clock stops at {end}.",
            **times,
        )
    else:
        when = say("A live event of **{clock}**, from {start}. Every clock stops at {end}.", **times)
    small_print = _(
        "Play is private, and rounds can be played in any order. Most points wins, and then least time."
    )
    repeats = _(_REPEATS[contest.repeats]) if contest.repeats in _REPEATS else ""
    return [Text(when), Note(joined(" ", [small_print, repeats]))]


def late_warning(contest: Contest, now: int) -> Text:
    return Text(
        say(
            "⚠️ You are starting late, so you get only **{left}** of the {clock}.",
            left=duration(contest.ends_at - now),
            clock=lengths.written(contest.minutes * MINUTE),
        )
    )


def own_progress(contest: Contest, entry: Entry, points: Mapping[int, int | None], now: int) -> list[Block]:
    finished = [earned for earned in points.values() if earned is not None]
    total = say(
        "Rounds finished: {done} of {rounds} · total **{points}**",
        done=len(finished),
        rounds=len(contest.held_rounds),
        points=sum(finished),
    )
    if len(finished) == len(contest.held_rounds):
        return [Text(total)]
    if now > entry.deadline or contest.is_finished:
        return [Text(total), Text(_("Your clock has stopped."))]
    return [Text(total), Text(say("⏱️ Your clock stops {time}.", time=Time(entry.deadline, "relative")))]


def table(standings: Sequence[Standing], reader: int | None = None) -> Table:
    """Totals and times only. Which rounds were solved, and how, would be a clue to those still to play."""
    rows = []
    for row in standings:
        medal = MEDALS.get(row.rank, "") if row.score else ""
        you = f" {_('◀ you')}" if row.player == reader else ""
        rows.append(
            Row(row.rank, [(medal, Verbatim(row.name)), Bold(figure(row.score)), duration(row.millis) + you])
        )
    return Table(rows)
