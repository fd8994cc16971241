"""`/contest list`, `standings` and `solutions`, and a contest's line on the home card."""

from dataclasses import replace

from bot.features.calendar.local_dates import local_date
from bot.features.competitions import entrants, rounds
from bot.features.competitions.contest import lookup, standings, wording
from bot.features.competitions.contest.player_commands import ROUND, round_numbered
from bot.features.competitions.contest.records import CONTESTS, Contest
from bot.features.competitions.records import CANCELLED
from bot.features.standings.wording import PAGE_SIZE
from bot.host import Host, members_puzzles
from bot.host.games import solution
from bot.host.games.walkthrough import STEP
from bot.host.inputs.command import Command, Scene, in_private
from bot.host.inputs.options import PAGE, Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Bold, Rich, Verbatim, joined, say
from puzzles.contract import Options
from puzzles.controls import Button, in_rows
from puzzles.i18n import N_, _, ngettext, speaking

_PAST_LISTED = 5
_SHORT_NAME = 14


async def listing(host: Host, request: Request, options: Options) -> Reply:
    contests = await lookup.unfinished(host, request.space)
    contests += await lookup.past(host, request.space, _PAST_LISTED)
    now = host.now()
    with speaking(request.audience.language):
        if not contests:
            return Reply.of(
                Text(say("There is no contest here. A manager can make one with `/contest create`."))
            )
        lines = [Text(_one_line(contest, now)) for contest in contests]
        buttons = [button for contest in contests if (button := await _way_in(host, contest))]
        return Reply.of(Heading(_("Contests")), *lines, Controls(in_rows(buttons, 3)))


def _one_line(contest: Contest, now: int) -> Rich:
    rounds = ngettext("{n} round", "{n} rounds", len(contest.plan))
    return joined(" · ", [Bold(("🏟️ ", Verbatim(contest.name))), rounds, wording.state_of(contest, now)])


async def _way_in(host: Host, contest: Contest) -> Button | None:
    """Those of a series have one name, so a past one has its date too."""
    if contest.is_open(host.now()):
        return replace(wording.enter_button(contest), label=f"{_('Enter')}: {contest.name}")
    if not await standings.exist(host.store.read, contest):
        return None
    label = f"{_('Standings')}: {contest.name} {local_date(contest.zone, contest.ends_at)}"
    return Button(label, wording.action("standings", contest, aside=True))


async def _own_way_in(host: Host, request: Request, contest: Contest) -> Button:
    button = wording.enter_button(contest)
    has_entered = await entrants.get(host.store.read, contest, request.player)
    return replace(button, label=_("My rounds")) if has_entered and request.audience.private else button


async def on_the_home_card(host: Host, request: Request) -> tuple[Rich, Button] | None:
    now = host.now()
    for contest in await CONTESTS.unfinished(host.store.read, request.space):
        if contest.is_open(now):
            name = contest.name if len(contest.name) <= _SHORT_NAME else f"{contest.name[: _SHORT_NAME - 1]}…"
            line = (Bold(("🏟️ ", Verbatim(name))), " · ", wording.state_of(contest, now))
            return line, replace(wording.enter_button(contest), label=_("Contest"))
    return None


async def _begun(host: Host, request: Request, options: Options) -> Contest:
    if request.pin or "id" in options:
        contest = await lookup.find(host, request, options)
    else:
        contest = await lookup.latest_begun(host, request.space, options.get("name", ""))
    if contest.state == CANCELLED or host.now() < contest.starts_at:
        raise lookup.not_open(contest, host.now())
    return contest


async def _scene_of_standings(host: Host, request: Request, options: Options) -> Scene:
    """A button's answer is for whoever tapped it, so that a crowd does not fill the channel."""
    return Scene(private=bool(options.get("aside") or request.pin))


async def show_standings(host: Host, request: Request, options: Options) -> Reply:
    contest = await _begun(host, request, options)
    everyone = await standings.ranked(host.store.read, contest)
    pages = in_rows(everyone, PAGE_SIZE) or [[]]
    number = max(1, min(options.get("page", 1), len(pages)))
    shown = pages[number - 1]
    own_elsewhere = [row for row in everyone if row.player == request.player and row not in shown]

    def turn(label: str, page: int) -> Button:
        action = wording.action("standings", contest, page=page, aside=request.audience.private or None)
        return Button(label, replace(action, reader=request.player), disabled=not 1 <= page <= len(pages))

    with speaking(request.audience.language):
        blocks: list[Block] = [
            wording.heading(contest, wording.state_of(contest, host.now())),
            wording.table(shown, request.player) if shown else Text(_("Nobody is on this board yet.")),
        ]
        if own_elsewhere:
            blocks += [Text("…"), wording.table(own_elsewhere, request.player)]
        if shown:
            blocks.append(Note(_("The time is that on the entrant's clock at their last points.")))
        buttons = [turn(_("Previous"), number - 1), turn(_("Next"), number + 1)] if len(pages) > 1 else []
        if not contest.is_finished:
            buttons.append(await _own_way_in(host, request, contest))
        elif everyone:
            buttons.append(Button(_("Solutions"), wording.action("solutions", contest), "primary"))
    if buttons:
        blocks.append(Controls([buttons]))
    as_json = [{"rank": row.rank, "name": row.name, "score": row.score} for row in shown]
    return Reply.of(*blocks, card=True, standings=as_json)


async def solutions(host: Host, request: Request, options: Options) -> Reply:
    contest = await _begun(host, request, options)
    made = await rounds.instances_of(host.store.read, contest)
    if not made:
        raise Refused(_("Nobody played that contest, so its puzzles were never made."))
    number = options.get("round", min(made))
    instance = round_numbered(contest, made, number)
    any_round = replace(wording.action("solutions", contest), reader=request.player)
    this_round = replace(any_round, options={**any_round.options, "round": number})
    blocks = await solution.blocks_for(host, request, instance, options, this_round)
    menu = wording.round_menu(contest, any_round, number)
    details = (wording.round_name(contest, number), await members_puzzles.credit(host, instance))
    return Reply.of(wording.heading(contest, *details), *blocks, Controls([[menu]]), card=True)


COMMANDS = (
    Command(
        "contest standings",
        N_("See who leads a contest"),
        show_standings,
        options=(lookup.NAME, PAGE, lookup.ID, Option("aside", "", "flag", hidden=True)),
        rest="name",
        scene=_scene_of_standings,
    ),
    Command("contest list", N_("List the contests"), listing),
    Command(
        "contest solutions",
        N_("See the solutions of a contest that is over"),
        solutions,
        options=(ROUND, lookup.NAME, STEP, lookup.ID),
        rest="name",
        scene=in_private,
    ),
)
