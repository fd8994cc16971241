"""What a coin weigher sees: the weighings, and the fakes only once the game is over."""

from dataclasses import asdict, dataclass
from typing import Any

from puzzles.coins.notation.writer import (
    sample_accusation,
    write_coins,
    write_history,
    write_pans,
)
from puzzles.coins.rules.scale import Coins, History, Pans, Setup
from puzzles.coins.view import controls, drafts, picture
from puzzles.coins.view.ending import Ending, medals
from puzzles.contract import Move, Outcome, View
from puzzles.controls import MENU_SIZE, Rows
from puzzles.i18n import N_, _, ngettext

_TASKS = {
    "heavy": N_("One of {n} coins is fake, and heavier than the rest."),
    "light": N_("One of {n} coins is fake, and lighter than the rest."),
    "either": N_("One of {n} coins is fake. Find it, and whether it is heavy or light."),
    "odd": N_("One of {n} coins is fake, either heavy or light. Name the coin only."),
    "two": N_("Two of {n} coins are fake, and equally heavy."),
    "many": N_("One or more of {n} coins are fake, and equally heavy. Name them all."),
    "mystery": N_(
        "One or more of {n} coins are fake, all alike. Name them and their weight, or say that it is impossible."
    ),
}


@dataclass(frozen=True)
class CoinsView(View):
    setup: Setup
    budget: int
    history: History
    devious: bool
    marks: dict[int, str]  # What is known of each coin, in a game that shows it.
    hint: str  # In words.
    pans: Pans  # Loaded, but not yet weighed.
    accused: Coins | None  # Picked for an accusation; None while the player is weighing.
    ending: Ending | None
    claim: str = ""  # Picked with the accused: their weight, or `impossible`.
    par: int = 0  # So many weighings cost no points.
    weighing_cost: int = 0  # The points for each one after those.
    hint_cost: int = 0
    is_open: bool = True
    mistake: str = ""  # Why the accusation did not win.

    @property
    def weighings_left(self) -> int:
        return self.budget - len(self.history)

    @property
    def _free_weighings(self) -> int:
        """How many more weighings cost no points."""
        return max(0, self.par - len(self.history))

    @property
    def _accusation(self) -> drafts.DraftAccusation | None:
        return None if self.accused is None else drafts.DraftAccusation(self.accused, self.claim)

    def summary(self) -> dict[str, Any]:
        return {
            "kind": self.setup.kind,
            "coins": self.setup.coins,
            "spare": self.setup.total if self.setup.spare else None,
            "majority": self.setup.majority,
            "scale": "devious" if self.devious else "fixed",
            "budget": self.budget,
            "weighings": [asdict(weighing) for weighing in self.history],
        }

    def _task(self) -> str:
        setup = self.setup
        sentences = [_(_TASKS[setup.kind], n=setup.coins)]
        if setup.majority:
            sentences.append(_("More than half are genuine."))
        if setup.spare:
            sentences.append(_("Coin {coin} is a spare, known to be genuine.", coin=setup.total))
        return " ".join(sentences)

    def _budget_and_scale(self) -> str:
        sentences = []
        if self.history:
            sentences.append(
                ngettext(
                    "{n} weighing is on the board already.",
                    "{n} weighings are on the board already.",
                    len(self.history),
                )
            )
        sentences.append(
            ngettext(
                "You have {n} weighing, and win when only your answer fits the results.",
                "You have {n} weighings, and win when only your answer fits the results.",
                self.weighings_left,
            )
        )
        if self.devious:
            sentences.append(
                _(
                    "This scale never lies, but always gives the result that is worst for you, "
                    "so only a plan that always works can win."
                )
            )
        return " ".join(sentences)

    def rules(self) -> str:
        how_to_move = _("Load the pans and tap Weigh, or type `/weigh 1 vs 2`. Accuse names the fake.")
        return "\n".join([self._task(), self._budget_and_scale(), how_to_move])

    def how_to_type(self) -> str:
        return _("Load the pans equally, as in `/weigh 1,2 vs 3,4`, and then `/accuse`.")

    def example(self, verb: str) -> str:
        if verb == "accuse":
            return sample_accusation(self.setup)
        return "1,2 vs 3,4" if self.setup.pan_limit > 1 else "1 vs 2"

    def caption(self, with_rules: bool) -> str:
        lines = []
        if not with_rules:
            lines.append(self._task())
            lines.append(ngettext("{n} weighing left", "{n} weighings left", self.weighings_left))
        if self.is_open and self.weighing_cost and self.weighings_left > self._free_weighings:
            lines.append(self._prices())
        if self.setup.is_marathon:
            on_offer = " ".join(f"{medal} {most}" for medal, most in medals(self.setup).items())
            lines.append(_("At most 3 coins a pan · weighings for a medal: {medals}", medals=on_offer))
        if self.marks and not self.ending:
            lines.append(_("-# Ticked: genuine. + may be heavy, − may be light, ! is fake."))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        if self.mistake:
            lines.append(self.mistake)
        if self.ending:
            lines += self.ending.sentences(self.setup, weighings=len(self.history))
        return "\n".join(lines)

    def _prices(self) -> str:
        if not self._free_weighings:
            return _("Another weighing costs {cost} points.", cost=self.weighing_cost)
        return ngettext(
            "The next weighing is free. Any after that costs {cost} points.",
            "The next {n} weighings are free. Any after that costs {cost} points.",
            self._free_weighings,
            cost=self.weighing_cost,
        )

    def prompt(self) -> str:
        if self.setup.coins > MENU_SIZE:
            return ""
        if self._accusation:
            return self._accusation.prompt(self.setup)
        return drafts.pans_prompt(self.pans)

    def hint_price(self) -> int:
        return self.hint_cost

    def news(self, move: Move, outcome: Outcome) -> str:
        if not move.startswith("weigh"):
            return ""
        if outcome == ">":
            return _("The left pan sank.")
        if outcome == "<":
            return _("The right pan sank.")
        return _("The pans balance.")

    def _numbered_history(self) -> list[str]:
        return [f"{number}. {line}" for number, line in enumerate(write_history(self.history), 1)]

    def diagram(self) -> str:
        all_coins = write_coins(range(1, self.setup.total + 1))
        lines = [f"( {all_coins} )", *self._numbered_history()]
        if any(self.pans):
            lines.append(f"{len(self.history) + 1}. {write_pans(self.pans, '?')}")
        for mark, sign in picture.SIGNS.items():
            coins = [coin for coin, its_mark in self.marks.items() if its_mark == mark]
            if coins:
                lines.append(f"{sign} {write_coins(coins)}")
        return "\n".join(lines)

    def files(self) -> dict[str, bytes]:
        """The history, where it outgrows the picture."""
        if picture.shows_all(self.history):
            return {}
        return {"weighings.txt": "\n".join(self._numbered_history()).encode()}

    def picture(self) -> bytes:
        """The balance holds the pans that are being loaded, or else the latest weighing."""
        pans = self.pans
        tilt = ""
        if self.history and not any(self.pans):
            pans = self.history[-1].pans
            tilt = self.history[-1].result
        return picture.draw(
            coins=self.setup.total,
            pans=pans,
            tilt=tilt,
            history=self.history,
            budget=self.budget,
            marks=self._drawn_marks(),
            free=self.par if self.weighing_cost else None,
        )

    def _drawn_marks(self) -> dict[int, str]:
        truth = self.ending.truth if self.ending else None
        if truth:
            return dict.fromkeys(truth.fakes, "fake")
        marks = dict(self.marks)
        if self.setup.spare:
            marks[self.setup.total] = "genuine"
        return marks | dict.fromkeys(self.accused or (), "accused")

    def alt(self) -> str:
        board = _(
            "A balance and {n} coins. Weighings: {weighed}.",
            n=self.setup.total,
            weighed="; ".join(self._numbered_history()) or "-",
        )
        if not any(self.pans):
            return board
        return board + " " + _("On the pans: {pans}.", pans=write_pans(self.pans))

    def controls(self) -> Rows:
        can_weigh = self.weighings_left > 0
        price = self.weighing_cost if can_weigh and not self._free_weighings else 0
        if self.setup.coins > MENU_SIZE:
            return controls.for_typing(can_weigh, price)
        if self._accusation:
            return controls.for_accusing(self.setup, self._accusation, can_weigh)
        return controls.for_weighing(self.setup, self.pans, price)
