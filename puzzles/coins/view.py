"""What a coin weigher sees: the weighings, and the fakes only once the game is over."""

from dataclasses import asdict, dataclass
from typing import Any

from puzzles.coins import blocks, controls, drafts, judge, picture
from puzzles.coins.notation import name_world, ranges, sample_accusation, write_pans
from puzzles.coins.scale import Coins, History, Pans, Setup, World
from puzzles.contract import Move, Outcome, Status, View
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
# A marathon's medal is for doing as well as the block plan does with blocks of up to so many coins.
_MEDALS = {"🥇": 14, "🥈": 6, "🥉": 4}


@dataclass(frozen=True)
class Ending:
    """What may be shown once the game is over."""

    status: Status
    secret: World | None
    accused: World | None
    rival: World | None

    @property
    def truth(self) -> World | None:
        """The real fakes. Under the devious scale there are none, unless the player has proved some."""
        if self.secret:
            return self.secret
        return self.accused if self.status is Status.WON else None


@dataclass(frozen=True)
class CoinsView(View):
    setup: Setup
    budget: int
    history: History
    devious: bool
    marks: dict[int, str]
    hint: str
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
    def left(self) -> int:
        """How many weighings remain."""
        return self.budget - len(self.history)

    @property
    def _free(self) -> int:
        """How many more weighings cost no points."""
        return max(0, self.par - len(self.history))

    @property
    def _answer(self) -> drafts.Answer | None:
        return None if self.accused is None else drafts.Answer(self.accused, self.claim)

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

    def _terms(self) -> str:
        """The budget, and the kind of scale."""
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
                self.left,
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
        return "\n".join([self._task(), self._terms(), how_to_move])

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
            lines.append(ngettext("{n} weighing left", "{n} weighings left", self.left))
        if self.is_open and self.weighing_cost and self.left > self._free:
            lines.append(self._prices())
        if self.setup.is_marathon:
            medals = " ".join(f"{medal} {most}" for medal, most in self._medals().items())
            lines.append(_("At most 3 coins a pan · weighings for a medal: {medals}", medals=medals))
        if self.marks and not self.ending:
            lines.append(_("-# Ticked: genuine. + may be heavy, − may be light, ! is fake."))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        if self.mistake:
            lines.append(self.mistake)
        if self.ending:
            lines += self._account(self.ending)
        return "\n".join(lines)

    def _prices(self) -> str:
        if not self._free:
            return _("Another weighing costs {cost} points.", cost=self.weighing_cost)
        return ngettext(
            "The next weighing is free. Any after that costs {cost} points.",
            "The next {n} weighings are free. Any after that costs {cost} points.",
            self._free,
            cost=self.weighing_cost,
        )

    def prompt(self) -> str:
        if self.setup.coins > MENU_SIZE:
            return ""
        if self._answer:
            return self._answer.prompt(self.setup)
        return drafts.pans_prompt(self.pans)

    def hint_price(self) -> int:
        return self.hint_cost

    def _medals(self) -> dict[str, int]:
        """The most weighings that earn each medal, the best medal first."""
        return {medal: blocks.cost(self.setup.coins, size) for medal, size in _MEDALS.items()}

    def _account(self, ending: Ending) -> list[str]:
        """How things stood, once the game is over."""
        example = ending.rival or ending.secret
        if self.setup.is_riddle and example and ending.status is not Status.LUCKY:
            return [self._why_impossible(example)]

        lines = []
        if ending.secret:
            lines.append(_("The truth: {world}.", world=self._name(ending.secret)))
        if ending.rival and ending.accused:
            rival = self._name(ending.rival)
            if ending.secret:
                lines.append(_("But {world} fitted the weighings too.", world=rival))
            else:
                lines.append(_("For example, {world} fits every weighing.", world=rival))
        if ending.status is Status.WON and self.setup.is_marathon:
            used = len(self.history)
            earned = [medal for medal, most in self._medals().items() if used <= most]
            if earned:
                lines.append(_("{medal} A medal, for {n} weighings.", medal=earned[0], n=used))
        return lines

    def _why_impossible(self, world: World) -> str:
        return _(
            "It is impossible. No weighing can tell **{one}** from **{other}**.",
            one=self._name(world),
            other=self._name(judge.twin(self.setup, world)),
        )

    def _name(self, world: World) -> str:
        return name_world(self.setup, world)

    def news(self, move: Move, outcome: Outcome) -> str:
        if not move.startswith("weigh"):
            return ""
        if outcome == ">":
            return _("The left pan sank.")
        if outcome == "<":
            return _("The right pan sank.")
        return _("The pans balance.")

    def _weighed(self) -> list[str]:
        return [
            f"{number}. {write_pans(weighing.pans, weighing.result)}"
            for number, weighing in enumerate(self.history, 1)
        ]

    def diagram(self) -> str:
        all_coins = ranges(range(1, self.setup.total + 1))
        lines = [f"( {all_coins} )", *self._weighed()]
        if any(self.pans):
            lines.append(f"{len(self.history) + 1}. {write_pans(self.pans, '?')}")
        for mark, sign in picture.SIGNS.items():
            coins = [coin for coin, its_mark in self.marks.items() if its_mark == mark]
            if coins:
                lines.append(f"{sign} {ranges(coins)}")
        return "\n".join(lines)

    def files(self) -> dict[str, bytes]:
        """The history, where it outgrows the picture."""
        if picture.shows_all(self.history):
            return {}
        return {"weighings.txt": "\n".join(self._weighed()).encode()}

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
            weighed="; ".join(self._weighed()) or "-",
        )
        if not any(self.pans):
            return board
        return board + " " + _("On the pans: {pans}.", pans=write_pans(self.pans))

    def controls(self) -> Rows:
        can_weigh = self.left > 0
        price = self.weighing_cost if can_weigh and not self._free else 0
        if self.setup.coins > MENU_SIZE:
            return controls.forms(can_weigh, price)
        if self._answer:
            return controls.accusing(self.setup, self._answer, can_weigh)
        return controls.weighing(self.setup, self.pans, price)
