"""A verb that several puzzles have, such as `place`. It is one command, which goes to the player's game of any of them.

Each puzzle has its own version of the command, and a typed line, a control or a form is read by that version.
A slash command can have only one list of options, called its boxes here. They are the options of the first puzzle
that has any. For the other puzzles:

- a box stands for the option with the same name, or else for the next option that has no box;
- the box for the first option is read as a typed line, so `name:value` in it gives any other option.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from bot.host import Host
from bot.host.games.lookup import NoGame, find, no_game
from bot.host.inputs.command import Command
from bot.host.inputs.options import Option
from bot.host.messages import Request
from bot.host.refusals import Refused
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.errors import Unreadable
from puzzles.i18n import _, paragraph
from puzzles.text import quote


@dataclass(frozen=True)
class SharedVerb(Command):
    """What Discord registers. It is never run: `version_for` picks the command that is."""

    versions: Mapping[str, Command] = field(default_factory=dict, compare=False)  # By puzzle.

    def option_names(self, version: Command) -> dict[str, str]:
        """For each box, the name of the version's option that it stands for. A box with none is left out."""
        boxes = [box.name for box in self.offered]
        options = [option.name for option in version.offered]
        same = {name: name for name in boxes if name in options}
        other_boxes = [name for name in boxes if name not in same]
        other_options = [name for name in options if name not in same]
        return same | dict(zip(other_boxes, other_options))

    def renamed(self, version: Command, given: Options) -> dict[str, Any]:
        """What was put in the boxes, under the version's own names."""
        names = self.option_names(version)
        for box in self.offered:
            if box.name not in names and given.get(box.name, "") != "":
                fault = _("`/{command}` has no option {name}.", command=self.name, name=quote(box.name))
                raise Unreadable(paragraph(fault, _("Try `{example}`.", example=version.usage)))
        return {
            names.get(name, name): str(value) if name in names else value for name, value in given.items()
        }

    def unboxed(self, version: Command, given: Options) -> tuple[str, Options]:
        """What was put in the boxes, as a text to read like a typed line, and the version's other options."""
        options = self.renamed(version, given)
        is_in_a_box = any(box.name in given for box in self.offered)
        if version.puzzle == self.puzzle or not is_in_a_box:
            return "", options
        return options.pop(version.rest, ""), options


def merged(verbs: Iterable[Command]) -> list[Command]:
    """One command for each name."""
    by_name: dict[str, list[Command]] = {}
    for verb in verbs:
        by_name.setdefault(verb.name, []).append(verb)
    return [versions[0] if len(versions) == 1 else _shared(versions) for versions in by_name.values()]


def _shared(versions: list[Command]) -> SharedVerb:
    first = next((version for version in versions if version.offered), versions[0])
    boxes = [_first_box(option, versions) for option in first.offered[:1]]
    boxes += [replace(option, required=False) for option in first.offered[1:]]
    fields: dict[str, Any] = vars(first) | {"options": tuple(boxes)}
    return SharedVerb(**fields, versions={version.puzzle: version for version in versions})


def _first_box(option: Option, versions: list[Command]) -> Option:
    """It must take every puzzle's moves, so it is free text, and optional if some version takes nothing."""
    return replace(
        option,
        kind=option.kind if option.kind == "long text" else "text",
        choices=(),
        required=option.required and all(version.offered for version in versions),
        suggests=any(first.suggests for version in versions for first in version.offered[:1]),
    )


def versions_of(command: Command) -> list[Command]:
    return list(command.versions.values()) if isinstance(command, SharedVerb) else [command]


async def version_for(host: Host, request: Request, command: Command) -> Command:
    """The version for the game that a request means. A command that is not shared is returned as it is."""
    if not isinstance(command, SharedVerb):
        return command
    game = await _game_meant(host, request, list(command.versions))
    return command.versions.get(game.puzzle) or command.versions[command.puzzle]


async def _game_meant(host: Host, request: Request, puzzles: list[str]) -> Game:
    """Of the games of these puzzles, the open one that the player touched last. Failing that, a finished one."""
    if request.pin or request.game:
        return await find(host, request)
    with suppress(Refused):
        current = await find(host, request)
        if current.is_open and current.puzzle in puzzles:
            return current

    finished = []
    refusal: Refused = no_game(puzzles)
    for puzzle in await _last_touched_first(host, request, puzzles):
        try:
            game = await find(host, request, puzzle)
        except NoGame:
            continue
        except Refused as is_private:
            refusal = is_private
            continue
        if game.is_open:
            return game
        finished.append(game)
    if not (finished and isinstance(refusal, NoGame)):
        raise refusal
    return finished[0]


async def _last_touched_first(host: Host, request: Request, puzzles: list[str]) -> list[str]:
    turns = await host.store.games.last_turns(request.space, request.player)
    return sorted(puzzles, key=lambda puzzle: turns.get(puzzle, -1), reverse=True)
