"""Simulated solvers with limited lookahead. Each lists the moves that it would try, the likeliest first.

`sight` is 1, 2 or 3, and a solver with more of it sees further. None looks at the answer.
"""

from puzzles.coins.notation.writer import write_pans, write_world
from puzzles.coins.solver import judge
from puzzles.coins.solver.kinds import knowledge_of
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import Rule
from puzzles.hanoi.rules.tower import legal_steps, moved
from puzzles.skeleton.solver.deductions import Knowledge

HANOI_MOVES_AHEAD = {1: 3, 2: 5, 3: 8}
WEIGHINGS_COMPARED = {1: 4, 2: 15, 3: 60}
DANCE_RULES = {1: Rule.LONE, 2: Rule.NESTED, 3: Rule.BLOCKER}
SKELETON_DEDUCTIONS_AHEAD = {1: 0, 2: 1, 3: 3}


def hanoi(instance, state, sight, rng):
    """It heads for the position within sight that has the largest disks at home."""
    tower = instance.tower

    def disorder(position):
        return sum(2**disk for disk, (peg, home) in enumerate(zip(position, tower.goal)) if peg != home)

    def promise(step):
        frontier = {moved(state.position, step)}
        seen = {state.position, *frontier}
        best = []
        for moves in range(HANOI_MOVES_AHEAD[sight]):
            best += [(disorder(position), moves) for position in frontier]
            frontier = {moved(each, step) for each in frontier for step in legal_steps(tower, each)} - seen
            seen |= frontier
        return min(best), rng.random()

    return [f"move {step}" for step in sorted(legal_steps(tower, state.position), key=promise)]


def coins(instance, state, sight, rng):
    """Of some random weighings, it prefers those whose worst result leaves the fewest answers."""
    setup = instance.setup
    known = knowledge_of(setup, state.history)
    if answer := judge.proved(known):
        yield f"accuse {write_world(setup, answer)}"
    undecided = known.undecided()
    decided = [coin for coin in range(1, setup.total + 1) if coin not in undecided]

    def any_weighing():
        pool = [*undecided, *rng.sample(decided, min(len(decided), rng.randrange(3)))]
        if len(pool) < 2:
            return any_weighing()
        picked = rng.sample(pool, 2 * rng.randint(1, len(pool) // 2))
        return tuple(sorted(picked[::2])), tuple(sorted(picked[1::2]))

    def worst(pans):
        return max(branch.count() for branch in judge.branches(known, pans).values())

    while True:
        compared = [any_weighing() for _weighing in range(WEIGHINGS_COMPARED[sight])]
        yield f"weigh {write_pans(min(compared, key=worst))}"


def dance(instance, state, sight, rng):
    """When its rules run out, it guesses in the row with the fewest marks."""
    position = state.choices.on(instance.grid)
    while (found := reasoning.easiest(position, DANCE_RULES[sight])) and found[0].rule is not Rule.LONE:
        position = found[0].applied_to(position)
    options = sorted(min(position.options.values(), key=len))
    return [f"keep {column}" for column in rng.sample(options, len(options))]


def skeleton(instance, state, sight, rng):
    """It follows a few deductions towards a word, and makes no trials. Then it guesses in the tightest slot."""
    known = Knowledge(instance.sheet.frame, instance.sheet.words, state.placed)
    for _deduction in range(SKELETON_DEDUCTIONS_AHEAD[sight] + 1):
        step = known.next_step()
        if step and step.places:
            return [f"place {step.text} {step.slot}"]
        if step is None or step.rule == "trial" or _deduction == SKELETON_DEDUCTIONS_AHEAD[sight]:
            break
        known.take(step)
    slot = known.tightest()
    words = known.candidates(slot)
    return [f"place {word} {slot}" for word in rng.sample(words, len(words))]


SOLVERS = {"hanoi": hanoi, "skeleton": skeleton, "coins": coins, "dance": dance}
SIGHTS = (1, 2, 3)


def slips(puzzle, instance, sight, rng, most):
    """How often the coach stops the solver in a game, which it gives up at the `most`-th time."""
    state, stopped = puzzle.start(instance), 0
    while puzzle.tally(instance, state).status == "open":
        for move in SOLVERS[puzzle.name](instance, state, sight, rng):
            outcome = puzzle.decide(instance, state, move)
            if not puzzle.coach(instance, state, move, outcome):
                break
            stopped += 1
            if stopped == most:
                return stopped
        state = puzzle.apply(instance, state, move, outcome)
    return stopped
