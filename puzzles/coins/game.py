"""Coins as a game: weighings against a budget, hints, and the verdict on an accusation."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.coins import advice, generator, judge
from puzzles.coins.generator import Instance
from puzzles.coins.lesson import LESSON
from puzzles.coins.notation import IMPOSSIBLE, read_coins, read_pans, read_world, write_pans, write_world
from puzzles.coins.scale import KINDS, History, Weighing, World
from puzzles.coins.view import CoinsView, Ending
from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.i18n import N_, _

EXTRA_WEIGHING_COST = 25
MARATHON_WEIGHING_COST = 2
HINT_COST = 10


@dataclass(frozen=True)
class State:
    history: History = ()
    hints: Hints = Hints()
    status: Status = Status.OPEN
    accused: World | None = None
    rival: World | None = None  # A world that fits the weighings and tells against the accusation.


class Coins(Puzzle[Instance, State]):
    name = "coins"
    title = N_("Coins")
    emoji = "🪙"
    instance_type = Instance
    state_type = State
    about = N_("Find the counterfeit coin with a balance")
    example = "kind:either coins:12"
    options = (
        level_option(),
        OptionSpec("kind", N_("What is known about the fakes"), choices=KINDS),
        OptionSpec("coins", N_("How many coins"), "number"),
        OptionSpec(
            "scale",
            N_("A fixed fake, or a scale that always gives the worst result"),
            choices=("fixed", "devious"),
        ),
        OptionSpec("spare", N_("Add one coin that is known to be genuine"), "flag"),
        OptionSpec("majority", N_("For mystery: promise that most coins are genuine"), "flag"),
    )
    verbs = (
        Verb(
            "weigh",
            N_("Weigh some coins against others"),
            example="1-4 vs 5-8",
            options=(
                OptionSpec("left", N_("The left pan, such as 1-4"), required=True),
                OptionSpec("right", N_("The right pan, such as 5,6,7,8"), required=True),
            ),
        ),
        Verb(
            "accuse",
            N_("Name the fake"),
            example="7 heavy",
            options=(
                OptionSpec("coins", N_("The fake coin or coins, or: impossible"), required=True),
                OptionSpec("weight", N_("heavy or light"), choices=("heavy", "light")),
            ),
        ),
    )
    lesson = LESSON

    def make(self, options: Options, seed: int) -> Instance:
        return generator.custom(options, Random(seed))

    def ranked(self, options: Options, seed: int) -> Instance:
        return generator.ranked(options["level"], Random(seed))

    def solution(self, instance: Instance) -> str:
        return advice.strategy(
            judge.knowledge(instance.setup, instance.opening), instance.par - len(instance.opening)
        )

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
            world = read_world(f"{options.get('coins', '')} {options.get('weight', '')}", instance.setup)
            return f"accuse {write_world(instance.setup, world) if world else IMPOSSIBLE}"
        return verb

    def is_slow(self, instance: Instance, move: Move) -> bool:
        reads_the_secret = move.startswith("weigh") and instance.secret is not None
        return instance.setup.kind in ("two", "many", "mystery") and not reads_the_secret

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        verb, _space, text = move.partition(" ")
        setup, secret, left = instance.setup, instance.secret, instance.budget - len(state.history)
        known = judge.knowledge(setup, state.history)
        if verb == "hint":
            return advice.find_hint(known, left)
        if verb == "weigh":
            pans = read_pans(text, setup)
            return secret.tilt(*pans) if secret else judge.devious(known, pans, left - 1)
        if (accused := read_world(text, setup)) is None:
            return (
                f"{'won' if setup.is_riddle else 'lost'} {write_world(setup, secret or known.worlds(1)[0])}"
            )
        if secret and not judge.same_answer(setup, accused, secret):
            return "lost"
        if rival := judge.rival(known, accused):
            return f"{'lucky' if secret else 'lost'} {write_world(setup, rival)}"
        return "won"

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, _space, text = move.partition(" ")
        if verb == "hint":
            return replace(state, hints=state.hints.given(outcome, {"unknown": 0, "lost": 1}.get(outcome, 2)))
        state = replace(state, hints=state.hints.cleared())
        if verb == "weigh":
            return replace(
                state, history=(*state.history, Weighing(*read_pans(text, instance.setup), outcome))
            )
        status, _space, rival = outcome.partition(" ")
        accused = read_world(text, instance.setup)
        return replace(
            state,
            status=Status(status),
            accused=accused,
            rival=read_world(rival, instance.setup) if rival else None,
        )

    def tally(self, instance: Instance, state: State) -> Tally:
        cost = MARATHON_WEIGHING_COST if instance.setup.is_marathon else EXTRA_WEIGHING_COST
        merit = 100 - cost * max(0, len(state.history) - instance.par) - HINT_COST * state.hints.taken
        given = len(instance.opening)
        return Tally(state.status, len(state.history) - given, instance.par - given, state.hints.taken, merit)

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        state = self.start(instance)
        for move, outcome in log:
            state = self.apply(instance, state, move, outcome)
        return Review(advice.review(instance.setup, state.history, len(instance.opening), instance.budget))

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> CoinsView:
        setup = instance.setup
        left, right, accused = (read_coins(draft.get(key, ""), setup) for key in ("left", "right", "accused"))
        accusing = draft.get("mode") == "accuse" or len(state.history) == instance.budget
        return CoinsView(
            setup,
            instance.budget,
            state.history,
            devious=instance.secret is None,
            marks=judge.knowledge(setup, state.history).marks() if instance.marked else {},
            hint=advice.explain_hint(state.hints.showing, state.hints.in_full)
            if state.hints.showing and not reveal
            else "",
            pans=(left, right),
            accused=accused if accusing else None,
            ending=Ending(state.status, instance.secret, state.accused, state.rival) if reveal else None,
        )
