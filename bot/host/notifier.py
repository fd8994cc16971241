"""How messages that answer no request leave the host, and how it gives roles."""

from dataclasses import dataclass

from bot.host.messages import Reply
from bot.host.times import HOUR
from puzzles.errors import Refusal
from puzzles.i18n import _

AFTER_A_REFUSAL = HOUR
"""How long to wait before trying again. It is long because Discord blocks bots that it keeps refusing."""


class Undeliverable(Refusal):
    """The call certainly did nothing. Any other error leaves that unknown."""


class Gone(Undeliverable):
    """The channel, message, role or member is no longer there."""


class DmsClosed(Undeliverable):
    """The player takes no DMs from the bot."""


@dataclass(frozen=True)
class RoleCheck:
    """What stands against handing out a role. Each reason is a sentence, or empty if there is none."""

    obstacle: str = ""  # Why the bot can neither give it nor take it back.
    danger: str = ""  # Why it must not be given, even if it can be.
    opens_channels: bool = False  # Its holders see a channel that others do not, or the bot cannot tell.

    @property
    def fault(self) -> str:
        return self.danger or self.obstacle


class Notifier:
    """This one has nowhere to send. The Discord front end supplies the real one."""

    def missing(self, space: int, channel: int, role: int) -> list[str]:
        """What the bot lacks to post daily puzzles in a channel."""
        raise self._nowhere()

    def locale(self, space: int) -> str:
        """The locale that a server has chosen in Discord."""
        return ""

    def server_name(self, space: int) -> str:
        """Empty if it is not known, as for a server on another process's shard."""
        return ""

    def greeting_channel(self, space: int) -> int:
        """The server's system channel if the bot may write there, or else the first where it may, or else 0."""
        return 0

    def has_role(self, space: int, role: int) -> bool:
        """False once a role is known to have been deleted."""
        return True

    def may_thread(self, channel: int) -> bool:
        return False

    async def send(self, channel: int, reply: Reply, key: str, ping: int = 0) -> int:
        """Send a message, and return its id. Sending the same `key` again within minutes sends nothing new."""
        raise self._nowhere()

    async def edit(self, channel: int, message: int, reply: Reply) -> None:
        raise self._nowhere()

    async def find(self, channel: int, since: int, marker: str) -> int | None:
        """The message, sent about then, that has a control whose action holds `marker`."""
        raise self._nowhere()

    async def find_any(self, channel: int, since: int, marker: str) -> int | None:
        """Like `find`, but the message may also be the answer to a request."""
        return await self.find(channel, since, marker)

    async def thread(self, channel: int, message: int, name: str) -> int:
        """The thread under a message, started if need be."""
        raise self._nowhere()

    async def send_dm(self, player: int, reply: Reply, key: str) -> None:
        """Only for a player who has asked for it. `key` is as for `send`."""
        raise self._nowhere()

    def check_role(self, space: int, role: int) -> RoleCheck:
        return RoleCheck(obstacle=str(self._nowhere()))

    async def make_role(self, space: int, name: str) -> int:
        """A new role that has no rights, and that the bot can ping. Returns its id."""
        raise self._nowhere()

    async def give_role(self, space: int, player: int, role: int) -> None:
        """A role that has a fault is refused. Giving one twice does no harm."""
        raise self._nowhere()

    async def take_role(self, space: int, player: int, role: int) -> None:
        """Taking one that the player does not hold does no harm."""
        raise self._nowhere()

    def _nowhere(self) -> Undeliverable:
        return Undeliverable(_("That needs the bot to be in a Discord server."))
