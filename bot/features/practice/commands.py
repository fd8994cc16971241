"""Starting and reopening practice games."""

import json
from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.practice import queries
from bot.features.practice.mode import DEFAULT_LEVEL, PRACTICE
from bot.features.practice.open_game import switch_to, would_lose_moves
from bot.features.themes import theme_setup, word_lists
from bot.host import Host
from bot.host.games import instances
from bot.host.games import start as starting
from bot.host.games.loaded import is_readable
from bot.host.games.lookup import scene_of
from bot.host.games.redisplay import reopen
from bot.host.inputs.command import Command, Scene
from bot.host.inputs.options import Option
from bot.host.messages import Reply, Request
from bot.host.refusals import Refused
from bot.host.replies.spans import say
from bot.store.records import Game, Instance
from puzzles.contract import Options, Puzzle
from puzzles.declarations import OptionSpec
from puzzles.errors import Ambiguous
from puzzles.i18n import N_, _
from puzzles.registry import PUZZLES

_CODE = Option("code", N_("Open the puzzle that a friend played"))
_PRIVATE = Option("private", N_("Show the game to you alone"), "flag")


def starter_for(puzzle: Puzzle[Any, Any]) -> Command:
    return Command(
        puzzle.name,
        puzzle.about,
        partial(start, puzzle=puzzle.name),
        options=(*map(_option_for, puzzle.options), _CODE, _PRIVATE),
        example=puzzle.example,
        rest=puzzle.rest,
        puzzle=puzzle.name,
        scene=partial(_scene, puzzle=puzzle.name),
    )


def _option_for(spec: OptionSpec) -> Option:
    """A theme's choices are only suggestions, because a server can add its own."""
    option = Option.from_spec(spec)
    if spec.name == "theme":
        return replace(option, read=theme_setup.read_name, like=theme_setup.built_in_like)
    return option


async def _scene(host: Host, request: Request, options: Options, puzzle: str) -> Scene:
    """A command with no options reopens the open game, if there is one. So does a request that comes twice."""
    if played_in := await host.store.games.of_request(request.id):
        return scene_of(played_in)
    current = await queries.open_game(host, request, puzzle)
    if current and not options:
        return scene_of(current)

    private = options.get("private", False)
    if private and request.exposed:
        raise Refused(
            say(
                "An answer to a public message cannot be private. Use the slash command `/{name}`.",
                name=puzzle,
            )
        )
    if current and request.can_tap and options.keys() == {"private"}:
        return Scene(private, game=current)
    is_asked_in_private = would_lose_moves(request, current) and not request.exposed
    progress = N_("⏳ None is in stock, so I am making one now.") if PUZZLES[puzzle].shelf(options) else ""
    return Scene(private or is_asked_in_private, progress=progress)


async def start(host: Host, request: Request, options: Options, puzzle: str) -> Reply:
    wanted = dict(options)
    private = wanted.pop("private", False)
    if game := request.game:
        if options.keys() == {"private"}:
            game = await queries.set_privacy(host, game, private)
        return await reopen(host, request, game)
    game = await (_with_code if "code" in wanted else _with_options)(host, request, puzzle, wanted)
    return await switch_to(host, request, replace(game, private=private))


async def _with_options(host: Host, request: Request, puzzle: str, options: Options) -> Game:
    """An option that changes the difficulty makes a game of free play, which has no level."""
    declared = PUZZLES[puzzle]
    is_drawn = options.keys() <= {"level", *declared.neutral_options, *declared.drawing_options}
    if "theme" in options:
        themed = await word_lists.options_for(host.store.read, request.space, puzzle, options["theme"])
        options = {**options, **themed}
    if not is_drawn:
        return _supplied_game(host, request, await instances.supplied(host, request.owner, puzzle, options))
    neutral = {name: options[name] for name in sorted(declared.neutral_options) if name in options}
    if not options.keys() <= {"level", *neutral}:
        instance = await instances.fresh(host, request.owner, puzzle, options)
        return starting.new_game(host, request, instance, PRACTICE, level="")

    level = options.get("level", DEFAULT_LEVEL)
    choices = json.dumps(neutral) if neutral else ""
    earlier = await queries.untouched_game(host, request, puzzle, level, choices) if request.can_tap else None
    if earlier and is_readable(earlier):
        return earlier
    instance = await instances.to_practise(host, request, puzzle, {**options, "level": level})
    return replace(starting.new_game(host, request, instance, PRACTICE, level), choices=choices)


async def _with_code(host: Host, request: Request, puzzle: str, options: Options) -> Game:
    if len(options) > 1:
        raise Ambiguous(_("A code fixes the whole puzzle, so leave out the other options."))
    instance = await instances.with_code(host, request, puzzle, options["code"])
    current = await queries.open_game(host, request, puzzle)
    if request.can_tap and current and current.is_untouched and current.instance.id == instance.id:
        return current
    return _supplied_game(host, request, instance)


def _supplied_game(host: Host, request: Request, instance: Instance) -> Game:
    return replace(starting.new_game(host, request, instance, PRACTICE, level=""), supplied=True)
