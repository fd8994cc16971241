"""`/solutions`: the answers to a day that has closed."""

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of
from bot.features.daily import lineup, posted_days
from bot.features.servers import settings
from bot.features.standings import field
from bot.features.standings.field import Figures
from bot.host import Host, members_puzzles
from bot.host.games import solution
from bot.host.games.walkthrough import STEP
from bot.host.inputs.command import Command, in_private
from bot.host.inputs.options import PUZZLE
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Controls, Heading, Note
from bot.host.replies.wording import duration, puzzle_name
from puzzles.contract import Options
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _

_YESTERDAY = -1


async def solutions(host: Host, request: Request, options: Options) -> Reply:
    read = host.store.read
    today = await days.today(host, request.space)
    last_held = await posted_days.last_held_before(read, today)
    day = last_held.day if last_held and "date" not in options else date_of(options, today, _YESTERDAY)
    puzzles = (await lineup.stored(host, await settings.get(read, request.space), day)).puzzles
    name = options.get("puzzle") or next(iter(puzzles), "")
    if name not in puzzles:
        raise Refused(_("There was no such daily here on {day}.", day=day))

    def showing(puzzle: str) -> Action:
        return Action("solutions", {"puzzle": puzzle, "date": day}, reader=request.player)

    blocks = await solution.blocks_for(host, request, puzzles[name], options, showing(name))
    tabs = [Button(puzzle_name(other), showing(other), disabled=other == name) for other in puzzles]
    return Reply.of(
        Heading(puzzle_name(name), [_("solution for {day}", day=day)]),
        *await members_puzzles.credit_note(host, puzzles[name].submission),
        *_how_it_went(await field.figures(read, request.space, day, name)),
        *blocks,
        Controls([tabs]),
        card=True,
    )


def _how_it_went(figures: Figures) -> list[Note]:
    if not figures.players:
        return []
    rate = _(
        "{solvers} of {players} solved ({share:.0%})",
        solvers=figures.solvers,
        players=figures.players,
        share=figures.solvers / figures.players,
    )
    if figures.median_millis is None:
        return [Note(rate)]
    return [Note((rate, " · ", _("median time {time}", time=duration(figures.median_millis))))]


COMMAND = Command(
    "solutions",
    N_("See a past day's solutions"),
    solutions,
    options=(PUZZLE, DATE, STEP),
    example="date:yesterday",
    scene=in_private,
)
