"""What a coin weigher sees: the weighings, and the fake only once the game is over."""

from dataclasses import asdict, dataclass
from typing import Any

from puzzles.coins import picture
from puzzles.coins.notation import ranges, write_pans
from puzzles.coins.scale import Coins, History, Pans, Setup, World
from puzzles.contract import Move, Outcome, View
from puzzles.controls import MENU_SIZE, Button, Choice, Menu, Rows
from puzzles.i18n import _, ngettext


def describe(world: World) -> str:
    if world.weight == "heavy":
        return _("coin {coins}, heavy", coins=ranges(world.fakes))
    return _("coin {coins}, light", coins=ranges(world.fakes))


@dataclass(frozen=True)
class CoinsView(View):
    setup: Setup
    budget: int
    history: History
    hint: str
    pans: Pans  # Loaded, but not yet weighed.
    accused: Coins | None  # Picked for an accusation; None while the player is weighing.
    truth: World | None
    rival: World | None  # Another world that fitted the weighings, after a lucky guess.

    @property
    def left(self) -> int:
        return self.budget - len(self.history)

    def summary(self) -> dict[str, Any]:
        return {
            "kind": self.setup.kind,
            "coins": self.setup.coins,
            "budget": self.budget,
            "weighings": [asdict(weighing) for weighing in self.history],
        }

    def rules(self) -> str:
        goal = {
            "heavy": _("One of {n} coins is fake, and heavier than the rest.", n=self.setup.coins),
            "light": _("One of {n} coins is fake, and lighter than the rest.", n=self.setup.coins),
            "either": _(
                "One of {n} coins is fake. Find it, and whether it is heavy or light.", n=self.setup.coins
            ),
        }[self.setup.kind]
        weigh = ngettext(
            "You have {n} weighing, with equally many coins in each pan: `/weigh 1 vs 2`.",
            "You have {n} weighings, with equally many coins in each pan: `/weigh 1 vs 2`.",
            self.left,
        )
        return "\n".join(
            [goal, weigh, _("Then `/accuse`. Only an answer that your weighings prove earns points.")]
        )

    def caption(self) -> str:
        task = {
            "heavy": _("one heavy fake"),
            "light": _("one light fake"),
            "either": _("one fake, heavy or light"),
        }[self.setup.kind]
        left = ngettext("{n} weighing left", "{n} weighings left", self.left)
        lines = [_("{n} coins · {task}", n=self.setup.coins, task=task), left]
        if self.hint == "lost":
            lines.append(_("💡 No weighing can still guarantee a proof within the budget."))
        elif self.hint.startswith("accuse"):
            lines.append(_("💡 The weighings already prove the answer: `/{move}`.", move=self.hint))
        elif self.hint:
            lines.append(_("💡 This keeps the guarantee: `/{move}`.", move=self.hint))
        if self.truth:
            lines.append(_("The fake was {world}.", world=describe(self.truth)))
        if self.rival:
            lines.append(_("But {world} fitted the weighings too.", world=describe(self.rival)))
        return "\n".join(lines)

    def news(self, move: Move, outcome: Outcome) -> str:
        if not move.startswith("weigh"):
            return ""
        return {">": _("The left pan sank."), "<": _("The right pan sank."), "=": _("The pans balance.")}[
            outcome
        ]

    def diagram(self) -> str:
        lines = [f"{n}. {write_pans((w.left, w.right), w.result)}" for n, w in enumerate(self.history, 1)]
        if any(self.pans):
            lines.append(f"{len(lines) + 1}. {write_pans(self.pans, '?')}")
        return "\n".join([f"( {ranges(range(1, self.setup.coins + 1))} )", *lines])

    def picture(self) -> bytes:
        pans, tilt = self.pans, ""
        if self.history and not any(pans):
            last = self.history[-1]
            pans, tilt = (last.left, last.right), last.result
        marks = dict.fromkeys(self.truth.fakes if self.truth else (), "fake")
        return picture.draw(self.setup.coins, pans, tilt, self.history, self.budget, marks)

    def alt(self) -> str:
        weighed = "; ".join(write_pans((w.left, w.right), w.result) for w in self.history)
        return _("A balance and {n} coins. Weighings: {weighed}.", n=self.setup.coins, weighed=weighed or "-")

    def controls(self) -> Rows:
        if self.setup.coins > MENU_SIZE:
            weigh = Button(_("Weigh…"), "form weigh", "primary", disabled=not self.left)
            return [[weigh, Button(_("Accuse…"), "form accuse")], []]
        if self.accused is not None or not self.left:
            return self._accusing(self.accused or ())
        left, right = self.pans
        ready = len(left) == len(right) > 0 and not set(left) & set(right)
        weigh = Button(_("Weigh"), f"weigh {write_pans(self.pans)}", "primary", disabled=not ready)
        return [
            [self._menu(_("Left pan"), "left", left, self.setup.coins // 2, right)],
            [self._menu(_("Right pan"), "right", right, self.setup.coins // 2, left)],
            [weigh, Button(_("Accuse…"), "pick mode accuse")],
        ]

    def _accusing(self, accused: Coins) -> Rows:
        labels = {"heavy": _("Accuse: heavy"), "light": _("Accuse: light")}
        buttons = [
            Button(labels[weight], f"accuse {ranges(accused)} {weight}", "danger", disabled=not accused)
            for weight in self.setup.weights
        ]
        back = [Button(_("Back"), "pick mode weigh")] if self.left else []
        return [[self._menu(_("Which coin is fake?"), "accused", accused, 1)], buttons, back]

    def _menu(self, placeholder: str, key: str, picked: Coins, most: int, taken: Coins = ()) -> Menu:
        coins = [coin for coin in range(1, self.setup.coins + 1) if coin in picked or coin not in taken]
        choices = [Choice(str(coin), str(coin), coin in picked) for coin in coins]
        return Menu(placeholder, f"pick {key}", choices, least=0, most=max(1, most))
