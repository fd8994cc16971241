"""`/review`. A manager can name a member, and then also gets the time of each move."""

from dataclasses import replace

from bot.features.calendar import days
from bot.features.calendar.date_option import DATE, date_of
from bot.features.moderation import rulings, steps
from bot.features.scoreboard.player_option import PLAYER, whom
from bot.host import Host
from bot.host.games import review
from bot.host.games.lookup import GAME, at_the_game, scene_of
from bot.host.games.walkthrough import STEP
from bot.host.inputs.command import Command, Scene
from bot.host.inputs.options import PUZZLE, Option
from bot.host.messages import Reply, Request
from bot.host.mode import START
from bot.host.refusals import Refused
from bot.host.replies.blocks import Block, Controls, File, Note, Text
from bot.host.replies.spans import Code, say
from bot.host.replies.wording import duration
from bot.store.instances import SEAL_END
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.i18n import N_, _

_MOST_MOVES_SHOWN = 15
_LONGEST_MOVE_SHOWN = 36


async def _scene(host: Host, request: Request, options: Options) -> Scene:
    if not options.keys() & {"player", "date"}:
        return await at_the_game(host, request, options, options.get("puzzle", ""))
    scene = scene_of(await _latest_game(host, request, whom(request, options), options))
    return replace(scene, private=True) if "player" in options else scene


async def _latest_game(host: Host, request: Request, player: int, options: Options) -> Game:
    """Of the finished games that fit, one that is no longer sealed comes first, and then a ranked one."""
    day = date_of(options, await days.today(host, request.space)) if "date" in options else ""
    clauses = f"""WHERE g.id IN (SELECT game FROM results WHERE space = ? AND player = ?
                                AND ? IN ('', puzzle) AND ? IN ('', day) AND CAST(? AS BIGINT) IN (0, game))
                 ORDER BY i.sealed_until = 0, {SEAL_END} > ?, g.mode = 'archive', g.id DESC"""
    puzzle = options.get("puzzle", "")
    game = await host.store.games.first(
        clauses, request.space, player, puzzle, day, options.get("game", 0), host.now()
    )
    if game is None and "game" in options:
        raise Refused(_("That game has been erased."))
    if game is None:
        raise Refused(_("That member has finished no such game here."))
    return game


async def show(host: Host, request: Request, options: Options) -> Reply:
    reply = await review.review(host, request, options)
    if "player" in options and request.game:
        reply.remove_controls()  # They act on the game, which is not the manager's.
        reply.blocks += await _timed_moves(host, request.game)
        if request.manager and await rulings.is_ranked(host.store.read, request.game.id):
            reply.blocks.append(Controls([[steps.void(request.game), steps.flags()]]))
    return reply


async def _timed_moves(host: Host, game: Game) -> list[Block]:
    query = "SELECT move, made_at FROM events WHERE game = ? AND move <> ? ORDER BY version"
    lines = []
    before = game.started_at
    for move, made_at in await host.store.read(query, game.id, START):
        gap = (made_at - before) / 1000
        lines.append(f"{duration(made_at - game.started_at, tenths=True)} {gap:+5.1f}s {move}")
        before = made_at
    blocks: list[Block] = [Text(say("**Moves**, each with the clock and the time since the one before:"))]
    blocks += [Text(Code(line[:_LONGEST_MOVE_SHOWN])) for line in lines[:_MOST_MOVES_SHOWN]]
    if len(lines) > _MOST_MOVES_SHOWN or any(len(line) > _LONGEST_MOVE_SHOWN for line in lines):
        blocks += [Note(_("The file has every move in full.")), File("moves.txt", "\n".join(lines).encode())]
    return blocks


REVIEW = Command(
    "review",
    N_("Look back over your finished game"),
    show,
    options=(
        Option("replay", N_("Whose solution to replay"), choices=("mine", "best")),
        PLAYER,
        PUZZLE,
        DATE,
        STEP,
        GAME,
    ),
    scene=_scene,
)
