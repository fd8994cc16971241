"""A puzzle as a text file, for `puzzlehost solve NAME FILE` and `puzzlehost generate NAME`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Instance = TypeVar("Instance")


@dataclass(frozen=True)
class Printout:
    text: str
    data: dict[str, Any]  # The same as JSON values, for `--json`.


class FileFormat(ABC, Generic[Instance]):
    @abstractmethod
    def solve(self, text: str) -> Printout:
        """Read a file and solve it, or raise a `Refusal`. Runs in a worker.

        The data must have `solutions`: 0, 1, or 2 for several. The command fails unless it is 1.
        """

    @abstractmethod
    def write(self, instance: Instance) -> Printout:
        """The text is a file that `solve` reads. The data may hold the solution too."""
