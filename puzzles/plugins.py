"""Puzzles from other installed packages. One that is broken, or clashes, is left out, and the rest are hosted."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from puzzles import i18n, naming
from puzzles.contract import Puzzle

GROUP = "puzzlehost.puzzles"
MOST_PUZZLES = 8  # With the built-in ones. A daily post must have room for them all.


@dataclass(frozen=True)
class PlugIn:
    name: str
    package: str
    puzzle: Puzzle[Any, Any] | None = None
    fault: str = ""  # Why it has no puzzle.

    @property
    def news(self) -> str:
        """A sentence for the log and for `doctor`."""
        verdict = f"is left out: {self.fault}" if self.fault else "is hosted."
        return f"The plug-in {self.name}, from {self.package}, {verdict}"

    def examine(self) -> tuple[bool, str]:
        """Whether it works, as far as making a game and showing it can tell, and what was found."""
        if self.puzzle is None:
            return False, self.news
        try:
            instance = self.puzzle.make({"level": "easy"}, 0)
            self.puzzle.view(instance, self.puzzle.start(instance), {}, False).picture()
        except Exception as error:
            return False, f"{self.news} But it cannot start a game: {_describe(error)}"
        return True, self.news


def discover(built_in: Sequence[Puzzle[Any, Any]]) -> list[PlugIn]:
    """They are taken in the order of their names, so the same one wins a clash in every process."""
    found = []
    hosted = list(built_in)
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        package = entry.dist.name if entry.dist else entry.module
        try:
            puzzle = _load(entry, hosted)
        except (Exception, SystemExit) as error:  # Somebody else's code can fail in any way.
            found.append(PlugIn(entry.name, package, fault=_describe(error)))
        else:
            found.append(PlugIn(entry.name, package, puzzle))
            hosted.append(puzzle)
    return found


def _load(entry: EntryPoint, hosted: Sequence[Puzzle[Any, Any]]) -> Puzzle[Any, Any]:
    if len(hosted) >= MOST_PUZZLES:
        raise naming.Unfit(f"a bot can host {MOST_PUZZLES} puzzles, and has that many already.")
    declared = entry.load()
    puzzle = declared() if isinstance(declared, type) else declared
    if not isinstance(puzzle, Puzzle):
        raise naming.Unfit(f"{entry.value} is not a Puzzle.")
    naming.check(puzzle, beside=hosted)
    if puzzle.translations:
        i18n.add_translations(puzzle.translations)
    return puzzle


def _describe(error: BaseException) -> str:
    return str(error) if isinstance(error, naming.Unfit) else f"{type(error).__name__}: {error}"
