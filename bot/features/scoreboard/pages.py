"""`/leaderboard`: a page of one leaderboard, with the reader's own row."""

from dataclasses import dataclass, field, replace
from math import ceil

from bot.features.calendar import days
from bot.features.calendar.local_dates import monday_of
from bot.features.scoreboard import captions, hall_of_fame, selection
from bot.features.scoreboard.selection import Asked, option_for
from bot.features.standings import champions, form, rows, wording
from bot.features.standings.leaderboards import ALL_PUZZLES, Leaderboard
from bot.features.standings.rows import Standing
from bot.features.standings.wording import PAGE_SIZE
from bot.host import Host
from bot.host.inputs.command import Command
from bot.host.inputs.options import PAGE
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Gap, Heading, Note, Text
from bot.store.database import Sql
from puzzles.contract import Options
from puzzles.controls import Action, Button, Choice, Menu, in_rows
from puzzles.i18n import N_, _, speaking
from puzzles.registry import PUZZLES

_TITLES_ON_A_PAGE = 6


@dataclass(frozen=True)
class _Page:
    number: int
    standings: list[Standing]
    has_next: bool
    own: Standing | None  # The reader's row, on whichever page it is.
    titles: list[champions.Title] = field(default_factory=list)


async def show(host: Host, request: Request, options: Options) -> Reply:
    asked = await selection.asked_in(host, request.space, options)
    number = max(1, options.get("page", 1))
    if asked.kind == "champions":
        page = await _page_of_champions(host, request, number)
    else:
        page = await _page(host.store.read, request, asked.leaderboard, number)
    if asked.kind == "form":
        page = await _with_rises(host, request.space, page, asked.puzzle)
    has_champions = asked.kind == "champions" or await hall_of_fame.has_opened(host, request.space)
    with speaking(request.audience.language):
        return Reply.of(
            Heading(captions.name_of(asked)),
            Note(captions.what_it_counts(asked)),
            *_body(page, asked.leaderboard, request.player),
            Controls([*_menus(request, asked, has_champions), _buttons(request, asked, page)]),
            card=True,
            standings=[
                {"rank": row.rank, "name": row.name, "score": float(row.score)} for row in page.standings
            ],
        )


async def _page(sql: Sql, request: Request, leaderboard: Leaderboard, number: int) -> _Page:
    """A number past the end gives the last page."""
    space = request.space
    # One row more than a page says whether there is a next one, without counting them all.
    found = await rows.page(sql, space, leaderboard, most=PAGE_SIZE + 1, skip=(number - 1) * PAGE_SIZE)
    if number > 1 and not found:
        last = ceil(await rows.count(sql, space, leaderboard) / PAGE_SIZE)
        return await _page(sql, request, leaderboard, max(1, last))
    own = _row_of(request.player, found) or await rows.of_player(sql, space, leaderboard, request.player)
    return _Page(number, found[:PAGE_SIZE], has_next=len(found) > PAGE_SIZE, own=own)


async def _with_rises(host: Host, space: int, page: _Page, puzzle: str) -> _Page:
    monday = monday_of((await days.today(host, space)).day)

    async def with_rise(row: Standing) -> Standing:
        before = await form.latest_shares(host.store.read, space, row.player, puzzle, before=monday)
        return replace(row, rise=row.score - form.of(before) if before else None)

    own = await with_rise(page.own) if page.own else None
    return replace(page, standings=[await with_rise(row) for row in page.standings], own=own)


async def _page_of_champions(host: Host, request: Request, number: int) -> _Page:
    titles = await hall_of_fame.titles(host, request.space)
    everyone = hall_of_fame.ranked(titles)
    pages_of_rows = in_rows(everyone, PAGE_SIZE) or [[]]
    pages_of_titles = in_rows(titles, _TITLES_ON_A_PAGE) or [[]]
    last = max(len(pages_of_rows), len(pages_of_titles))
    number = min(number, last)
    return _Page(
        number,
        standings=pages_of_rows[min(number, len(pages_of_rows)) - 1],
        has_next=number < last,
        own=_row_of(request.player, everyone),
        titles=pages_of_titles[min(number, len(pages_of_titles)) - 1],
    )


def _row_of(player: int, standings: list[Standing]) -> Standing | None:
    return next((standing for standing in standings if standing.player == player), None)


def _body(page: _Page, leaderboard: Leaderboard, reader: int) -> list[Block]:
    if not page.standings:
        return [Text(_("Nobody is on this board yet."))]
    blocks: list[Block] = [wording.table(page.standings, leaderboard, reader)]
    if page.own is None:
        blocks.append(Note(_("You are not on this board yet.")))
    elif page.own not in page.standings:
        blocks += [Text("…"), wording.table([page.own], leaderboard, reader)]
    if page.titles:
        blocks += [Gap(), *(Text(wording.title_line(title)) for title in page.titles)]
    if page.number > 1 or page.has_next:
        blocks.append(Note(_("Page {page}", page=page.number)))
    return blocks


def _menus(request: Request, asked: Asked, has_champions: bool) -> list[list[Button | Menu]]:
    """A menu's choice is one more option for its action."""
    kinds = [
        Choice(_(name), f"{option_for(kind)}:{kind}", kind == asked.kind)
        for kind, name in captions.NAMES.items()
        if has_champions or kind != "champions"
    ]
    any_kind = _turn(request, asked, board=None, period=None)
    menus: list[list[Button | Menu]] = [[Menu(_("Which leaderboard"), any_kind, kinds)]]
    if asked.is_per_puzzle:
        # A choice cannot be empty, so the one for all puzzles gives an option that changes nothing.
        values = {ALL_PUZZLES: "page:1"} | {name: f"puzzle:{name}" for name in PUZZLES}
        puzzles = [
            Choice(captions.puzzle_label(name), value, name == asked.puzzle) for name, value in values.items()
        ]
        menus.append([Menu(_("Which puzzle"), _turn(request, asked, puzzle=None), puzzles)])
    return menus


def _buttons(request: Request, asked: Asked, page: _Page) -> list[Button | Menu]:
    buttons: list[Button | Menu] = []
    if page.number > 1 or page.has_next:
        buttons += [
            Button(_("Previous"), _turn(request, asked, page=page.number - 1), disabled=page.number == 1),
            Button(_("Next"), _turn(request, asked, page=page.number + 1), disabled=not page.has_next),
        ]
    if asked.kind == "climb":
        buttons.append(Button(_("Climb"), Action("climb", {"puzzle": asked.puzzle or None}), "primary"))
    elif asked.is_per_puzzle and page.standings:
        buttons.append(Button(_("Explain my score"), Action("score", asked.options | {"date": asked.day})))
    return buttons


def _turn(request: Request, asked: Asked, **changes: object) -> Action:
    return Action("leaderboard", asked.options | changes, reader=request.player)


LEADERBOARD = Command(
    "leaderboard",
    N_("See who leads"),
    show,
    options=(*selection.OPTIONS, PAGE),
    example="board:daily period:week",
)
