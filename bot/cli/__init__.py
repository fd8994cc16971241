"""The `puzzlehost` command."""

import io
import os
import sys
from random import Random, SystemRandom


def main(random: Random | None = None) -> None:
    """Every puzzle is made from `random`, which by default is the system's secure source."""
    # Imported here because every worker process imports this module, and needs none of it.
    import typer

    from bot.cli.app import app
    from puzzles.errors import Refusal
    from puzzles.text import plain

    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # Or numpy sets aside a thread and memory for each core.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(prog_name="puzzlehost", standalone_mode=False, obj=random or SystemRandom()))
    except typer.TyperException as error:
        _fail(2, getattr(error, "format_message", error.__str__)())
    except Refusal as error:
        _fail(2, plain(str(error)))
    except BrokenPipeError:  # The reader has seen enough, as with `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ConnectionError as error:
        _fail(1, str(error))
    except OSError as error:
        _fail(2, f"{error.filename}: {error.strerror}.")
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except Exception as error:
        _fail_if_the_owner_can_mend(error)
        raise


def _fail_if_the_owner_can_mend(error: Exception) -> None:
    from bot.config import (
        ConfigError,  # Imported late, since the solvers need neither settings nor a database.
    )
    from bot.store.database import StoreError, Unreachable

    if isinstance(error, ConfigError | StoreError):
        _fail(1 if isinstance(error.__cause__, Unreachable) else 2, str(error))


def _fail(code: int, message: str) -> None:
    print("puzzlehost:", " ".join(message.split()), file=sys.stderr)
    sys.exit(code)
