"""Players, and their record of what the bot told them.

A player looks in the database to choose a good move, but acts only through Discord.
"""

import asyncio
import re
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count, product
from random import Random

from bot.host.games.loaded import LoadedGame
from puzzles.hanoi.solver.shortest import solution
from puzzles.skeleton.rules.frame import slots_of
from puzzles.skeleton.solver.search import fills
from tests import oracles
from tests.faults import contests
from tests.standin.interactions import Interaction

GAMES = [*product(("hanoi", "skeleton", "coins"), ("practice", "daily")), ("hanoi", "contest")]
PAUSE = 0.25
"""Seconds for each command, which keeps a player inside five a second."""


def pin_of(message):
    """The game and version that a board shows, or None if the message is no board."""
    pins = (re.match(r"(\d+)\.(\d+)\|", control["custom_id"]) for control in message.controls)
    return next(((int(pin[1]), int(pin[2])) for pin in pins if pin), None)


@dataclass(eq=False)
class Move:
    """An interaction that is meant to add one event to a log."""

    interaction: Interaction
    rivals: list["Move"] = field(default_factory=list)  # In flight at the time, so they may get there first.

    @property
    def request(self):
        return str(self.interaction.id)

    @property
    def answer(self):
        """After a deferred click, a refusal comes as a follow-up. That is the answer, though a menu is then redrawn."""
        if self.interaction.duration is None:
            return None
        return self.interaction.closing_followup or self.interaction.message

    @property
    def refused(self):
        overtaken = any("did not count" in note.text for note in self.interaction.followups)
        return overtaken or bool(self.answer and not pin_of(self.answer))

    @property
    def missed_the_database(self):
        told = [self.answer, *self.interaction.followups] if self.answer else []
        return any("could not reach my database" in message.text for message in told)

    @property
    def accepted(self):
        return bool(self.answer) and not self.refused


