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
from puzzles.coins.view import controls, drafts, marks, picture
from puzzles.coins.view.ending import Ending, medals
from puzzles.contract import Move, Outcome, View
from puzzles.controls import MENU_SIZE, Rows
from puzzles.i18n import N_, _, ngettext

_TASKS = {
    "heavy": N_("One of {n} coins is a heavy fake."),
    "light": N_("One of {n} coins is a light fake."),
    "either": N_("One of {n} coins is fake. Which, and is it heavy or light?"),
    "odd": N_("One of {n} coins is fake, heavy or light. Name the coin only."),
    "two": N_("Two of {n} coins are identical heavy fakes."),
    "many": N_("One or more of {n} coins are identical heavy fakes."),
    "mystery": N_("One or more of {n} coins are identical fakes, heavy or light."),
}
_ROOM_UNDER_THE_RULES = 400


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
    given: int = 0  # The weighings that were on the board at the start.
    answers: int | None = None  # How many still fit, in a game that has marks.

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
        task = _(_TASKS[setup.kind], n=setup.coins)
        if setup.majority:
            task = _("{task} Most are genuine.", task=task)
        if setup.spare:
            task = _("{task} Spare coin {coin} is genuine.", task=task, coin=setup.total)
        return task

    def rules(self) -> str:
        rule = _("Weigh until only one answer fits, then accuse.")
        how = _("Load the pans equally and tap Weigh, or type `/weigh 1 vs 2`. A guess earns nothing.")
        return "\n".join([self._task(), rule, self._with_impossible(how)])

    def how_to_type(self) -> str:
        return self._with_impossible(
            _("Load the pans equally, as in `/weigh 1,2 vs 3,4`, and then `/accuse`.")
        )

    def _with_impossible(self, how: str) -> str:
        if self.setup.kind != "mystery":
            return how
        return _("{how} If nothing can be proved, `/accuse impossible`.", how=how)

    def example(self, verb: str) -> str:
        if verb == "accuse":
            return sample_accusation(self.setup)
        return "1,2 vs 3,4" if self.setup.pan_limit > 1 else "1 vs 2"

    def caption(self, with_rules: bool) -> str:
        if not self.is_open:
            truth = self.ending.sentences(self.setup, weighings=len(self.history)) if self.ending else []
            return "\n".join(filter(None, [self.mistake, *truth, f"-# {self._task()}"]))
        lines = [] if with_rules else [self._task()]
        lines.append(self._budget())
        if self.setup.is_marathon:
            on_offer = " ".join(f"{medal} {most}" for medal, most in medals(self.setup).items())
            lines.append(_("At most 3 coins a pan · weighings for a medal: {medals}", medals=on_offer))
        if self.answers and not (with_rules or self.hint):
            lines.append(self._method(self.answers))
        elif self.devious:
            lines.append(_("-# The scale gives the worst true result."))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        elif self.marks:
            lines.append(marks.legend(self.marks))
        return "\n".join(lines)

    def _method(self, answers: int) -> str:
        """Each weighing has three results, so it must leave no more answers than the later ones can tell apart."""
        if answers == 1:
            return _("One answer fits. Accuse it.")
        later = (self._free_weighings or self.weighings_left) - 1
        if later < 0 or answers > 3 ** (later + 1):
            return _("{answers} answers fit.", answers=answers)
        return _(
            "{answers} answers fit. Leave at most {most}.", answers=answers, most=min(3**later, answers - 1)
        )

    def _budget(self) -> str:
        count = self.weighings_left
        left = ngettext("**{n} weighing left**", "**{n} weighings left**", count)
        if not self.weighing_cost or count <= self._free_weighings:
            return left
        if self._free_weighings:
            return _("{left} · {n} free", left=left, n=self._free_weighings)
        price = ngettext("costs {cost}", "{cost} points each", count, cost=self.weighing_cost)
        return f"{left} · {price}"

    def prompt(self) -> str:
        if self.setup.coins > MENU_SIZE:
            return ""
        if self._accusation:
            return self._accusation.prompt(self.setup)
        if self.hint and (drafts.is_ready(self.pans) or not any(self.pans)):
            return ""  # The hint says what to do.
        return drafts.pans_prompt(self.setup, self.pans)

    def prefill(self, option: str) -> str:
        """With more coins than a menu holds, a hinted move waits in the form."""
        if option == "coins" and self._accusation:
            return self._accusation.spelled(self.setup)
        return write_pans(self.pans) if option == "left" and drafts.is_ready(self.pans) else ""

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
        lines += [
            f"{marks.SIGNS[mark]} {coins}" for mark, coins in marks.grouped(self._drawn_marks()).items()
        ]
        return "\n".join(lines)

    def files(self) -> dict[str, bytes]:
        """The history, where it outgrows the picture."""
        if picture.shows_all(self.history):
            return {}
        return {"weighings.txt": "\n".join(self._numbered_history()).encode()}

    def picture(self) -> bytes:
        is_loading = self.is_open and not self._accusation
        return picture.draw(
            coins=self.setup.total,
            history=self.history,
            marks=self._drawn_marks(),
            pans=self.pans if is_loading or not self.history else None,
            needs_table=bool(self.marks),
            room=picture.ROOM if len(self.history) > self.given else _ROOM_UNDER_THE_RULES,
        )

    def _drawn_marks(self) -> dict[int, str]:
        truth = self.ending.truth if self.ending else None
        if truth:
            return dict.fromkeys(truth.fakes, "fake")
        spare = {self.setup.total: "genuine"} if self.setup.spare else {}
        return self.marks | spare | dict.fromkeys(self.accused or (), "accused")

    def alt(self) -> str:
        board = _(
            "A balance and {n} coins. Weighings: {weighed}.",
            n=self.setup.total,
            weighed="; ".join(self._numbered_history()) or "-",
        )
        loaded = [_("On the pans: {pans}.", pans=write_pans(self.pans))] if any(self.pans) else []
        return "\n".join([board, *loaded, *marks.in_words(self._drawn_marks())])

    def controls(self) -> Rows:
        can_weigh = self.weighings_left > 0
        price = self.weighing_cost if can_weigh and not self._free_weighings else 0
        if self.setup.coins > MENU_SIZE:
            return controls.for_typing(can_weigh, price)
        if self._accusation:
            return controls.for_accusing(self.setup, self._accusation, can_weigh)
        return controls.for_weighing(self.setup, self.pans, price)
