"""The command line's commands, and where each is."""

from typing import Annotated

import typer

from bot.cli.on_demand import on_demand
from bot.cli.options import Config

app = typer.Typer(
    cls=on_demand("bot.cli.play:app", "bot.cli.upkeep:app", "bot.cli.doctor:app", "bot.cli.setup:app"),
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

_SOLVERS = [f"bot.cli.solve.{puzzle}:app" for puzzle in ("hanoi", "coins", "skeleton")]
_solve = on_demand(*_SOLVERS, "bot.cli.any_puzzle:solving")
_generate = on_demand("bot.cli.generate:app", "bot.cli.any_puzzle:generating")
app.add_typer(typer.Typer(cls=_solve), name="solve", help="Solve a puzzle.")
app.add_typer(typer.Typer(cls=_generate), name="generate", help="Make puzzles.")


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    config: Config = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Classic puzzles in chat. With no command: `run` when a token is set, otherwise `chat`."""
    if show_version:
        from importlib.metadata import version

        print("puzzlehost", version("puzzlehost"))
        raise typer.Exit
    if not context.invoked_subcommand:
        from bot.cli.play import run_or_chat

        run_or_chat(context)
