"""What training and climbing share: each puzzle's steps, and a game at one of them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.host import Host
from bot.host.feature import mode_of
from bot.host.games import board, instances, start
from bot.host.games.play import kept_changing
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Scene
from bot.host.messages import Reply, Request
from bot.host.mode import Mode
from bot.host.replies.blocks import Block, Note
from bot.host.replies.spans import Rich
from bot.host.replies.wording import level_name
from bot.store.events import Conflict
from bot.store.games import select_games
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.declarations import LEVELS
from puzzles.i18n import _
from puzzles.registry import PUZZLES
from puzzles.training import Rung

_NOT_REPEATED = 20  # Of a member's latest games.


def of(name: str) -> Sequence[Rung[Any]]:
    """A puzzle that has no ladder gets a step for each of its levels."""
    puzzle = PUZZLES[name]
    levels = next((option.choices for option in puzzle.options if option.name == "level"), LEVELS)
    return puzzle.ladder or [Rung(level=level) for level in levels]


def choices_of(game: Game) -> dict[str, Any]:
    """What a game was started with. It always has a `step`."""
    return dict(json.loads(game.choices))


def step_of(game: Game) -> int:
    return int(choices_of(game)["step"])


class OnTheLadder(Mode):
    def is_private(self, asked_for: bool) -> bool:
        return asked_for

    def difficulty(self, game: Game) -> str:
        return _("step {n}", n=step_of(game)).replace(" ", "\N{NO-BREAK SPACE}")

    def facts(self, game: Game) -> dict[str, object]:
        return {"step": step_of(game)}

    def players(self, game: Game) -> Rich:
        return "" if game.private else super().players(game)

    def opening_words(self, game: Game) -> list[Block]:
        rung = of(game.puzzle)[min(step_of(game), len(of(game.puzzle))) - 1]
        words = [_(rung.adds) if rung.adds else "", level_name(rung.level) if rung.level else ""]
        return [Note(" · ".join(filter(None, words)))]


async def latest_games(host: Host, request: Request, mode: Mode, puzzle: str, most: int = 1) -> list[Game]:
    """The member's, latest first. An empty `puzzle` stands for any."""
    clauses = """WHERE g.player = ? AND g.space = ? AND g.mode = ? AND ? IN ('', g.puzzle)
                 ORDER BY g.status = 'open' DESC, g.id DESC LIMIT ?"""
    return await select_games(
        host.store.read, clauses, request.player, request.space, mode.name, puzzle, most
    )


async def puzzle_meant(host: Host, request: Request, mode: Mode, options: Options) -> str:
    """The one that is named, or else the one that the member played last in this mode, or else the first."""
    if "puzzle" in options:
        return str(options["puzzle"])
    played = [game.puzzle for game in await latest_games(host, request, mode, "") if game.puzzle in PUZZLES]
    return [*played, *PUZZLES][0]


async def scene(host: Host, request: Request, options: Options) -> Scene:
    """Games are private where they can be. A request that comes twice is about the game that it began."""
    return Scene(private=not request.exposed, game=await host.store.games.of_request(request.id))


async def new_game(host: Host, request: Request, mode: Mode, puzzle: str, step: int, idea: str = "") -> Game:
    """A game that is not stored yet."""
    rung = of(puzzle)[step - 1]
    options = {"step": step, **instances.options_for(puzzle, rung.level, words=request.audience.language)}
    if idea:
        options["idea"] = idea
    earlier = await latest_games(host, request, mode, puzzle, most=_NOT_REPEATED)
    seen = {game.instance.fingerprint for game in earlier}
    instance = await instances.at_step(host, request.owner, puzzle, options, unlike=seen)
    instance = replace(instance, code="")  # A code would open its answer.
    return start.new_game(host, request, instance, mode, rung.level, privacy_asked_for=not request.exposed)


async def begin(
    host: Host, request: Request, game: Game, choices: Options, replacing: Game | None = None
) -> Reply:
    """If two requests try at once, both get the game that came first."""
    try:
        started = await start.begin(host, request, replace(game, choices=json.dumps(choices)), replacing)
    except Conflict:
        twins = await latest_games(host, request, mode_of(game), game.puzzle)
        if not twins:
            raise kept_changing() from None
        return await reopen(host, request, twins[0])
    return await board.show(host, request, started)
