"""Why an accusation did not win. It names no coin and no better move, so it is safe while a puzzle is sealed."""

from puzzles.coins.scale import History, Setup, World
from puzzles.i18n import _


def what_went_wrong(setup: Setup, history: History, accused: World | None, weighings_left: int) -> str:
    """One sentence on a game that was lost or lucky. `accused` is None if the player said `impossible`."""
    if accused is None:
        return _("It was possible, because most coins are genuine.")
    if number := _ruled_out_by(setup, history, accused):
        return _("Weighing {number} had ruled your answer out.", number=number)
    if weighings_left:
        return _("Your answer was a guess: another one fitted the weighings just as well.")
    return _("The weighings ran out while more than one answer still fitted them.")


def _ruled_out_by(setup: Setup, history: History, accused: World) -> int | None:
    """The number of the weighing after which the accusation could no longer be true, if there is one."""
    weights = setup.weights if setup.kind == "odd" else (accused.weight,)  # `odd` asks only for the coin.
    worlds = [World(accused.fakes, weight) for weight in weights]
    for number, weighing in enumerate(history, 1):
        worlds = [world for world in worlds if world.tilt(*weighing.pans) == weighing.result]
        if not worlds:
            return number
    return None
