"""Which solver takes each kind of puzzle, and how many coins it can manage."""

from importlib.util import find_spec

from puzzles.coins.rules.scale import MAX_COINS, History, Setup
from puzzles.coins.rules.state import Instance
from puzzles.coins.solver.knowledge import Knowledge
from puzzles.coins.solver.many_fakes import marathon
from puzzles.coins.solver.one_fake import OneFake
from puzzles.coins.solver.two_fakes import knowledge as two_fakes
from puzzles.errors import Illegal
from puzzles.i18n import _

_MOST_COINS = {"two": two_fakes.MOST_COINS, "many": marathon.MOST_COINS, "mystery": marathon.MOST_COINS}


def knowledge_of(setup: Setup, history: History = ()) -> Knowledge:
    """What a history proves, as worked out by the solver for this set-up."""
    if setup.is_marathon:
        return marathon.Marathon(setup, history)
    if setup.kind in ("many", "mystery"):
        # It needs numpy, which only a process that searches should load.
        from puzzles.coins.solver.many_fakes.knowledge import ManyFakes

        return ManyFakes(setup, history)
    if setup.kind == "two":
        return two_fakes.TwoFakes(setup, history)
    return OneFake(setup, history)


def known_at_start(instance: Instance) -> Knowledge:
    """What the opening weighings prove."""
    return knowledge_of(instance.setup, instance.opening)


def check_setup(setup: Setup, least: int = 1) -> None:
    """Refuse a set-up that is no puzzle, or is beyond its solver."""
    most = _MOST_COINS.get(setup.kind, MAX_COINS)
    # A genuine majority takes two genuine coins beside the one fake.
    least = max(least, 3 if setup.majority else setup.fewest_fakes)
    if not least <= setup.coins <= most:
        raise Illegal(_("With that kind there can be {least} to {most:,} coins.", least=least, most=most))
    if setup.is_marathon and not find_spec("pysat"):
        raise Illegal(_("Above 12 coins that kind needs python-sat, which this computer does not have."))
    if setup.majority and setup.kind != "mystery":
        raise Illegal(_("`majority` goes only with `kind:mystery`."))
    if setup.is_riddle and setup.spare:
        raise Illegal(_("A mystery has a spare coin only with `majority:yes`."))
