"""How a chat command is declared. Slash commands, typed lines, forms and help all come from this.

A command runs in two steps. Its `scene` says quickly who will see the answer, and then `run` does the work.
Both run in the player's language, because any refusal is private. So a command whose answer can be public
writes it inside `with speaking(request.audience.language)`.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.host import Host
from bot.host.inputs.options import Option, choice_name
from bot.host.messages import Reply, Request
from bot.store.records import Game
from puzzles.contract import Options
from puzzles.i18n import _, names


@dataclass(frozen=True)
class Scene:
    """What is known of an answer before any slow work is done."""

    private: bool
    game: Game | None = None  # The game that it is about, if that had to be looked up.
    progress: str = ""  # A message, marked with `N_`, to show if the answer is slow.


Handler = Callable[[Host, Request, Options], Awaitable[Reply]]
SceneSetter = Callable[[Host, Request, Options], Awaitable[Scene]]
FieldSetter = Callable[[Host, Request, Options], Awaitable[tuple[Option, ...]]]


async def in_public(host: Host, request: Request, options: Options) -> Scene:
    return Scene(private=False)


async def in_private(host: Host, request: Request, options: Options) -> Scene:
    """Typed in a public channel, such a command is refused."""
    return Scene(private=True)


async def in_private_if_possible(host: Host, request: Request, options: Options) -> Scene:
    """For answers that hold no secret, but that nobody else needs."""
    return Scene(private=not request.exposed)


@dataclass(frozen=True)
class Command:
    name: str  # Two words for a subcommand.
    about: str
    run: Handler
    options: tuple[Option, ...] = ()
    example: str = ""
    rest: str = ""  # The option that takes whatever a typed line does not name.
    puzzle: str = ""  # The puzzle that it starts or plays, if only one.
    opens_form: bool = False  # With no options it opens a form for them.
    for_a_crowd: bool = False  # Needs a channel where others can see and join in.
    for_managers: bool = False  # Needs Manage Server.
    hidden: bool = False  # Run by controls only.
    scene: SceneSetter = in_public
    name_is_common: bool = False  # Other bots have it too, so after a shared prefix it must stand alone.
    for_organisers: bool = False  # Like `for_managers`, but whoever is at the terminal may run it too.
    fields: FieldSetter | None = None
    """Gives the options on its form, where their defaults or examples depend on the server or on the button."""

    def option(self, name: str) -> Option | None:
        """The option that has this name in any language."""
        return next((option for option in self.options if name in names(option.name).values()), None)

    def example_of(self, option: Option) -> str:
        """The option's own example, or else what the command's example gives it, or else its choices."""
        any_name = "|".join(each.name for each in self.options)
        unnamed, *named = re.split(rf"(?:^| )({any_name}):", self.example)
        given = {self.rest: unnamed} | dict(zip(named[::2], named[1::2]))
        if option.example:
            return _(option.example)
        return given.get(option.name) or " / ".join(map(choice_name, option.choices))

    @property
    def family(self) -> str:
        """The first word of its name, which subcommands share."""
        return self.name.split()[0]

    @property
    def offered(self) -> list[Option]:
        return [option for option in self.options if not option.hidden]

    @property
    def line(self) -> str:
        """Its name and its example, as they would be typed."""
        return f"{self.name} {self.example}".strip()

    @property
    def usage(self) -> str:
        return f"/{self.line}"
