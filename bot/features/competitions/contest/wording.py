"""Contests in words."""

from collections.abc import Mapping, Sequence

from bot.features.competitions import rounds
from bot.features.competitions.contest.records import MONTHLY, WEEKLY, Contest
from bot.features.competitions.records import CANCELLED, OVER, Entrant, Round
from bot.features.standings.rows import Standing
from bot.features.standings.wording import MEDALS, figure
from bot.host import Host, members_puzzles
from bot.host.replies.blocks import Block, Heading, Note, Row, Table, Text
from bot.host.replies.spans import Bold, Rich, Time, Verbatim, joined, say
from bot.host.replies.wording import duration, level_name, puzzle_name
from bot.host.times import MINUTE
from bot.parsing.when import lengths
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES

_REPEATS = {WEEKLY: N_("It repeats every week."), MONTHLY: N_("It repeats every month.")}


def action(command: str, contest: Contest, **options: object) -> Action:
    return Action(f"contest {command}", {**options, "id": contest.id})


def enter_button(contest: Contest) -> Button:
    return Button(_("Enter"), action("enter", contest, look=True), "primary")


def rules_button(contest: Contest) -> Button:
    return Button(_("How to play"), action("rules", contest))


def heading(contest: Contest, *details: Rich) -> Heading:
    return Heading(("🏟️ ", Verbatim(contest.name)), details)


def state_of(contest: Contest, now: int) -> Rich:
    if contest.state == CANCELLED:
        return _("cancelled")
    if contest.state == OVER:
        return say("ended {time}", time=Time(contest.ends_at, "relative"))
    if now < contest.starts_at:
        return say("starts {time}", time=Time(contest.starts_at, "relative"))
    return say("ends {time}", time=Time(contest.ends_at, "relative"))


def round_name(contest: Contest, number: int) -> str:
    return f"{number} {puzzle_name(contest.plan[number - 1].puzzle)}"


def round_menu(contest: Contest, any_round: Action, picked: int) -> Menu:
    choices = [Choice(round_name(contest, n), f"round:{n}", picked=n == picked) for n in contest.held_rounds]
    return Menu(_("Which round"), any_round, choices)


def _round_line(number: int, planned: Round, *details: Rich) -> Text:
    parts = [puzzle_name(planned.puzzle), level_name(planned.level), *details]
    return Text((Bold(f"{number}"), " ", joined(" · ", parts)))


def terms(contest: Contest, now: int) -> list[Block]:
    """Each date has a line to itself, so that none is broken in two."""
    clock = lengths.written(contest.minutes * MINUTE)
    if contest.window > contest.minutes * MINUTE:
        lines: list[Block] = [Text(say("⏱️ **{clock}**, from when you like", clock=clock))]
    else:
        lines = [Text(say("⏱️ A live event of **{clock}**", clock=clock))]
    if now < contest.starts_at:
        lines.append(Text(say("Opens {time}", time=Time(contest.starts_at))))
    lines.append(Text(say("Closes {time}", time=Time(contest.ends_at))))
    if contest.repeats in _REPEATS:
        lines.append(Note(_(_REPEATS[contest.repeats])))
    return lines


def who_wins() -> Text:
    return Text(
        _("Play is private, and rounds can be played in any order. Most points wins, and then least time.")
    )


def seen_warning(number: int) -> Text:
    return Text(_("⚠️ You have seen round {n}'s puzzle before, so that round earns no rank.", n=number))


def late_warning(contest: Contest, now: int) -> Text:
    return Text(
        say(
            "⚠️ You are starting late, so you get only **{left}** of the {clock}.",
            left=duration(contest.ends_at - now),
            clock=lengths.written(contest.minutes * MINUTE),
        )
    )


def own_progress(
    contest: Contest, entrant: Entrant, points: Mapping[int, int | None], now: int
) -> list[Block]:
    finished = [earned for earned in points.values() if earned is not None]
    total = say(
        "Rounds finished: {done} of {rounds} · total **{points}**",
        done=len(finished),
        rounds=len(contest.held_rounds),
        points=sum(finished),
    )
    if contest.state == CANCELLED:
        return [Text(say("{name} is cancelled.", name=Verbatim(contest.name)))]
    if len(finished) == len(contest.held_rounds):
        return [Text(total)]
    if now > entrant.deadline or contest.is_finished:
        return [Text(total), Text(_("Your clock has stopped."))]
    return [Text(total), Text(say("⏱️ Your clock stops {time}.", time=Time(entrant.deadline, "relative")))]


def table(standings: Sequence[Standing], reader: int | None = None) -> Table:
    """Totals and times only. Which rounds were solved, and how, would be a clue to those still to play."""
    rows = []
    for row in standings:
        medal = MEDALS.get(row.rank, "") if row.score else ""
        you = f" {_('◀ you')}" if row.player == reader else ""
        rows.append(
            Row(row.rank, [Verbatim(row.name), Bold(figure(row.score)), duration(row.millis) + you], medal)
        )
    return Table(rows)


async def round_lines(host: Host, contest: Contest) -> list[Block]:
    """Once its puzzles are made they decide the credits, since a member's may have been replaced."""
    made = await rounds.instances_of(host.store.read, contest)
    lines: list[Block] = []
    for number, planned in enumerate(contest.plan, 1):
        own = made[number].submission if number in made else planned.members_puzzle
        credit = members_puzzles.credit_for(await members_puzzles.with_id(host, own))
        is_available = planned.puzzle in PUZZLES and not planned.left_out
        lines.append(_round_line(number, planned, credit if is_available else _("not available")))
    return lines
