"""`puzzlehost generate`: fresh puzzles, without a game."""

import json
import secrets
from dataclasses import asdict
from itertools import groupby
from random import Random
from typing import Annotated

import typer

from bot.cli.options import Config, Json, as_in_chat
from puzzles.skeleton.generator import generate

app = typer.Typer(help="Make puzzles.")


@app.command()
def skeleton(
    level: Annotated[str, typer.Option(help="easy, medium or hard.")] = "easy",
    words: Annotated[str, typer.Option(help="The word list.")] = "en",
    size: Annotated[int | None, typer.Option(help="The grid's side.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same puzzles, in one version.")
    ] = None,
    count: Annotated[int, typer.Option(min=1)] = 1,
    as_json: Json = False,
    config: Config = None,
) -> None:
    """Make grids with exactly one fill. Each is printed as a file that `solve skeleton` reads."""
    level, words = as_in_chat("skeleton", "level", level), as_in_chat("skeleton", "words", words)
    rng = Random(secrets.randbits(128) if seed is None else seed)
    for number in range(count):
        sheet = generate(level, words, size, rng)
        listed = [" ".join(group) for _length, group in groupby(sheet.words, len)]
        print(
            json.dumps(asdict(sheet))
            if as_json
            else "\n" * bool(number) + "\n".join([*sheet.frame, "", *listed]),
            flush=True,
        )
