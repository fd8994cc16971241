"""The menus and buttons under a coins board.

Weighing and accusing both take three rows, so the host's Hint and Resign keep their places in the fourth.

Pans are loaded from menus, so a player waits for the bot once a pan. With a button for each coin, they would wait
once a coin.
"""

from puzzles.coins.notation.writer import IMPOSSIBLE, write_pans
from puzzles.coins.rules.scale import Coins, Pans, Setup
from puzzles.coins.view.drafts import DraftAccusation, is_ready
from puzzles.controls import Button, Choice, Menu, Rows
from puzzles.i18n import _


def for_typing(can_weigh: bool, price: int) -> Rows:
    """For more coins than a menu holds: buttons that open a form to type in."""
    label = _priced(_("Weigh…"), price)
    weigh = Button(label, action="form weigh", style="primary", disabled=not can_weigh)
    accuse = Button(_("Accuse…"), action="form accuse")
    return [[weigh, accuse], []]


def for_weighing(setup: Setup, pans: Pans, price: int) -> Rows:
    """A menu for each pan, and a button that weighs them once they are loaded equally."""
    left, right = pans
    left_menu = _menu(setup, _("Left pan"), key="left", picked=left, most=setup.pan_limit, taken=right)
    right_menu = _menu(setup, _("Right pan"), key="right", picked=right, most=setup.pan_limit, taken=left)
    weigh = Button(
        _priced(_("Weigh"), price),
        action=f"weigh {write_pans(pans)}",
        style="primary",
        disabled=not is_ready(pans),
    )
    accuse = Button(_("Accuse…"), action="pick mode accuse")
    return [[left_menu], [right_menu], [weigh, accuse], []]


def _priced(label: str, price: int) -> str:
    return f"{label} −{price}" if price else label


def for_accusing(setup: Setup, answer: DraftAccusation, can_weigh: bool) -> Rows:
    """Only one button ends the game, and only with an answer that is on the board already."""
    menu = _menu(setup, _("Choose what is fake"), key="accused", picked=answer.coins, most=setup.most_fakes)
    spelled = answer.spelled(setup)
    confirm = Button(_("Give this answer"), f"accuse {spelled}".strip(), style="danger", disabled=not spelled)
    back = Button(_("Back"), action="pick mode weigh", disabled=not can_weigh)
    if setup.asks_weight:
        return [[menu], _claim_buttons(setup, answer.claim), [confirm, back], []]
    return [[menu], [confirm], [back], []]


def _claim_buttons(setup: Setup, picked: str) -> list[Button]:
    labels = {"heavy": _("Heavy"), "light": _("Light")}
    if setup.kind == "mystery":
        labels[IMPOSSIBLE] = _("Impossible")
    return [
        Button(
            label=f"✓ {label}" if claim == picked else label,
            action=f"pick claim {claim}",
            style="primary" if claim == picked else "secondary",
        )
        for claim, label in labels.items()
    ]


def _menu(setup: Setup, placeholder: str, key: str, picked: Coins, most: int, taken: Coins = ()) -> Menu:
    """Every coin but those `taken` by the other pan. What is picked goes into the draft, under `key`."""
    choices = [
        Choice(label=str(coin), value=str(coin), picked=coin in picked)
        for coin in range(1, setup.coins + 1)
        if coin in picked or coin not in taken
    ]
    return Menu(placeholder, action=f"pick {key}", choices=choices, least=0, most=min(most, len(choices)))
