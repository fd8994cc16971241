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
from puzzles.skeleton.formats.crosswords import ipuz_file
from puzzles.skeleton.generator.options import HABANERO, fresh_sheet, square_size
from puzzles.skeleton.rules.state import Sheet
from puzzles.skeleton.view.picture import printable

app = typer.Typer()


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
    ipuz: Annotated[
        Path | None, typer.Option(help="Also write a crossword file. Several are numbered.")
    ] = None,
    pdf: Annotated[
        Path | None, typer.Option(help="Also write one PDF of them all, with the solutions at the end.")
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
    sheets = []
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
        sheets.append(sheet)
        if png:
            _numbered(png, number, count).write_bytes(printable(sheet.frame, sheet.words))
        if ipuz:
            written = ipuz_file.write(sheet.frame, sheet.words, sheet.solution)
            _numbered(ipuz, number, count).write_text(written, "utf-8")
        if number > 1 and not as_json:
            print()
        print(json.dumps(asdict(sheet)) if as_json else _as_file(sheet), flush=True)
    if pdf:
        from puzzles.skeleton.formats.pdf import booklet  # Its library is slow to import.

        pdf.write_bytes(booklet(sheets))


def _numbered(path: Path, number: int, count: int) -> Path:
    return path.with_stem(f"{path.stem}-{number}") if count > 1 else path


def _as_file(sheet: Sheet) -> str:
    return "\n".join([*sheet.frame, "", *(" ".join(group) for _length, group in groupby(sheet.words, len))])
