"""`puzzlehost solve`: each puzzle's solver, without a game."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Config, Json, Seconds, as_in_chat, bytes_of, report
from bot.runtime.workers import TIME_LIMIT, Workers
from puzzles.coins import judge
from puzzles.coins import notation as coin_notation
from puzzles.coins.scale import MAX_COINS, Setup
from puzzles.errors import Illegal, Unreadable
from puzzles.hanoi import solver as hanoi_solver
from puzzles.hanoi.notation import read_position
from puzzles.hanoi.rules import RULES, Tower
from puzzles.skeleton.supplied import examined, read_supplied
from puzzles.tables import notes

MOVES_LISTED = 10_000

app = typer.Typer(help="Solve a puzzle.")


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
    tower = Tower(
        read_position(start, pegs),
        read_position(goal, pegs),
        pegs,
        as_in_chat("hanoi", "rule", rule),
    )
    if len(tower.goal) != tower.disks:
        raise Illegal(f"The start has {tower.disks} disks, but the goal has {len(tower.goal)}.")
    hanoi_solver.check_size(tower.disks, pegs, tower.rule, classic_limit=64)
    par = hanoi_solver.distance(tower, tower.start)
    moves = list(hanoi_solver.solution(tower, tower.start)) if par <= MOVES_LISTED else None
    report(as_json, {"par": par, "moves": moves}, f"Par {par:,}", " ".join(moves or ()))


@app.command()
def skeleton(
    file: Annotated[
        Path,
        typer.Argument(
            help="A frame and its words, a solved grid, or an .ipuz or .puz file; - for standard input."
        ),
    ],
    words_file: Annotated[
        Path | None, typer.Argument(help="The words, if they are in a second file.")
    ] = None,
    seconds: Seconds = TIME_LIMIT,
    as_json: Json = False,
    config: Config = None,
) -> None:
    """Count a grid's fills. Exits 0 for exactly one, and 1 for none or several."""
    read = read_supplied({"file": [bytes_of(path) for path in (file, words_file) if path]})
    if not read.frame:
        raise Unreadable(
            f"{file} holds words but no frame. Draw one, with # for blocks and . for open cells."
        )
    with closing(Workers(1)) as workers:
        read, finding = asyncio.run(workers.run(None, examined, read, seconds=seconds))
    count = len(finding.fills)
    grid = finding.fills[0] if finding.fills else None
    data = {"solutions": count, "grid": grid, "grade": finding.grade} | notes.as_json(read.notes)
    report(
        as_json,
        data,
        *notes.sentences(read.notes),
        finding.verdict,
        "```\n" + "\n\n".join(map("\n".join, finding.fills)) + "\n```" if grid else "",
    )
    raise typer.Exit(0 if count == 1 else 1)


@app.command()
def coins(
    kind: Annotated[str, typer.Option(help="What is known about the fakes.")],
    coins: Annotated[int, typer.Option(min=1, max=MAX_COINS)],
    weighed: Annotated[list[str] | None, typer.Option(help="A weighing so far, such as '1-4 > 5-8'.")] = None,
    spare: Annotated[bool, typer.Option("--spare", help="One more coin, numbered last, is genuine.")] = False,
    majority: Annotated[
        bool, typer.Option("--majority", help="For mystery: most coins are genuine.")
    ] = False,
    as_json: Json = False,
    config: Config = None,
) -> None:
    """Find the best next weighing, or the answer once it is proved."""
    setup = Setup(as_in_chat("coins", "kind", kind), coins, spare, majority)
    judge.check(setup)
    known = judge.knowledge(setup, tuple(coin_notation.read_weighing(text, setup) for text in weighed or ()))
    if not known.worlds(1):
        raise Illegal("Those weighings contradict each other: no choice of fakes fits them all.")
    world = judge.proved(known)
    needed = 0 if world else known.needed()
    pans = known.best(needed) if needed else None
    weights = {found.weight for found in known.worlds(2)}
    data = {
        "needed": needed,
        "next": pans and {"left": pans[0], "right": pans[1]},
        "answer": world and {"coins": world.fakes, "weight": world.weight if len(weights) == 1 else None},
    }
    text = "No number of weighings is known to prove an answer."
    if pans:
        text = f"Weigh {coin_notation.write_pans(pans)}. Weighings needed at worst, with this one: {needed}."
    elif world:
        text = f"Proved: {coin_notation.write_world(setup, world)}."
    report(as_json, data, text)