class Player:
    def __init__(self, run, server, number):
        self.run, self.discord, self.server, self.number = run, run.discord, server, number
        self.user = run.discord.add_user(f"player{number}")
        self.random = Random(f"{run.seed} {number}")
        self.board = None
        self.moves = []

    async def play(self):
        for turn in count(-self.number):  # So that the first player begins with the last kind of game.
            puzzle, mode = GAMES[turn % len(GAMES)]
            game = await self._start(puzzle, mode)
            while game and game.status == "open" and not self.run.stopping:
                await self._step(LoadedGame.of(game))
                game = await self._game(puzzle)
            if self.run.stopping:
                return
            if game.status == "won":
                self.run.finished[game.puzzle, game.mode] += 1

    async def _game(self, puzzle):
        """The one that a slash command would go to."""
        query = "SELECT game FROM seats WHERE space = ? AND player = ? AND puzzle = ? ORDER BY turn DESC"
        seats = await self.run.store.database.read(query, self.server.guild.id, self.user.id, puzzle)
        return await self.run.store.games.get(seats[0][0]) if seats else None

    async def _start(self, puzzle, mode):
        """Keep asking until there is a game. Once the daily is played, practise instead."""
        played = "SELECT 1 FROM games WHERE player = ? AND puzzle = ? AND mode = 'daily'"
        while not self.run.stopping:
            if (game := await self._game(puzzle)) and game.status == "open":
                return game
            if mode == "contest" and await contests.is_unplayed(self.run, self.server, self.user.id):
                await self._move(self._slash("contest play", round=1))
            elif mode != "daily" or await self.run.store.database.read(played, self.user.id, puzzle):
                await self._move(self._slash(puzzle, level="easy"))
            elif posts := self.server.posts(self.discord):
                label = next(label for label in posts[-1].buttons if puzzle in label.lower())
                await self._move(partial(self.discord.click, self.user, posts[-1], label))
            else:
                await self._move(self._slash("daily", puzzle=puzzle))
        return None

    async def _step(self, loaded):
        game, dice = loaded.game, self.random.random()
        if not self.board or pin_of(self.board) != (game.id, game.version):
            await self._look(self._slash("board"))
        elif dice < 0.05 and not loaded.mode.ranked and (hint := self.board.button_beginning("Hint")):
            await self._move(self._click(hint))
        elif dice < 0.07 and not loaded.mode.ranked:
            await self._look(self._slash("resign"))
            if "Yes, resign" in self.board.buttons:
                await self._move(self._click("Yes, resign"))
        else:
            await getattr(self, f"_{game.puzzle}")(loaded, by_controls=self.random.random() < 0.5)

    async def _hanoi(self, loaded, by_controls):
        steps = await asyncio.to_thread(lambda: list(solution(loaded.instance.tower, loaded.state.position)))
        if by_controls and (tap := self._choice("move", ["".join(steps[0])])):
            await self._move(tap)
        else:
            await self._move(self._slash("move", moves=" ".join(steps[: 2 + len(steps) // 2])))

    async def _skeleton(self, loaded, by_controls):
        sheet = loaded.instance.sheet
        grid = await asyncio.to_thread(_fill, sheet.frame, sheet.words)
        slots, placed = slots_of(sheet.frame), dict(loaded.state.placed)
        name = next(name for name in slots if name not in placed)
        word = slots[name].read(grid)
        if len(placed) >= 3:
            await self._move(self._slash("submit", answer="/".join(grid)))
        elif by_controls and await self._go_to(name) and (place := self._choice(f"place {name}", [word])):
            await self._move(place)
        else:
            await self._move(self._slash("place", word=word, slot=name))

    async def _coins(self, loaded, by_controls):
        line = await asyncio.to_thread(oracles.best_line, loaded.summary(0))
        verb, _space, rest = line[1:].partition(" ")
        if verb == "accuse":
            await self._move(self._slash("accuse", coins=rest))
            return
        left, right = rest.split(" vs ")
        loaded = (
            by_controls
            and await self._pick("pick left", _coins_in(left))
            and await self._pick("pick right", _coins_in(right))
            and self.board.button_beginning("Weigh")
        )
        await self._move(self._click("Weigh") if loaded else self._slash("weigh", left=left, right=right))

    # An action is a call to the stand-in that is yet to be made, so that it can be made twice.

    def _slash(self, name, **options):
        return partial(self.discord.slash, self.user, self.server.guild.channel, name, **options)

    def _click(self, label):
        return partial(self.discord.click, self.user, self.board, label)

    def _choice(self, line, values):
        """None unless the board has a button for that, or a menu with those values on its present page."""
        for control in self.board.controls:
            if control.get("disabled"):
                continue
            if control["custom_id"].endswith(f"{line} {','.join(values)}"):
                return self._click(control["label"])
            offered = {option["value"] for option in control.get("options", ())}
            if control["custom_id"].endswith(line) and offered >= set(values):
                return partial(self.discord.select, self.user, self.board, control["custom_id"], values)
        return None

    async def _go_to(self, slot):
        is_there = any(f"|place {slot}" in control["custom_id"] for control in self.board.controls)
        ids = " ".join(control["custom_id"] for control in self.board.controls)
        line = re.search(r"pick slot\d*", ids)  # A hint adds its number.
        return is_there or (line and await self._pick(line[0], [slot]))

    async def _pick(self, line, values):
        return (action := self._choice(line, values)) and await self._look(action)

    async def _look(self, action):
        """Do something that is not a move. Returns whether a board came back."""
        await self.run.served(self.server.guild)
        return await self._read(await action(wait=False))

    async def _move(self, action):
        await self.run.served(self.server.guild)
        deliver = self.run.mischief.pop() if self.run.mischief else _plainly
        moves = [Move(interaction) for interaction in await deliver(self.discord, action)]
        self.moves += moves
        self.run.moves += moves
        for move in moves:
            move.rivals = [other for other in self.moves[-4:] if other is not move and not other.answer]
        for move in moves:
            await self._read(move.interaction)

    async def _read(self, interaction):
        message, _rested = await asyncio.gather(self.run.answer_to(interaction), asyncio.sleep(PAUSE))
        if is_board := bool(message and pin_of(message)):
            self.board = message
        return is_board


async def _plainly(discord, action):
    return [await action(wait=False)]


@lru_cache(256)
def _fill(frame, words):
    return fills(frame, words)[0]


def _coins_in(pan):
    spans = re.findall(r"(\d+)(?:-(\d+))?", pan)
    return [str(coin) for first, last in spans for coin in range(int(first), int(last or first) + 1)]
