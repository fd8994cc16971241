"""`/setup flags`: recent ranked results that deserve a look. A flag proves nothing, and punishes nobody."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.features.servers.setup import setup_command
from bot.features.standings.bars import NOT_BARRED
from bot.features.standings.leaderboards import COUNTED
from bot.host import Host
from bot.host.games.board import name_of
from bot.host.games.loaded import Damaged, LoadedGame
from bot.host.messages import Reply, Request
from bot.host.replies.blocks import Block, Controls, Heading, Note, Text
from bot.host.replies.spans import Member, Rich, say
from bot.host.replies.wording import duration
from bot.host.times import DAY, MINUTE
from bot.store.database import Sql
from bot.store.games import select_games
from bot.store.records import Game
from puzzles.contract import Options, Tally
from puzzles.controls import Action, Choice, Menu
from puzzles.i18n import N_, _
from puzzles.text import isolated

DAYS_SEARCHED = 14
QUICKEST_TAP = 400
"""Milliseconds for a person to see a board and tap, and for Discord to carry both."""

NEW_ACCOUNT = 30 * DAY
JUST_AFTER = 30 * MINUTE
_MOST_SHOWN = 12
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
    flags = [*await _too_fast(host, request, since), *await _after_a_scout(host, request, since)]
    flags.sort(key=lambda flag: flag.game.id, reverse=True)
    blocks: list[Block] = [
        Heading(_("Results that deserve a look"), [_("the last {n} days", n=DAYS_SEARCHED)])
    ]
    if not flags:
        return Reply.of(*blocks, Text(_("None stands out.")))

    blocks += [Text(_described(flag)) for flag in flags[:_MOST_SHOWN]]
    if len(flags) > _MOST_SHOWN:
        blocks.append(Text(_("…and {n} earlier.", n=len(flags) - _MOST_SHOWN)))
    advice = say(
        "A flag is not proof: moves can be typed in one line. `/review player:` gives the time of each move "
        "once the puzzle has closed, and `/setup void` strikes a result out."
    )
    games = {flag.game.id: flag.game for flag in flags[:_MOST_SHOWN]}
    menu = Menu(_("Review a game"), Action("review"), [_choice(game) for game in games.values()])
    return Reply.of(*blocks, Note(advice), Controls([[menu]]))


async def _too_fast(host: Host, request: Request, since: int) -> list[Flag]:
    clauses = f"""WHERE {_RECENT} AND EXISTS ({_STANDING_WIN})
                  ORDER BY g.moved_at - g.started_at LIMIT {_MOST_EXAMINED}"""
    quickest = await select_games(host.store.read, clauses, request.space, since, request.space)
    tallied = await host.workers.run(request.owner, _tallied, quickest)
    return [Flag(game) for game, tally in tallied if game.millis < tally.moves * QUICKEST_TAP]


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


def _choice(game: Game) -> Choice:
    return Choice(f"{isolated(game.name)} · {name_of(game)}", f"player:<@{game.player}> game:{game.id}")


FLAGS = setup_command("flags", N_("List results that deserve a look"), show, about_members=True)
