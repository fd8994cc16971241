"""What a coin weigher sees: the weighings, and the fakes only once the game is over."""

from dataclasses import asdict, dataclass
from typing import Any

from puzzles.coins import blocks, judge, picture
from puzzles.coins.notation import IMPOSSIBLE, ranges, write_pans
from puzzles.coins.scale import Coins, History, Pans, Setup, World
from puzzles.contract import Move, Outcome, Status, View
from puzzles.controls import MENU_SIZE, Button, Choice, Menu, Rows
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
_MEDALS = {"🥇": 14, "🥈": 6, "🥉": 4}  # Each is for matching the plan with blocks of up to so many coins.


@dataclass(frozen=True)
class Ending:
    status: Status
    secret: World | None
    accused: World | None
    rival: World | None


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

    @property
    def left(self) -> int:
        return self.budget - len(self.history)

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
        parts = [
            _(_TASKS[setup.kind], n=setup.coins),
            _("More than half are genuine.") * setup.majority,
            _("Coin {coin} is a spare, known to be genuine.", coin=setup.total) * setup.spare,
        ]
        return " ".join(filter(None, parts))

    def rules(self) -> str:
        rule = ngettext(
            "You have {n} weighing, and your answer must be proved.",
            "You have {n} weighings, and your answer must be proved.",
            self.left,
        )
        if self.history:
            rule = (
                ngettext(
                    "{n} weighing is on the board already.",
                    "{n} weighings are on the board already.",
                    len(self.history),
                )
                + " "
                + rule
            )
        if self.devious:
            rule += " " + _(
                "The scale is devious: it never lies, but always gives the worst result, "
                "so only a plan that always works can win."
            )
        return "\n".join(
            [self._task(), rule, _("Load the pans equally, as in `/weigh 1,2 vs 3,4`, and then `/accuse`.")]
        )

    def caption(self, with_rules: bool) -> str:
        lines = (
            []
            if with_rules
            else [self._task(), ngettext("{n} weighing left", "{n} weighings left", self.left)]
        )
        if self.setup.is_marathon:
            medals = " ".join(
                f"{medal} {blocks.cost(self.setup.coins, size)}" for medal, size in _MEDALS.items()
            )
            lines.append(_("At most 3 coins a pan · medals: {medals}", medals=medals))
        if self.marks and not self.ending:
            lines.append(_("-# Ticked: genuine. + may be heavy, − may be light, ! is fake."))
        if self.hint:
            lines.append(f"💡 {self.hint}")
        return "\n".join([*lines, *(self._account(self.ending) if self.ending else ())])

    def _account(self, ending: Ending) -> list[str]:
        """How things stood, once the game is over."""
        lines, world = [], ending.rival or ending.secret
        if self.setup.is_riddle and world and ending.status is not Status.LUCKY:
            one, other = self._name(world), self._name(judge.twin(self.setup, world))
            return [
                _("It is impossible. No weighing can tell **{one}** from **{other}**.", one=one, other=other)
            ]
        if ending.status is Status.LOST and not ending.accused:
            lines.append(_("It was possible, because most coins are genuine."))
        if ending.secret:
            lines.append(_("The truth: {world}.", world=self._name(ending.secret)))
        if ending.rival and ending.accused:
            lines.append(
                _("But {world} fitted the weighings too.", world=self._name(ending.rival))
                if ending.secret
                else _("Not proved: {world} fits every weighing.", world=self._name(ending.rival))
            )
        if ending.status is Status.WON and self.setup.is_marathon:
            earned = [
                medal
                for medal, size in _MEDALS.items()
                if len(self.history) <= blocks.cost(self.setup.coins, size)
            ]
            lines += [
                _("{medal} A medal, for {n} weighings.", medal=medal, n=len(self.history))
                for medal in earned[:1]
            ]
        return lines

    def _name(self, world: World) -> str:
        coins = ngettext("coin {coins}", "coins {coins}", len(world.fakes), coins=ranges(world.fakes))
        if self.setup.kind == "odd":
            return coins
        return (
            _("{coins}, heavy", coins=coins) if world.weight == "heavy" else _("{coins}, light", coins=coins)
        )

    def news(self, move: Move, outcome: Outcome) -> str:
        if not move.startswith("weigh"):
            return ""
        return {">": _("The left pan sank."), "<": _("The right pan sank."), "=": _("The pans balance.")}[
            outcome
        ]

    def _weighed(self) -> list[str]:
        return [f"{n}. {write_pans((w.left, w.right), w.result)}" for n, w in enumerate(self.history, 1)]

    def diagram(self) -> str:
        lines = [f"( {ranges(range(1, self.setup.total + 1))} )", *self._weighed()]
        if any(self.pans):
            lines.append(f"{len(self.history) + 1}. {write_pans(self.pans, '?')}")
        for mark, sign in picture.SIGNS.items():
            if coins := [coin for coin, known in self.marks.items() if known == mark]:
                lines.append(f"{sign} {ranges(coins)}")
        return "\n".join(lines)

    def files(self) -> dict[str, bytes]:
        """The history, where it outgrows the picture."""
        if picture.shows_all(self.history):
            return {}
        return {"weighings.txt": "\n".join(self._weighed()).encode()}

    def picture(self) -> bytes:
        pans, tilt = self.pans, ""
        if self.history and not any(pans):
            last = self.history[-1]
            pans, tilt = (last.left, last.right), last.result
        marks = self.marks | ({self.setup.total: "genuine"} if self.setup.spare else {})
        if self.ending and (
            truth := self.ending.secret or (self.ending.status is Status.WON and self.ending.accused)
        ):
            marks = dict.fromkeys(truth.fakes, "fake")
        return picture.draw(self.setup.total, pans, tilt, self.history, self.budget, marks)

    def alt(self) -> str:
        return _(
            "A balance and {n} coins. Weighings: {weighed}.",
            n=self.setup.total,
            weighed="; ".join(self._weighed()) or "-",
        )

    def controls(self) -> Rows:
        if self.setup.coins > MENU_SIZE:
            weigh = Button(_("Weigh…"), "form weigh", "primary", disabled=not self.left)
            return [[weigh, Button(_("Accuse…"), "form accuse")], []]
        if self.accused is not None:
            return self._accusing(self.accused)
        left, right = self.pans
        pans = self.pans
        if (
            padded := self.setup.spare and abs(len(left) - len(right)) == 1
        ):  # A menu has no room for a 26th coin.
            spare = (self.setup.total,)
            pans = (left + spare, right) if len(left) < len(right) else (left, right + spare)
        ready = len(pans[0]) == len(pans[1]) > 0 and not set(left) & set(right)
        label = _("Weigh with the spare") if padded else _("Weigh")
        return [
            [self._menu(_("Left pan"), "left", left, self.setup.pan_limit, right)],
            [self._menu(_("Right pan"), "right", right, self.setup.pan_limit, left)],
            [
                Button(label, f"weigh {write_pans(pans)}", "primary", not ready),
                Button(_("Accuse…"), "pick mode accuse"),
            ],
            [],
        ]

    def _accusing(self, accused: Coins) -> Rows:
        setup = self.setup
        weights = {"heavy": _("Accuse: heavy"), "light": _("Accuse: light")}
        if setup.kind not in ("either", "mystery"):
            weights = {"": _("Accuse")}
        buttons = [
            Button(
                label, f"accuse {ranges(accused)} {weight}".strip(), "danger", len(accused) not in setup.fakes
            )
            for weight, label in weights.items()
        ]
        buttons += [Button(_("It is impossible"), f"accuse {IMPOSSIBLE}", "danger")] * (
            setup.kind == "mystery"
        )
        back = [Button(_("Back"), "pick mode weigh")] if self.left else []
        return [[self._menu(_("Choose what is fake"), "accused", accused, setup.fakes[-1])], buttons, back]

    def _menu(self, placeholder: str, key: str, picked: Coins, most: int, taken: Coins = ()) -> Menu:
        coins = [coin for coin in range(1, self.setup.coins + 1) if coin in picked or coin not in taken]
        choices = [Choice(str(coin), str(coin), coin in picked) for coin in coins]
        return Menu(placeholder, f"pick {key}", choices, least=0, most=most)
