"""`solve NAME FILE` and `generate NAME`, for each puzzle that declares a file format."""

import asyncio
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from bot.cli.options import Config, Json, Seconds, Seed, as_in_chat, random_of, report, settings_of, text_of
from bot.runtime.workers import TIME_LIMIT, Workers
from puzzles.contract import Puzzle
from puzzles.files import FileFormat
from puzzles.registry import PUZZLES

solving = typer.Typer()
generating = typer.Typer()


def _add_solver(app: typer.Typer, puzzle: Puzzle[Any, Any], file_format: FileFormat[Any]) -> None:
    @app.command(puzzle.name)
    def solve(
        file: Annotated[Path, typer.Argument(help="The puzzle; - for standard input.")],
        seconds: Seconds = TIME_LIMIT,
        as_json: Json = False,
        config: Config = None,
    ) -> None:
        """Count a puzzle's solutions. Exits 0 for exactly one, and 1 for none or several."""
        with closing(Workers(1)) as workers:
            found = asyncio.run(workers.run(None, file_format.solve, text_of(file), seconds=seconds))
        report(as_json, found.data, found.text)
        raise typer.Exit(0 if found.data["solutions"] == 1 else 1)


def _add_generator(app: typer.Typer, puzzle: Puzzle[Any, Any], file_format: FileFormat[Any]) -> None:
    @app.command(puzzle.name)
    def generate(
        context: typer.Context,
        level: Annotated[str, typer.Option(help=", ".join(puzzle.level_weights))] = "easy",
        seed: Seed = None,
        count: Annotated[int, typer.Option(min=1)] = 1,
        as_json: Json = False,
        config: Config = None,
    ) -> None:
        """Make puzzles with exactly one solution. Each is printed as a file that `solve` reads."""
        options = {
            "level": as_in_chat(puzzle.name, "level", level),
            "avoid": settings_of(context, config).puzzles.blocked_words,
        }
        rng = Random(random_of(context).getrandbits(128) if seed is None else seed)
        for number in range(count):
            written = file_format.write(puzzle.make(options, rng.getrandbits(128)))
            if number and not as_json:
                print()
            report(as_json, written.data, written.text)


for each in PUZZLES.values():
    if each.file_format:
        _add_solver(solving, each, each.file_format)
        _add_generator(generating, each, each.file_format)
