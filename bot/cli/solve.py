"""`puzzlehost solve`: each puzzle's solver, without a game."""

import asyncio
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import puzzles.coins
import puzzles.hanoi
from bot.cli.options import Config, Json, Seconds, as_in_chat, bytes_of, report
from bot.runtime.workers import TIME_LIMIT, Workers
from puzzles.coins.notation import writer as coin_notation
from puzzles.coins.rules.scale import MAX_COINS, Setup
from puzzles.errors import Unreadable
from puzzles.hanoi.rules.tower import RULES
from puzzles.skeleton.formats.supplied import examine_parsed, read_supplied
from puzzles.tables import notes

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
    solved = puzzles.hanoi.solve(start, goal, pegs, as_in_chat("hanoi", "rule", rule))
    report(as_json, asdict(solved), f"Par {solved.par:,}", " ".join(solved.moves or ()))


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
        read, finding = asyncio.run(workers.run(None, examine_parsed, read, seconds=seconds))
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
    solved = puzzles.coins.solve(setup.kind, coins, weighed or (), spare, majority)
    needed, pans, world = solved.needed, solved.pans, solved.answer
    data = {
        "needed": needed,
        "next": pans and {"left": pans[0], "right": pans[1]},
        "answer": world
        and {"coins": world.fakes, "weight": world.weight if solved.is_weight_known else None},
    }
    text = "No number of weighings is known to prove an answer."
    if pans:
        text = f"Weigh {coin_notation.write_pans(pans)}. Weighings needed at worst, with this one: {needed}."
    elif world:
        text = f"Proved: {coin_notation.write_world(setup, world)}."
    report(as_json, data, text)
