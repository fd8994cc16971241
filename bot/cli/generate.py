"""`puzzlehost generate`: fresh puzzles, without a game."""

import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

from bot.cli.options import Config, Json, Seed, as_in_chat, random_of, settings_of
from puzzles.skeleton.generator import Sheet
from puzzles.skeleton.picture import printable
from puzzles.skeleton.sources import HABANERO, fresh_sheet, square_size

app = typer.Typer(help="Make puzzles.")


@app.command()
def skeleton(
    context: typer.Context,
    level: Annotated[str, typer.Option(help="easy, medium, hard or habanero.")] = "easy",
    words: Annotated[str, typer.Option(help="en, ja or digits.")] = "en",
    size: Annotated[int | None, typer.Option(help="The grid's side.")] = None,
    seed: Seed = None,
    count: Annotated[int, typer.Option(min=1)] = 1,
    png: Annotated[
        Path | None, typer.Option(help="Also draw a printable sheet. Several are numbered.")
    ] = None,
    as_json: Json = False,
    config: Config = None,
) -> None:
    """Make grids with exactly one fill. Each is printed as a file that `solve skeleton` reads."""
    options = {
        "level": as_in_chat("skeleton", "level", level),
        "words": as_in_chat("skeleton", "words", words),
        "avoid": settings_of(context, config).puzzles.blocked_words,
    } | ({} if size is None else {"size": size})
    if options["level"] == HABANERO:
        square_size(options)  # Refused now, while the error can be the only line.
    rng = Random(random_of(context).getrandbits(128) if seed is None else seed)
    console = Console(stderr=True)
    for number in range(1, count + 1):
        with Progress(
            SpinnerColumn(),
            "{task.description}",
            TimeElapsedColumn(),
            console=console,
            disable=options["level"] != HABANERO,
        ) as progress:
            progress.add_task(f"Searching for square {number} of {count}")
            sheet = fresh_sheet(options, rng)
        if png:
            target = png.with_stem(f"{png.stem}-{number}") if count > 1 else png
            target.write_bytes(printable(sheet.frame, sheet.words))
        if number > 1 and not as_json:
            print()
        print(json.dumps(asdict(sheet)) if as_json else _as_file(sheet), flush=True)


def _as_file(sheet: Sheet) -> str:
    return "\n".join([*sheet.frame, "", *(" ".join(group) for _length, group in groupby(sheet.words, len))])
