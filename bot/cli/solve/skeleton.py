"""`puzzlehost solve skeleton`."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Config, Json, Seconds, bytes_of, report
from bot.runtime.workers import TIME_LIMIT, Workers
from puzzles.errors import Unreadable
from puzzles.skeleton.formats.supplied import examine_parsed, read_supplied
from puzzles.tables import notes

app = typer.Typer()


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
