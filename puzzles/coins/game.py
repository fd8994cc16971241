"""Coins as the bot sees it: its options and verbs, and the methods that `puzzles/contract.py` asks for."""

from dataclasses import replace
from random import Random

from puzzles.authoring import Proved, texts_of
from puzzles.coins.formats import authoring
from puzzles.coins.generator import freshness, practice, ranked
from puzzles.coins.generator.ladder import LADDER
from puzzles.coins.notation.reader import read_coins, read_pans, read_world
from puzzles.coins.notation.writer import IMPOSSIBLE, write_pans, write_world
from puzzles.coins.rules import points
from puzzles.coins.rules.relabelling import standard_form
from puzzles.coins.rules.scale import KINDS, Weighing
from puzzles.coins.rules.state import Instance, State, weighings_left
from puzzles.coins.solver import ideas, judge
from puzzles.coins.solver.kinds import knowledge_of, known_at_start
from puzzles.coins.teach import coach, explanation, hints
from puzzles.coins.teach.ideas import TITLES
from puzzles.coins.teach.lesson import LESSON
from puzzles.coins.teach.review import review
from puzzles.coins.teach.solution import first_two_weighings
from puzzles.coins.view import drafts
from puzzles.coins.view.board import CoinsView
from puzzles.coins.view.ending import Ending, what_went_wrong
from puzzles.contract import Draft, Log, Move, Options, Outcome, Puzzle, Review, Status, Tally, Traits
from puzzles.declarations import OptionSpec, Verb, level_option
from puzzles.errors import Illegal
from puzzles.explanations import Explanation
from puzzles.i18n import N_, _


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
                OptionSpec("right", N_("The right pan, if you gave only the left"), example="5-8"),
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
    ladder = LADDER
    idea_titles = TITLES
    memory = freshness.MEMORY
    guide = authoring.GUIDE

    def make(self, options: Options, seed: int) -> Instance:
        return practice.make(options, Random(seed))

    def ranked(self, options: Options, seed: int) -> Instance:
        return ranked.at_level(options["level"], Random(seed), options.get("recent", ()))

    def at_step(self, options: Options, seed: int) -> Instance:
        return ranked.at_step(options["step"], options.get("idea", ""), Random(seed))

    def coach(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> str:
        verb, _space, text = move.partition(" ")
        if verb == "weigh":
            return coach.on_weighing(instance, state, read_pans(text, instance.setup))
        return coach.on_accusation(instance, state, read_world(text, instance.setup))

    def idea(self, instance: Instance) -> str:
        return ideas.of(known_at_start(instance))

    def explain(self, instance: Instance) -> Explanation:
        return explanation.explain(known_at_start(instance))

    def authored(self, options: Options, seed: int) -> Proved[Instance]:
        return authoring.prove("\n".join(texts_of(options)))

    def traits(self, instance: Instance) -> Traits:
        return frozenset({standard_form(instance.setup, instance.opening)})

    def solution(self, instance: Instance) -> str:
        return first_two_weighings(known_at_start(instance), budget=instance.to_finish)

    def start(self, instance: Instance) -> State:
        return State(history=instance.opening)

    def read(self, instance: Instance, state: State, verb: str, options: Options) -> Move:
        setup = instance.setup
        if verb == "undo":
            raise Illegal(_("Coins has no undo: what a weighing showed cannot be unseen."))
        if verb == "weigh":
            if weighings_left(instance, state) <= 0:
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
            known = knowledge_of(instance.setup, state.history)
            return hints.find(known, budget=weighings_left(instance, state))
        if verb == "weigh":
            return judge.weigh(instance, state, read_pans(text, instance.setup))
        return judge.verdict(instance, state, accused=read_world(text, instance.setup))

    def apply(self, instance: Instance, state: State, move: Move, outcome: Outcome) -> State:
        verb, _space, text = move.partition(" ")
        if verb == "hint":
            return replace(state, hints=state.hints.given(outcome, steps=hints.steps_in(outcome)))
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
        return points.tally(instance, state)

    def review(self, instance: Instance, log: Log, best: bool) -> Review:
        state = self.start(instance)
        for move, outcome in log:
            state = self.apply(instance, state, move, outcome)
        return Review(review(instance, state))

    def view(self, instance: Instance, state: State, draft: Draft, reveal: bool) -> CoinsView:
        setup = instance.setup
        if not reveal and (hinted := hints.named_move(state.hints)):
            draft = {**drafts.of_move(setup, hinted), **draft}
        left = read_coins(draft.get("left", ""), setup)
        right = read_coins(draft.get("right", ""), setup)
        accused = read_coins(draft.get("accused", ""), setup)
        accusing = draft.get("mode") == "accuse" or weighings_left(instance, state) == 0
        pans = ((), ()) if accusing else drafts.with_spare(setup, (left, right))

        hint = ""
        ending = None
        if reveal:
            ending = Ending(state.status, secret=instance.secret, accused=state.accused, rival=state.rival)
        elif state.hints.showing:
            hint = hints.explain(state.hints)

        known = knowledge_of(setup, state.history) if instance.marked else None
        return CoinsView(
            setup=setup,
            budget=instance.budget,
            history=state.history,
            devious=instance.secret is None,
            marks=known.marks() if known else {},
            answers=known.count() if known and not setup.is_marathon else None,
            hint=hint,
            pans=pans,
            accused=accused if accusing else None,
            ending=ending,
            claim=draft.get("claim", ""),
            par=instance.par,
            weighing_cost=points.weighing_cost(instance),
            hint_cost=hints.price(state.hints),
            is_open=state.status is Status.OPEN and not reveal,
            mistake=what_went_wrong(instance, state),
            given=len(instance.opening),
        )
