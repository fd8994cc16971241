"""The solver's own measures of a puzzle, the weightiest first."""

from puzzles.coins.solver.kinds import known_at_start
from puzzles.dance.rules.grid import Position
from puzzles.dance.solver import reasoning
from puzzles.dance.solver.deductions import Rule
from puzzles.skeleton.generator.levels import steps_to_solve


def hanoi(instance):
    return {"par": instance.par}


def coins(instance):
    return {"weighings": instance.to_finish, "answers": known_at_start(instance).count()}


def dance(instance):
    steps = reasoning.all_steps(Position(instance.grid))
    return {
        "hardest rule": int(max(step.rule for step in steps)),
        "lookahead": max(len(step.chain) for step in steps),
        "drops": sum(step.rule is not Rule.LONE for step in steps),
        "par": len(instance.solution),
    }


def skeleton(instance):
    steps = steps_to_solve(instance.sheet.frame, instance.sheet.words)
    return {
        "trials": steps["trial"],
        "deductions": steps.total() - steps["word"],
        "par": len(instance.sheet.words),
    }


MEASURES = {"hanoi": hanoi, "skeleton": skeleton, "coins": coins, "dance": dance}
