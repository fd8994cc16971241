"""The menus and buttons under a coins board. The last row is left short, for the host's Hint and Resign."""

from puzzles.coins.notation import IMPOSSIBLE, ranges, write_pans
from puzzles.coins.scale import Coins, Pans, Setup
from puzzles.controls import Button, Choice, Menu, Rows
from puzzles.i18n import _


def forms(can_weigh: bool) -> Rows:
    """For more coins than a menu holds: buttons that open a form to type in."""
    weigh = Button(_("Weigh…"), action="form weigh", style="primary", disabled=not can_weigh)
    accuse = Button(_("Accuse…"), action="form accuse")
    return [[weigh, accuse], []]


def weighing(setup: Setup, pans: Pans) -> Rows:
    """A menu for each pan, and a button that weighs them once they are loaded equally."""
    left, right = pans
    left_menu = _menu(setup, _("Left pan"), key="left", picked=left, most=setup.pan_limit, taken=right)
    right_menu = _menu(setup, _("Right pan"), key="right", picked=right, most=setup.pan_limit, taken=left)
    accuse = Button(_("Accuse…"), action="pick mode accuse")
    return [[left_menu], [right_menu], [_weigh_button(setup, left, right), accuse], []]


def _weigh_button(setup: Setup, left: Coins, right: Coins) -> Button:
    """The spare is in neither menu, which has no room for a 26th coin. It joins a pan that is one coin short."""
    overlap = set(left) & set(right)
    label = _("Weigh")
    if setup.spare and abs(len(left) - len(right)) == 1:
        label = _("Weigh with the spare")
        if len(left) < len(right):
            left = (*left, setup.total)
        else:
            right = (*right, setup.total)
    ready = len(left) == len(right) > 0 and not overlap
    return Button(label, action=f"weigh {write_pans((left, right))}", style="primary", disabled=not ready)


def accusing(setup: Setup, accused: Coins, can_weigh: bool) -> Rows:
    """A menu for the fakes, and a button for each answer that can be given."""
    menu = _menu(setup, _("Choose what is fake"), key="accused", picked=accused, most=setup.most_fakes)

    coins = ranges(accused)
    if setup.asks_weight:
        answers = {f"{coins} heavy": _("Accuse: heavy"), f"{coins} light": _("Accuse: light")}
    else:
        answers = {coins: _("Accuse")}
    ready = len(accused) in setup.fakes
    buttons = [
        Button(label, action=f"accuse {answer}".strip(), style="danger", disabled=not ready)
        for answer, label in answers.items()
    ]
    if setup.kind == "mystery":
        buttons.append(Button(_("It is impossible"), action=f"accuse {IMPOSSIBLE}", style="danger"))

    back = [Button(_("Back"), action="pick mode weigh")] if can_weigh else []
    return [[menu], buttons, back]


def _menu(setup: Setup, placeholder: str, key: str, picked: Coins, most: int, taken: Coins = ()) -> Menu:
    """Every coin but those `taken` by the other pan. What is picked goes into the draft, under `key`."""
    choices = [
        Choice(label=str(coin), value=str(coin), picked=coin in picked)
        for coin in range(1, setup.coins + 1)
        if coin in picked or coin not in taken
    ]
    return Menu(placeholder, action=f"pick {key}", choices=choices, least=0, most=most)
