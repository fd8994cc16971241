"""`puzzlehost solve coins`."""

from typing import Annotated

import typer

import puzzles.coins
from bot.cli.options import Config, Json, as_in_chat, report
from puzzles.coins.notation import writer as coin_notation
from puzzles.coins.rules.scale import MAX_COINS, Setup

app = typer.Typer()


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
