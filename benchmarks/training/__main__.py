"""Make puzzles at every step, time them, measure them, and let simulated solvers play them."""

import argparse
import time
from random import Random
from statistics import correlation, mean

from benchmarks.timing import percentile
from benchmarks.training.measures import MEASURES
from benchmarks.training.solvers import SIGHTS, slips
from bot.features.training.progress import Verdict, step_after
from puzzles.registry import PUZZLES

QUITTING = (1, 0.5, 0.25)  # The chance that a learner resigns, each time that the coach stops them.
MOST_SLIPS = 8  # At which anyone resigns.
LEARNERS_GAMES = 3000


def made_at(puzzle, step, count, words, rng):
    """Also gives the CPU seconds that each took."""
    options = {"step": step, "level": puzzle.ladder[step - 1].level, "words": words}
    instances, seconds = [], []
    for _instance in range(count):
        start = time.process_time()
        instances.append(puzzle.at_step(options, rng.getrandbits(64)))
        seconds.append(time.process_time() - start)
    return instances, seconds


def rank_correlation(values):
    """With the order in which they come."""
    ordered = sorted(values)
    ranks = [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]
    return correlation(range(len(values)), ranks)


def settled(slips_by_step, quitting, rng):
    """A learner's mean step and share of wins. Each game is drawn from those that the solver played at that step."""
    step, steps, wins = 1, [], []
    for _game in range(LEARNERS_GAMES):
        stopped = rng.choice(slips_by_step[step])
        resigns = stopped == MOST_SLIPS or any(rng.random() < quitting for _stop in range(stopped))
        verdict = Verdict.LOST if resigns else Verdict.HELPED if stopped else Verdict.CLEAN
        steps.append(step)
        wins.append(verdict is not Verdict.LOST)
        step = step_after(step, step, verdict, top=len(slips_by_step))
    return mean(steps[100:]), mean(wins[100:])


def report(puzzle, count, words, rng):
    print(f"{puzzle.name}:")
    puzzle.at_step({"step": 1, "words": words}, 0)  # The word list is loaded once for each worker.
    means, times = [], []
    played = {sight: {} for sight in SIGHTS}
    for step in range(1, len(puzzle.ladder) + 1):
        instances, seconds = made_at(puzzle, step, count, words, rng)
        measured = list(map(MEASURES[puzzle.name], instances))
        means.append({name: mean(each[name] for each in measured) for name in measured[0]})
        times.append(percentile(seconds, 0.99))
        for sight in SIGHTS:
            played[sight][step] = [slips(puzzle, each, sight, rng, MOST_SLIPS) for each in instances]
        failures = " ".join(f"{mean(map(bool, played[sight][step])):4.0%}" for sight in SIGHTS)
        shown = ", ".join(f"{name} {value:.1f}" for name, value in means[-1].items())
        print(f"  {step:2} p99 {times[-1]:.2f} s; solvers slip in {failures}; {shown}", flush=True)

    print(f"  slowest step's p99: {max(times):.2f} s")
    print(f"  order by the measures: {rank_correlation([tuple(each.values()) for each in means]):.2f}")
    for sight, by_step in played.items():
        order = rank_correlation([mean(games) for games in by_step.values()])
        learners = [(quitting, *settled(by_step, quitting, rng)) for quitting in QUITTING]
        shown = "; ".join(
            f"quitting {odds}: step {step:.0f}, wins {wins:.0%}" for odds, step, wins in learners
        )
        print(f"  sight {sight}: order by slips {order:.2f}; {shown}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", default=list(MEASURES))
    parser.add_argument("--count", type=int, default=200, help="puzzles at each step")
    parser.add_argument("--words", default="en")
    arguments = parser.parse_args()
    for name in arguments.puzzles:
        report(PUZZLES[name], arguments.count, arguments.words, Random(0))
