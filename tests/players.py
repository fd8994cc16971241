"""A player who reaches the host through the same doors as the front ends, and a clock to set."""

import json
import re
import uuid
import zlib
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.commands import dispatch
from bot.host.messages import Membership, Reply, Request
from bot.host.notifier import DmsClosed, Gone, Notifier, RoleCheck, Undeliverable
from puzzles.controls import Button, Menu
from puzzles.text import plain
from tests import oracles

SERVER = 1000


class Clock:
    def __init__(self, moment):
        self.set(moment)

    def __call__(self):
        return self.seconds

    def set(self, moment, zone=UTC):
        self.seconds = datetime.fromisoformat(moment).replace(tzinfo=zone).timestamp()

    def advance(self, seconds):
        self.seconds += seconds


@dataclass
class Sent:
    channel: int
    reply: Reply
    time: datetime
    ping: int


class Channels(Notifier):
    """Keeps what the host sends, and the roles that it gives.

    `trouble` holds errors to raise, each before or after a call takes effect.
    """

    threads = False

    def __init__(self, clock):
        self.clock, self.sent, self.trouble, self.lacking = clock, [], [], []
        self.dms = []  # The `channel` of each is the player.
        self.closed_dms = set()
        self.holders = defaultdict(set)  # The players who hold each role.
        self.role_checks = defaultdict(RoleCheck)
        self.role_calls = 0
        self.deleted_roles = set()
        self.departed = set()

    def missing(self, space, channel, role):
        return self.lacking

    def may_thread(self, channel):
        return self.threads

    async def send(self, channel, reply, key, ping=0):
        self._carry_out(self.sent.append, Sent(channel, reply, self._time(), ping))
        return len(self.sent)

    async def edit(self, channel, message, reply):
        self.sent[message - 1].reply = reply

    async def find(self, channel, since, marker):
        return next(
            (
                n
                for n, s in enumerate(self.sent, 1)
                if s.channel == channel and marker in str(s.reply.controls)
            ),
            None,
        )

    async def thread(self, channel, message, name):
        return 9000 + message

    async def send_dm(self, player, reply, key):
        if player in self.closed_dms:
            raise DmsClosed("closed")
        self._carry_out(self.dms.append, Sent(player, reply, self._time(), ping=0))

    def has_role(self, space, role):
        return role not in self.deleted_roles

    def check_role(self, space, role):
        return RoleCheck(obstacle="Deleted.") if role in self.deleted_roles else self.role_checks[role]

    async def give_role(self, space, player, role):
        self._change_role(self.holders[role].add, player, self.check_role(space, role).fault)

    async def take_role(self, space, player, role):
        self._change_role(self.holders[role].discard, player, self.check_role(space, role).obstacle)

    def _change_role(self, change, player, fault):
        if fault:
            raise Undeliverable(fault)
        self.role_calls += 1
        if player in self.departed:
            raise Gone("left")
        self._carry_out(change, player)

    def _carry_out(self, effect, argument):
        error, takes_effect = self.trouble.pop(0) if self.trouble else (None, True)
        if takes_effect:
            effect(argument)
        if error:
            raise error

    def _time(self):
        return datetime.fromtimestamp(self.clock(), UTC)


@dataclass
class Member(Membership):
    """A player's roles are those that `Channels` has given them."""

    player: "Player"

    def holds(self, role):
        return self.player.id in self.player.host.notifier.holders[role]

    def may_give(self, role):
        return role in self.player.gives


class Player:
    def __init__(self, host, name, space=SERVER, gives=(), **traits):
        """`gives` lists the roles that the player could give by hand."""
        self.host, self.name, self.space, self.traits = host, name, space, traits
        self.gives = gives
        self.id = zlib.crc32(name.encode())

    def request(self, id=None, **traits):
        traits = {"channel": 10, "membership": Member(self)} | self.traits | traits
        return Request(id or uuid.uuid4().hex, self.space, self.id, self.name, **traits)

    async def __call__(self, line, **traits):
        return await dispatch.typed(self.host, self.request(**traits), line)

    async def tap(self, reply, label, *values, **traits):
        control = dispatch.control_id(reply, find_control(reply, label).action)
        return await dispatch.clicked(self.host, self.request(**traits), control, values)

    async def stored(self, reply):
        """The instance behind a board, secret and all."""
        return json.loads((await self.host.store.games.get(reply.pin.game)).instance.body)

    async def win(self, reply):
        """Finish a game perfectly, from what its board shows."""
        while reply.game["status"] == "open":
            reply = await self(oracles.best_line(reply.game))
            assert reply.ok, reply.text
        return reply


def find_control(reply, label):
    for control in (control for row in reply.controls for control in row):
        if label in (control.label if isinstance(control, Button) else control.placeholder):
            assert isinstance(control, Menu) or not control.disabled
            return control
    raise LookupError(f"no control {label!r} in {reply.controls}")


async def everything(host):
    """Every row of every table."""
    return {
        table: await host.store.read(f"SELECT * FROM {table}") for table in await host.store.database.tables()
    }


def refusal(reply):
    """The text of a reply that must be a refusal."""
    assert not reply.ok, reply.text
    return reply.text


def rows(reply):
    """The ranked lines of a leaderboard or a race, as a player reads them."""
    return [
        plain(line).strip() for line in reply.text.splitlines() if line.startswith(("`", "🥇", "🥈", "🥉"))
    ]


def read(reply):
    """A message's words as they look, with no markup and one kind of space."""
    return plain(reply.text).replace("\N{NO-BREAK SPACE}", " ")


def podium(post):
    """Such as `🥇 Ann 100`, for each member on a daily post's podium."""
    return re.findall(r"[🥇🥈🥉] .+?(?= ·|$)", read(post), re.MULTILINE)


def day_of(announcement):
    """The day whose puzzles its buttons open."""
    return re.search(r"date:([\d-]+)", announcement.controls[0][0].action)[1]


def labels(reply):
    return [control.label for row in reply.controls for control in row if isinstance(control, Button)]


async def solve(player, puzzle="hanoi", seconds=0, hints=0):
    """Win today's daily, in that long and with that many hints."""
    board = await player(f"/daily {puzzle}")
    for _hint in range(hints):
        board = await player("/hint sure:yes")
    player.host.clock.advance(seconds)
    return await player.win(board)


async def solve_by_taps(player, board, seconds=0):
    """Win a game of Hanoi a move at a time, in that long."""
    player.host.clock.advance(seconds)
    for move in oracles.best_line(board.game).split()[1:]:
        board = await player(f"/move {move}")
    return board


async def guess(player, board):
    """End a game of coins with an accusation that has the right form, and no grounds."""
    forms = {"two": "1,2", "light": "1 light"}
    return await player(f"/accuse {forms.get(board.game['view']['kind'], '1 heavy')}")
