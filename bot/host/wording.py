"""Names and figures as players read them."""

from puzzles.i18n import _
from puzzles.registry import PUZZLES


def puzzle_name(name: str) -> str:
    puzzle = PUZZLES[name]
    return f"{puzzle.emoji} {_(puzzle.title)}"


def level_name(level: str) -> str:
    return _(level) if level else _("custom")


def duration(millis: int) -> str:
    minutes, seconds = divmod(max(0, millis) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
