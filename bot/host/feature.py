"""A feature is one thing that a member can do, with its commands, modes, jobs and stored data."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from typing import Any, Generic, ParamSpec, TypeVar

from bot.host import Host
from bot.host.inputs.command import Command
from bot.host.messages import Request
from bot.host.mode import Mode
from bot.store.database import Sql
from bot.store.exports import Export
from bot.store.jobs import Job
from bot.store.records import Game
from bot.store.sweeps import Sweep
from puzzles.controls import Button
from puzzles.declarations import by_name

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class JobKind:
    """Work that falls due at some time. It must be safe to repeat.

    `run` returns when to run again, or None when the job is done. If it raises, it is retried.
    """

    name: str
    run: Callable[[Host, Job], Awaitable[int | None]]
    at_once: int = 1  # How many jobs of this kind may run side by side.
    standing: bool = False  # It belongs to no space, and is scheduled whenever the bot starts.
    first_wait: int = 0  # The milliseconds after a start before a standing job runs.


@dataclass(frozen=True)
class Keeps:
    """What a feature stores, and how to give it up. `/mydata` and a server's purge ask every feature."""

    tables: Sequence[str]
    export: Callable[[Sql, int], Awaitable[Export]] | None = None  # Is given a player.
    erase: Sequence[Sweep] = ()  # For a player.
    purge: Sequence[Sweep] = ()  # For a space.
    games_joined: Callable[[Sql, int], Awaitable[list[int]]] | None = None
    """Gives other people's games in which a player has moved, so that those moves are exported too."""
    withdraw: Callable[[Host, int], Awaitable[None]] | None = None
    """Runs first when a player is erased, to undo what rests on their data. It must be safe to repeat."""


@dataclass(frozen=True)
class Listener:
    hook: object
    run: Callable[..., Awaitable[Any]]


class Hook(Generic[Arguments, Answer]):
    """Something that features above the caller must hear of. To use a feature below it, a caller imports it."""

    def calls(self, run: Callable[Arguments, Awaitable[Answer]]) -> Listener:
        """For a feature's list of `listeners`."""
        return Listener(self, run)

    async def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> list[Answer]:
        return [await listener.run(*arguments, **named) for listener in self._listeners]

    @cached_property
    def _listeners(self) -> list[Listener]:
        return [
            listener for feature in installed() for listener in feature.listeners if listener.hook is self
        ]


@dataclass(frozen=True)
class News:
    text: str = ""  # In Markdown. It is empty when there is nothing to tell.
    steps: Sequence[Button] = ()


NEWS_FOR = Hook[[Host, Request], News]()
"""Asks, at every command, what its player should be told beside the answer."""


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command] = ()
    families: Mapping[str, str] = field(default_factory=dict)  # What each family of subcommands is about.
    modes: Sequence[Mode] = ()
    jobs: Sequence[JobKind] = ()
    listeners: Sequence[Listener] = ()
    keeps: Keeps | None = None


@cache
def installed() -> tuple[Feature, ...]:
    """The features that `bot.features` lists. They import the host, so it loads them by name."""
    names = import_module("bot.features").INSTALLED
    return tuple(import_module(f"bot.features.{name}").FEATURE for name in names)


@cache
def modes() -> dict[str, Mode]:
    return by_name("modes", (mode for feature in installed() for mode in feature.modes))


def keepers() -> list[Keeps]:
    return [feature.keeps for feature in installed() if feature.keeps]


def mode_of(game: Game) -> Mode:
    return modes()[game.mode]
