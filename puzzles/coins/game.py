"""Coins as a game: weighings against a budget, hints, and the verdict on an accusation."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.coins.notation import read_coins, read_pans, read_world, write_pans, write_world
from puzzles.coins.scale import KINDS, MAX_COINS, History, Setup, Weighing, World
from puzzles.coins.single import Suspects
from puzzles.coins.view import CoinsView
from puzzles.contract import Draft, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally
from puzzles.errors import Illegal
from puzzles.i18n import N_, _

EXTRA_WEIGHING_COST = 25
HINT_COST = 15
_LEVELS = {"easy": Setup("heavy", 9), "medium": Setup("light", 24), "hard": Setup("either", 12)}


@dataclass(frozen=True)
class Instance:
    setup: Setup
    par: int
    budget: int
    secret: World
    opening: History = ()  # Weighings that are on the board at the start. They count in par and budget.


@dataclass(frozen=True)
class State:
    history: History = ()
    hints: int = 0
    hint: Outcome = ""
    status: Status = Status.OPEN
    rival: World | None = None


class Coins(Puzzle[Instance, State]):
    name = "coins"
    title = N_("Coins")
    emoji = "🪙"
    instance_type = Instance
    state_type = State

    def make(self, options: Options, seed: int) -> Instance:
        level = options.get("level")
        usual = _LEVELS[level] if level else Setup("heavy", 12)
        setup = Setup(options.get("kind", usual.kind), options.get("coins", usual.coins))
        if not 2 <= setup.coins <= MAX_COINS:
            raise Illegal(_("There can be 2 to {most:,} coins.", most=MAX_COINS))
        suspects = Suspects.after(setup, ())
        if (par := suspects.needed()) is None:
            raise Illegal(_("Two coins cannot show which of them is the fake. Try `coins:3`."))
        return Instance(setup, par, par + (level == "easy"), Random(seed).choice(suspects.worlds()))

    def ranked(self, options: Options, seed: int) -> Instance:
        rng, level = Random(seed), options["level"]
        setup = Setup(rng.choice(("heavy", "light") if level == "easy" else KINDS), rng.randrange(15, 26))
        coins = rng.sample(range(1, setup.coins + 1), 2 * rng.randrange(4, 8))
        left, right = tuple(sorted(coins[::2])), tuple(sorted(coins[1::2]))
        opening = (Weighing(left, right, rng.choice("<>")),)
        suspects = Suspects.after(setup, opening)
        par = 1 + (suspects.needed() or 0)
        return Instance(setup, par, par + (level == "easy"), rng.choice(suspects.worlds()), opening)

    def start(self, instance: Instance) -> State:
        return State(instance.opening)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        if verb == "undo":
            raise Illegal(_("Coins has no undo: what a weighing showed cannot be unseen."))
        if verb == "weigh":
            if len(state.history) >= instance.budget:
                raise Illegal(_("The budget is spent, so only an accusation remains: `/accuse`."))
            text = " vs ".join(options[side] for side in ("left", "right") if side in options)
            return f"weigh {write_pans(read_pans(text, instance.setup))}"
        if verb == "accuse":
            text = f"{options.get('coins', '')} {options.get('weight', '')}"
            return f"accuse {write_world(read_world(text, instance.setup))}"
        return verb

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        verb, _space, text = move.partition(" ")
        if verb == "weigh":
            return instance.secret.tilt(*read_pans(text, instance.setup))
        suspects = Suspects.after(instance.setup, state.history)
        if verb == "accuse":
            accused = read_world(text, instance.setup)
            if accused != instance.secret:
                return "lost"
            rivals = [world for world in suspects.worlds() if world != accused]
            rivals.sort(key=lambda world: world.fakes == accused.fakes)  # Prefer another coin.
            return f"lucky {write_world(rivals[0])}" if rivals else "won"
        needed = suspects.needed()
        if needed == 0:
            return f"accuse {write_world(suspects.worlds()[0])}"
        if needed is None or needed > instance.budget - len(state.history):
            return "lost"
        return f"weigh {write_pans(suspects.best())}"

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, _space, text = move.partition(" ")
        if verb == "hint":
            return replace(state, hint=outcome, hints=state.hints + (outcome != state.hint))
        if verb == "weigh":
            weighing = Weighing(*read_pans(text, instance.setup), outcome)
            return replace(state, history=(*state.history, weighing), hint="")
        status, _space, rival = outcome.partition(" ")
        return replace(
            state, status=Status(status), hint="", rival=read_world(rival, instance.setup) if rival else None
        )

    def tally(self, instance: Instance, state: State) -> Tally:
        extra = max(0, len(state.history) - instance.par)
        merit = 100 - EXTRA_WEIGHING_COST * extra - HINT_COST * state.hints
        return Tally(
            state.status,
            len(state.history) - len(instance.opening),
            instance.par - len(instance.opening),
            state.hints,
            merit,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        return Review(
            "\n".join(
                f"{n}. `{move}` {outcome}" for n, (move, outcome) in enumerate(log, 1) if move != "hint"
            )
        )

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> CoinsView:
        setup = instance.setup
        left, right, accused = (read_coins(draft.get(key, ""), setup) for key in ("left", "right", "accused"))
        accusing = draft.get("mode") == "accuse" or len(state.history) == instance.budget
        return CoinsView(
            setup,
            instance.budget,
            state.history,
            state.hint,
            pans=(left, right),
            accused=accused if accusing else None,
            truth=instance.secret if reveal else None,
            rival=state.rival if reveal else None,
        )
