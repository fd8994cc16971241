"""Lists of ids in SQL."""

from collections.abc import Iterable


def listed(ids: Iterable[int]) -> str:
    """What goes inside `IN (...)`. The format refuses anything but whole numbers, so this is safe to paste in."""
    return ", ".join(f"{number:d}" for number in ids) or "NULL"
