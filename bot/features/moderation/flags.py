"""`/setup flags`: recent ranked results that deserve a look. A flag proves nothing, and punishes nobody."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

from bot.features.moderation import steps
from bot.features.servers import panel
from bot.features.servers.setup import setup_command
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.host import Host
from bot.host.games.board import name_of
from bot.host.games.loaded import Damaged, LoadedGame
from bot.host.inputs.options import PAGE
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Member, Rich, say
from bot.host.replies.wording import duration
from bot.host.times import DAY, MINUTE
from bot.store.database import Sql
from bot.store.games import select_games
from bot.store.records import Game
from puzzles.contract import Options, Tally
from puzzles.controls import Action, Button
from puzzles.i18n import N_, _

DAYS_SEARCHED = 14
QUICKEST_TAP = 400
"""Milliseconds for a person to see a board and tap, and for Discord to carry both."""

NEW_ACCOUNT = 30 * DAY
JUST_AFTER = 30 * MINUTE
PAGE_SIZE = 3
_MOST_EXAMINED = 2000
_DISCORD_EPOCH = 1_420_070_400_000

_RECENT = """g.instance IN (SELECT id FROM instances WHERE space = ? AND sealed_until > 0 AND sealed_until >= ?)
             AND g.mode <> 'practice'"""
_STANDING_WIN = (
    f"SELECT 1 FROM results r WHERE r.game = g.id AND r.status = 'won' AND {COUNTED} AND {NOT_BARRED}"
)


@dataclass(frozen=True)
class Flag:
    game: Game
    scout: int | None = None  # The new account that took the hints. With none, the game was too fast.


async def show(host: Host, request: Request, options: Options) -> Reply:
    since = host.now() - DAYS_SEARCHED * DAY
    found = [*await _too_fast(host, request, since), *await _after_a_scout(host, request, since)]
    by_game = {flag.game.id: flag for flag in found}
    flags = [by_game[game] for game in sorted(by_game, reverse=True)]
    blocks: list[Block] = [
        Heading(_("Results that deserve a look"), [_("the last {n} days", n=DAYS_SEARCHED)])
    ]
    if not flags:
        return Reply.of(*blocks, Text(_("None stands out.")), Controls([[steps.log(), panel.button()]]))

    pages = ceil(len(flags) / PAGE_SIZE)
    page = min(max(1, options.get("page", 1)), pages)
    blocks.append(Note(_("A flag is not proof. A review opens once the puzzle has closed.")))
    for flag in flags[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]:
        blocks += [Text(_described(flag)), Controls([[steps.review(flag.game), steps.void(flag.game)]])]
    if pages > 1:
        blocks += [Note(f"{page}/{pages}"), _page_turners(request, page, pages)]
    return Reply.of(*blocks, card=True)


def _page_turners(request: Request, page: int, pages: int) -> Controls:
    def turner(label: str, to: int) -> Button:
        action = Action(FLAGS.name, {"page": to}, reader=request.player)
        return Button(label, action, disabled=not 1 <= to <= pages)

    return Controls([[turner("◀", page - 1), turner("▶", page + 1)]])


async def _too_fast(host: Host, request: Request, since: int) -> list[Flag]:
    """A typed line counts once, however many moves it holds. A game of a single line has no pace to judge."""
    sent = "(g.version - 1)"  # Each tap or line is one event, and so is the start.
    clauses = f"""WHERE {_RECENT} AND EXISTS ({_STANDING_WIN})
                        AND {sent} > 1 AND g.moved_at - g.started_at < {sent} * {QUICKEST_TAP}
                  ORDER BY g.id DESC LIMIT {_MOST_EXAMINED}"""
    games = await select_games(host.store.read, clauses, request.space, since, request.space)
    return list(map(Flag, games))


async def _after_a_scout(host: Host, request: Request, since: int) -> list[Flag]:
    """A scout is a new account that took a hint for every move, perhaps to learn the answer for another."""
    read = host.store.read
    clauses = f"""WHERE {_RECENT} AND (SELECT COUNT(*) FROM events WHERE game = g.id AND move = 'hint') > 1
                  ORDER BY g.id DESC LIMIT {_MOST_EXAMINED}"""
    hinted = await select_games(read, clauses, request.space, since)
    flags: dict[int, Flag] = {}
    for game, tally in await host.workers.run(request.owner, _tallied, hinted):
        if tally.hints >= tally.moves and await _is_new(read, game):
            flags |= {run.id: Flag(run, scout=game.player) for run in await _perfect_runs_after(read, game)}
    return list(flags.values())


def _tallied(games: Iterable[Game]) -> list[tuple[Game, Tally]]:
    tallied = []
    for game in games:
        with suppress(Damaged):
            tallied.append((game, LoadedGame.of(game).tally))
    return tallied


async def _is_new(sql: Sql, game: Game) -> bool:
    """New to Discord, whose ids say when they were made, or playing here for the first day."""
    created_at = (game.player >> 22) + _DISCORD_EPOCH
    query = "SELECT 1 FROM games WHERE player = ? AND space = ? AND started_at < ? LIMIT 1"
    has_played_before = await sql(query, game.player, game.space, game.started_at - DAY)
    return game.started_at - created_at < NEW_ACCOUNT or not has_played_before


async def _perfect_runs_after(sql: Sql, scouting: Game) -> list[Game]:
    clauses = f"""WHERE g.instance = ? AND g.mode <> 'practice' AND g.player <> ?
                        AND g.moved_at >= ? AND g.started_at <= ?
                        AND EXISTS ({_STANDING_WIN} AND r.points = 100)"""
    window = (scouting.started_at, scouting.moved_at + JUST_AFTER)
    return await select_games(sql, clauses, scouting.instance.id, scouting.player, *window, scouting.space)


def _described(flag: Flag) -> Rich:
    game = flag.game
    if flag.scout is None:
        reason = say("solved in {time}, faster than taps allow", time=duration(game.millis, tenths=True))
    else:
        reason = say("perfect, just after the new account {scout} took every hint", scout=Member(flag.scout))
    return Member(game.player), f" · {name_of(game)} · ", reason


FLAGS = setup_command(
    "flags", N_("List results that deserve a look"), show, options=(PAGE,), about_members=True
)
