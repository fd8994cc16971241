"""`/author list`, `/author queue` and `/author show`."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.features.authoring import cards, reception, waiting, wording
from bot.features.authoring.lookup import WHICH, submission_meant
from bot.features.calendar import days
from bot.host import Host
from bot.host.inputs.command import Command, Scene, in_private, in_private_if_possible
from bot.host.inputs.options import PAGE, Option
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Quoted, Rich, joined, say
from bot.store import submissions
from bot.store.submissions import IS_LIVE, IS_PUBLISHED, Submission
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, Menu
from puzzles.i18n import N_, _, speaking
from puzzles.text import isolated

PAGE_SIZE = 8


@dataclass(frozen=True)
class _Listing:
    command: Action  # That shows it.
    heading: str
    if_empty: str
    condition: str
    values: Sequence[object]
    order: str
    with_status: bool = True


async def list_puzzles(host: Host, request: Request, options: Options) -> Reply:
    with speaking(request.audience.language):
        listing = _own(request) if options.get("mine") else _published(request, host.now())
        return await _page(host, request, listing, options.get("page", 1))


async def queue(host: Host, request: Request, options: Options) -> Reply:
    """Those that are waiting come first, and then those that have been accepted but not yet played."""
    listing = _Listing(
        Action("author queue"),
        _("The queue"),
        _("No puzzle is waiting. Dailies are generated as usual."),
        f"s.space = ? AND {IS_LIVE} AND NOT {IS_PUBLISHED}",
        (request.space, host.now()),
        order="s.state = 'accepted', s.number",
    )
    await waiting.note_told(host, request)
    return await _page(host, request, listing, options.get("page", 1))


async def show(host: Host, request: Request, options: Options) -> Reply:
    return await cards.card(host, request, await submission_meant(host, request, options))


def _published(request: Request, now: int) -> _Listing:
    return _Listing(
        Action("author list"),
        _("Members' puzzles"),
        _("None is published yet. A puzzle comes here after its daily, race or contest."),
        f"s.space = ? AND {IS_PUBLISHED}",
        (request.space, now),
        order="s.number DESC",
        with_status=False,
    )


def _own(request: Request) -> _Listing:
    return _Listing(
        Action("author list", {"mine": True}),
        _("My puzzles"),
        _("You have set no puzzle here yet."),
        "s.space = ? AND s.author = ? AND s.state <> 'withdrawn'",
        (request.space, request.player),
        order="s.number DESC",
    )


async def _page(host: Host, request: Request, listing: _Listing, wanted: int) -> Reply:
    await days.today(host, request.space)  # This takes back any whose day has passed unplayed.
    read = host.store.read
    pages = max(1, ceil(await submissions.count(read, listing.condition, *listing.values) / PAGE_SIZE))
    page = min(max(1, wanted), pages)
    clauses = f"{listing.condition} ORDER BY {listing.order} LIMIT ? OFFSET ?"
    found = await submissions.select(read, clauses, *listing.values, PAGE_SIZE, (page - 1) * PAGE_SIZE)

    blocks: list[Block] = [Heading(listing.heading, [f"{page}/{pages}"] if pages > 1 else [])]
    for submission in found:
        blocks += [Text(wording.headline(submission)), Note(await _details(host, listing, submission))]
    if not found:
        blocks.append(Text(listing.if_empty))
    if not request.can_tap:
        blocks.append(Note(_what_to_type(found)))
    rows = [*_menu(found), [*_page_turners(request, listing, page, pages), *_other_places(request, listing)]]
    return Reply.of(*blocks, Controls(rows))


async def _details(host: Host, listing: _Listing, submission: Submission) -> Rich:
    now = host.now()
    parts: list[Rich] = []
    if listing.with_status:
        parts += [wording.status(submission, now), Quoted(submission.reason) if submission.reason else ""]
    if submission.is_published(now):
        parts.append(await reception.figures(host.store.read, submission.id, now))
    return joined(" ", parts)


def _what_to_type(found: list[Submission]) -> Rich:
    if not found:
        return say("`/author submit` shows how to set one.")
    return say(
        "`/author play number:{n}` plays one, and `/author show number:{n}` tells more.", n=found[0].number
    )


def _menu(found: list[Submission]) -> list[Sequence[Button | Menu]]:
    choices = [Choice(f"#{each.number} {isolated(wording.title(each))}", f"id:{each.id}") for each in found]
    return [[Menu(_("Choose a puzzle"), Action("author show"), choices)]] if choices else []


def _page_turners(request: Request, listing: _Listing, page: int, pages: int) -> list[Button]:
    def turner(label: str, to: int) -> Button:
        action = Action(
            listing.command.command, {**listing.command.options, "page": to}, reader=request.player
        )
        return Button(label, action, disabled=not 1 <= to <= pages)

    return [turner("◀", page - 1), turner("▶", page + 1)] if pages > 1 else []


def _other_places(request: Request, listing: _Listing) -> list[Button]:
    buttons = [cards.submit_button(), cards.mine_button()]
    if request.may_organise:
        buttons.append(Button(_("The queue"), Action("author queue")))
    return [button for button in buttons if button.action != listing.command]


async def _scene_of_list(host: Host, request: Request, options: Options) -> Scene:
    scene = in_private if options.get("mine") else in_private_if_possible
    return await scene(host, request, options)


COMMANDS = (
    Command(
        "author list",
        N_("See the members' puzzles that you can replay"),
        list_puzzles,
        options=(Option("mine", N_("Your own puzzles instead, and how they went"), "flag"), PAGE),
        scene=_scene_of_list,
    ),
    Command(
        "author show",
        N_("See how a member's puzzle stands"),
        show,
        options=WHICH,
        example="number:3",
        scene=in_private,
    ),
    Command(
        "author queue",
        N_("See the members' puzzles that wait for a decision"),
        queue,
        options=(PAGE,),
        for_organisers=True,
        scene=in_private,
    ),
)
