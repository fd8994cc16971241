"""Coins as a game: weighings against a budget, hints, and the verdict on an accusation."""

from dataclasses import dataclass, replace
from random import Random

from puzzles.authoring import Proved, texts_of
from puzzles.coins import advice, authoring, drafts, explanation, freshness, generator, ideas, judge, mistakes
from puzzles.coins.generator import Instance
from puzzles.coins.lesson import LESSON
from puzzles.coins.notation import IMPOSSIBLE, read_coins, read_pans, read_world, write_pans, write_world
from puzzles.coins.relabelling import standard_form
from puzzles.coins.scale import KINDS, History, Pans, Weighing, World
from puzzles.coins.view import CoinsView, Ending
from puzzles.contract import Draft, Hints, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally, Traits
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.i18n import N_, _

EXTRA_WEIGHING_COST = 25
MARATHON_WEIGHING_COST = 2
HINT_COST = 10


@dataclass(frozen=True)
class State:
    history: History = ()
    hints: Hints = Hints()
    status: Status = Status.OPEN
    accused: World | None = None  # None until the accusation, and also if that was `impossible`.
    rival: World | None = None  # A world that fits the weighings and tells against the accusation.


class Coins(Puzzle[Instance, State]):
    name = "coins"
    title = N_("Coins")
    emoji = "🪙"
    instance_type = Instance
    state_type = State
    about = N_("Find the counterfeit coin with a balance")
    pitch = N_("Find the fake coin with a balance, in very few weighings.")
    example = "kind:either coins:12"
    options = (
        level_option(),
        OptionSpec("kind", N_("What is known about the fakes"), choices=KINDS),
        OptionSpec("coins", N_("How many coins"), "number", aliases=("金貨", "枚", "個")),
        OptionSpec(
            "scale",
            N_("fixed: the fake is chosen at the start. devious: every result is the worst for you"),
            choices=("fixed", "devious"),
        ),
        OptionSpec("spare", N_("Add one coin that is known to be genuine"), "flag"),
        OptionSpec("majority", N_("For mystery: promise that most coins are genuine"), "flag"),
    )
    reads_tokens = True
    verbs = (
        Verb(
            "weigh",
            N_("Weigh some coins against others"),
            example="1-4 vs 5-8",
            options=(
                OptionSpec("left", N_("Both pans, as in 1,2 vs 3,4, or just the left"), required=True),
                OptionSpec("right", N_("The right pan, if you gave only the left")),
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
    memory = freshness.MEMORY
    guide = authoring.GUIDE

    def make(self, options: Options, seed: int) -> Instance:
        customised = any(name in options for name in ("kind", "coins", "scale", "spare", "majority"))
        if options.get("level") == "hard" and not customised:
            return generator.hard_practice(Random(seed))
        return generator.custom(options, Random(seed))

    def ranked(self, options: Options, seed: int) -> Instance:
        return generator.ranked(options["level"], Random(seed), options.get("recent", ()))

    def idea(self, instance: Instance) -> str:
        return ideas.of(instance.known)

    def explain(self, instance: Instance) -> Explanation:
        sentence = _(ideas.SENTENCES[self.idea(instance)])
        return Explanation(sentence, explanation.steps(instance.known))

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        return authoring.prove("\n".join(texts_of(options)))

    def traits(self, instance: Instance) -> Traits:
        return frozenset({standard_form(instance.setup, instance.opening)})

    def solution(self, instance: Instance) -> str:
        return advice.strategy(instance.known, budget=instance.to_finish)

    def start(self, instance: Instance) -> State:
        return State(history=instance.opening)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        setup = instance.setup
        if verb == "undo":
            raise Illegal(_("Coins has no undo: what a weighing showed cannot be unseen."))
        if verb == "weigh":
            if _weighings_left(instance, state) <= 0:
                raise Illegal(_("No weighings are left, so only an accusation remains: `/accuse`."))
            sides = [options[side] for side in ("left", "right") if options.get(side, "").strip()]
            pans = read_pans(" vs ".join(sides), setup)
            return f"weigh {write_pans(pans)}"
        if verb == "accuse":
            coins = options.get("coins", "")
            weight = options.get("weight", "")
            accused = read_world(f"{coins} {weight}", setup)
            answer = write_world(setup, accused) if accused else IMPOSSIBLE
            return f"accuse {answer}"
        return verb

    def is_slow(self, instance: Instance, move: Move) -> bool:
        reads_the_secret = move.startswith("weigh") and instance.secret is not None
        needs_a_search = instance.setup.kind in ("two", "many", "mystery")
        return needs_a_search and not reads_the_secret

    def decide(self, instance: Instance, state: State, move: Move) -> Outcome:
        verb, _space, text = move.partition(" ")
        if verb == "hint":
            known = judge.knowledge(instance.setup, state.history)
            return advice.find_hint(known, budget=_weighings_left(instance, state))
        if verb == "weigh":
            return _tilt(instance, state, read_pans(text, instance.setup))
        return _verdict(instance, state, accused=read_world(text, instance.setup))

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, _space, text = move.partition(" ")
        if verb == "hint":
            return replace(state, hints=state.hints.given(outcome, steps=advice.steps_in(outcome)))
        if verb == "weigh":
            left, right = read_pans(text, instance.setup)
            weighing = Weighing(left, right, result=outcome)
            return replace(state, history=(*state.history, weighing), hints=state.hints.cleared())
        status, _space, rival = outcome.partition(" ")
        return replace(
            state,
            hints=state.hints.cleared(),
            status=Status(status),
            accused=read_world(text, instance.setup),
            rival=read_world(rival, instance.setup) if rival else None,
        )

    def tally(self, instance: Instance, state: State) -> Tally:
        over_par = max(0, len(state.history) - instance.par)
        given = len(instance.opening)  # These weighings were not the player's.
        return Tally(
            status=state.status,
            moves=len(state.history) - given,
            par=instance.par - given,
            hints=state.hints.taken,
            merit=100 - _weighing_cost(instance) * over_par - HINT_COST * state.hints.taken,
        )

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        state = self.start(instance)
        for move, outcome in log:
            state = self.apply(instance, state, move, outcome)
        text = advice.review(
            instance.setup, state.history, given=len(instance.opening), budget=instance.budget
        )
        return Review(text)

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> CoinsView:
        setup = instance.setup
        left = read_coins(draft.get("left", ""), setup)
        right = read_coins(draft.get("right", ""), setup)
        accused = read_coins(draft.get("accused", ""), setup)
        accusing = draft.get("mode") == "accuse" or _weighings_left(instance, state) == 0
        pans = ((), ()) if accusing else drafts.with_spare(setup, (left, right))

        hint = ""
        ending = None
        if reveal:
            ending = Ending(state.status, secret=instance.secret, accused=state.accused, rival=state.rival)
        elif state.hints.showing:
            hint = advice.explain_hint(state.hints.showing, state.hints.in_full)

        return CoinsView(
            setup=setup,
            budget=instance.budget,
            history=state.history,
            devious=instance.secret is None,
            marks=judge.knowledge(setup, state.history).marks() if instance.marked else {},
            hint=hint,
            pans=pans,
            accused=accused if accusing else None,
            ending=ending,
            claim=draft.get("claim", ""),
            par=instance.par,
            weighing_cost=_weighing_cost(instance),
            hint_cost=_hint_cost(state.hints),
            is_open=state.status is Status.OPEN and not reveal,
            mistake=_mistake(instance, state),
        )


def _weighings_left(instance: Instance, state: State) -> int:
    return instance.budget - len(state.history)


def _weighing_cost(instance: Instance) -> int:
    """The points for each weighing over par."""
    return MARATHON_WEIGHING_COST if instance.setup.is_marathon else EXTRA_WEIGHING_COST


def _hint_cost(hints: Hints) -> int:
    """Asking again is free once a hint has nothing more to say."""
    all_said = hints.showing and hints.depth == advice.steps_in(hints.showing)
    return 0 if all_said else HINT_COST


def _mistake(instance: Instance, state: State) -> str:
    if state.status not in (Status.LOST, Status.LUCKY):
        return ""
    left = _weighings_left(instance, state)
    return mistakes.what_went_wrong(instance.setup, state.history, state.accused, weighings_left=left)


def _tilt(instance: Instance, state: State, pans: Pans) -> Outcome:
    """What the scale shows: the truth about a fixed secret, or else the result that is worst for the player."""
    if instance.secret:
        return instance.secret.tilt(*pans)
    known = judge.knowledge(instance.setup, state.history)
    return judge.devious(known, pans, budget=_weighings_left(instance, state) - 1)


def _verdict(instance: Instance, state: State, accused: World | None) -> Outcome:
    """The status that an accusation earns, and perhaps a world to show the player, as in `lucky 8 heavy`."""
    setup = instance.setup
    secret = instance.secret
    known = judge.knowledge(setup, state.history)

    if accused is None:  # The player said that it is impossible.
        status = "won" if setup.is_riddle else "lost"
        example = secret or known.worlds(1)[0]
        return f"{status} {write_world(setup, example)}"
    if secret and not judge.same_answer(setup, accused, secret):
        return "lost"
    rival = judge.rival(known, accused)
    if rival is None:
        return "won"
    # The accusation was a guess. The devious scale has no secret, so it is free to say that the rival is true.
    status = "lucky" if secret else "lost"
    return f"{status} {write_world(setup, rival)}"
