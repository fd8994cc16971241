"""What goes into the host: who is asking, from where, and who will see the answer."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from bot.host.control_ids import Pin
from bot.runtime.line import Owner
from bot.store.records import Game
from puzzles.i18n import supported

TERMINAL = 0
"""The terminal's space. A server's space is its id, and a player's DMs have the player's id."""


@dataclass(frozen=True)
class Audience:
    """Who sees a reply, and so its language. It is settled before any slow work, because a deferral fixes it."""

    private: bool = True
    language: str = "en"


class Membership:
    """A player's roles in a server. This one has none. The Discord front end supplies the real one."""

    def holds(self, role: int) -> bool:
        return False

    def may_make_roles(self) -> bool:
        return False

    def may_give(self, role: int) -> bool:
        """Whether the player could give this role to somebody by hand."""
        return False


@dataclass
class Request:
    """A front end makes one. A command gets a copy that the dispatcher has completed, and only reads it."""

    id: str
    space: int
    player: int
    name: str
    channel: int = 0
    parent: int = 0  # The channel above, in a thread.
    message: int = 0  # The one that was clicked.
    locale: str = ""  # The player's, where it is known.
    public_locale: str = ""  # The server's.
    exposed: bool = False  # Typed in a public channel, where no answer can be private.
    play_in: Sequence[str] = ()  # The channels for public play, if this is not one of them.
    quiet: bool = False  # Every answer here is private.
    manager: bool = False
    pin: Pin | None = None
    progress: str = ""  # What to tell the player if the answer is slow.
    fetch: Callable[[str], Awaitable[list[bytes]]] | None = None  # Gets the files that a file option names.
    audience: Audience = Audience()
    game: Game | None = None  # The one that the request is about, if settling the audience found it.
    membership: Membership = field(default_factory=Membership, compare=False)

    def audience_for(self, private: bool) -> Audience:
        """A private answer is in the player's language, and a public one in the server's."""
        if private or self.quiet:
            return Audience(private=True, language=supported(self.locale or self.public_locale))
        return Audience(private=False, language=self.public_language)

    def settle(self, audience: Audience, progress: str) -> None:
        """The dispatcher calls this once, so that a front end that has to defer knows how."""
        self.audience = audience
        self.progress = progress

    @property
    def owner(self) -> Owner:
        """Who the workers are working for, when they work on this request."""
        return Owner(self.player, self.space)

    @property
    def public_language(self) -> str:
        return supported(self.public_locale or self.locale)

    @property
    def in_discord(self) -> bool:
        return self.space != TERMINAL

    @property
    def in_server(self) -> bool:
        return self.space not in (TERMINAL, self.player)

    @property
    def may_organise(self) -> bool:
        """Whoever is at the terminal owns its database."""
        return not self.in_discord or (self.manager and self.in_server)

    @property
    def can_tap(self) -> bool:
        """Whether the player will see a reply's buttons and menus."""
        return self.in_discord
