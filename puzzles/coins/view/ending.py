"""What is said once a game is over: the truth, a medal, and why an accusation did not win."""

from dataclasses import dataclass

from puzzles.coins.notation.writer import name_world
from puzzles.coins.rules.scale import History, Setup, World, twin
from puzzles.coins.rules.state import Instance, State, weighings_left
from puzzles.coins.solver.many_fakes import block_plan
from puzzles.contract import Status
from puzzles.i18n import _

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

    def sentences(self, setup: Setup, weighings: int) -> list[str]:
        """The truth, any other answer that fitted, and the medal that so many weighings earn."""
        example = self.rival or self.secret
        if setup.is_riddle and example and self.status is not Status.LUCKY:
            return [_why_impossible(setup, example)]

        lines = []
        if self.secret:
            lines.append(_("The truth: {world}.", world=name_world(setup, self.secret)))
        if self.rival and self.accused:
            rival = name_world(setup, self.rival)
            if self.secret:
                lines.append(_("This fitted too: {world}.", world=rival))
            else:
                lines.append(_("An answer that fits: {world}.", world=rival))
        if self.status is Status.WON and setup.is_marathon:
            earned = [medal for medal, most in medals(setup).items() if weighings <= most]
            if earned:
                lines.append(_("{medal} A medal, for {n} weighings.", medal=earned[0], n=weighings))
        return lines


def medals(setup: Setup) -> dict[str, int]:
    """The most weighings that earn each medal, the best medal first."""
    return {medal: block_plan.cost(setup.coins, size) for medal, size in _MEDALS.items()}


def _why_impossible(setup: Setup, world: World) -> str:
    return _(
        "It is impossible. No weighing can tell **{one}** from **{other}**.",
        one=name_world(setup, world),
        other=name_world(setup, twin(setup, world)),
    )


def what_went_wrong(instance: Instance, state: State) -> str:
    """One sentence on a game that was lost or lucky, and none on any other.

    It names no coin and no better move, so it can be shown while the puzzle is still sealed.
    """
    if state.status not in (Status.LOST, Status.LUCKY):
        return ""
    if state.accused is None:  # The player said `impossible`.
        return _("It was possible, because most coins are genuine.")
    if number := ruled_out_by(instance.setup, state.history, state.accused):
        return _("Weighing {number} had ruled your answer out.", number=number)
    if weighings_left(instance, state):
        return _("Your answer was a guess: more than one fitted.")
    return _("The weighings ran out while more than one answer fitted.")


def ruled_out_by(setup: Setup, history: History, accused: World) -> int | None:
    """The number of the weighing after which the accusation could no longer be true, if there is one."""
    weights = setup.weights if setup.kind == "odd" else (accused.weight,)  # `odd` asks only for the coin.
    worlds = [World(accused.fakes, weight) for weight in weights]
    for number, weighing in enumerate(history, 1):
        worlds = [world for world in worlds if world.tilt(*weighing.pans) == weighing.result]
        if not worlds:
            return number
    return None
