"""Looking at the temple, and taking a turn."""

from functools import partial

from bot.features.standings.bars import check_not_barred
from bot.features.temple import queries
from bot.features.temple.queries import REST, Temple
from bot.host import Host
from bot.host.games.redisplay import mark_overtaken
from bot.host.inputs.command import Command
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Note, Picture, Text
from bot.host.replies.spans import Bold, Markup, Time, Verbatim, joined, say
from bot.host.times import MINUTE
from bot.store.events import Conflict
from puzzles.contract import Options
from puzzles.hanoi import temple as legend
from puzzles.i18n import N_, _, ngettext, speaking

TOWER = legend.Temple()
MONKS_SHOWN = 5
_YEAR = 31_556_952_000
_SIGNIFICANT_DIGITS = 3


async def visit(host: Host, request: Request, options: Options) -> Reply:
    monk = await queries.monk(host.store.read, request.space, request.player)
    came_twice = monk.request == request.id
    if "move" not in options or came_twice:
        return await _show(host, request, options)

    await check_not_barred(host, request)
    now = host.now()
    if monk.is_resting(now):
        raise Refused(
            say("A monk rests between turns. Your next is {time}.", time=Time(monk.next_at, "relative"))
        )
    try:
        was_right = await _take_turn(host, request, options, now)
    except Conflict:
        return mark_overtaken(await _show(host, request, options))
    if not was_right:
        next_turn = Time(now + REST, "relative")
        raise Refused(
            say("That move is legal, but it would waste time. Your next turn is {time}.", time=next_turn)
        )
    return await _show(host, request, options, moved=True)


async def _take_turn(host: Host, request: Request, options: Options, now: int) -> bool:
    """Whether the move was right. Raises `Conflict` if another monk has moved first."""
    temple = await queries.temple(host.store.read, request.space)
    if options.get("at", temple.moves) != temple.moves:
        raise Conflict
    was_right = TOWER.is_next(temple.moves, options["move"])
    await queries.take_turn(host.store, request, temple.moves, was_right, now)
    return was_right


async def _show(host: Host, request: Request, options: Options, moved: bool = False) -> Reply:
    temple = await queries.temple(host.store.read, request.space)
    monks = await queries.top_monks(host.store.read, request.space, MONKS_SHOWN)
    with speaking(request.audience.language):
        blocks: list[Block] = [Text(say("**🛕 The temple** · 64 disks"))]
        if moved:
            blocks.append(Text(say("🔔 {name} found the right move.", name=Verbatim(request.name))))
        blocks.append(Text(say("**{moves:,}** of {length:,} moves", moves=temple.moves, length=TOWER.length)))
        if temple.moves:
            years = _years_left(temple, host.now())
            blocks.append(Text(_("At this pace the world ends in {years:,} years.", years=years)))
        if monks:
            credits = joined(" · ", ((Verbatim(name), " ", Bold(f"{moves:,}")) for name, moves in monks))
            blocks.append(Text(say("Top monks: {monks}", monks=credits)))
        blocks.append(Text(TOWER.rules()))
        if not request.can_tap:
            blocks.append(Note(Markup(TOWER.how_to_type(temple.moves))))
        blocks.append(Note(_price_of_a_turn()))
    diagram = TOWER.diagram(temple.moves)
    picture = Picture(draw=partial(TOWER.picture, temple.moves), alt=diagram, diagram=lambda: diagram)
    controls = Controls(TOWER.controls(temple.moves, f"temple at:{temple.moves}"))
    was_clicked = "at" in options
    return Reply.of(*blocks, picture, controls, card=True, in_place=was_clicked)


def _years_left(temple: Temple, now: int) -> int:
    time_so_far = max(REST, now - temple.started_at)
    years = (TOWER.length - temple.moves) * time_so_far // temple.moves // _YEAR
    return round(years, _SIGNIFICANT_DIGITS - len(str(years)))


def _price_of_a_turn() -> str:
    return ngettext(
        "Right or wrong, you then rest for {n} minute.",
        "Right or wrong, you then rest for {n} minutes.",
        REST // MINUTE,
    )


COMMAND = Command(
    "temple",
    N_("Take a turn at the server's tower of 64 disks"),
    visit,
    options=(
        Option("move", N_("The next move: two pegs, from and then to")),
        Option("at", "", "number", hidden=True),
    ),
    rest="move",
    puzzle="hanoi",
    for_a_crowd=True,
)
