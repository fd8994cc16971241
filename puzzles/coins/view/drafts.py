"""A move that is being put together by tapping, and the words that say how it stands."""

from dataclasses import dataclass

from puzzles.coins.notation.reader import read_pans, read_world
from puzzles.coins.notation.writer import IMPOSSIBLE, name_world, write_coins, write_world
from puzzles.coins.rules.scale import Coins, Pans, Setup, World
from puzzles.contract import Draft
from puzzles.i18n import _


def with_spare(setup: Setup, pans: Pans) -> Pans:
    """The spare is in neither menu, which has no room for a 26th coin. It joins a pan that is one coin short."""
    left, right = pans
    if not setup.spare or setup.total in left + right:
        return pans
    if len(left) + 1 == len(right):
        return (*left, setup.total), right
    if len(right) + 1 == len(left):
        return left, (*right, setup.total)
    return pans


def is_ready(pans: Pans) -> bool:
    left, right = pans
    return len(left) == len(right) > 0 and set(left).isdisjoint(right)


def pans_prompt(setup: Setup, pans: Pans) -> str:
    left, right = pans
    if not left and not right:
        return _("Load both pans equally.")
    if len(left) != len(right):
        return _("Even them up: {left} against {right}.", left=len(left), right=len(right))
    if not is_ready(pans):
        return _("A coin can be on one pan only.")
    if setup.spare and setup.total in left + right:
        return _("Ready, with the spare added.")
    return _("Ready to weigh.")


def of_move(setup: Setup, move: str) -> Draft:
    """The picks that lead up to a move, so that one more tap makes it."""
    verb, _space, text = move.partition(" ")
    if verb == "weigh":
        left, right = (
            write_coins(coin for coin in pan if coin <= setup.coins) for pan in read_pans(text, setup)
        )
        return {"left": left, "right": right}
    world = read_world(text, setup)
    if world is None:
        return {"mode": "accuse", "claim": IMPOSSIBLE}
    return {"mode": "accuse", "accused": write_coins(world.fakes), "claim": world.weight}


@dataclass(frozen=True)
class DraftAccusation:
    """An accusation that has not been made yet."""

    coins: Coins
    claim: str  # `heavy`, `light`, `impossible`, or empty until one is picked.

    def _says_impossible(self, setup: Setup) -> bool:
        return self.claim == IMPOSSIBLE and setup.kind == "mystery"

    def _world(self, setup: Setup) -> World | None:
        weight = self.claim if setup.asks_weight else setup.weights[0]
        if len(self.coins) in setup.fakes and weight in setup.weights:
            return World(self.coins, weight)
        return None

    def spelled(self, setup: Setup) -> str:
        """What follows `accuse`. It is empty while a part is missing."""
        if self._says_impossible(setup):
            return IMPOSSIBLE
        world = self._world(setup)
        return write_world(setup, world) if world else ""

    def prompt(self, setup: Setup) -> str:
        if self._says_impossible(setup):
            return _confirmation(_("it is impossible"))
        if world := self._world(setup):
            return _confirmation(name_world(setup, world))
        if len(self.coins) in setup.fakes:
            return _("Fake: **{coins}**. Heavy or light?", coins=write_coins(self.coins))
        if setup.most_fakes == 1:
            return _("Choose the fake coin.")
        return _("Choose all the fake coins.")


def _confirmation(answer: str) -> str:
    return _("Final answer: **{answer}**?", answer=answer)
