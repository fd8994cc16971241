"""How varied a year of one server's dailies is. Each puzzle's module has a `report` of its own figures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Daily:
    day: int  # From 0, which is a Monday.
    level: str
    instance: Any


def counted(values: Iterable[object]) -> str:
    return ", ".join(f"{value} ({days} days)" for value, days in Counter(values).most_common())
