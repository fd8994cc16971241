"""`puzzlehost solve hanoi`."""

from dataclasses import asdict
from typing import Annotated

import typer

import puzzles.hanoi
from bot.cli.options import Config, Json, as_in_chat, report
from puzzles.hanoi.rules.tower import RULES

app = typer.Typer()


@app.command()
def hanoi(
    start: Annotated[str, typer.Option(help="A peg letter per disk, smallest first, such as AAB.")],
    goal: Annotated[str, typer.Option(help="The position to reach, such as CCC.")],
    pegs: Annotated[int, typer.Option(min=3, max=5)] = 3,
    rule: Annotated[str, typer.Option(help=", ".join(RULES))] = "classic",
    as_json: Json = False,
    config: Config = None,
) -> None:
    """Find a shortest solution."""
    rule = rule if rule in RULES else as_in_chat("hanoi", "rule", rule)
    solved = puzzles.hanoi.solve(start, goal, pegs, rule)
    report(as_json, asdict(solved), f"Par {solved.par:,}", " ".join(solved.moves or ()))
