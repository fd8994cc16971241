"""Starting and reopening practice games."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.features.practice.mode import DEFAULT_LEVEL, PRACTICE, forfeit_rank, open_game
from bot.host import Host
from bot.host.command import Command, Scene
from bot.host.games import board, instances, play, starting
from bot.host.games.finding import scene_of
from bot.host.games.reopening import reopen
from bot.host.options import Option
from bot.host.reply import Refused, Reply
from bot.host.request import Request
from bot.host.spans import say
from bot.store.events import Conflict
from bot.store.records import Game, Instance
from puzzles.contract import Options, Puzzle
from puzzles.errors import Ambiguous
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES

_CODE = Option("code", N_("Open the puzzle that a friend played"))
_PRIVATE = Option("private", N_("Show the game to you alone"), "flag")


def starter_for(puzzle: Puzzle[Any, Any]) -> Command:
    options = map(Option.from_spec, puzzle.options)
    return starter(puzzle.name, puzzle.about, puzzle.example, options, puzzle.rest)


def starter(puzzle: str, about: str, example: str, options: Iterable[Option], rest: str) -> Command:
    return Command(
        puzzle,
        about,
        partial(start, puzzle=puzzle),
        options=(*options, _CODE, _PRIVATE),
        example=example,
        rest=rest,
        puzzle=puzzle,
        scene=partial(_scene, puzzle=puzzle),
    )


async def _scene(host: Host, request: Request, options: Options, puzzle: str) -> Scene:
    """A command with no options reopens the open game, if there is one. So does a request that comes twice."""
    if played_in := await host.store.games.of_request(request.id):
        return scene_of(played_in)
    if not options and (current := await open_game(host, request, puzzle)):
        return scene_of(current)

    private = options.get("private", False)
    if private and request.exposed:
        raise Refused(
            say(
                "An answer to a public message cannot be private. Use the slash command `/{name}`.",
                name=puzzle,
            )
        )
    if PUZZLES[puzzle].shelf(options):
        return Scene(private, progress=N_("⏳ None is in stock, so I am making one now."))
    return Scene(private)


async def start(host: Host, request: Request, options: Options, puzzle: str) -> Reply:
    if request.game:
        return await reopen(host, request, request.game)

    wanted = dict(options)
    private = wanted.pop("private", False)
    level = ""  # Any option that changes the difficulty makes a custom game.
    if wanted.keys() <= {"level", *PUZZLES[puzzle].neutral_options}:
        level = wanted.setdefault("level", DEFAULT_LEVEL)
    instance = await _instance(host, request, puzzle, wanted)
    game = starting.new_game(host, request, instance, PRACTICE, level, privacy_asked_for=private)
    return await _replace_open_game(host, request, game)


async def _instance(host: Host, request: Request, puzzle: str, wanted: Options) -> Instance:
    if "code" not in wanted:
        return await instances.fresh(host, request.owner, puzzle, wanted)
    if len(wanted) > 1:
        raise Ambiguous(_("A code fixes the whole puzzle, so leave out the other options."))
    instance = await instances.with_code(host, request.owner, puzzle, wanted["code"])
    await forfeit_rank(host, request, instance)
    return instance


async def _replace_open_game(host: Host, request: Request, game: Game) -> Reply:
    for _attempt in range(play.ATTEMPTS):
        old = await open_game(host, request, game.puzzle)
        try:
            started = await starting.begin(host, request, game, replacing=old)
        except Conflict:
            if played_in := await host.store.games.of_request(request.id):
                return await reopen(host, request, played_in)
        else:
            notice = N_("Your unfinished game was abandoned.") if old else ""
            return await board.show(host, request, started, notice=notice)
    raise play.kept_changing()
